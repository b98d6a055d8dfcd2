package sound

import (
	"time"

	"hhr/crt"
)

// Gallop is the name under which Hoofbeats plays. It is made to fit, so Play does not know it.
const Gallop = "gallop"

const (
	easyStride    = 520 * time.Millisecond
	flatOutStride = 330 * time.Millisecond
	hoofTime      = 16 * time.Millisecond // for which one hoof sounds
	maxGallop     = time.Minute
)

// hooves are the pitches of a stride's three beats, which take a fifth of it each.
var hooves = [...]int{50, 53, 45}

// Hoofbeats plays a gallop for the time d, up to a minute, behind any tune.
// Urgency is from 0, at the gate, to 1, at the wire. Only a sound card plays it.
func Hoofbeats(c *crt.Console, d time.Duration, urgency float64) {
	if c.Speaker != nil {
		c.Play(crt.Tune{Name: Gallop, Notes: gallop(min(d, maxGallop), urgency), Background: true})
	}
}

// gallop fills d with whole strides, so that the next move's follow in step.
func gallop(d time.Duration, urgency float64) []crt.Note {
	if d < flatOutStride {
		return nil
	}
	stride := easyStride
	if urgency > 0 {
		stride -= time.Duration(min(urgency, 1) * float64(easyStride-flatOutStride))
	}
	strides := d.Round(stride) / stride
	stride = d / strides
	beat := stride / 5

	var notes []crt.Note
	for range strides {
		for _, pitch := range hooves {
			notes = append(notes, crt.Note{Pitch: pitch, Length: hoofTime}, crt.Note{Length: beat - hoofTime})
		}
		notes = append(notes, crt.Note{Length: stride - beat*time.Duration(len(hooves))})
	}
	return notes
}
