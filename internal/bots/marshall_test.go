package bots

import (
	"slices"
	"testing"
	"time"

	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func TestALonePlayerSaysGoForEachStep(t *testing.T) {
	live(t, 0, nil, func(v *venue) {
		v.Arrive(amy)
		time.Sleep(time.Hour)
		v.expect(1, 1, game.Entering)
		if !v.view().Card[9].Announced {
			v.Error("the card is not posted")
		}
		v.ready(amy)
		time.Sleep(time.Hour)
		v.expect(1, 1, game.Betting)
		if n := v.view().Field.Posts.Size(); n != 8 {
			v.Errorf("the field is of %d, want 8", n)
		}
		v.ready(amy)
		v.expect(1, 1, game.Running)
		v.Of(amy).Hurry()
		if n := len(v.view().Field.Frames); n != 2 {
			v.Errorf("%d frames after one hurried move, want 2", n)
		}
		time.Sleep(time.Hour)
		v.Of(amy).Hurry()
		v.expect(1, 2, game.Entering)
	})
}

func TestPassingOverRacesTakesNoTime(t *testing.T) {
	live(t, 0, nil, func(v *venue) {
		v.Arrive(amy)
		rider := game.Player{Tag: amy, Name: "Amy", Silks: game.NthSilks(0), Rides: true}
		v.do(game.Marshall, game.Amend{Player: rider})
		v.give(amy, 4)
		v.give(amy, 6)
		v.Of(amy).Pass(presence.ThisRace)
		v.expect(1, 2, game.Entering)
		v.Of(amy).Pass(presence.ToMyRace)
		v.expect(1, 4, game.Betting)
		if !v.view().Field.Jockeys || v.Of(amy).Status().Passing {
			v.Error("she should have stopped passing, and be given her ride")
		}
		v.Of(amy).Pass(presence.ToEndOfMeet)
		v.expect(2, 1, game.Entering)
	})
}

func TestAnUnattendedTrackKeepsPostTime(t *testing.T) {
	live(t, 100*time.Second, nil, func(v *venue) {
		time.Sleep(time.Hour)
		v.expect(1, 1, game.Entering)
		start := time.Now()
		v.Arrive(amy)
		v.Arrive(bob)
		v.ready(amy)
		s := v.Of(bob).Status()
		if s.Closes.Sub(start) != 45*time.Second || s.Present != 2 || s.AllSet != 1 || s.Ready {
			v.Errorf("status %+v", s)
		}
		time.Sleep(99 * time.Second)
		v.expect(1, 1, game.Betting)
		time.Sleep(2 * time.Second)
		v.expect(1, 1, game.Running)

		v.Leave(amy)
		v.Leave(bob)
		time.Sleep(time.Hour)
		v.expect(1, 1, game.Running)
		v.Arrive(bob)
		time.Sleep(15 * time.Second)
		v.expect(1, 2, game.Entering)
		v.ready(bob)
		v.ready(bob)
		v.expect(1, 2, game.Running)
	})
}

func TestAPersonsAuctionWaitsOnlyForThoseWhoMightBid(t *testing.T) {
	live(t, 0, nil, func(v *venue) {
		v.Arrive(amy)
		v.Arrive(bob)
		h := v.best(3)
		v.do(game.As(amy), game.RequestAuction{Horse: h.ID, For: amy})
		time.Sleep(2 * fullCall)
		v.do(game.As(amy), game.Bid{Horse: h.ID, For: amy, Amount: h.Value()})
		time.Sleep(2 * fullCall)
		if v.view().Auction == nil {
			v.Fatal("sold while Bob could still bid")
		}
		v.Of(bob).Waive()
		time.Sleep(lastCall)
		if v.view().Auction != nil || len(v.Of(bob).Status().Sales) != 1 {
			v.Fatal("not sold, though nobody else would bid")
		}
	})
}

func TestTheMarshallResumesAfterARestartAtEveryStep(t *testing.T) {
	live(t, 0, nil, func(v *venue) {
		v.do(game.Marshall, game.OpenAuction{Horse: v.best(1).ID})
		for range 6 {
			v.close()
			v.open()
			v.Arrive(amy)
			if v.view().Paused {
				time.Sleep(time.Hour)
				v.expect(1, 1, game.Running)
				v.ready(amy)
				time.Sleep(time.Hour)
				v.expect(1, 2, game.Entering)
				return
			}
			time.Sleep(time.Minute)
			v.ready(amy)
		}
		v.Fatal("the race never started")
	})
}

func TestAVariedProgramIsDrawnForEachMeet(t *testing.T) {
	live(t, 0, program.Adopt(nil), func(v *venue) {
		v.Arrive(amy)
		first := v.view().CardProgram()
		v.do(game.Marshall, game.CloseMeet{})
		second := v.view().CardProgram()
		if first.Name == program.Varied || slices.Equal(first.Races, second.Races) || !v.view().Card[0].Announced {
			v.Errorf("the cards are not new:\n%v\n%v", first, second)
		}
	})
}
