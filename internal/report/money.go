package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

const bankName = "BANK OF TRACK"

// A face is what tells the notes of one value from the others, since all are printed in one colour.
type face struct {
	short, words string
	border       string // of a typed note
	style        art.NoteStyle
}

// faces has the face of each note, by its dollars.
var faces = map[money.Cents]face{
	100_000_000: {"100M", "ONE HUNDRED MILLION", "H", art.NoteStyle{Border: art.Bricks, Panel: art.Bare}},
	10_000_000:  {"10M", "TEN MILLION", "W", art.NoteStyle{Border: art.Chain, Panel: art.Bare, Left: true}},
	1_000_000:   {"1M", "ONE MILLION", "M", art.NoteStyle{Border: art.Crosses, Panel: art.Solid, Left: true}},
	100_000:     {"100K", "ONE HUNDRED THOUSAND", "$", art.NoteStyle{Border: art.Studs, Panel: art.Ruled}},
	10_000:      {"10K", "TEN THOUSAND", "#", art.NoteStyle{Border: art.Checks, Panel: art.Bare}},
	5_000:       {"5K", "FIVE THOUSAND", "@", art.NoteStyle{Border: art.Rope, Panel: art.Solid}},
	1_000:       {"1K", "ONE THOUSAND", "%", art.NoteStyle{Border: art.Lattice, Panel: art.Ruled, Left: true}},
	500:         {"500", "FIVE HUNDRED", "&", art.NoteStyle{Border: art.Teeth, Panel: art.Solid, Left: true}},
	100:         {"100", "ONE HUNDRED", "*", art.NoteStyle{Border: art.Waves, Panel: art.Bare}},
	50:          {"50", "FIFTY DOLLARS", "X", art.NoteStyle{Border: art.Bars, Panel: art.Solid}},
	10:          {"10", "TEN DOLLARS", "=", art.NoteStyle{Border: art.Diamonds, Panel: art.Ruled}},
	5:           {"5", "FIVE DOLLARS", "o", art.NoteStyle{Border: art.Beads, Panel: art.Solid, Left: true}},
	2:           {"2", "TWO DOLLARS", "~", art.NoteStyle{Border: art.Pale, Panel: art.Bare, Left: true}},
	1:           {"1", "ONE DOLLAR", "^", art.NoteStyle{Border: art.Level(2), Panel: art.Ruled, Left: true}},
}

// stakeOf returns what a newcomer to a track starts with, or to a plain one if there is none.
func stakeOf(src Source, opt Options) (money.Cents, error) {
	if opt.Tonight {
		return night.Stake, nil
	}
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
	stake, err := stakeOf(src, opt)
	if err != nil {
		return nil, err
	}
	if stake == 0 {
		return nil, errors.New("there is no money to print: the house rules give a starting stake of $0")
	}
	set, copies := game.Notes(stake), max(opt.Copies, 1)
	d := &paper.Doc{Title: fmt.Sprintf("PLAY MONEY (%v A SET)", stake), Bare: true}
	d.Illustrate(
		func(d *paper.Doc, pageRows int) { addDrawnNotes(d, set, copies, pageRows) },
		func(d *paper.Doc) { addTypedNotes(d, set, copies) })
	return d, nil
}

func addTypedNotes(d *paper.Doc, set []game.Bundle, copies int) {
	const across, width = 3, 25
	var notes []piece
	for _, b := range set {
		face := faces[b.Value/money.Dollar]
		edge := strings.Repeat(face.border, 4)
		note := piece{
			{Text: " " + edge + " " + bankName + " " + edge},
			{Text: b.Value.String(), Style: paper.Wide},
			{Text: paper.Center(face.words, width)},
			{Text: " " + edge[1:] + " this track only " + edge[1:]},
		}
		notes = append(notes, slices.Repeat([]piece{note}, b.Count)...)
	}
	for range copies {
		cutUp(d, notes, across, width)
	}
}

// addDrawnNotes draws each value once, and every copy shares the same sheets.
func addDrawnNotes(d *paper.Doc, set []game.Bundle, copies, pageRows int) {
	var notes []*paper.Picture
	for _, b := range set {
		notes = append(notes, slices.Repeat([]*paper.Picture{drawnNote(b.Value)}, b.Count)...)
	}
	sheets := art.NoteSheets(notes, pageRows)
	for range copies {
		for _, sheet := range sheets {
			d.Keep(sheet.Lines()...)
			d.Break()
		}
	}
}

func drawnNote(value money.Cents) *paper.Picture {
	face := faces[value/money.Dollar]
	note := art.Note{Bank: bankName, Value: value.String(), Short: face.short, Words: face.words, Style: face.style}
	return note.Picture()
}
