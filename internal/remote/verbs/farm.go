package verbs

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/cp437"
)

// A Farm is the user's mares, sires and young horses.
type Farm struct {
	Time    *game.Time
	Stock   []studbook.Record
	Summary string
}

// Farm returns the user's.
func (u User) Farm() (Farm, error) {
	return lookOwnInTime(u, func(q game.Query, t *game.Time) (Farm, error) {
		_, keep := q.Upkeep(u.Tag())
		return Farm{t, t.Farm(u.Tag()), cp437.Tidy(bloodstock.FarmSummary(t, u.Tag(), keep))}, nil
	})
}

// A Stud is the sires, as they would be for one of the user's mares.
type Stud struct {
	Time      *game.Time
	Mare      studbook.Record
	Matches   []bloodstock.Match
	suggested int // a place in Matches
}

// Suggestion returns the best match that leaves cash to race with, or else the cheapest, if any is allowed.
func (s Stud) Suggestion() (bloodstock.Match, bool) {
	if len(s.Matches) == 0 || s.Matches[s.suggested].Refusal != nil {
		return bloodstock.Match{}, false
	}
	return s.Matches[s.suggested], true
}

// Stud returns the sires for a mare, or says why she can go to none.
func (u User) Stud(mare studbook.No) (Stud, error) {
	return lookOwnInTime(u, func(q game.Query, t *game.Time) (Stud, error) {
		r, err := u.ownStock(t, mare)
		if err := cmp.Or(err, t.MayCover(r)); err != nil {
			return Stud{}, err
		}
		matches := bloodstock.Matches(q, t, r)
		return Stud{t, r, matches, bloodstock.Suggested(matches, q.Available()-bloodstock.MatingKeep(t))}, nil
	})
}

// Retire takes a horse out of training for good, and sends it to the user's farm. It always gives a Caution.
func (u User) Retire(id engine.ID, sure bool) (string, error) {
	command := game.RetireHorse{Horse: id}
	var retired studbook.Record
	terms, err := lookOwnInTime(u, func(q game.Query, t *game.Time) ([]string, error) {
		if _, err := q.Quote(command); err != nil {
			return nil, err
		}
		h, _ := q.View().Register.Horse(id)
		stage, err := t.StageFor(h)
		r, _ := t.Racer(id)
		retired = t.AsRetired(r, h, stage)
		owner, _ := q.Owner(h.Owner)
		return bloodstock.RetirementTerms(t, h, retired, len(owner.Stable) == 1), err
	})
	if err != nil {
		return "", err
	}
	if !sure {
		return "", Caution(strings.Join(terms, "\n"))
	}
	return u.confirmed(command, retired.Name+" has retired to your farm.")
}

// Mate sends one of the user's mares to a sire. It always gives a Caution.
func (u User) Mate(mare, sire studbook.No, sure bool) (string, error) {
	command := game.Mate{Mare: mare, Sire: sire}
	warning, err := lookOwnInTime(u, func(q game.Query, t *game.Time) (string, error) {
		dam, _ := t.Book.Find(mare)
		quote, err := q.Quote(command)
		if err != nil {
			return "", err
		}
		return bloodstock.Warning(q, dam.Owner, -u.gain(quote)), nil
	})
	if err != nil {
		return "", err
	}
	return u.deal(command, sure, func(t *game.Time, gain money.Cents) (terms, done string) {
		dam, _ := t.Book.Find(mare)
		m := bloodstock.Match{Fee: -gain}
		m.Sire, _ = t.Book.Find(sire)
		forecast := strings.Join(m.Forecast(t, dam), " ")
		terms = fmt.Sprintf("Send %s to %s. %s %s", dam.Name, m.Sire.Name, forecast, m.Cost(t))
		terms = strings.TrimSpace(terms + " " + warning)
		const inFoal = "%s is in foal to %s, and due at meet %d of %d. You paid %v."
		return terms, fmt.Sprintf(inFoal, dam.Name, m.Sire.Name, game.FoalingMeet, bloodstock.DueYear(t), m.Fee)
	})
}

// SellStock cashes in a horse on the user's farm. It always gives a Caution.
func (u User) SellStock(no studbook.No, sure bool) (string, error) {
	return u.deal(game.CashInStock{Horse: no}, sure, func(t *game.Time, gain money.Cents) (terms, done string) {
		r, _ := t.Book.Find(no)
		terms = fmt.Sprintf("%s You would get %v.", bloodstock.CashInTerms(t, r), gain)
		return terms, fmt.Sprintf("%s is sold to the Track. You got %v.", r.Name, gain)
	})
}

// NameFoal names one of the user's young horses. Giving the name that it has keeps that.
func (u User) NameFoal(no studbook.No, name string) (string, error) {
	r, err := lookOwnInTime(u, func(_ game.Query, t *game.Time) (studbook.Record, error) { return u.ownStock(t, no) })
	if err != nil {
		return "", err
	}
	name = cp437.Tidy(name)
	words := fmt.Sprintf("%s is now called %s.", r.Name, name)
	if name == r.Name {
		words = name + " keeps that name."
	}
	return u.confirmed(game.NameFoal{Horse: no, Name: name}, words)
}

func (u User) ownStock(t *game.Time, no studbook.No) (studbook.Record, error) {
	r, _ := t.Book.Find(no)
	if !r.Stage.OnFarm() || r.Owner != u.Tag() {
		return r, fmt.Errorf("%s is not on your farm", cmp.Or(r.Name, "that horse"))
	}
	return r, nil
}

// A wording gives a deal's terms, and the sentence that confirms it. The gain is negative if the user pays.
type wording func(t *game.Time, gain money.Cents) (terms, done string)

// deal gives a command that cannot be undone, or unless the user is sure, a Caution with its terms.
func (u User) deal(command game.Command, sure bool, word wording) (string, error) {
	done, err := lookOwnInTime(u, func(q game.Query, t *game.Time) (string, error) {
		quote, err := q.Quote(command)
		if err != nil {
			return "", err
		}
		terms, done := word(t, u.gain(quote))
		if !sure {
			return "", Caution(terms + cannotBeUndone)
		}
		return done, nil
	})
	if err != nil {
		return "", err
	}
	return u.confirmed(command, done)
}

// confirmed gives an owner's command, and returns some words if it is done.
func (u User) confirmed(command game.Command, words string) (string, error) {
	if _, err := u.doAsOwner(command); err != nil {
		return "", err
	}
	return words, nil
}

// lookOwnInTime is lookInTime for a player's own affairs.
func lookOwnInTime[T any](u User, find func(game.Query, *game.Time) (T, error)) (T, error) {
	if u.Grant == nil {
		var none T
		return none, errOnlyWatching
	}
	return lookInTime(u, find)
}

// lookInTime is look for what only a track with time has.
func lookInTime[T any](u User, find func(game.Query, *game.Time) (T, error)) (T, error) {
	refusal := game.ErrAgeless
	answer, err := look(u, func(q game.Query) (answer T) {
		t := q.View().Time
		if t != nil {
			answer, refusal = find(q, t)
		}
		return answer
	})
	return answer, cmp.Or(err, refusal)
}
