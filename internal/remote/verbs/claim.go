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
	No    int // by which the user can withdraw their own, until a league's race comes to hand
}

// ClaimableIn lists the runners that the user could claim in a race, or says why there are none.
func (u User) ClaimableIn(race int) ([]Claim, error) {
	v := u.Now().View
	if err := takesClaims(v, race); err != nil {
		return nil, err
	}
	f, err := u.Field(race)
	if f == nil {
		return nil, cmp.Or(err, fmt.Errorf("race %d has been run", race))
	}
	var list []Claim
	for _, s := range f.Starters {
		if !s.Scratched && !slices.Contains(s.Partners, u.Tag()) {
			list = append(list, Claim{Starter: s, Price: s.ClaimPrice(v.Card[race-1].Conditions)})
		}
	}
	return list, nil
}

// takesClaims says why no claim can be made in a race just now, or returns nil.
func takesClaims(v *game.View, race int) error {
	switch {
	case race < 1 || race > len(v.Card):
		return fmt.Errorf("there is no race %d", race)
	case v.Card[race-1].Claiming == 0:
		return fmt.Errorf("race %d is not a claiming race", race)
	case race < v.Race:
		return fmt.Errorf("race %d has been run", race)
	case v.TakesLodging(race):
		return nil
	case race > v.Race || v.Field == nil:
		return fmt.Errorf("claims are taken once the entries for race %d have closed", race)
	case v.Phase != game.Drawn && v.Phase != game.Betting:
		return errors.New("they are off, so it is too late to claim")
	}
	return nil
}

// OwnClaimIn returns the claim that the user has lodged on a race. Its Post is zero if there is none.
func (u User) OwnClaimIn(race int) (Claim, error) {
	return lookOwn(u, func(q game.Query) Claim {
		v := q.View()
		var post, no int
		if race == v.Race {
			post = q.Claim()
		}
		for _, l := range q.Lodged() {
			if l.Kind == game.LodgedClaim && l.Race == race {
				post, no = l.Post, l.No
			}
		}
		if post == 0 {
			return Claim{}
		}
		s := q.FieldOf(race).Starters[post-1]
		return Claim{s, s.ClaimPrice(v.Card[race-1].Conditions), no}
	})
}

// Claim lodges a secret claim on a horse in the race at hand, or in any that a league has drawn.
// It always gives a Caution. The same claim again changes nothing.
func (u User) Claim(id engine.ID, sure bool) (string, error) {
	v := u.Now().View
	race := raceOf(v, id)
	own, err := u.OwnClaimIn(race)
	if err != nil {
		return "", err
	}
	if own.Post != 0 && own.Horse.ID == id {
		return claimLodged(own.No), nil
	}
	s, err := u.starterToClaim(v, race, id)
	if err != nil {
		return "", err
	}
	var command game.Command = game.Claim{For: u.Tag(), Post: s.Post, Horse: id}
	if v.League != nil {
		command = game.LodgeClaim{For: u.Tag(), Race: race, Post: s.Post, Horse: id}
	}
	if !sure {
		quote, err := u.quote(command)
		terms := v.Card[race-1].Conditions
		question := describe.Claim(s, terms)
		if quote.Lodged.No != 0 {
			question = describe.LodgedClaim(s, terms, race)
		}
		return "", cmp.Or(err, error(Caution(question)))
	}
	receipt, err := u.do(command)
	if err != nil {
		return "", err
	}
	return claimLodged(receipt.Lodged.No), nil
}

// claimLodged confirms a claim, which has a number if it can be withdrawn.
func claimLodged(no int) string {
	const secret = "It stays secret until the race is over."
	if no == 0 {
		return "The claim is lodged. " + secret
	}
	return fmt.Sprintf("The claim is lodged as number %d. %s", no, secret)
}

// raceOf returns the race of a league that a horse is in, and otherwise the race that is on or next.
func raceOf(v *game.View, id engine.ID) int {
	hasHorse := func(r game.CardRace) bool {
		return slices.ContainsFunc(r.Entries, func(e game.Entry) bool { return e.Horse == id })
	}
	if v.League == nil {
		return v.Race
	}
	return v.Race + max(slices.IndexFunc(v.Card[v.Race-1:], hasHorse), 0)
}

func (u User) starterToClaim(v *game.View, race int, id engine.ID) (game.Starter, error) {
	f := v.Field
	if v.League != nil {
		var err error
		f, err = u.Field(race)
		if err != nil {
			return game.Starter{}, err
		}
	}
	if f == nil {
		return game.Starter{}, cmp.Or(takesClaims(v, race), errNotRunning)
	}
	i := slices.IndexFunc(f.Starters, func(s game.Starter) bool { return s.Horse.ID == id })
	if i < 0 {
		return game.Starter{}, errNotRunning
	}
	return f.Starters[i], nil
}

var errNotRunning = errors.New("that horse is not in the race at hand")
