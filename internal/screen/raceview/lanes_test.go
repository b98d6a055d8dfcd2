package raceview_test

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/raceview"
)

func TestLanesOfALargeField(t *testing.T) {
	card := ownedBy(newCard(16, 12), 4)
	var s crt.Screen
	raceview.Scene{Card: card, Frames: script(card, 200)[:9], Lean: true, Speed: 240, Focus: 3}.Draw(&s, colour)
	crttest.Golden(t, "lanes-16", &s)
}

func TestLanesNameNoWinnerOfAPhotoFinishAtTheWire(t *testing.T) {
	card := newCard(8, 12)
	film := raceview.Film{Card: card, Frames: script(card, 2)}
	film.Quality = func() raceview.Quality { return raceview.LanesQuality(240) }
	var s crt.Screen
	raceview.Scene{Card: card, Frames: film.Frames, Lean: true, Speed: 240}.Draw(&s, colour)
	if text := s.String(); strings.Contains(text, "wins") || strings.Count(text, ">|") != 2 {
		t.Errorf("at the wire:\n%s", text)
	}
	film.DrawWinner(&s, colour)
	if !strings.Contains(s.String(), "wins by") {
		t.Errorf("once it is decided:\n%s", &s)
	}
}
