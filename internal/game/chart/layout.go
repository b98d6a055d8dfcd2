package chart

import (
	"slices"

	"hhr/internal/game"
	"hhr/internal/text/paper"
)

const legend = "Each call gives a horse's place, and its lengths ahead of the next. " +
	"ST is the break, and STR a furlong out. Prices are for $2."

// A Layout is a way to set charts. The zero value keeps to 80 columns.
type Layout struct {
	Night  bool // the meet is a race night, which is not known by its number
	Yearly bool // see game.View.Yearly
	// Compact gives each runner one line of small type, with its trip, so that two races fit on a sheet.
	Compact bool
}

// Doc returns the charts of one or more races of a meet, and a legend. Without
// its frames, a race has no calls before the finish and no trips. A page may
// end between the parts of a chart, and then the next repeats its headline.
func (l Layout) Doc(races ...game.Result) *paper.Doc {
	d := &paper.Doc{Title: "RESULTS", Note: l.meetName(races[0])}
	for _, r := range races {
		headline := ResultHeadline(r, l.meetName(r))
		if l.Compact && !r.Void() {
			addCompact(d, headline, r)
		} else {
			addPlain(d, headline, r)
		}
		d.Heading()
		d.Gap()
	}
	d.Paragraph(legend)
	return d
}

func (l Layout) meetName(r game.Result) string {
	switch {
	case l.Night:
		return game.NightName
	case l.Yearly:
		return game.YearlyMeetName(r.Meet)
	}
	return game.MeetName(r.Meet)
}

func addPlain(d *paper.Doc, headline paper.Line, r game.Result) {
	const void = "VOID: fewer than two runners were left. Fees, bets and claims went back."
	d.Heading(headline)
	if r.Void() {
		d.Keep(spaced(conditions(r), paper.Paragraph(void, columns), prices(r), footnotes(r))...)
		return
	}
	d.Keep(spaced(conditions(r), append(runningLines(r), summary(r)...))...)
	d.Gap()
	d.Keep(prices(r)...)
	d.Gap()
	d.Keep(spaced(trips(r), footnotes(r))...)
}

func addCompact(d *paper.Doc, headline paper.Line, r game.Result) {
	d.Heading(slices.Insert(conditions(r), 0, headline)...)
	lines := runningLinesWithTrips(r)
	d.SetPitch(paper.PitchFor(lines[0].Width()))
	d.Keep(lines...)
	d.SetPitch(paper.Pica)
	d.Keep(spaced(summary(r), append(prices(r), footnotes(r)...))...)
}

// spaced joins the parts that have any lines, with a blank line between each two.
func spaced(parts ...[]paper.Line) (lines []paper.Line) {
	for _, part := range parts {
		if len(lines) > 0 && len(part) > 0 {
			lines = append(lines, paper.Line{})
		}
		lines = append(lines, part...)
	}
	return lines
}
