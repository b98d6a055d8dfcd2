package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/report/art"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// placed returns the horses that the close-up is of, as the screen's photograph is.
func (p photograph) placed() []game.Finisher { return p.Finishers[:min(len(p.Finishers), 3)] }

// heading names the race, and says where and how fast it was run.
func (p photograph) heading() []paper.Line {
	where := fmt.Sprintf("%s. %s in %s.", p.Course.Name, notation.Furlongs(p.Conditions.Furlongs), p.Finishers[0].Time)
	return []paper.Line{chart.ResultHeadline(p.Result, p.meetName), paper.Plain(where)}
}

func (p photograph) placards() []art.Placard {
	var placards []art.Placard
	for i, f := range p.placed() {
		margin := p.margin(i, notation.Lengths)
		placards = append(placards, art.Placard{Name: f.Horse.Name, Owner: p.owner(f), Margin: margin})
	}
	return placards
}

func (p photograph) owner(f game.Finisher) string {
	if f.Horse.Owner == engine.Track {
		return "the Track"
	}
	return cmp.Or(p.owners[f.Horse.Owner], string(f.Horse.Owner))
}

// verdict says who won, and for whom.
func (p photograph) verdict() string {
	winner := p.Finishers[0]
	return fmt.Sprintf("%s, owned by %s, %s.", winner.Horse.Name, p.owner(winner), p.margin(0, notation.Lengths))
}

// margin words the winner's lead, or how far another horse was behind the winner.
func (p photograph) margin(place int, write func(race.Distance) string) string {
	switch {
	case len(p.Finishers) == 1:
		return "won in a walkover"
	case place == 0:
		return "won by " + write(p.Finishers[1].Behind)
	}
	return "beaten " + write(p.Finishers[place].Behind)
}

var orderColumns = paper.Table{
	paper.Figures("FIN", 3), paper.Figures("PP", 2), {Head: "HORSE"},
	{Head: "OWNER", Width: len(engine.Track)}, paper.Figures("BACK", notation.MarginWidth),
}

// order returns the order of finish, in some parts that are spread across so many columns.
func (p photograph) order(parts, columns int) []paper.Line {
	rows := make([][]string, (len(p.Finishers)+parts-1)/parts)
	for i, f := range p.Finishers {
		row := &rows[i%len(rows)]
		*row = append(*row, strconv.Itoa(i+1), strconv.Itoa(f.Post), f.Horse.Name, string(f.Horse.Owner),
			notation.Margin(f.Behind))
	}
	winnersBack := &rows[0][len(orderColumns)-1]
	*winnersBack = p.margin(0, notation.Margin)
	unfitted := slices.Repeat(orderColumns, parts)
	if unfitted.Fit(rows).Width() > columns { // the winner's box still has the margin
		*winnersBack = "won"
	}
	table := unfitted.Fit(rows).WidenForASCII(rows, columns).Spread(columns, 1)
	spare := columns - table.Width()
	for i := len(orderColumns); i < len(table); i += len(orderColumns) {
		table[i].Gap += spare / parts
	}
	lines := []paper.Line{table.Head()}
	for _, row := range rows {
		lines = append(lines, table.Row(row...))
	}
	return lines
}

// closeUpNote says what the close-up shows, and what it does not.
func (p photograph) closeUpNote() string {
	note := fmt.Sprintf("At the wire: the placed horses only, at 1:%d", art.CloseUp.Reduction)
	return note + outOfFrame(p.finish[:len(p.placed())], art.CloseUp)
}

// fieldNote does the same for the picture of the field.
func (p photograph) fieldNote() string {
	note := fmt.Sprintf("The field: at 1:%d", p.strips[0].Reduction)
	if len(p.strips) > 1 {
		note += ", in two strips"
	}
	note += outOfFrame(p.finish, p.strips...)
	if len(p.Frames) == 0 {
		note += " The lanes are not on record."
	}
	return note
}

// outOfFrame ends a sentence with the numbers of any horses whose noses are in none of the strips.
func outOfFrame(horses art.Finish, strips ...art.Strip) string {
	var missing []string
	for _, h := range horses {
		if !slices.ContainsFunc(strips, func(s art.Strip) bool { return s.Holds(h.Behind) }) {
			missing = append(missing, "#"+strconv.Itoa(h.Number))
		}
	}
	if len(missing) == 0 {
		return "."
	}
	return ", with " + english.List(missing) + " out of the frame."
}
