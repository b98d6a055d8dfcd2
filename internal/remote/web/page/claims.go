package page

import (
	"fmt"

	"hhr/internal/remote/verbs"
)

// claims lists the runners that can be claimed.
type claims struct {
	Race, Back string
	Lodged     verbs.Claim
	Runners    []runner
}

func (claims) name() string { return "claims" }

// claimLink returns nil for a race that has no claims.
func (v *visit) claimLink(race int) *link {
	if v.now.Card[race-1].Claiming == 0 {
		return nil
	}
	return &link{ID: "claim", Text: "Claim a horse in secret", To: address(v.inRace(race, "claim", "any"))}
}

// claims returns nil in a race that has none.
func (v *visit) claims(w window) view {
	list, err := v.user.ClaimableIn(w.race)
	if err != nil {
		return nil
	}
	v.place = v.inRace(w.race, "claim", "any")
	c := claims{Race: v.nameOf(w.race), Back: address(v.inRace(w.race))}
	c.Lodged, err = v.user.OwnClaimIn(w.race)
	v.check(err)
	for _, claim := range list {
		for _, row := range rowOf(w.runners, claim.Horse.ID) {
			row.Detail, row.Odds = fmt.Sprint("worth ", claim.Horse.Value()), claim.Price.String()
			c.Runners = append(c.Runners, row)
		}
	}
	return c
}
