package commentary

import (
	"time"

	"hhr/engine/race"
	"hhr/internal/text/cp437"
)

// Width is the most columns that a remark takes.
const Width = 77

// To be read aloud, a remark needs readingTime to itself, or more if it is long.
const (
	readingTime = 2 * time.Second
	letterTime  = 40 * time.Millisecond
)

// A Caption is the call as it stands at one moment.
type Caption struct {
	Rows   [2]string
	Latest int // the row of the newer remark
}

// Caption returns the call when the picture is lag behind the last of the frames:
// from 0, at it, to 1, at the one before. That move takes moveTime to show.
func (r Race) Caption(frames []race.Frame, lag float64, moveTime time.Duration) Caption {
	if len(frames) == 0 || len(frames[0].Horses) < 2 {
		return Caption{}
	}
	if lag > 0 && len(frames) > 1 {
		return caption(r.script(frames[:len(frames)-1], true), 1-min(lag, 1), moveTime)
	}
	return caption(r.script(frames, false), 0, moveTime)
}

// A turn is what the caller has to say from one frame until the next.
type turn struct {
	remarks  []string // the first is on the frame, and the rest are asides
	headline bool     // the first is said at every pace
	wire     bool     // the race is over
}

// caption lays out the call when part of the last turn's time has gone by.
//
// The headlines take the two rows in turn. All else goes on the row that the next
// headline will take, and is gone when its move ends. So nothing that an earlier
// move left on show depends on how long that move took.
func caption(script []turn, part float64, moveTime time.Duration) Caption {
	c := Caption{Latest: 1}
	for _, t := range script {
		if t.headline {
			c.Latest = 1 - c.Latest
			c.Rows[c.Latest] = t.remarks[0]
		}
	}
	now := script[len(script)-1]
	if !now.headline || now.wire {
		c.Rows[1-c.Latest] = ""
	}
	i, ok := now.onShow(part, moveTime)
	if ok && (i > 0 || !now.headline) {
		c.Latest = 1 - c.Latest
		c.Rows[c.Latest] = now.remarks[i]
	}
	return c
}

// onShow returns which remark is due when part of a move has gone by, if the move is long
// enough for any. Those that there is time for share it, each according to its need.
func (t turn) onShow(part float64, moveTime time.Duration) (i int, ok bool) {
	if moveTime < readingTime || len(t.remarks) == 0 {
		return 0, false
	}
	total := needs(t.remarks[0])
	ends := []time.Duration{total}
	for _, remark := range t.remarks[1:] {
		if total+needs(remark) > moveTime {
			break
		}
		total += needs(remark)
		ends = append(ends, total)
	}
	for i < len(ends)-1 && float64(ends[i]) <= part*float64(total) {
		i++
	}
	return i, true
}

func needs(remark string) time.Duration {
	return max(readingTime, time.Duration(cp437.Width(remark))*letterTime)
}
