package commentary

import (
	"time"

	"hhr/engine/race"
)

// Width is the most columns that a remark takes.
const Width = 77

// readingTime is the least that a remark needs to itself, to be read aloud.
const readingTime = 2 * time.Second

// A Caption is the call as it stands at one moment.
type Caption struct {
	Rows   [2]string
	Latest int // the row of the newer remark
}

// Caption returns the call when the picture is lag behind the last of the frames:
// from 0, at it, to 1, at the one before. That move takes moveTime to show.
//
// The headlines, which are said at every pace, take the two rows in turn. All else
// goes on the row that the next headline will take, and is gone when its move ends.
// So nothing that an earlier move left on show depends on how long that move took.
func (r Race) Caption(frames []race.Frame, lag float64, moveTime time.Duration) Caption {
	if len(frames) == 0 || len(frames[0].Horses) < 2 {
		return Caption{}
	}
	moving := lag > 0 && len(frames) > 1
	if moving {
		frames = frames[:len(frames)-1]
	}
	script := r.script(frames, moving)
	c := Caption{Latest: 1}
	for _, t := range script {
		if t.headline {
			c.Latest = 1 - c.Latest
			c.Rows[c.Latest] = t.remarks[0]
		}
	}
	now, last := script[len(script)-1], frames[len(frames)-1]
	if !now.headline || last.Move == last.Moves {
		c.Rows[1-c.Latest] = ""
	}
	part := 0.0
	if moving {
		part = 1 - min(lag, 1)
	}
	if extra := now.extra(part, moveTime); extra != "" {
		c.Latest = 1 - c.Latest
		c.Rows[c.Latest] = extra
	}
	return c
}

// A turn is what the caller has to say from one frame until the next.
type turn struct {
	remarks  []string // the first is on the frame, and the rest are asides
	headline bool     // the first is said at every pace
}

// extra returns the remark, other than a headline, that is on show when part of a move has gone by.
// The remarks that there is time for share the move equally.
func (t turn) extra(part float64, moveTime time.Duration) string {
	n := min(len(t.remarks), int(moveTime/readingTime))
	i := min(int(part*float64(n)), n-1)
	if n <= 0 || i == 0 && t.headline {
		return ""
	}
	return t.remarks[i]
}
