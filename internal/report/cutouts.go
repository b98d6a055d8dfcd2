package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/text/paper"
)

// A piece is one of the things that a sheet is cut into: a span a line.
type piece []paper.Span

// cutUp adds pieces of one size in rows, with lines between them to cut along.
func cutUp(d *paper.Doc, pieces []piece, across, width int) {
	for row := range slices.Chunk(pieces, across) {
		lines := []paper.Line{paper.Plain(strings.Repeat("+"+strings.Repeat(" -", width)[:width], len(row)))}
		for y := range row[0] {
			var l paper.Line
			for _, p := range row {
				l.Spans = append(l.Spans, cell(p[y], width)...)
			}
			lines = append(lines, l)
		}
		d.Keep(lines...)
	}
	d.Break()
}

// cell returns one line of a piece after its left edge. Emphasised text is centred.
func cell(span paper.Span, width int) []paper.Span {
	if span.Style == 0 {
		return []paper.Span{{Text: ":" + paper.Left(span.Text, width)}}
	}
	spare := width - span.Width()
	return []paper.Span{{Text: ":" + paper.Left("", spare/2)}, span, {Text: paper.Left("", spare-spare/2)}}
}

// slip returns a slip of two inches by two: a heading, and ten lines.
func slip(heading string, lines ...string) piece {
	p := piece{{Text: heading, Style: paper.Wide}}
	for _, l := range lines {
		p = append(p, paper.Span{Text: l})
	}
	return p
}

func slips(_ Source, opt Options) (*paper.Doc, error) {
	const across, perSheet, width = 4, 20, 19
	bet := slip("BET", "   W P S A X T D", "", " Amount $_________", "", " Post(s) #________", "",
		" Race ___ Meet ___", "", " Initials ________", "")
	claim := slip("CLAIM", "", " Horse ___________", "", " Post #___________", "",
		" Race ___ Meet ___", "", " Initials ________", "", "  Keep it secret.")
	d := &paper.Doc{Title: "SLIPS", Bare: true}
	for _, p := range []piece{bet, claim} {
		for range max(opt.Copies, 1) {
			cutUp(d, slices.Repeat([]piece{p}, perSheet), across, width)
		}
	}
	return d, nil
}

// faces has the words and the border of each note, by its dollars.
// Each has a border of its own, since all are printed in one colour.
var faces = map[money.Cents]struct{ words, border string }{
	100_000_000: {"ONE HUNDRED MILLION", "H"},
	10_000_000:  {"TEN MILLION", "W"},
	1_000_000:   {"ONE MILLION", "M"},
	100_000:     {"ONE HUNDRED THOUSAND", "$"},
	10_000:      {"TEN THOUSAND", "#"},
	5_000:       {"FIVE THOUSAND", "@"},
	1_000:       {"ONE THOUSAND", "%"},
	500:         {"FIVE HUNDRED", "&"},
	100:         {"ONE HUNDRED", "*"},
	50:          {"FIFTY DOLLARS", "X"},
	10:          {"TEN DOLLARS", "="},
	5:           {"FIVE DOLLARS", "o"},
	2:           {"TWO DOLLARS", "~"},
	1:           {"ONE DOLLAR", "^"},
}

// stakeOf returns what a newcomer to a track starts with, or to a plain one if there is none.
func stakeOf(src Source) (money.Cents, error) {
	if src.Look == nil {
		return game.DefaultRules().Stake, nil
	}
	v, err := src.view()
	if err != nil {
		return 0, err
	}
	return v.Stake(), nil
}

func playMoney(src Source, opt Options) (*paper.Doc, error) {
	const across, width = 3, 25
	stake, err := stakeOf(src)
	if err != nil {
		return nil, err
	}
	if stake == 0 {
		return nil, errors.New("there is no money to print: the house rules give a starting stake of $0")
	}
	var set []piece
	for _, b := range game.Notes(stake) {
		face := faces[b.Value/money.Dollar]
		edge := strings.Repeat(face.border, width-2)
		note := piece{
			{Text: " " + edge[:4] + " BANK OF TRACK " + edge[:4]},
			{Text: b.Value.String(), Style: paper.Wide},
			{Text: paper.Center(face.words, width)},
			{Text: paper.Center("good at this track only", width)},
			{Text: " " + edge},
		}
		set = append(set, slices.Repeat([]piece{note}, b.Count)...)
	}
	d := &paper.Doc{Title: "PLAY MONEY", Bare: true}
	for range max(opt.Copies, 1) {
		cutUp(d, set, across, width)
	}
	return d, nil
}

// Ticket returns the ticket for a bet, to follow the last one on the paper. It
// is short, since somebody is waiting for it: half an inch, and two seconds.
func Ticket(v *game.View, t game.Ticket) *paper.Doc {
	race := fmt.Sprint("Race ", t.Race)
	if t.Bet.Type == tote.DailyDouble {
		race = "Races 1 and 2"
	}
	d := &paper.Doc{Title: "TICKETS", Continuous: true}
	b := t.Bet
	if b.Box != 0 { // its posts may be too many for wide letters
		d.Add(paper.Styled(paper.Wide, fmt.Sprintf("%v %s BOX", b.Amount, strings.ToUpper(b.Type.Name()))))
		d.Textf("%v in any order: %d bets", b.Box, t.Bets())
	} else {
		d.Add(paper.Styled(paper.Wide, strings.ToUpper(b.String())))
	}
	holder := cmp.Or(string(t.Owner), "BEARER")
	d.Textf("No. %d   %s   %s   %s   Total %s", t.No, race, v.MeetName(t.Meet), holder, t.Cost)
	d.Text(strings.Repeat("- ", 25))
	return d
}
