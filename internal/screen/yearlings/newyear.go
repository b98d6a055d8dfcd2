package yearlings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// reviewArea holds the sections, below the year.
var reviewArea = crt.Rows(7, 16)

var reviewTable = paper.Table{{Width: engine.MaxNameLen}, {Width: 52}}

// A section is a heading, and some horses of which the first matter most.
type section struct {
	heading string
	rows    []crt.Row
	counted bool // it says how many of its rows there was no room for
}

func (x *section) add(attr crt.Attr, name, words string) {
	x.rows = append(x.rows, crt.Row{Text: reviewTable.Format(name, words), Attr: attr})
}

// NewYear shows what the turn of the year has done to a player's horses, and to the track's.
// It shows nothing where time does not pass.
func NewYear(s *session.Session, tag engine.Tag) error {
	v := s.View()
	if v.Time == nil {
		return nil
	}
	defer widgets.Open(s.C, "The new year", help("new-year"))()
	sections := []section{ownHorses(v.Time, tag, s.Owner(tag).Stable), retirements(v.Time), crop(v.Time)}
	sections = slices.DeleteFunc(sections, func(x section) bool { return len(x.rows) == 0 })
	sound.Play(s.C, sound.NewYear)
	defer s.C.Live(func() {
		s.BeginWithNote("HAPPY NEW YEAR", "EVERY HORSE IS A YEAR OLDER", "Enter Go on")
		drawYear(s.C, v.Time.Year())
		drawSections(s.C, sections)
	})()
	_, err := s.C.Choose(crt.Enter)
	return err
}

func drawYear(c *crt.Console, year int) {
	colors := []crt.Attr{crt.LightRed, crt.LightCyan, crt.LightMagenta, crt.LightGreen}
	for i, x := range []int{3, 13, 58, 68} {
		for row, sparks := range []string{` \ | / `, `-- * --`, ` / | \ `} {
			c.Print(x+1, 2+i%2+row, colors[i], sparks)
		}
	}
	poster.Write(c, crt.Area(22, 1, 36, 6), widgets.Head, fmt.Sprint(year))
}

// drawSections gives the first section what it needs, as long as that leaves the others a few rows each.
func drawSections(c *crt.Console, sections []section) {
	const fewest = 3 // with the heading
	y, end := reviewArea.Y, reviewArea.Y+reviewArea.H
	for i, x := range sections {
		later := len(sections) - 1 - i
		room := (end-y)/(later+1) - 1
		if x.counted {
			room = end - y - later*fewest - 1
		}
		rows := slices.Clone(x.rows[:min(len(x.rows), room)])
		if x.counted && len(rows) < len(x.rows) {
			rows[room-1] = crt.Row{Text: fmt.Sprintf("and %d more", horsesIn(x.rows[room-1:])), Attr: widgets.Plain}
		}
		c.Fill(crt.Rows(y, 1), widgets.Frame, '─')
		c.Print(1, y, widgets.Head, " "+x.heading+" ")
		for _, row := range rows {
			y++
			c.Print(2, y, row.Attr, row.Text)
		}
		y++
	}
}

// horsesIn counts the rows that begin with a name. The others go on from the row above.
func horsesIn(rows []crt.Row) (n int) {
	for _, row := range rows {
		if !strings.HasPrefix(row.Text, " ") {
			n++
		}
	}
	return n
}

// ownHorses lists a stable, the youngest first, and then what is to be looked for at the farm.
func ownHorses(t *game.Time, tag engine.Tag, stable []engine.Horse) section {
	x := section{heading: "YOUR HORSES", counted: true}
	youngest := func(a, b engine.Horse) int { return cmp.Compare(t.Age(a.ID), t.Age(b.ID)) }
	for _, h := range slices.SortedStableFunc(slices.Values(stable), youngest) {
		r, known := t.Racer(h.ID)
		if !known {
			continue
		}
		attr, age, trend := widgets.Bright, r.Age(t.Year()), trainer.Trend(t, h)
		switch age {
		case game.RacingAge:
			peak, _ := bloodstock.MayReach(t, h)
			x.add(widgets.Good, h.Name, fmt.Sprintf("is %d, at class %d, and new to training. That is", age, h.Class))
			x.add(widgets.Good, "", fmt.Sprintf("a fraction of its grown class: it may reach %d", peak))
			continue
		case game.LastRacingAge:
			attr, trend = widgets.Bad, "in its last season"
		}
		x.add(attr, h.Name, fmt.Sprintf("is %d, at class %d, and %s", age, h.Class, trend))
	}
	for _, r := range t.Farm(tag) {
		switch {
		case r.Stage == studbook.Young:
			x.add(widgets.Note, r.Name, "is a yearling, and "+bloodstock.Doing(t, r))
		case r.InFoal.Due == t.Year():
			sire := bloodstock.Name(t, r.InFoal.Sire)
			x.add(widgets.Note, r.Name, fmt.Sprintf("foals at meet %d, to %s", game.FoalingMeet, sire))
		case t.MayCover(r) == nil:
			x.add(widgets.Note, r.Name, "is not in foal: choose a sire at your farm")
		}
	}
	return x
}

func retirements(t *game.Time) section {
	x := section{heading: fmt.Sprintf("%d RETIRED, AMONG THEM", t.Review.Retired)}
	for _, no := range t.Review.Notable {
		r, _ := t.Book.Find(no)
		switch r.Stage {
		case studbook.Stallion:
			x.add(widgets.Plain, r.Name, fmt.Sprintf("reached class %d, and stands for %v", r.Best, t.Fee(r)))
		case studbook.Broodmare:
			x.add(widgets.Plain, r.Name, fmt.Sprintf("reached class %d, and goes to the paddocks", r.Best))
		}
	}
	return x
}

func crop(t *game.Time) section {
	x := section{heading: fmt.Sprintf("A CROP OF %d TWO-YEAR-OLDS, THE BEST BRED FIRST", t.Review.Crop)}
	young := t.Book.Select(func(r studbook.Record) bool {
		return r.Stage == studbook.Racing && r.Age(t.Year()) == game.RacingAge && r.Sire != 0
	})
	slices.SortStableFunc(young, func(a, b studbook.Record) int { return cmp.Compare(b.Promise, a.Promise) })
	for _, r := range young[:min(len(young), reviewArea.H)] {
		parents := bloodstock.Parents(t, r)
		if len(parents) > reviewTable[1].Width {
			parents = "by " + bloodstock.Name(t, r.Sire)
		}
		x.add(widgets.Plain, r.Name, parents)
	}
	return x
}
