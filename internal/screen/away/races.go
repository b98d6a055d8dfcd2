package away

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report/recap"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var (
	title     = strings.ToUpper(recap.Title)
	raceTable = paper.Table{
		{Head: "RACE", Width: 17}, {Head: "RUN ON", Width: 11}, {Head: "YOUR PART", Width: 44},
	}
)

func raceRow(r recap.Recap, race recap.Race) crt.Row {
	return describe.Row(raceTable, widgets.Bright,
		r.Name(race.RaceID), r.Day(race.At), english.Capital(race.BriefPart()))
}

// offerRaces asks whether to show the races that the player has missed, and does. It gives nothing away.
func (n *Reader) offerRaces(r recap.Recap) error {
	s, races := n.s, r.Races()
	defer widgets.Open(s.C, recap.Title, help("missed"))()
	stop := s.C.Live(func() { drawOffer(s, r, races) })
	key, err := widgets.EscAsError(s.C.Choose(crt.Enter, crt.Space, 'W', 'R'))
	stop()
	if err != nil || key == 'R' {
		return err
	}
	for i, race := range races {
		if err := n.showMissed(r, race.RaceID, len(races)-i-1); err != nil {
			return crt.SkipEsc(err)
		}
	}
	return nil
}

func drawOffer(s *session.Session, r recap.Recap, races []recap.Race) {
	const top, most = 9, 8
	c := s.C
	s.BeginWithNote(title, "", "Enter Watch unspoilt", "R Straight to the results", "Esc Home")
	poster.Write(c, crt.Rows(1, 6), widgets.Head, "WELCOME BACK")
	c.Center(top-2, widgets.Bright, recap.Missed(races))
	shown := min(len(races), most)
	in := c.Box(crt.Area(1, top, crt.Width-2, shown+3), widgets.Frame, "").Inset(1, 0)
	c.Print(in.X, in.Y, widgets.Note, raceTable.FormatHead())
	for i, race := range races[:shown] {
		row := raceRow(r, race)
		if i == most-1 && len(races) > most {
			row = crt.Row{Text: fmt.Sprintf("... and %d more", len(races)-i), Attr: widgets.Plain}
		}
		c.Print(in.X, in.Y+1+i, row.Attr, row.Text)
	}
	c.Center(top+shown+4, widgets.Head, "Will you watch before you hear who won?")
	c.Center(top+shown+5, widgets.Note, "Home shows your cash, worth and horses as they are after the racing.")
}

// showMissed shows a race, and then what it meant for the player, who has some more left to see.
func (n *Reader) showMissed(r recap.Recap, id game.RaceID, left int) error {
	s := n.s
	items := recap.About(r.Items, id)
	result, _ := racing.Past(s, id) // without it, the items still tell
	own, focus := recap.Posts(result, items), 0
	if len(own) > 0 {
		focus = own[0]
	}
	if err := racing.AsIfLive(s, result, focus); err != nil {
		return err
	}
	defer widgets.Open(s.C, "What it meant for you", help("outcome"))()
	defer sound.Stop(s.C)
	keys := []string{"Enter The rest of the news"}
	if left > 0 {
		keys = []string{fmt.Sprintf("Enter Next race (%d to go)", left), "Esc Straight to the results"}
	}
	headline, good := verdict(result, own, items)
	color := widgets.Plain
	if good {
		color = widgets.Good
		sound.Play(s.C, sound.Fanfare)
	}
	defer s.C.Live(func() {
		s.BeginWithNote(strings.ToUpper(r.Name(id)), "", keys...)
		poster.Write(s.C, crt.Rows(1, 6), color, headline)
		drawOutcome(s.C, r, result, own, items)
	})()
	key, err := s.C.Choose(crt.Enter, crt.Space)
	if err == nil {
		n.see(items[:len(items)-hidden(r, items)])
	}
	_, err = widgets.EscAsError(key, err)
	return err
}

