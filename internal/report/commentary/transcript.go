package commentary

import (
	"time"

	"hhr/engine/race"
)

// Transcript returns the call from the off, for somebody who has no picture. While the move to the last
// of the frames is still on show, it has only that move's opening. With more frames it only grows.
func (r Race) Transcript(frames []race.Frame, moveTime time.Duration, onShow bool) []string {
	if len(frames) == 0 || len(frames[0].Horses) < 2 {
		return nil
	}
	said := []string{r.atTheGate(frames[0])}
	script := r.script(frames)
	for i, t := range script {
		untold := onShow && i == len(script)-1
		for j := range t.lines {
			l := &t.lines[j]
			opens := l.role == opening || l.role == headline
			if t.due(l, 0, moveTime) != never && (opens || !untold) {
				said = append(said, l.String())
			}
		}
	}
	last := frames[len(frames)-1]
	if last.Move == last.Moves && !onShow {
		said = append(said, r.atTheWire(frames))
	}
	return said
}
