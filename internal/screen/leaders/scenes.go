package leaders

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// mostSpoken is how many players a scene's words name.
const mostSpoken = 5

var sceneTitleArea = crt.Rows(2, poster.LineRows)

func awardScene(a report.Award, placings []game.Placing) scene {
	var silks game.Silks
	if at := slices.IndexFunc(placings, func(p game.Placing) bool { return p.Tag == a.Tag }); at >= 0 {
		silks = placings[at].Silks
	}
	picture := rosettePicture
	if a.Title == report.WoodenSpoon {
		picture = spoonPicture
	}
	return scene{a.Title, a.Sentences(), func(c *crt.Console) {
		poster.Write(c, sceneTitleArea, widgets.Head, a.Title)
		picture.Draw(c, (crt.Width-picture.Width())/2, 9-picture.Rows()/2, palette(silks))
		poster.Write(c, crt.Rows(14, 6), inkColor(silks), a.Name)
		poster.Center(c, crt.Area(1, 20, crt.Width-2, 2), widgets.Bright, a.For)
	}}
}

// placesScene reveals the placings from start up to end, above those that are known already.
func placesScene(m *game.MeetSummary, start, end int) scene {
	all := m.Prizes.Placings
	first, last := all[start], all[end-1]
	who := english.Some(report.Names(all[start:end]), mostSpoken)
	if first.Rank != last.Rank {
		title := english.Ordinal(first.Rank) + " and below"
		return scene{"The places", title + ": " + who + ".", func(c *crt.Console) {
			poster.Write(c, sceneTitleArea, widgets.Head, title)
			drawPlaces(c, crt.Area(1, 6, crt.Width-2, 16), m, start, 3)
		}}
	}
	title, names, score := english.Ordinal(first.Rank)+" place", report.Names(all[start:end]), report.Score(m, first)
	if len(names) > 1 {
		score += " each"
	}
	return scene{title, fmt.Sprintf("%s: %s, with %s.", title, who, score), func(c *crt.Console) {
		poster.Write(c, sceneTitleArea, widgets.Head, title)
		drawNames(c, crt.Rows(6, 6), all[start:end])
		c.Center(12, widgets.Good, "with "+score)
		drawPlaces(c, crt.Area(1, 14, crt.Width-2, 8), m, start, 2)
	}}
}

// finalScene names those who are left, in an order that tells nothing.
func finalScene(finalists []game.Placing) scene {
	finalists = slices.SortedStableFunc(slices.Values(finalists), byName)
	words := "That leaves " + english.Some(report.Names(finalists), mostSpoken) + "."
	if len(finalists) > 2 {
		return scene{"Who is left?", words, func(c *crt.Console) {
			poster.Write(c, crt.Rows(2, 5), widgets.Head, fmt.Sprint(len(finalists), " are left"))
			drawNames(c, crt.Rows(8, 13), finalists)
		}}
	}
	return scene{"The last two", words, func(c *crt.Console) {
		c.Center(2, widgets.Bright, "That leaves two. Is the winner")
		drawNames(c, crt.Rows(4, 6), finalists[:1])
		poster.Write(c, crt.Rows(11, 3), widgets.Plain, "or")
		drawNames(c, crt.Rows(15, 6), finalists[1:])
	}}
}

// drawNames writes some names in big letters if they will all go into an area, and otherwise lists them.
func drawNames(c *crt.Console, area crt.Rect, placings []game.Placing) {
	names, each := report.Names(placings), area
	each.H = area.H / len(names)
	tooLong := func(name string) bool { return !poster.Fits(c.Look(), each, name) }
	together := strings.Join(names, " & ")
	switch {
	case len(names) == 1 || !slices.ContainsFunc(names, tooLong):
		for _, p := range placings {
			poster.Write(c, each, inkColor(p.Silks), p.Name)
			each.Y += each.H
		}
	case poster.Fits(c.Look(), area, together):
		poster.Write(c, area, widgets.Bright, together)
	default:
		area = area.Inset(4, 0)
		poster.Center(c, area, widgets.Bright, asManyAsFit(names, area))
	}
}

// drawPlaces lists the placings from one on, below a heading, in as many columns as are needed and allowed.
func drawPlaces(c *crt.Console, area crt.Rect, m *game.MeetSummary, from, mostColumns int) {
	const widest = 46
	placings, rows := m.Prizes.Placings[from:], area.H-1
	columns := min((len(placings)+rows-1)/rows, mostColumns)
	width := min(area.W/columns, widest)
	left := area.X + (area.W-columns*width)/2
	drawRule(c, crt.Area(left, area.Y, columns*width, 1), widgets.Frame, report.Measure(m))

	total := m.Prizes.Players - from
	if total > columns*rows || total > len(placings) {
		placings = placings[:min(len(placings), columns*rows-1)]
	}
	rows = min(rows, (total+columns-1)/columns)
	cell := func(i int) crt.Rect { return crt.Area(left+i/rows*width, area.Y+1+i%rows, width-1, 1) }
	for i, p := range placings {
		drawPlacing(c, cell(i), m, p)
	}
	if more := total - len(placings); more > 0 {
		at := cell(len(placings))
		c.Printf(at.X, at.Y, widgets.Plain, "    and %d more", more)
	}
}

func drawPlacing(c *crt.Console, at crt.Rect, m *game.MeetSummary, p game.Placing) {
	score, note := report.Score(m, p), ""
	if at.W < crt.Width/3 { // names matter more than cents
		score, _, _ = strings.Cut(score, ".")
	}
	if p.Left != 0 {
		note = " (left)"
	}
	x := c.Printf(at.X, at.Y, widgets.Plain, "%3d ", p.Rank)
	x = c.Print(x, at.Y, bodyColor(p.Silks), "■") + 1
	room := at.X + at.W - x - len(score) - len(note) - 1
	x = c.Print(x, at.Y, widgets.Bright, widgets.Abridge(p.Name, max(1, min(room, cp437.Width(p.Name)))))
	c.Print(x, at.Y, widgets.Plain, note)
	c.Right(at.X+at.W, at.Y, widgets.Plain, score)
}