// verdict sums a race up in a word or two, and says whether it went well.
func verdict(result game.Result, own []int, items []game.Item) (headline string, good bool) {
	var gain money.Cents
	for _, item := range items {
		gain += item.Gain
	}
	best := slices.IndexFunc(result.Finishers, func(f game.Finisher) bool { return slices.Contains(own, f.Post) })
	switch {
	case best == 0:
		return "YOU WON!", true
	case best > 0:
		return "YOU RAN " + strings.ToUpper(english.Ordinal(best+1)), gain > 0
	case gain > 0:
		return "YOU COLLECT", true
	case gain < 0:
		return "NO LUCK", false
	}
	return "OFFICIAL", false
}

// The parts of the screen that follows a race.
var (
	finishBox = crt.Area(1, 7, crt.Width-2, 6)
	meantBox  = crt.Area(1, 13, crt.Width-2, 10)

	finishTable = paper.Table{
		paper.Figures("", 4), paper.Figures("", 3), {Width: 24}, {Width: 5}, paper.Figures("", 6), {Width: 8},
	}
)

func drawOutcome(c *crt.Console, r recap.Recap, result game.Result, own []int, items []game.Item) {
	in := c.Box(finishBox, widgets.Frame, "THE FINISH").Inset(1, 0)
	rows := finishRows(result, own, in.H)
	switch {
	case result.Race != 0 && result.Void():
		rows = append(rows, crt.Row{Text: "The race was void, and all bets went back.", Attr: widgets.Plain})
	case len(result.Frames) == 0:
		rows = rows[:min(len(rows), in.H-1)]
		rows = append(rows, crt.Row{Text: "The film is no longer on file.", Attr: widgets.Plain})
	}
	for i, row := range rows {
		c.Print(in.X, in.Y+i, row.Attr, row.Text)
	}
	in = c.Box(meantBox, widgets.Frame, "FOR YOU").Inset(1, 0)
	more := hidden(r, items)
	for i, l := range itemLines(r, items[:len(items)-more], false) {
		l.draw(c, in.X, in.Y+i)
	}
	if more > 0 {
		c.Printf(in.X, in.Y+in.H-1, widgets.Plain, "... and %d more, with the rest of the news.", more)
	}
}

// hidden counts the items at the end of a race's that there is no room for after it.
func hidden(r recap.Recap, items []game.Item) (n int) {
	room := meantBox.H - 3 // less its frame, and a row to say so
	for len(itemLines(r, items[:len(items)-n], false)) > room {
		n++
	}
	return n
}

// finishRows lists the first few home. The last row goes to the player's best runner, if that came later.
func finishRows(result game.Result, own []int, most int) (rows []crt.Row) {
	listed := false
	for i, f := range result.Finishers {
		mine := slices.Contains(own, f.Post)
		keptForOwn := len(rows) == most-1 && len(own) > 0 && !listed
		if len(rows) == most || keptForOwn && !mine {
			continue
		}
		attr, mark := widgets.Bright, ""
		if mine {
			attr, mark, listed = widgets.Head, "◄ yours", true
		}
		if mine && f.ClaimedBy != "" {
			mark = "claimed"
		}
		rows = append(rows, describe.Row(finishTable, attr,
			english.Ordinal(i+1), fmt.Sprint("#", f.Post), f.Horse.Name, f.Horse.Owner, f.Odds, mark))
	}
	return rows
}

// pickReplay replays whichever the player chooses of some races.
func pickReplay(s *session.Session, r recap.Recap, races []recap.Race) error {
	if len(races) == 1 {
		return racing.Replay(s, races[0].RaceID)
	}
	defer widgets.Open(s.C, "Replays", help("replays"))()
	list := session.NewList(crt.Rows(2, 21), raceTable, func(race recap.Race) crt.Row { return raceRow(r, race) })
	list.Items, list.At = races, len(races)-1
	return s.Pick(&list.List, func() { s.Begin("YOUR RACES", "Enter Replay", "Esc Back") }, func(key crt.Key) error {
		race, ok := list.Chosen()
		if !ok || key != crt.Enter && key != 'R' {
			return nil
		}
		return racing.Replay(s, race.RaceID)
	})
}
