package farm

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var retireTable = paper.Table{
	{Head: "HORSE", Width: engine.MaxNameLen}, {Head: "SEX", Width: 7}, paper.Figures("AGE", 3),
	paper.Figures("CLASS", 6), paper.Figures("VALUE", 11), {Head: "WOULD BE", Width: 18, Gap: 1},
}

// A candidate is a horse in training, with the reason why it cannot retire, if there is one.
type candidate struct {
	engine.Horse
	stage   studbook.Stage
	refusal error
}

func candidates(q game.Query, tag engine.Tag) (all []candidate) {
	owner, _ := q.Owner(tag)
	for _, h := range owner.Stable {
		_, err := q.Quote(game.RetireHorse{Horse: h.ID})
		stage, _ := q.View().Time.StageFor(h) // the quote has its refusal
		all = append(all, candidate{h, stage, err})
	}
	return all
}

// chooseToRetire lists a player's horses in training, until one of them has been retired.
func chooseToRetire(s *session.Session, tag engine.Tag) error {
	defer widgets.Open(s.C, "Retiring a horse", help("retire"))()
	list := session.NewList(crt.Rows(2, 16), retireTable, func(c candidate) crt.Row {
		attr, future := widgets.Bright, "a sire"
		switch {
		case c.refusal != nil:
			attr, future = widgets.Plain, "-"
		case c.stage == studbook.Broodmare:
			future = "a broodmare"
		}
		age := s.View().Time.Age(c.ID)
		return describe.Row(retireTable, attr, c.Name, c.Sex.Word(), age, c.Class, c.Value(), future)
	})
	list.Empty = "There is no horse in training. Buy a filly or a mare first."
	list.About = func(c candidate) {
		if c.refusal != nil {
			s.Explain(19, 3, widgets.Bad, english.Sentence(c.refusal))
		} else {
			s.Explain(19, 3, widgets.Note, "Enter shows what you would give up and gain, and asks before it is done.")
		}
	}
	draw := func() {
		s.Begin("RETIRE A HORSE TO THE FARM", "Enter Retire", "Esc Back")
		list.Items = office.Ask(s.Office, func(q game.Query) []candidate { return candidates(q, tag) })
	}
	draw()
	list.At = max(slices.IndexFunc(list.Items, func(c candidate) bool { return c.refusal == nil }), 0)
	return s.Pick(&list.List, draw, func(key crt.Key) error {
		c, chosen := list.Chosen()
		if key != crt.Enter || !chosen {
			return nil
		}
		done, err := retire(s, c.Horse)
		if done {
			return cmp.Or(err, widgets.ErrDone)
		}
		return err
	})
}

// Retire asks whether to take a horse out of training for good. For a mare it goes on to the choice of a sire.
func Retire(s *session.Session, h engine.Horse) error {
	_, err := retire(s, h)
	return err
}

func retire(s *session.Session, h engine.Horse) (done bool, err error) {
	t, command := s.View().Time, game.RetireHorse{Horse: h.ID}
	if t == nil {
		return false, s.Refuse(game.ErrAgeless)
	}
	stage, unfit := t.StageFor(h)
	if err := cmp.Or(s.Allowed(command), unfit); err != nil {
		return false, s.Refuse(err)
	}
	r, _ := t.Racer(h.ID)
	r = t.AsRetired(r, h, stage)
	s.C.Drain()
	owner := s.Owner(h.Owner)
	terms := bloodstock.RetirementTerms(t, h, r, len(owner.Stable) == 1)
	if !owner.Player.Chips {
		terms[len(terms)-1] += fmt.Sprintf(" You have %v.", owner.Cash)
	}
	key, err := s.C.Dialog("RETIRE FOR GOOD?", describe.Paragraphs(terms...), "Y Retire", "N Keep racing")
	if key != 'Y' {
		return false, err
	}
	if done, err := s.Do(command); !done {
		return false, err
	}
	t = cmp.Or(s.View().Time, t)
	if stage == studbook.Stallion {
		return true, s.C.Alert("AT STUD", fmt.Sprintf("%s now stands at your farm, for a fee of %v.", h.Name, t.Fee(r)))
	}
	if err := t.MayCover(r); err != nil {
		return true, s.C.Alert("AT THE FARM", h.Name+" has retired, but has no sire yet. "+english.Sentence(err))
	}
	return true, chooseSire(s, t, r)
}
