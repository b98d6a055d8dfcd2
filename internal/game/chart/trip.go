package chart

import (
	"fmt"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
)

// A trip is what the frames show of one horse's race.
type trip struct {
	runners                  int
	quarter, stretch, finish int              // its places
	signs                    race.Signs       // all that it was seen to do
	trouble                  handicap.Trouble // as its past performances give it, which the words always include
	widest                   int              // the lane, counting the rail as 1, in which it was Wide
	onRail, ledAll           bool
	retookLead               bool          // it led in the second half of the race, was passed, and led again
	pressed                  bool          // at the first call it was first or second, with under a length in it
	gap                      race.Distance // behind the winner; for the winner, its margin
}

// tripWords returns a few words on how r.Finishers[i] ran: its start, any trouble,
// and its finish. Without frames there is nothing to say.
func tripWords(r game.Result, i int) string {
	if !hasTrips(r) {
		return ""
	}
	t := newTrip(r, i)
	if middle := t.middle(); middle != "" {
		return t.start() + ", " + middle + ", " + t.end()
	}
	return t.start() + ", " + t.end()
}

func hasTrips(r game.Result) bool { return len(calls(r)) >= 2 }

// newTrip follows r.Finishers[i] through a race that hasTrips.
func newTrip(r game.Result, i int) trip {
	points, f := calls(r), r.Finishers[i]
	t := trip{
		runners: len(r.Finishers), finish: i + 1, gap: f.Behind, ledAll: true,
		trouble: handicap.TroubleIn(r.Frames, f.Post),
		quarter: placeAt(r, f.Post, points[0].move), stretch: placeAt(r, f.Post, points[len(points)-1].move),
	}
	if i == 0 && len(r.Finishers) > 1 {
		t.gap = r.Finishers[1].Margin
	}
	t.pressed = t.quarter <= 2 && t.runners > 1 && r.Frames[points[0].move].Horses[1].Behind < race.Length
	railMoves, led, passed := 0, false, false
	for move, frame := range r.Frames {
		at, _ := frame.Horse(f.Post)
		t.signs |= at.Signs
		if at.Signs.Has(race.Wide) {
			t.widest = max(t.widest, at.Lane+1)
		}
		if at.Lane == 0 {
			railMoves++
		}
		t.ledAll = t.ledAll && (move < 2 || at.Place == 1)
		if 2*move >= frame.Moves {
			led = led || at.Place == 1
			passed = passed || led && at.Place > 1
			t.retookLead = t.retookLead || passed && at.Place == 1
		}
	}
	t.onRail = 4*railMoves >= 3*len(r.Frames)
	return t
}

func (t trip) dueled() bool {
	return t.trouble == handicap.Dueled || t.pressed && t.signs.Has(race.Dueling)
}

func (t trip) start() string {
	switch {
	case t.signs.Has(race.SlowStart) && t.trouble != handicap.Dueled:
		return "off slowly"
	case t.dueled():
		return "dueled"
	case t.quarter == 1:
		return "set the pace"
	case t.quarter <= max(2, t.runners/3):
		return "close up"
	case 3*t.quarter > 2*t.runners:
		return "well back"
	}
	return "mid-pack"
}

func (t trip) middle() string {
	switch {
	case t.signs.Has(race.ShutOff) && t.trouble != handicap.BoxedIn && t.trouble != handicap.RanWide:
		return "shut the door"
	case t.signs.Has(race.Boxed) && t.trouble != handicap.RanWide:
		return "boxed in"
	case t.widest > 0:
		return fmt.Sprintf("%d wide", t.widest)
	case t.signs.Has(race.Blocked):
		return "steadied"
	case t.signs.Has(race.TakenBack):
		return "taken back"
	case t.onRail && t.quarter > 1:
		return "on the rail"
	}
	return ""
}

func (t trip) end() string {
	near, gained := t.gap < race.Length/2, t.quarter-t.finish
	if t.finish == 1 {
		switch {
		case t.retookLead, near && t.signs.Has(race.FoughtBack):
			return "fought back"
		case t.signs.Has(race.Eased) && t.gap >= 5*race.Length:
			return "won eased up"
		case near && t.stretch == 1:
			return "just lasted"
		case near:
			return "up in time"
		case t.ledAll:
			return "wire to wire"
		case t.gap >= 3*race.Length:
			return "drew off"
		}
		return "won driving"
	}
	switch {
	case near && t.signs.Has(race.FoughtBack):
		return "fought back, just missed"
	case near:
		return "just missed"
	case t.stretch == 1:
		return "caught late"
	case gained >= 2 && 2*t.finish <= t.runners:
		return "rallied"
	case gained >= 2:
		return "passed a few"
	case gained <= -2 && t.signs.Has(race.Tiring):
		return "tired"
	case gained <= -2:
		return "gave way"
	case 2*t.finish <= t.runners:
		return "kept on"
	case t.finish == t.runners:
		return "trailed"
	}
	return "no threat"
}
