package bots

import (
	"slices"

	"hhr/engine"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

// The trainers make the entries of the people who have left that to them,
// and stop anyone from passing over a meet at which they are needed.
type trainers struct {
	track  track
	people *presence.Readiness
	seen   yards // as they were when the trainers last had nothing to do
}

// yards is everything in a view that could give a trainer something new to do.
type yards struct {
	meet, race, announced, clients int
	register                       *engine.Horse // a Register is replaced, and never changed
	time                           *game.Time    // likewise
}

// yardsOf is zero for a view in which the trainers do not work.
func yardsOf(v *game.View) yards {
	if v.Time == nil || v.Night != nil || len(v.Register) == 0 {
		return yards{}
	}
	return yards{v.Meet, v.Race, v.Announced(), v.Trainers, &v.Register[0], v.Time}
}

// missed reports whether the trainers have yet to think about a view.
func (t *trainers) missed(v *game.View) bool { return yardsOf(v) != t.seen }

// play does all that there is to do in a view, and reports whether that was anything.
func (t *trainers) play(v *game.View) (acted bool, err error) {
	now := yardsOf(v)
	if now == t.seen || now == (yards{}) {
		t.seen = now
		return false, nil
	}
	var clients []engine.Tag
	if err := t.track.look(game.Office, func(q game.Query) { clients = clientsOf(q) }); err != nil {
		return false, err
	}
	for _, tag := range clients {
		entered, err := t.enter(tag)
		if err != nil {
			return acted, err
		}
		acted = acted || entered
	}
	if v.Race == 1 {
		if err := t.stopPassers(); err != nil {
			return acted, err
		}
	}
	t.seen = now
	return acted, nil
}

// clientsOf lists the people who leave their entries to the trainer, and have a horse that is yet to be entered.
func clientsOf(q game.Query) (tags []engine.Tag) {
	v := q.View()
	for _, h := range v.Register {
		if h.Owner == engine.Track {
			continue
		}
		if p, _ := q.Player(h.Owner); p.TrainerEnters() && v.RaceOf(h.ID) == 0 {
			tags = append(tags, p.Tag)
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

func (t *trainers) enter(tag engine.Tag) (entered bool, err error) {
	var entries []game.Enter
	if err := t.track.look(game.As(tag), func(q game.Query) { entries = trainer.Entries(q, tag) }); err != nil {
		return false, err
	}
	for _, entry := range entries {
		err := t.track.do(game.As(tag), entry)
		if err != nil && !refused(err) {
			return entered, err
		}
		entered = entered || err == nil
	}
	return entered, nil
}

// stopPassers stops those who would pass over the start of a meet at which they are needed.
func (t *trainers) stopPassers() error {
	for _, tag := range t.people.PassedIn() {
		var why presence.Reason
		if err := t.track.look(game.As(tag), func(q game.Query) { why = needOf(q, tag) }); err != nil {
			return err
		}
		if why != 0 {
			t.people.Of(tag).Stop(why)
		}
	}
	return nil
}

// needOf returns what a person should see to before this meet goes by. It may be zero.
func needOf(q game.Query, tag engine.Tag) presence.Reason {
	me, _ := q.Owner(tag)
	isBuy := func(h trainer.Hint) bool { return h.Kind == trainer.Buy }
	_, place := game.SeasonOf(q.View().Meet)
	switch {
	case me.Player.Away:
	case trainer.FacesForcedSale(q, tag):
		return presence.CashShort
	case place == game.SeasonMeets && trainer.HasMareToCover(q, tag):
		return presence.MareToCover
	case place == game.SaleMeet && q.HasSaleBusiness(tag):
		return presence.SaleOpen
	case place == game.SaleMeet+1 && q.HasSaleBusiness(tag):
		return presence.SaleHeld
	case !me.Player.Trainer && len(trainer.Entries(q, tag)) > 0:
		return presence.HorseToEnter
	case len(me.Stable)+len(q.View().Time.Farm(tag)) == 0 && slices.ContainsFunc(trainer.Hints(q, tag), isBuy):
		return presence.HorseToBuy
	}
	return 0
}
