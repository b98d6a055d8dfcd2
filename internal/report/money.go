package report

import (
	"errors"
	"slices"
	"strings"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/paper"
)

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
		edge := strings.Repeat(face.border, 4)
		note := piece{
			{Text: " " + edge + " BANK OF TRACK " + edge},
			{Text: b.Value.String(), Style: paper.Wide},
			{Text: paper.Center(face.words, width)},
			{Text: " " + edge[1:] + " this track only " + edge[1:]},
		}
		set = append(set, slices.Repeat([]piece{note}, b.Count)...)
	}
	d := &paper.Doc{Title: "PLAY MONEY", Bare: true}
	for range max(opt.Copies, 1) {
		cutUp(d, set, across, width)
	}
	return d, nil
}
