// Package entries has the screens on which horses are entered and scratched:
// today's program, race by race, and a stable, horse by horse.
package entries

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/market"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// enter enters a horse in a race once the user has seen the fees, and reports whether it did.
func enter(s *session.Session, race int, h engine.Horse) (bool, error) {
	what := fmt.Sprintf("Enter %s in race %d.", h.Name, race) + describe.EntryRisks(s.View(), race, h)
	return payments.Transact(s, "ENTRY", what, game.Enter{Race: race, Horse: h.ID})
}

// Scratch takes a horse out of its race, once the user has seen what comes back.
func Scratch(s *session.Session, h engine.Horse) error {
	return payments.Confirm(s, "SCRATCH", describe.Scratch(s.View(), h), game.Scratch{Horse: h.ID})
}

// enterFor asks for one of the session's horses that can get into a race, and enters it.
func enterFor(s *session.Session, race int) error {
	owned := s.Owned()
	if len(owned) == 0 {
		return s.C.Alert("ENTRY", "There is no horse to enter yet. B lists those for sale that fit this race.")
	}
	fit := office.Ask(s.Office, func(q game.Query) engine.Register {
		return owned.Select(func(h engine.Horse) bool {
			p := q.Prospects(h.ID)
			return p.Entered == 0 && p.Options[race-1].Refusal == ""
		})
	})
	if len(fit) == 0 {
		none := fmt.Sprintf("No horse can be entered in race %d.", race)
		return s.C.Alert("ENTRY", describe.Paragraphs(none, whyNone(s, race, owned)))
	}
	f := ask.NewForm(s, fmt.Sprintf("ENTER RACE %d", race), describe.Terms(s.View().Card[race-1].Conditions), 1)
	h := f.HorseOrWhyNot("Horse", fit, func(text string) error {
		if named := report.FindHorses(owned, text); len(named) > 0 {
			return s.Allowed(game.Enter{Race: race, Horse: named[0].ID})
		}
		return nil
	})
	err := f.End()
	if err == nil {
		_, err = enter(s, race, h)
	}
	return err
}

// whyNone gives the reasons that keep the first few of some horses out of a race.
func whyNone(s *session.Session, race int, horses engine.Register) string {
	var reasons []string
	for _, h := range horses[:min(len(horses), describe.MostLines)] {
		if err := s.Allowed(game.Enter{Race: race, Horse: h.ID}); err != nil {
			reasons = append(reasons, english.Sentence(err))
		}
	}
	return strings.Join(slices.Compact(reasons), "\n")
}

func scratchFrom(s *session.Session, race int) error {
	v := s.View()
	horses := entrants(v, race)
	if len(horses) == 0 || race < v.Race {
		return s.C.Alert("SCRATCH", fmt.Sprintf("Race %d has no horse to scratch.", race))
	}
	h, err := ask.Horse(s, fmt.Sprintf("SCRATCH FROM RACE %d", race), "Half of each fee goes back.", horses)
	if err != nil {
		return err
	}
	return Scratch(s, h)
}

// buyFor puts up one of the Track's horses that fit a race.
func buyFor(s *session.Session, race int) error {
	title := fmt.Sprintf("FOR SALE, AND FIT FOR RACE %d", race)
	if s.PlaysLeague() {
		return bidFor(s, title, race)
	}
	h, err := chooseFor(s, title, race)
	if err != nil {
		return err
	}
	if err := market.PutUp(s, h); err != nil {
		return err
	}
	// Whoever bought it here most likely wants it in that race.
	h, _ = s.View().Register.Horse(h.ID)
	if h.Owner != engine.Track && s.Allowed(game.Enter{Race: race, Horse: h.ID}) == nil {
		_, err = enter(s, race, h)
	}
	return err
}

func chooseFor(s *session.Session, title string, race int) (engine.Horse, error) {
	if !shops(s) {
		horses := office.Ask(s.Office, func(q game.Query) engine.Register { return q.ForSale(race) })
		return register.Choose(s, title, horses)
	}
	v := s.View()
	why := v.Time.MayEnter(s.Me(), v.Card[race-1].Conditions)
	if why != nil {
		return engine.Horse{}, cmp.Or(s.Refuse(why), crt.ErrEsc)
	}
	return chooseToBuy(s, title, race)
}
