// Package farm has the screens of a track where horses breed: a player's farm, the stud book,
// a pedigree, and the arrival of a foal.
//
// A screen that takes a tag acts for that player if the session may, and otherwise only looks.
// On a track where time does not pass, each says so.
package farm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/farm/scenery"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("farm")

const doingWidth = 30

var stockTable = paper.Table{
	{Head: "HORSE", Width: engine.MaxNameLen}, {Width: 5}, paper.Figures("AGE", 3),
	{Width: doingWidth}, paper.Figures("WORTH", 11),
}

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
	f.list = session.NewList(crt.Rows(8, 10), stockTable, f.row)
	f.list.About = f.about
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
	f.list.Header = stockTable.FormatHead()
	if len(f.list.Items) > 0 {
		return
	}
	f.list.Header, f.list.Empty = "", "The paddocks are empty."
	if f.acts {
		s.Explain(19, 2, widgets.Bright, "To begin, press R and retire a filly or mare. Then choose a sire for her.\n"+
			"Her foal comes next spring, and races at two in your colours.")
	}
}

func (f *farm) summary() string {
	var worth money.Cents
	for _, r := range f.list.Items {
		worth += f.time.Worth(r)
	}
	keep := office.Ask(f.s.Office, func(q game.Query) money.Cents {
		_, keep := q.Upkeep(f.tag)
		return keep
	})
	room := "The farm is full"
	left := f.time.FarmLimit(f.tag) - f.time.FarmSize(f.tag)
	if left > 0 {
		room = fmt.Sprintf("Room for %d more", left)
	}
	if worth == 0 {
		return fmt.Sprintf("%s, at %v a meet each.", room, game.KeepBill)
	}
	return fmt.Sprintf("%s.  Keep %v a meet.  Worth %v.", room, keep, worth)
}

// keys returns some hints about the chosen horse, with those that are always there.
func (f *farm) keys(own ...string) []string {
	if f.acts {
		own = append(own, "R Retire")
	}
	return append(own, "S Sires", "Esc Back")
}

func (f *farm) row(r studbook.Record) crt.Row {
	kind, doing, attr := bloodstock.Kind(f.time, r), bloodstock.Doing(f.time, r), widgets.Plain
	switch {
	case r.Stage == studbook.Young:
		doing = strings.TrimSpace(strings.Replace(kind, bloodstock.Sex(r), "", 1)) + ", " + doing
		kind = bloodstock.Sex(r)
	case f.needsSire(r):
		attr = widgets.Head
	case r.InFoal.Due != 0 && len(doing) > doingWidth:
		doing = fmt.Sprint("in foal, due ", r.InFoal.Due)
	}
	return describe.Row(stockTable, attr, r.Name, kind, r.Age(f.time.Year()), doing, f.time.Worth(r))
}

func (f *farm) about(r studbook.Record) {
	switch {
	case !f.acts:
		f.s.Keys(f.keys("Enter Pedigree")...)
	case f.needsSire(r):
		f.s.Keys(f.keys("Enter Mate her", "T Pedigree", "C Cash in")...)
	case r.Stage == studbook.Young:
		f.s.Keys(f.keys("Enter Pedigree", "N Name", "C Cash in")...)
	default:
		f.s.Keys(f.keys("Enter Pedigree", "C Cash in")...)
	}
	who := strings.TrimSpace(bloodstock.Kind(f.time, r) + " " + bloodstock.Parents(f.time, r))
	if f.tag == "" {
		who = string(r.Owner) + "'s " + who
	} else {
		who = "a " + who
	}
	f.s.C.Fill(crt.Rows(18, 1), widgets.Frame, '─')
	f.s.Explain(19, 4, widgets.Bright, fmt.Sprintf("%s is %s. %s", r.Name, who, f.outlook(r)))
}

// outlook says what is next for a horse.
func (f *farm) outlook(r studbook.Record) string {
	t := f.time
	sire, _ := t.Book.Find(r.InFoal.Sire)
	switch {
	case r.Stage == studbook.Young:
		const format = "Looks: %s. Likely best class: %s. Comes into training in %d."
		return fmt.Sprintf(format, bloodstock.Looks(r.Looks), bloodstock.Likely(t, r), bloodstock.RacesFrom(r))
	case r.InFoal.Due != 0:
		const format = "Her foal by %s is due at meet %d of %d, and its best class is likely to be %s."
		return fmt.Sprintf(format, sire.Name, game.FoalingMeet, r.InFoal.Due, bloodstock.Range(t, t.Promise(sire, r)))
	case r.Stage == studbook.Stallion && t.CanBreed(r):
		const format = "He earns %v for each mare that is sent to him, paid at meet %d of each year."
		return fmt.Sprintf(format, t.Fee(r), game.FoalingMeet)
	case r.Stage == studbook.Stallion:
		return "He is too old to stand at stud."
	}
	if err := t.MayCover(r); err != nil {
		return english.Sentence(err)
	}
	return fmt.Sprintf("Send her to a sire this year, and she will have a foal in %d.", dueYear(t))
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
	case key == crt.Enter, key == 'T':
		return Pedigree(f.s, r)
	case key == 'N' && f.acts && r.Stage == studbook.Young:
		return rename(f.s, r)
	case key == 'C' && f.acts:
		return f.cashIn(r)
	}
	return nil
}

func (f *farm) cashIn(r studbook.Record) error {
	command := game.CashInStock{Horse: r.No}
	if err := f.s.Allowed(command); err != nil {
		return f.s.Refuse(err)
	}
	question := fmt.Sprintf("Sell %s to the Track for %v?", r.Name, f.time.CashIn(r))
	switch {
	case r.InFoal.Due != 0:
		question += " Her unborn foal goes with her."
	case r.Stage == studbook.Young && r.Age(f.time.Year()) == 0:
		question += " A yearling usually fetches more, at next year's sale."
	}
	sure, err := f.s.C.Confirm(question)
	if !sure {
		return err
	}
	return f.s.Try(command)
}
