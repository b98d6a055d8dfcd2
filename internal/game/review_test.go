package game

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/dev/must"
)

func TestARecordIsBrokenOnceAMeet(t *testing.T) {
	mark := func(meet, furlongs int, time race.Time) TrackRecord {
		return TrackRecord{Feat{Meet: meet}, furlongs, time}
	}
	old := mark(1, 6, 700)
	a := Almanac{Records: []TrackRecord{old, mark(2, 8, 960)}}
	for _, m := range []TrackRecord{mark(2, 5, 580), mark(2, 6, 700), mark(2, 8, 950)} {
		a.noteBroken(m)
		if a.Broken != nil {
			t.Fatalf("%v counts as breaking an earlier meet's record", m)
		}
	}
	for _, m := range []TrackRecord{mark(2, 6, 690), mark(2, 6, 680)} {
		a.noteBroken(m)
		a.Records[0] = m
	}
	if diff := cmp.Diff([]BrokenRecord{{mark(2, 6, 680), old}}, a.Broken); diff != "" {
		t.Error(diff)
	}
}

func TestReviewFindsTheMovers(t *testing.T) {
	s := Blank(nil)
	for i, worth := range [][]money.Cents{{900, 400}, {500, 800}, {600}, {1, 9999}} {
		tag := engine.Tag([]string{"AL", "BO", "NEW", "GONE"}[i])
		p := Player{Tag: tag, Name: "Owner", Silks: NthSilks(i), Retired: tag == "GONE"}
		must.Do(t, s.Apply(playerSet{p}))
		s.players[tag].Worth = worth
	}
	al := Mover{Tag: "AL", Name: "Owner", Worth: 400, Change: -500, Rank: 3, WasRank: 1}
	bo := Mover{Tag: "BO", Name: "Owner", Worth: 800, Change: 300, Rank: 1, WasRank: 2}
	richest := []Mover{bo, {Tag: "NEW", Name: "Owner", Worth: 600, Rank: 2}, al}
	want := Review{Leaders: Honours{Season: 1}, Richest: richest, Gainer: bo, Loser: al}
	if diff := cmp.Diff(want, s.review(2)); diff != "" {
		t.Error(diff)
	}
}
