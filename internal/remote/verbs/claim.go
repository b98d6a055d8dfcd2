package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
)

// A Claim is a runner in a claiming race, with its price.
type Claim struct {
	game.Starter
	Price money.Cents
}

// Claimable lists the runners that the user could claim, or says why there are none.
func (u User) Claimable() ([]Claim, error) {
	v := u.Now().View
	switch {
	case v.Conditions().Claiming == 0:
		return nil, fmt.Errorf("race %d is not a claiming race", v.Race)
	case v.Field == nil:
		return nil, fmt.Errorf("claims are taken once the entries for race %d have closed", v.Race)
	case v.Phase != game.Drawn && v.Phase != game.Betting:
		return nil, errors.New("they are off, so it is too late to claim")
	}
	var list []Claim
	for _, s := range v.Field.Starters {
		if !s.Scratched && !slices.Contains(s.Partners, u.Tag()) {
			list = append(list, Claim{s, s.ClaimPrice(v.Conditions())})
		}
	}
	return list, nil
}

// OwnClaim returns the claim that the user has lodged on the race at hand. Its Post is zero if there is none.
func (u User) OwnClaim() (Claim, error) {
	return lookOwn(u, func(q game.Query) Claim {
		post := q.Claim()
		if post == 0 {
			return Claim{}
		}
		v := q.View()
		s := v.Field.Starters[post-1]
		return Claim{s, s.ClaimPrice(v.Conditions())}
	})
}

// Claim lodges a secret claim on a horse. It always gives a Caution. The same claim again changes nothing.
func (u User) Claim(id engine.ID, sure bool) (string, error) {
	const lodged = "The claim is lodged. It stays secret until the race is over."
	own, err := u.OwnClaim()
	if err != nil {
		return "", err
	}
	if own.Post != 0 && own.Horse.ID == id {
		return lodged, nil
	}
	v := u.Now().View
	if v.Field == nil {
		_, err := u.Claimable()
		return "", cmp.Or(err, errNotRunning)
	}
	i := slices.IndexFunc(v.Field.Starters, func(s game.Starter) bool { return s.Horse.ID == id })
	if i < 0 {
		return "", errNotRunning
	}
	s := v.Field.Starters[i]
	command := game.Claim{For: u.Tag(), Post: s.Post, Horse: id}
	if !sure {
		_, err := u.quote(command)
		return "", cmp.Or(err, error(Caution(describe.Claim(s, v.Conditions()))))
	}
	if _, err := u.do(command); err != nil {
		return "", err
	}
	return lodged, nil
}

var errNotRunning = errors.New("that horse is not in the race at hand")
