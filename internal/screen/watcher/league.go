package watcher

import (
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// buildUp is how long before a league's race the pages begin to turn by themselves. Until then the screen sleeps.
const buildUp = 15 * time.Minute

// leaguePages are the league at a glance, and then each field that is drawn, or the card if none is.
func (w *watcher) leaguePages(v *game.View) []func() {
	pages := []func(){w.drawLeague}
	if !v.League.Day.Drawn {
		return append(pages, w.drawProgram)
	}
	for race := v.Race; race <= v.League.Last; race++ {
		pages = append(pages, func() { w.drawField(v, race) })
	}
	return pages
}

// resting reports whether a league's next race is too far off for the pages to turn.
// It has the screen woken when that is no longer so.
func (w *watcher) resting() bool {
	v := w.View()
	if v.League == nil {
		return false
	}
	if v.Paused {
		return true
	}
	early := v.League.NextPost.Sub(w.C.Now()) - buildUp
	if early > 0 {
		w.C.WakeIn(early)
	}
	return early > 0
}

// drawLeague draws the race day and the standings side by side, below whatever there is to announce.
func (w *watcher) drawLeague() {
	const dayWidth = 47
	v := w.View()
	w.Begin(v.Course.Name)
	if v.League == nil { // it has just ended
		return
	}
	y := 2
	announce := func(attr crt.Attr, text string) {
		if text == "" {
			return
		}
		for _, line := range crt.Wrap(text, crt.Width-2) {
			w.C.Center(y, attr, line)
			y++
		}
	}
	announce(widgets.Bright, describe.RaceDay(v))
	announce(widgets.Bad, v.League.Notice())
	announce(widgets.Head, v.Message)
	y++
	w.drawDay(v, crt.Area(0, y, dayWidth, widgets.KeyRow-y))
	w.drawLeaders(crt.Area(dayWidth, y, crt.Width-dayWidth, widgets.KeyRow-y))
}

const raceNameWidth = 24

var dayTable = paper.Table{
	paper.Figures("", 2), {Head: "POST", Width: 8}, {Head: "RACE", Width: raceNameWidth}, paper.Figures("HORSES", 6),
}

func (w *watcher) drawDay(v *game.View, box crt.Rect) {
	l := v.League
	var rows []crt.Row
	for race := v.Race; race <= min(l.Last, len(v.Card)); race++ {
		r := v.Card[race-1]
		post, _, _ := strings.Cut(l.Zone.Clock(l.OffAt(race)), " ") // the title has the zone
		name := widgets.Abridge(strings.TrimPrefix(r.Name, "The "), raceNameWidth)
		rows = append(rows, describe.Row(dayTable, widgets.Bright, race, post, name, len(r.Entries)))
	}
	w.drawTable(box, strings.ToUpper(l.Zone.In(l.Day.Post).Format("Monday 2 January")), dayTable, rows, len(rows))
}

var leadersTable = paper.Table{
	paper.Figures("", 2), {Head: "TAG", Width: 5}, paper.Figures("NET WORTH", 14), {Width: 4},
}

func (w *watcher) drawLeaders(box crt.Rect) {
	top := office.Ask(w.Office, func(q game.Query) game.Page[game.Standing] { return q.Standings(0, box.H) })
	var rows []crt.Row
	for _, st := range top.Items {
		attr, mark := widgets.Bright, ""
		if st.Player.Away {
			attr, mark = widgets.Plain, "away"
		}
		worth := st.Worth.Floor(money.Dollar)
		rows = append(rows, describe.Row(leadersTable, attr, st.Rank, st.Player.Tag, worth, mark))
	}
	w.drawTable(box, "STANDINGS", leadersTable, rows, top.Total)
}

// drawTable draws in a box as many of a table's first rows as fit, and says how many of the total did not.
func (w *watcher) drawTable(box crt.Rect, title string, table paper.Table, rows []crt.Row, total int) {
	in := w.C.Box(box, widgets.Frame, title)
	w.C.Print(in.X, in.Y, widgets.Note, table.FormatHead())
	room := in.H - 1
	if total > room {
		more := crt.Row{Text: fmt.Sprintf("   ... and %d more", total-room+1), Attr: widgets.Plain}
		rows = append(rows[:room-1], more)
	}
	for i, row := range rows {
		w.C.Print(in.X, in.Y+1+i, row.Attr, crt.Fit(row.Text, in.W))
	}
}

var fieldTable = paper.Table{
	paper.Figures("PP", 2), {Head: "HORSE", Width: engine.MaxNameLen}, paper.Figures("LINE", 4),
	{Head: "OWNER", Width: 5, Gap: 1}, paper.Figures("CLASS", 6), paper.Figures("st", 3), paper.Figures("mid", 3),
	paper.Figures("str", 3), {Head: "LAST 5", Width: 15, Gap: 1},
}

func (w *watcher) drawField(v *game.View, race int) {
	drawn := office.Ask(w.Office, func(q game.Query) game.DrawnRace {
		d, _ := q.Drawn(race)
		return d
	})
	r := v.Card[race-1]
	w.BeginWithNote(fmt.Sprint("THE FIELD FOR RACE ", race), english.Count(len(drawn.Runners), "runner"))
	w.C.Print(1, 1, widgets.Head, r.Name)
	w.C.Right(crt.Width-1, 1, widgets.Bright, "Post time "+v.League.Zone.When(v.League.OffAt(race)))
	w.Explain(2, 2, widgets.Note, describe.Terms(r.Conditions))
	var rows []crt.Row
	for _, runner := range drawn.Runners {
		h, ratings, attr := runner.Horse, runner.Horse.Ratings.Summary(), widgets.Bright
		if h.Owner == engine.Track {
			attr = widgets.Plain
		}
		rows = append(rows, describe.Row(fieldTable, attr, runner.Post, h.Name, runner.Line, h.Owner,
			int(h.Class), ratings.Start, ratings.Middle, ratings.Stretch, h.Outings))
	}
	w.drawTable(crt.Rows(4, engine.MaxField+3), "", fieldTable, rows, len(rows))
}
