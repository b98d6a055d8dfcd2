package game_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/riding"
)

// busyLeague has something of every kind lodged on a day that is drawn.
func busyLeague(t testing.TB) *track {
	k := newLeague(t, "AMY", "BOB")
	k.give("BOB", 5)
	k.as("BOB", game.Enter{Race: 1, Horse: 5})
	k.as("BOB", game.GiveOrders{Horse: 5, Plan: riding.Wait})
	k.as("BOB", game.SendMail{To: "AMY", Text: "Hello"})
	k.must(game.Restake{Tag: "BOB"})
	k.toTheDraw()
	k.as("AMY", lodge(2, bet("AMY", tote.Win, 10, 3)))
	k.as("AMY", game.LodgeClaim{For: "AMY", Race: 1, Post: 2})
	k.as("AMY", bidUpTo("AMY", 60, 60_000, 0))
	return k
}

// damaged returns the track that some text gives, or why it is refused.
func (k *track) damaged(text []byte) (*track, error) {
	s := game.Blank(k.Horses)
	s.Mode = k.Mode
	for line := range bytes.Lines(text) {
		e, err := game.ParseEvent(line, game.Format)
		if err == nil {
			err = s.Apply(e)
		}
		if err != nil {
			return nil, err
		}
	}
	return &track{k.TB, s, k.env}, s.Audit()
}

func TestTheAuditNamesDamageToALeague(t *testing.T) {
	k := busyLeague(t)
	for _, c := range [][3]string{
		{`"last":3`, `"last":4`, "race day does not fit"},
		{`,"drawn":true`, ``, "race day does not fit"},
		{`"post":2,`, `"post":9,`, "number 2 of what AMY has lodged"},
		{`"held":1000,`, `"held":900,`, "$9 is held for a bet of $10"},
		{`"kind":"bid"`, `"kind":"bit"`, `"bit" is not`},
		{`{"no":2,"owner"`, `{"no":1,"owner"`, "there twice"},
		{`"owed":`, `"owed":-`, "BOB owes"},
		{`"to":"AMY"`, `"to":"ZED"`, "not a player"},
	} {
		_, err := k.damaged(bytes.Replace(k.snapshot(), []byte(c[0]), []byte(c[1]), 1))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s for %s: got %v, want %q", c[1], c[0], err, c[2])
		}
	}
	k.ReplaceHorses(k.Horses.Select(func(h engine.Horse) bool { return h.ID != 5 }))
	if err := k.Audit(); err == nil || !strings.Contains(err.Error(), "#5 is entered in race 1") {
		t.Errorf("with a drawn horse gone from the Register: got %v", err)
	}
}

// Each number of a league's records is changed in turn. The track is refused, or else runs its day.
func TestADamagedLeagueIsRefusedOrRuns(t *testing.T) {
	k := busyLeague(t)
	text := k.snapshot()
	ofLeague := regexp.MustCompile(`(?m)^(league|lodged|orders|arrears|letter|box) .*`)
	for _, line := range ofLeague.FindAllIndex(text, -1) {
		for _, at := range regexp.MustCompile(`":(\d+)`).FindAllSubmatchIndex(text[line[0]:line[1]], -1) {
			for _, number := range []string{"-1", "0", "99"} {
				changed, err := k.damaged(slices.Concat(text[:line[0]+at[2]], []byte(number), text[line[0]+at[3]:]))
				if err == nil {
					changed.toTheNextDay()
					equal(t, "the meet", changed.View().Meet, 2)
				}
			}
		}
	}
}
