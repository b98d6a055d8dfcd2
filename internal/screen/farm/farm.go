// Package farm has the screens of a track where horses breed: a player's farm, the stud book,
// a pedigree, and the arrival of a foal.
//
// A screen that takes a tag acts for that player if the session may, and otherwise only looks.
// On a track where time does not pass, each says so.
package farm

import (
	"cmp"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/farm/scenery"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("farm")

// A farm is the screen that lists a player's mares, sires and young horses.
type farm struct {
	s    *session.Session
	tag  engine.Tag // empty for everybody's
	acts bool       // the session may give the owner's commands
	time *game.Time // as last drawn, which outlasts its being switched off
	list *session.List[studbook.Record]
}

// Show is a player's farm, where they retire, mate, name and cash in horses. An empty tag lists every farm's.
func Show(s *session.Session, tag engine.Tag) error {
	t := s.View().Time
	if t == nil {
		return s.Refuse(game.ErrAgeless)
	}
	defer widgets.Open(s.C, "The farm", help("farm"))()
	f := &farm{s: s, tag: tag, acts: s.ActsFor(tag), time: t}
	f.list = session.NewList(stockArea, stockTable, f.row)
	f.list.About, f.list.Empty = f.about, "The paddocks are empty."
	f.list.At = max(slices.IndexFunc(f.stock(), f.needsSire), 0)
	return s.Pick(&f.list.List, f.draw, f.act)
}

func (f *farm) stock() []studbook.Record {
	if f.tag != "" {
		return f.time.Farm(f.tag)
	}
	return f.time.Book.Select(func(r studbook.Record) bool { return r.Stage.OnFarm() && r.Owner != engine.Track })
}

func (f *farm) needsSire(r studbook.Record) bool { return f.acts && f.time.MayCover(r) == nil }

func (f *farm) draw() {
	s := f.s
	f.time = cmp.Or(s.View().Time, f.time)
	f.list.Items = f.stock()
	title := "THE FARMS"
	if f.tag != "" {
		title = strings.ToUpper(s.Player(f.tag).Name) + "'S FARM"
	}
	s.BeginWithNote(title, bloodstock.Date(f.time), f.keys()...)
	scenery.Farm(s.C, 6, f.list.Items)
	if f.tag != "" {
		s.C.Line(7, widgets.Note, f.summary())
	}
	f.list.Header, f.list.Area = stockTable.FormatHead(), stockArea
	if len(f.list.Items) > 0 {
		return
	}
	f.list.Header, f.list.Area.H = "", 1
	if f.acts {
		s.C.Center(12, widgets.Bright, "To begin, press R and retire a filly or mare. Then choose a sire for her.")
		s.C.Center(13, widgets.Bright, "Her foal comes next spring, and races at two in your colours.")
	}
}

func (f *farm) summary() string {
	keep := office.Ask(f.s.Office, func(q game.Query) money.Cents {
		_, keep := q.Upkeep(f.tag)
		return keep
	})
	return bloodstock.FarmSummary(f.time, f.tag, keep)
}

func (f *farm) act(key crt.Key) error {
	r, chosen := f.list.Chosen()
	switch {
	case key == 'S':
		return StudBook(f.s)
	case key == 'R' && f.acts:
		return chooseToRetire(f.s, f.tag)
	case !chosen:
	case key == crt.Enter && f.needsSire(r):
		return chooseSire(f.s, f.time, r)
	case key == crt.Enter, key == 'P':
		return Pedigree(f.s, r)
	case key == 'N' && f.acts && r.Stage == studbook.Young:
		return rename(f.s, r)
	case key == 'C' && f.acts:
		return f.cashIn(r)
	}
	return nil
}

func (f *farm) cashIn(r studbook.Record) error {
	return payments.Confirm(f.s, "CASH-IN", bloodstock.CashInTerms(f.time, r), game.CashInStock{Horse: r.No})
}
