package raceview_test

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/screen/raceview"
)

func TestNoTrackHorseWearsAnOwnersColour(t *testing.T) {
	for body := range crt.Attr(16) {
		card := newCard(16, 16)
		card.Runners[1].Silks = raceview.Silks{Body: body, Trim: 15 - body}
		card.Runners[5].Owner = "BOB" // with no silks of his own
		for _, look := range []crt.Look{colour, mono} {
			var s crt.Screen
			lights := raceview.Tote{Card: card}
			lights.Draw(&s, look)
			worn := func(post int) crt.Attr { return s.Cell(2, lights.Row(post).Y).Attr().Bg() }
			for post := 1; post <= 16; post++ {
				if post != 2 && post != 6 && (worn(post) == worn(2) || worn(post) == worn(6)) {
					t.Errorf("silks %d, %+v: post %d is dressed like a player's horse", body, look, post)
				}
			}
			if !look.Mono && worn(2) == worn(6) {
				t.Errorf("silks %d: BOB was given AMY's", body)
			}
		}
	}
}

func TestTheOfficialBoardHasRoomForItsNotes(t *testing.T) {
	card := newCard(16, 16)
	card.Runners[15].Owner = "ZED"
	o := raceview.Official{
		Card: card, Last: script(card, 48)[16],
		Prices: append(prices(card), tote.Payoff{
			Wager: tote.Wager{Pool: tote.DailyDouble, Pick: tote.Pick{11, 2}}, Price: 123456,
		}),
		Notes: []string{
			"A NEW TRACK RECORD for 8 furlongs!",
			"CLAIMED: The Longest Name In Town by AMY, Second Mortgage by BOB, Sunday Silence by ZED.",
			"Purses: AMY $600,000, BOB $200,000, ZED $50,000.",
		},
	}
	var s crt.Screen
	o.Draw(&s, colour)
	text := strings.Join(strings.Fields(s.String()), " ")
	facts := []string{"wins by 0.5 lengths", "TRIFECTA", "DAILY DOUBLE 11+2: $1,234.56", "Dr. Fager ZED"}
	for _, want := range append(facts, o.Notes...) {
		if !strings.Contains(text, want) {
			t.Errorf("the board lacks %q:\n%s", want, &s)
		}
	}
	o.Notes = []string{strings.Repeat("More news. ", 40)}
	o.Draw(&s, colour)
	if !strings.Contains(s.String(), "The chart has the rest.") {
		t.Errorf("notes were cut without a word:\n%s", &s)
	}
}

func TestNoTwoOfEightShareACloth(t *testing.T) {
	for ground := range crt.Attr(16) {
		for owners := range 7 {
			card := unowned(8, 12)
			card.Course.Dirt, card.Course.Rail = ground, crt.White
			for i := range owners { // with no silks of their own, as in Punter
				card.Runners[i].Owner = tags[i]
			}
			lights := raceview.Tote{Card: card}
			s, worn := screenOf(lights.Draw, colour), map[crt.Attr]bool{}
			for post := 1; post <= 8; post++ {
				worn[s.Cell(2, lights.Row(post).Y).Attr().Bg()] = true
			}
			if len(worn) != 8 || worn[ground] {
				t.Errorf("on ground %d with %d owners, the cloths are %v", ground, owners, worn)
			}
		}
	}
}

func TestTwelveOwnersDifferInEightColours(t *testing.T) {
	const brown, yellow = 0xaa5500, 0xffff55
	card := ownedBy(newCard(12, 12), 12)
	v := newMonitor(t, kinds["8"]).show(raceview.Scene{Card: card, Frames: script(card, 99)[:6]})
	wearers := map[[2]rgb]string{}
	for _, n := range v.numbers() {
		c := v[n.at.Y][n.at.X]
		colors := [2]rgb{c.fg, c.bg}
		if wearers[colors] != "" {
			t.Errorf("%s and %s are both %06x", n.text, wearers[colors], colors)
		}
		wearers[colors] = n.text
		if c.fg == brown || c.fg == yellow { // which is brown on a terminal whose bold is not bright
			t.Errorf("%s is written in %06x", n.text, c.fg)
		}
	}
}
