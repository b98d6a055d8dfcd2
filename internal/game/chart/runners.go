package chart

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

// A call is a point at which the order is taken.
type call struct {
	name string
	move int
}

// calls returns the points of call that a race has frames for, short of the wire.
func calls(r game.Result) []call {
	stretch := len(r.Frames) - 3 // a furlong before the last
	points := []call{{"1/4", 4}, {"1/2", 8}, {"3/4", 12}}
	if stretch == 8 {
		points[1] = call{"3/8", 6}
	}
	points = slices.DeleteFunc(points, func(c call) bool { return c.move >= stretch })
	if stretch > 0 {
		points = append(points, call{"STR", stretch})
	}
	return points
}

// nameColumn is the place of the horse's name in the running lines.
const nameColumn = 1

// runningTable returns where each runner was at each call.
func runningTable(r game.Result) (table paper.Table, rows [][]string) {
	points := calls(r)
	table = paper.Table{paper.Figures("PP", 2), {Head: "HORSE"}}
	if len(points) > 0 {
		table = append(table, paper.Figures("ST", 2))
	}
	for _, c := range append(points, call{name: "FIN"}) {
		table = append(table, paper.Column{Head: " " + c.name, Width: len("16 ") + notation.MarginWidth})
	}
	table = append(table, paper.Figures("TIME", 6), paper.Figures("ODDS", 5))

	for i, f := range r.Finishers {
		cells := []string{strconv.Itoa(f.Post), f.Horse.Name}
		if len(points) > 0 {
			cells = append(cells, strconv.Itoa(placeAt(r, f.Post, 1)))
		}
		for _, c := range points {
			cells = append(cells, standing(r.Frames[c.move], f.Post))
		}
		finish := fmt.Sprintf("%2d", i+1)
		if i+1 < len(r.Finishers) {
			finish += " " + notation.Margin(r.Finishers[i+1].Margin)
		}
		rows = append(rows, append(cells, finish, f.Time.String(), f.Odds.String()))
	}
	return table.Fit(rows), rows
}

func runningLines(r game.Result) []paper.Line {
	table, rows := runningTable(r)
	table[nameColumn].Width -= max(table.Width()-columns, 0) // the trips give the names in full
	table = table.WidenForASCII(rows, columns).Spread(columns, 1)
	lines := []paper.Line{table.Head()}
	for _, row := range rows {
		lines = append(lines, table.Row(row...))
	}
	return lines
}

// runningLinesWithTrips is runningLines and trips in one table, for small type.
func runningLinesWithTrips(r game.Result) []paper.Line {
	const ownerColumn = nameColumn + 1
	table, rows := runningTable(r)
	table = append(slices.Insert(table, ownerColumn, paper.Column{Head: "OWNER"}), classColumns...)
	for i, f := range r.Finishers {
		rows[i] = append(slices.Insert(rows[i], ownerColumn, string(f.Horse.Owner)), classCells(f)...)
	}
	return withTrips(r, table, rows, paper.Condensed.Columns())
}

// standing writes a horse's place in a frame, and its lead over the next.
func standing(f race.Frame, post int) string {
	at, _ := f.Horse(post)
	if at.Place >= len(f.Horses) {
		return fmt.Sprintf("%2d", at.Place)
	}
	return fmt.Sprintf("%2d %s", at.Place, notation.Margin(f.Horses[at.Place].Behind-at.Behind))
}

func placeAt(r game.Result, post, move int) int {
	at, _ := r.Frames[move].Horse(post)
	return at.Place
}

var classColumns = paper.Table{{Head: "CLASS", Right: true}, {Right: true}}

// classCells returns a runner's new class, and by how much it changed.
func classCells(f game.Finisher) []string {
	change := ""
	if f.NewClass != f.Horse.Class {
		change = fmt.Sprintf("%+d", f.NewClass-f.Horse.Class)
	}
	return []string{strconv.Itoa(int(f.NewClass)), change}
}

// trips lists the runners again, with what the race did for each.
func trips(r game.Result) []paper.Line {
	var rows [][]string
	for _, f := range r.Finishers {
		rows = append(rows, append([]string{f.Horse.Name, string(f.Horse.Owner)}, classCells(f)...))
	}
	return withTrips(r, append(paper.Table{{Head: "HORSE"}, {Head: "OWNER"}}, classColumns...), rows, columns)
}

// withTrips lays out a row for each runner, with its trip in what is left of a line of n columns.
func withTrips(r game.Result, table paper.Table, rows [][]string, n int) []paper.Line {
	const gap, leastTrip = 1, 20
	longest := 0
	for i := range rows {
		longest = max(longest, len(tripWords(r, i)))
	}
	table = table.Fit(rows).WidenForASCII(rows, n-1-gap-leastTrip)
	// Figures are parted from text in any case, and the rest only if no trip then takes a second line.
	table = table.Spread(n, 0).Spread(n-1-gap-longest, 1)
	room := n - table.Width() - 1 - gap
	if len(calls(r)) > 0 {
		table = append(table, paper.Column{Head: "TRIP", Width: room, Gap: gap})
	}
	lines := []paper.Line{table.Head()}
	for i, row := range rows {
		comment := paper.Wrap(tripWords(r, i), room)
		if len(comment) == 0 {
			comment = []string{""}
		}
		for _, text := range comment {
			lines = append(lines, table.Row(append(row, text)...))
			row = make([]string, len(row))
		}
	}
	return lines
}
