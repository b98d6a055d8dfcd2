package report

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/text/paper"
)

var errNoNight = errors.New("there is no race night going on, so no horses are tonight's")

// tonight is what a race night's program is made from.
type tonight struct {
	races  map[int]game.DrawnRace // by number: the race at hand, and those to come
	guests []game.Player
	teams  []game.Syndicate
	names  map[engine.Tag]string // of the guests and the teams
}

func lookAtTonight(q game.Query) tonight {
	v := q.View()
	t := tonight{
		races: map[int]game.DrawnRace{}, names: map[engine.Tag]string{engine.Track: "The Track"},
		guests: q.Players(0, night.MaxGuests).Items, teams: q.Syndicates(),
	}
	for number := v.Race; number <= len(v.Card); number++ {
		race, ok := q.Drawn(number)
		if ok {
			t.races[number] = race
		}
	}
	if v.Field != nil {
		t.races[v.Race] = q.RaceAtHand()
	}
	for _, p := range t.guests {
		t.names[p.Tag] = p.Name
	}
	for _, team := range t.teams {
		t.names[team.Tag] = team.Name
	}
	return t
}

// tonightsHorses returns every horse on the card, whether or not it has run yet.
func tonightsHorses(v *game.View) map[engine.ID]bool {
	horses := map[engine.ID]bool{}
	for _, r := range v.Results {
		for _, f := range r.Finishers {
			horses[f.Horse.ID] = true
		}
		for _, s := range r.Scratched {
			horses[s.Horse.ID] = true
		}
	}
	if v.Field != nil {
		for _, s := range v.Field.Starters {
			horses[s.Horse.ID] = true
		}
	}
	for _, r := range v.Card {
		for _, e := range r.Entries {
			horses[e.Horse] = true
		}
	}
	return horses
}

var shortRegisterColumns = paper.Table{
	{Head: "HORSE"}, {Head: "RACE", Right: true}, {Head: "CLASS", Right: true},
	{Head: "st", Right: true}, {Head: "mid", Right: true}, {Head: "str", Right: true}, {Head: "LAST 5"},
}

// shortRegister lists the horses that are still to run by name, in as many columns as the paper holds.
func (t tonight) shortRegister(d *paper.Doc, narrow bool) {
	const gutter = "   "
	rows := t.registerRows()
	table := shortRegisterColumns.Fit(rows)
	last := len(table) - 1
	if !slices.ContainsFunc(rows, func(row []string) bool { return row[last] != "" }) {
		table = table[:last]
	}
	if !narrow {
		d.SetPitch(paper.Condensed)
	}
	across := (d.Columns() + len(gutter)) / (table.Width() + len(gutter))
	down := (len(rows) + across - 1) / across
	d.Gap()
	d.Heading(
		paper.Mixed(
			paper.Span{Text: "TONIGHT'S HORSES", Style: paper.Bold},
			paper.Span{Text: "   The higher the class, the better the horse."},
		),
		paper.Plain("st, mid and str rate its start, its middle and its finish; 100 is average."),
		paper.Styled(paper.Underline, strings.Join(slices.Repeat([]string{table.FormatHead()}, across), gutter)),
	)
	var lines []paper.Line
	for i := range down {
		var cells []string
		for j := i; j < len(rows); j += down {
			cells = append(cells, table.Format(rows[j]...))
		}
		lines = append(lines, paper.Plain(strings.Join(cells, gutter)))
	}
	d.Keep(lines...)
}

func (t tonight) registerRows() (rows [][]string) {
	n := strconv.Itoa
	for number, race := range t.races {
		for _, r := range race.Runners {
			h, s := r.Horse, r.Horse.Ratings.Summary()
			rows = append(rows,
				[]string{h.Name, n(number), n(int(h.Class)), n(s.Start), n(s.Middle), n(s.Stretch), h.Outings.String()})
		}
	}
	slices.SortFunc(rows, func(a, b []string) int {
		return cmp.Or(strings.Compare(strings.ToLower(a[0]), strings.ToLower(b[0])), slices.Compare(a, b))
	})
	return rows
}
