package bulletin

import (
	"time"

	"hhr/internal/game"
	"hhr/internal/screen/racecard"
)

// replayMove is how long a move is taken to last, which decides how much the caller has time to say.
const replayMove = 3 * time.Second

// Replay returns the call of a race that is over, with the running order as it is given live, and where some posts are.
func Replay(v *game.View, r game.Result, posts []int) (lines []string) {
	if len(r.Frames) == 0 {
		return []string{"The call of this race is no longer on file."}
	}
	caller := racecard.Film(r, v.MeetName(r.Meet), v.Tempo).Card.Caller()
	name := func(post int) string { return caller.Horses[post].Name }
	said := 0
	for i, frame := range r.Frames {
		call := caller.Transcript(r.Frames[:i+1], replayMove, false)
		lines = append(lines, call[said:]...)
		said = len(call)
		atPole := frame.Move == 1 || frame.Move > 0 && frame.Move%quarterMoves == 0
		if atPole && frame.Move < frame.Moves {
			lines = append(lines, describeOrder(frame, name, posts))
		}
	}
	return lines
}
