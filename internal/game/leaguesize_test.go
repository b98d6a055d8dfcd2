package game_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

// STATE may hold 256 MB. The tickets of 10,000 players take about 105, and their statements about 70.
func TestNewsMailAndLodgingsLeaveRoomInTheStateFile(t *testing.T) {
	const frame = len("9999999 12345678 \n") // at most, round a record
	at, name := may(6, 20, 0).Add(time.Second-1), strings.Repeat("W", engine.MaxNameLen)
	size := func(e game.Event) int { return frame + len(must.Get(game.AppendEvent(nil, e))) }
	letter := game.Letter{No: 9999, From: "WWWWW", To: "WWWWW", At: at, Text: strings.Repeat("<", game.MaxLetter)}
	lodged := game.Lodged{
		No: 99_999, Owner: "WWWWW", Kind: game.LodgedBid, At: at, Held: money.Max, Max: money.Max,
		Meet: 9999, Race: 20, Horse: engine.MaxID, Name: name,
	}
	item := game.Item{
		No: 99_999, At: at, Topic: game.OfRunner, Meet: 9999, Race: 20, Horse: name, Gain: money.Max, Seen: true,
		Words: name + " was 2nd of 16 in race 20, and earned $999,999,999. Class 99999, from 99999. " +
			"WWWWW claimed it, for $999,999,999 less 5%: a loss of $999,999,999 on its value of $999,999,999.",
	}
	news := game.AllNews * len(must.Get(json.Marshal(item)))
	mail, lodgings := game.AllLetters*size(letter), game.AllLodged*size(lodged)
	t.Logf("news %d MB, mail %d MB, lodgings %d MB", news>>20, mail>>20, lodgings>>20)
	if all := (news + mail + lodgings) >> 20; all > 75 {
		t.Errorf("they take %d MB", all)
	}
}

// BenchmarkLeagueDay has 10,000 players each lodge all that they may: first in bids, and then in bets on one race.
func BenchmarkLeagueDay(b *testing.B) {
	const each = game.AllLodged / game.MaxPlayers
	for b.Loop() {
		k := newLeague(b)
		tags := k.crowd(game.MaxPlayers)
		tick := func(unit string) {
			k.env.Now = k.Deadline()
			start := time.Now()
			k.quickly(game.Office, game.Tick{})
			b.ReportMetric(float64(time.Since(start).Microseconds())/1000, unit)
		}
		for n, tag := range tags {
			for i := range each {
				k.quickly(game.As(tag), bidUpTo(tag, engine.ID(61+i), money.Cents(70_000+n), 0))
			}
		}
		tick("ms/close")
		for n, tag := range tags {
			for i := range each {
				kind := [...]tote.Type{tote.Win, tote.Place, tote.Show}[i%3]
				k.quickly(game.As(tag), lodge(1, bet(tag, kind, 2, 1+(n+i)%8)))
			}
		}
		k.waitUntil(k.day().Post.Add(-time.Second))
		tick("ms/off")
		for k.View().Race == 1 {
			tick("ms/finish")
		}
	}
}
