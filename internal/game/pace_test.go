package game_test

import (
	"slices"
	"testing"
	"time"

	"hhr/engine/race"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

// atTheOff starts the mile of a track that goes by its house rule.
func atTheOff(t *testing.T, pace game.Pace) *track {
	k := newTrack(t, "AMY")
	k.Mode.HousePace = true
	k.rule(func(r *game.Rules) { r.Pace = pace })
	mile := testProgram()
	mile.Races = mile.Races[2:]
	k.must(game.SetCard{Program: mile})
	k.must(game.Announce{})
	k.must(game.CloseEntries{RoundOut: true})
	k.must(game.OpenBetting{})
	k.must(game.Off{})
	return k
}

// nextMove lets the clock make a move, and returns how long it waited first.
func (k *track) nextMove() time.Duration {
	wait := k.Deadline().Sub(k.env.Now)
	k.env.Now = k.Deadline()
	k.as(game.Office, game.Tick{})
	return wait
}

// showTime is how long a whole race is on show, from the gate's opening to the wire.
func showTime(k *track) (total time.Duration) {
	k.nextMove()
	for k.View().Phase == game.Running {
		total += k.nextMove()
	}
	return total + k.View().Tempo.MoveTime(k.View().Last.Frames)
}

func TestAMileAtEachPace(t *testing.T) {
	manual, party, live := atTheOff(t, game.ManualPace), atTheOff(t, game.PartyPace), atTheOff(t, game.RealPace)
	if got := showTime(manual); got != 16*time.Second {
		t.Errorf("at the manual's pace it took %v", got)
	}
	if got := showTime(party); got != 44400*time.Millisecond {
		t.Errorf("at the party pace it took %v", got)
	}
	got := showTime(live)
	if want := live.View().Last.Finishers[0].Time; race.Time(got.Milliseconds()) != want {
		t.Errorf("in real time it took %v, but the winner took %v", got, want)
	}
	sameOrder := func(a, b race.Frame) bool { return slices.Equal(a.Horses, b.Horses) }
	if !slices.EqualFunc(manual.View().Last.Frames, live.View().Last.Frames, sameOrder) {
		t.Error("the pace changed the race")
	}
}

func TestANewPaceBeginsWithTheNextMove(t *testing.T) {
	k := atTheOff(t, game.PartyPace)
	k.nextMove()
	k.must(game.SetPace{Pace: game.ManualPace})
	if first, second := k.nextMove(), k.nextMove(); first != 2600*time.Millisecond || second != time.Second {
		t.Errorf("the moves took %v and %v", first, second)
	}
	if got := k.View().Rules.Pace; got != game.ManualPace {
		t.Errorf("the house rule is %v", got)
	}
}

func TestTheCommandLineOverrulesThePaceUntilItIsSet(t *testing.T) {
	k := atTheOff(t, game.RealPace)
	k.Mode = game.Mode{Pace: 3 * time.Second}
	k.nextMove()
	if got := k.nextMove(); got != 3*time.Second {
		t.Errorf("with --pace 3 a move took %v", got)
	}
	k.must(game.SetPace{Pace: k.View().Tempo.Next()})
	k.nextMove()
	if got := k.nextMove(); got != time.Second {
		t.Errorf("after the pace was set, a move took %v", got)
	}
}

func TestASlowRaceGoesOnPromptlyAfterAPause(t *testing.T) {
	k := atTheOff(t, game.RealPace)
	k.nextMove()
	k.must(game.Pause{On: true})
	k.env.Now = k.env.Now.Add(time.Minute)
	k.must(game.Pause{})
	if got := k.nextMove(); got != time.Second {
		t.Errorf("the picture stood still for %v", got)
	}
}

func TestANightHasAPaceOfItsOwn(t *testing.T) {
	k := meettest.Night(t, []string{"Amy"}, 4)
	if v := k.View(); v.Tempo.Pace != game.PartyPace {
		t.Errorf("a night starts at the %v pace", v.Tempo.Pace)
	}
	k.Must(game.SetPace{Pace: game.RealPace})
	if v := k.View(); v.Tempo.Pace != game.RealPace || v.Rules.Pace != game.ManualPace {
		t.Errorf("the night's pace is %v, and the house rule %v", v.Tempo.Pace, v.Rules.Pace)
	}
}

func TestWhoMaySetThePace(t *testing.T) {
	k := newTrack(t, "AMY")
	k.must(game.Join{Player: game.Player{Tag: "FAR", Name: "Far", Remote: true}})
	allowed := func(by game.Actor, pace game.Pace) bool {
		_, err := k.Do(by, game.SetPace{Pace: pace}, k.env)
		return err == nil
	}
	if allowed(game.As("AMY"), game.PartyPace) || allowed(game.Marshall, "canter") {
		t.Error("a player overruled a human Marshall, or an unknown pace was taken")
	}
	k.rule(func(r *game.Rules) { r.ComputerMarshall = true })
	if !allowed(game.As("AMY"), game.PartyPace) || allowed(game.As("FAR"), game.PartyPace) {
		t.Error("under the computer Marshall, only the player at the table may set the pace")
	}
	if _, err := k.Do(game.As("FAR"), game.Pause{On: true}, k.env); err == nil {
		t.Error("a remote player paused the track")
	}
}
