package entries

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const postTheCard = "Post the whole card, so that computer players enter ahead. " +
	"After that only a purse may change, and only upward."

var entrantsBox = crt.Rows(12, 11)

var programTable = paper.Table{
	paper.Figures("", 2), {Head: "RACE", Width: raceNameWidth}, {Head: "F", Width: 1}, paper.Figures("CLASS", 11),
	paper.Figures("PURSE", 11), paper.Figures("CLAIMING", 9), paper.Figures("ENTRIES", 7),
}

// Program shows today's card with its entries, and enters or scratches for any race on it.
func Program(s *session.Session) error {
	v := s.View()
	topic := help.Program.OrIf(v.League != nil, help.LeagueProgram)
	defer s.Open(topic.OrIf(v.Time != nil, topic.Then(timedHelp("marks"))))()
	list := programList(s, func() *game.View { return v })
	if v.League != nil {
		list.At = startingRace(s, v) - 1
	}
	keys := []string{"E Entry", "S Scratch", "B Buy for it", "Esc Back"}
	if s.IsMarshall() {
		keys = []string{"E Entry", "S Scratch", "B Buy", "U Up purse", "O Post it", "P Print", "Esc Back"}
	}
	return s.Pick(list, func() {
		v = s.View()
		s.Begin(programTitle(v), keys...)
	}, func(key crt.Key) error {
		switch race := list.At + 1; {
		case v.HasDrawn(race) && slices.Contains([]crt.Key{'E', crt.Enter, 'S', 'B', 'A'}, key):
			return s.Refuse(fmt.Errorf("race %d has been drawn, so its entries and scratches are closed", race))
		case key == 'E', key == crt.Enter:
			return enterFor(s, race)
		case key == 'S':
			return scratchFrom(s, race)
		case key == 'L':
			return register.Browse(s, fmt.Sprint("THE HORSES IN RACE ", race), entrants(v, race))
		case key == 'B', key == 'A': // the auction's key everywhere else
			return buyFor(s, race)
		case key == 'O' && s.IsMarshall():
			return payments.Confirm(s, "POST THE CARD", postTheCard, game.Announce{})
		case key == 'U' && s.IsMarshall():
			return raisePurse(s, race)
		case key == 'P' && s.Printing != nil:
			return s.Print("program", report.Options{})
		}
		return nil
	})
}

// DrawProgram draws today's card with the next race's entries, for a screen that takes none.
func DrawProgram(s *session.Session) {
	v := s.View()
	s.Begin(programTitle(v))
	s.C.DrawList(programList(s, func() *game.View { return v }))
}

// programList returns the card with the bar on the next race, above the entries of the race under the bar.
func programList(s *session.Session, view func() *game.View) *crt.List {
	return &crt.List{
		Area:   crt.Rows(1, 11),
		Header: programTable.FormatHead(),
		At:     view().Race - 1,
		Fetch: func(first, n int) (rows []crt.Row, total int) {
			v := view()
			for i := first; i < min(first+n, len(v.Card)); i++ {
				rows = append(rows, programRow(v, i+1, entrant(s)))
			}
			return rows, len(v.Card)
		},
		Moved: func(at int) {
			drawEntrants(s.C, view(), at+1)
			drawMarks(s.C, view(), at+1, entrant(s))
			drawCalendar(s, view(), at+1)
			if s.PlaysLeague() {
				drawBids(s, view(), at+1)
			}
		},
	}
}

func programRow(v *game.View, race int, owner engine.Tag) crt.Row {
	r, claiming := v.Card[race-1], ""
	if r.Claiming > 0 {
		claiming = r.Claiming.String()
	}
	status, attr := fmt.Sprint(len(r.Entries)), widgets.Bright
	switch {
	case race < v.Race:
		status, attr = "run", widgets.Plain
	case v.HasDrawn(race):
		status, attr = "drawn", widgets.Head
	case race == v.Race && v.Phase != game.Entering:
		status, attr = "closed", widgets.Head
	case v.League != nil && race > v.League.Last:
		status, attr = "later", widgets.Plain
	case barred(v, race, owner):
		attr = crt.DarkGray
	}
	name, purse := markedName(v, race, owner, v.MayCountForGoal(race, owner)), describe.Purse(r.Conditions)
	return describe.Row(programTable, attr, race, name, r.Furlongs, r.Band(), purse, claiming, status)
}

// entrants lists the horses in a race, or entered for it.
func entrants(v *game.View, race int) (horses engine.Register) {
	if race < v.Race {
		for _, f := range v.Results[race-1].Finishers {
			horses = append(horses, f.Horse)
		}
	} else if race == v.Race && v.Field != nil {
		for post := range v.Field.Posts.Posts() {
			horses = append(horses, v.Field.Starters[post-1].Horse)
		}
	}
	for _, e := range v.Card[race-1].Entries {
		h, _ := v.Register.Horse(e.Horse)
		horses = append(horses, h)
	}
	return horses
}

func drawEntrants(c *crt.Console, v *game.View, race int) {
	r := v.Card[race-1]
	in := c.Box(entrantsBox, widgets.Frame, strings.ToUpper(fmt.Sprintf("Race %d: %s", race, r.Name))).Inset(1, 0)
	c.Paragraph(crt.Area(in.X, in.Y, in.W, 2), widgets.Note, describe.Terms(r.Conditions))
	const rows, columns, width = 7, 2, 39
	horses := entrants(v, race)
	if len(horses) == 0 && race >= v.Race {
		c.Print(in.X, in.Y+3, widgets.Plain, "No entries yet. The Track's own horses can fill the field.")
	}
	nameWidth := engine.MaxNameLen
	if len(horses) > rows {
		nameWidth = 19
	}
	for i, h := range horses[:min(len(horses), rows*columns)] {
		text := fmt.Sprintf("#%-4d %s %5d %s", h.ID, widgets.Abridge(h.Name, nameWidth), h.Class, h.Owner)
		attr := widgets.Plain
		if left := len(horses) - i; i == rows*columns-1 && left > 1 {
			text = fmt.Sprintf("   ... and %d more: L lists them", left)
		} else if h.Owner != engine.Track {
			attr = widgets.Bright
		}
		c.Print(in.X+i/rows*width, in.Y+2+i%rows, attr, text)
	}
}

func raisePurse(s *session.Session, race int) error {
	const intro = "A purse can go up until the race is run, and never down. The fees stay as they are."
	r := s.View().Card[race-1]
	f := ask.NewForm(s, fmt.Sprintf("THE PURSE OF RACE %d", race), intro, 2)
	purse := f.Raise("Purse", r.Purse)
	added := f.Raise("Added for winner", r.Added)
	if err := f.End(); err != nil || purse == r.Purse && added == r.Added {
		return err
	}
	what := fmt.Sprintf("Race %d is to be run for %v, with %v added for the winner.", race, purse, added)
	return payments.Confirm(s, "PURSE", what, game.RaisePurse{Race: race, Purse: purse, Added: added})
}
