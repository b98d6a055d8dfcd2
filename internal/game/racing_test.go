package game_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game"
)

func TestTheWorkedExampleIsPaid(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.open(game.CloseEntries{RoundOut: true})
	order := k.foresee().Finishers
	first, second, last := order[0].Post, order[1].Post, order[7].Post
	k.must(
		bet("AA", tote.Win, 100, first), bet("BB", tote.Win, 150, second), bet("BB", tote.Win, 110, last),
		bet("AA", tote.Place, 100, first), bet("", tote.Place, 40, second), bet("BB", tote.Place, 200, last),
		bet("AA", tote.Show, 1000, first), bet("", tote.Show, 10, second), bet("BB", tote.Show, 60, last),
		bet("AA", tote.Exacta, 2, first, tote.Wheel), bet("BB", tote.Exacta, 10, second, first),
	)
	k.refuses(game.Marshall, game.CashTicket{No: 5}, "not over")
	k.run()
	k.gains(gained{"AA": 320_00 + 185_00 + 1100_00 + 20_70 - 1214_00, "BB": -530 * dollar})
	if got := k.as(game.Marshall, game.CashTicket{No: 5}).Ticket.Worth; got != 124*dollar {
		t.Errorf("the bearer's $40 Place ticket pays %v", got)
	}
	k.refuses(game.Marshall, game.CashTicket{No: 5}, "cashed already")
	k.refuses(game.Marshall, game.CashTicket{No: 1}, "not a winning bearer ticket")
	if b := k.see().Books(); b.Uncashed != 27*dollar || b.Meet.Wagering != 1794_00-1625_70-151_00 || b.Held != 0 {
		t.Errorf("the books are %+v", b)
	}
	mine, theirs := k.Query("AA").Winners("AA", 0, 9), k.Query("BB").Winners("AA", 0, 9)
	if mine.Total != 4 || theirs.Total != 0 {
		t.Errorf("AA sees %d winning tickets, and BB %d of them", mine.Total, theirs.Total)
	}
}

func TestAnEatenTicketIsTheTracks(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.open(game.CloseEntries{RoundOut: true})
	order := k.foresee().Finishers
	k.must(bet("AA", tote.Win, 100, order[0].Post), bet("BB", tote.Win, 100, order[1].Post), game.EatTicket{No: 1})
	k.refuses(game.Marshall, game.EatTicket{No: 1}, "already")
	if r := k.run(); r.Prices[0].Price != 370 {
		t.Errorf("the Win price is %v, want the ticket still in the pool", r.Prices[0].Price)
	}
	k.gains(gained{"AA": 0, "BB": -100 * dollar})
}

func TestRemoteBetsWaitForScratches(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.amend("BB", func(p *game.Player) { p.Remote = true })
	k.buy("AA", 10)
	k.open(game.CloseEntries{Horses: []engine.ID{10}, RoundOut: true})
	k.refuses("BB", bet("BB", tote.Win, 2, 1), "in 15 s")
	k.wait(15 * time.Second)
	k.as("BB", bet("BB", tote.Win, 2, 1))
	k.refuses("BB", bet("AA", tote.Win, 2, 1), "only AA")
	k.refuses("BB", bet("", tote.Win, 2, 1), "only the Marshall")
	k.must(game.LastCall{Wait: 10 * time.Second})
	k.wait(10 * time.Second)
	k.refuses("BB", bet("BB", tote.Win, 2, 1), "they are off")
}

func TestAVoidRaceGivesEverythingBack(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC")
	k.buy("AA", 10)
	k.buy("BB", 11)
	k.open(game.CloseEntries{Horses: []engine.ID{10, 11}})
	k.as("CC", game.Claim{For: "CC", Post: k.post(11)})
	k.as("AA", game.Scratch{Horse: 10})
	k.gains(gained{"AA": -10_150 * dollar, "BB": -11_050 * dollar, "CC": 0})
	if v := k.View(); !v.Last.Void() || v.Race != 2 || k.horse(11).Owner != "BB" {
		t.Errorf("race %d is next, after %+v", v.Race, v.Last)
	}
	k.as("BB", game.Enter{Race: 2, Horse: 11})
}

