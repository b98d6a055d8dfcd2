package raceview_test

import (
	"regexp"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/raceview"
)

func TestEveryHorseInThePhotographHasItsNumber(t *testing.T) {
	card := ownedBy(newCard(12, 12), 12)
	last := script(card, 5)[12]
	last.Horses = last.Horses[:3]
	last.Horses[2].Post = 12
	for behind := race.Distance(6); behind < 3*race.Length; behind++ {
		last.Horses[2].Behind = behind
		for _, look := range []crt.Look{colour, mono, ascii, bare} {
			var s crt.Screen
			card.Photo(&s, look, last, 1)
			picture := rows(s.String(), 2, 20)
			for _, want := range []string{` 2 `, `BOB`, ` 3 `, `CATHY`, `12 `, `LEWIS`} {
				if !strings.Contains(picture, want) {
					t.Fatalf("with the third %d inches back, %q is missing:\n%s", behind, want, &s)
				}
			}
		}
	}
}

func TestTheResultNeedsNoHalfBlocksInASCII(t *testing.T) {
	card, halves := newCard(16, 12), regexp.MustCompile(`[▀▄]`)
	last, numerals := script(card, 5)[12], map[string]bool{}
	for post := 1; post <= race.MaxRunners; post++ {
		last.Horses[0].Post = post
		var photo crt.Screen
		card.Photo(&photo, ascii, last, 1)
		board := screenOf(raceview.Official{Card: card, Last: last}.Draw, ascii)
		if halves.MatchString(photo.String() + board.String()) {
			t.Fatalf("there are half blocks:\n%s%s", &photo, board)
		}
		numerals[textAt(board, 1, 2, 11)+textAt(board, 1, 3, 11)+textAt(board, 1, 4, 11)] = true
	}
	if len(numerals) != race.MaxRunners {
		t.Errorf("only %d of the large numbers differ", len(numerals))
	}
}
