package shown

import (
	"time"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/report/commentary"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
)

// maxDelay is how much later than its time the Marshall's screen may show a finish, and still be waited for.
const maxDelay = time.Minute

// A watched race is the latest that has been seen running.
type watched struct {
	id      game.RaceID
	running *game.View // the latest in which it was
	caller  commentary.Race

	// These are zero until its last move has been made.
	frames   []race.Frame
	ended    time.Time
	finishAt time.Time // when a screen that keeps to its time has shown who won
	call     []string
	told     bool
}

// follow takes note of a view, which it may have seen before.
func (w *watched) follow(v *game.View, now time.Time) {
	id := v.AtHand()
	switch {
	case v.Phase == game.Running && id == w.id:
		w.running = v
	case v.Phase == game.Running:
		*w = watched{id: id, running: v, caller: racecard.Field(v).Caller()}
	case w.running == nil || w.frames != nil:
	case v.Phase == game.Slips && id == w.id:
		w.finish(v.Field.Frames, now)
	case v.LastRun() == w.id:
		w.finish(v.Last.Frames, now)
	}
	if v.Phase != game.Running && id != w.id && v.LastRun() != w.id { // a whole race has gone by unseen
		*w = watched{}
	}
}

func (w *watched) finish(frames []race.Frame, now time.Time) {
	tempo := w.running.Tempo
	w.frames, w.ended = frames, now
	w.finishAt = now.Add(tempo.MoveTime(frames) + raceview.FinishTime(frames[len(frames)-1], tempo.Beat))
	w.call = w.transcript(frames, false)
}

// transcript goes by the time of the first move, so that the longer last ones add no lines to the earlier.
func (w *watched) transcript(frames []race.Frame, onShow bool) []string {
	return w.caller.Transcript(frames, w.running.Tempo.MoveTime(frames[:1]), onShow)
}

// moment returns what the room knows at a time.
func (w *watched) moment(from source, now time.Time) *Moment {
	v := from.view
	if v.Phase == game.Running {
		return w.duringRace(now)
	}
	tellAt := w.finishAt
	if from.raceDue {
		tellAt = tellAt.Add(maxDelay)
	}
	// Nobody may miss the next betting for the sake of a finish.
	w.told = w.told || from.raceTold || !now.Before(tellAt) || v.Phase == game.Betting
	if w.told {
		return &Moment{View: v, Call: w.call, Ran: w.ended, PrizesDue: from.prizesDue, Scene: from.scene}
	}
	return &Moment{
		View: withFrames(w.running, w.frames[:len(w.frames)-1]), Call: w.transcript(w.frames, true),
		Finishing: true, until: tellAt,
	}
}

func (w *watched) duringRace(now time.Time) *Moment {
	v := w.running
	frames := v.Field.Frames
	shownAt := v.Field.Moved.Add(v.Tempo.MoveTime(frames))
	if v.Paused || v.Resumed.After(v.Field.Moved) || !now.Before(shownAt) {
		return &Moment{View: v, Call: w.transcript(frames, false)}
	}
	whole := frames[:max(len(frames)-1, 1)] // the gate is a still picture
	return &Moment{View: withFrames(v, whole), Call: w.transcript(frames, true), until: shownAt}
}

// withFrames returns a copy of a race's view with other frames, in which no rider is asked anything.
func withFrames(v *game.View, frames []race.Frame) *game.View {
	view, field := *v, *v.Field
	field.Frames, field.Asks = frames, nil
	view.Field = &field
	return &view
}