func TestClaims(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC", "DD")
	k.buy("AA", 10, 11, 12, 13)
	k.must(game.Restake{Tag: "BB", Cash: 1_001 * dollar})
	k.open(game.CloseEntries{Horses: []engine.ID{10, 11, 12, 13}})
	order := k.foresee().Finishers
	k.refuses("AA", game.Claim{For: "AA", Post: 1}, "own or share")

	public := func() []any {
		st, _ := k.see().Statement("BB")
		return []any{k.View(), k.see().Standings(0, 9), k.see().Books(), st, k.see().Claim(), k.Query("CC").Claim()}
	}
	before := public()
	k.as("BB", game.Claim{For: "BB", Post: order[1].Post})
	if !reflect.DeepEqual(before, public()) || k.Query("BB").Claim() != order[1].Post {
		t.Error("the claim shows to others, or not to its claimant")
	}
	k.refuses("BB", game.Claim{For: "BB", Post: 1}, "one claim")
	k.refuses("BB", bet("BB", tote.Win, 2, 1), "to spare")
	k.as("DD", game.Claim{For: "DD", Post: order[0].Post})

	k.toTheWire()
	k.refuses("CC", game.Claim{For: "CC", Post: order[1].Post}, "over")
	k.must(game.Claim{For: "CC", Post: order[1].Post}, game.MakeOfficial{}) // a paper slip
	owner := k.horse(order[1].Horse.ID).Owner
	spent := 1_001_001*dollar - k.cash("BB") - k.cash("CC")
	if owner != "BB" && owner != "CC" || spent != 1_000*dollar {
		t.Errorf("%s has the horse, and the two claimants spent %v", owner, spent)
	}
	k.gains(gained{"DD": 0, "AA": (-46_000 - 800 - 200 + 10_000 + 950) * dollar})
}

func TestTheLotForAClaimIsFair(t *testing.T) {
	wins := map[engine.Tag]int{}
	for seed := range byte(60) {
		k := newTrack(t, "AA", "BB")
		k.env.Key[0] = seed
		k.open(game.CloseEntries{Random: true, Size: 2})
		k.toTheWire()
		frames := k.View().Field.Frames
		last := frames[len(frames)-1].Horses[1].Post
		k.must(game.Claim{For: "AA", Post: last}, game.Claim{For: "BB", Post: last}, game.MakeOfficial{})
		wins[k.View().Last.Finishers[1].ClaimedBy]++
	}
	if wins["AA"] < 18 || wins["BB"] < 18 || wins["AA"]+wins["BB"] != 60 {
		t.Errorf("the lot went %v", wins)
	}
}

func TestRidingResumesAsTheSameRace(t *testing.T) {
	play := func(restart bool) game.Result {
		k := newTrack(t, "AA")
		k.buy("AA", 10, 11)
		k.must(game.CloseEntries{Horses: []engine.ID{10, 11}, RoundOut: true})
		k.must(game.OpenBetting{Jockeys: true}, game.Off{})
		rides := 0
		for v := k.View(); v.Phase == game.Running; v = k.View() {
			if len(v.Field.Asks) == 0 {
				k.wait(time.Second)
				continue
			}
			ask, move := v.Field.Asks[0], len(v.Field.Frames)-1
			k.refuses(game.Marshall, game.Hurry{}, "yet to choose")
			k.refuses("AA", game.Ride{Post: ask.Post, Move: move - 1}, "has been made")
			k.as("AA", game.Ride{Post: ask.Post, Move: move, Tactic: ask.Choices[len(ask.Choices)-1].Tactic})
			rides++
			if restart {
				k.State, k.env.Key = k.restored(k.snapshot(), k.Horses), [32]byte{byte(rides)}
			}
		}
		k.must(game.MakeOfficial{})
		if rides == 0 {
			t.Error("nobody was asked to ride")
		}
		return *k.View().Last
	}
	if diff := cmp.Diff(play(false), play(true)); diff != "" {
		t.Error(diff)
	}
}

func TestARiderWhoDoesNotAnswer(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.amend("AA", func(p *game.Player) { p.Remote = true })
	k.buy("AA", 10)
	k.must(game.CloseEntries{Horses: []engine.ID{10}, RoundOut: true}, game.OpenBetting{Jockeys: true}, game.Off{})
	for len(k.View().Field.Asks) == 0 {
		k.wait(time.Second)
	}
	moves := len(k.View().Field.Frames)
	k.refuses("BB", game.Ride{Post: k.post(10), Move: moves - 1, Tactic: race.Hold}, "only AA")
	k.wait(59 * time.Second)
	k.must(game.Pause{On: true})
	k.wait(time.Hour)
	k.must(game.Pause{})
	k.wait(60 * time.Second)
	if len(k.View().Field.Frames) != moves {
		t.Error("the rider did not get the full time again after the pause")
	}
	k.wait(12 * time.Second)
	if k.View().Phase != game.Slips {
		t.Errorf("the phase is %s: the rider was waited for a second time", k.View().Phase)
	}
}

func TestEachRiderAtTheTableGetsAFullMinute(t *testing.T) {
	for _, handOver := range []bool{false, true} {
		k := newTrack(t)
		k.must(game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: true}, game.Off{})
		for post := range k.View().Field.Posts.Posts() {
			k.must(game.Reins{Post: post, Take: true})
		}
		for len(k.View().Field.Asks) < 2 {
			k.wait(time.Second)
		}
		k.wait(20 * time.Second)
		f := k.View().Field
		if handOver {
			k.must(game.Reins{Post: f.Asks[0].Post})
		} else {
			k.must(game.Ride{Post: f.Asks[0].Post, Move: len(f.Frames) - 1})
		}
		if left := k.View().Field.NextMove.Sub(k.env.Now); left != time.Minute {
			t.Errorf("handing over %v: the next rider has %v", handOver, left)
		}
	}
}

func TestClosingAMeetEarly(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 50)
	k.as("AA", game.Enter{Race: 3, Horse: 50})
	k.open(game.CloseEntries{RoundOut: true})
	order := k.foresee().Finishers
	k.must(bet("AA", tote.DailyDouble, 100, order[0].Post, 16), bet("BB", tote.DailyDouble, 100, order[1].Post, 1))
	k.refuses(game.Marshall, game.CloseMeet{}, "until race 1 is over")
	k.run()
	k.must(game.CloseMeet{})
	k.gains(gained{"AA": (-50_000 - 50 + 85) * dollar, "BB": -100 * dollar})
	if v := k.View(); v.Meet != 2 || v.Race != 1 || len(v.LastMeet.Results) != 1 || k.see().Books().Held != 0 {
		t.Errorf("meet %d, race %d, with %v held", v.Meet, v.Race, k.see().Books().Held)
	}
}

func TestASeasonIsChronicled(t *testing.T) {
	k := newTrack(t, "AA")
	k.buy("AA", 69, 70)
	for range game.SeasonMeets {
		k.must(game.CloseEntries{})
		k.open(game.CloseEntries{})
		k.run()
		k.open(game.CloseEntries{Horses: []engine.ID{69, 70}})
		k.run()
	}
	a, form := k.see().Almanac(), k.see().Form(70)
	o, _ := k.see().Owner("AA")
	if len(a.Seasons) != 1 || a.Seasons[0].Owners[0].Wins != 10 || len(a.Records) != 2 {
		t.Errorf("the almanac is %+v", a)
	}
	if len(form.Runs) != 5 || form.Runs[0].Meet != 10 ||
		len(form.Classes) != 11 || form.Classes[10] != k.horse(70).Class {
		t.Errorf("the form is %+v", form)
	}
	if len(o.History) != 10 || o.History[9] != o.Worth || o.Season != (game.Tally{}) {
		t.Errorf("the owner is %+v", o)
	}
}

func TestTheRealLineOutlastsAScratch(t *testing.T) {
	k := newTrack(t)
	k.rule(func(r *game.Rules) { r.Crowd = tote.NormalCrowd })
	do := func(by game.Actor, c game.Command) error { _, err := k.Do(by, c, k.env); return err }
	_ = do(game.Marshall, game.CloseEntries{RoundOut: true})
	stale := k.LineJob(k.env).Run()
	_ = do(game.Marshall, game.Scratch{Horse: k.View().Field.Starters[2].Horse.ID})
	k.refuses(game.Office, stale, "another field")
	k.as(game.Office, k.LineJob(k.env).Run())
	f := k.View().Field
	if f.Handle[tote.Win] != 100_000*dollar || f.Handle[tote.DailyDouble] != 50_000*dollar ||
		f.Starters[2].Win != 0 || f.Starters[3].Line == 0 {
		t.Errorf("the field is %+v", f)
	}
}
