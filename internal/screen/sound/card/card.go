// Package card is a PC speaker on the machine's sound card: PulseAudio or PipeWire
// on Linux, and the system's own sound on macOS and Windows.
package card

import (
	"bytes"
	"io"
	"sync/atomic"
	"time"

	"hhr/crt"
)

// latency is how far ahead of the ear the samples are made, and so how late a change is heard.
const latency = 60 * time.Millisecond

const latencyBytes = int(latency/sampleTime) * sampleSize

// leadIn is 20 ms of silence, for the very start of a stream may be lost.
var leadIn = make([]byte, sampleRate/50*sampleSize)

var beep = []crt.Note{{Pitch: 81, Length: 90 * time.Millisecond}} // 880 Hz, near the PC's own

// An output plays samples until they end. It calls opened once they can be heard.
type output func(samples io.Reader, opened func()) error

// A Speaker is a crt.Speaker that has the card open only while it sounds.
// All that can wait or fail happens on a goroutine of its own.
type Speaker struct {
	voice voice
	ready atomic.Bool
	wake  chan struct{}
}

// New returns a speaker, which does not look for the card until its first sound.
func New() *Speaker { return start(play) }

func start(out output) *Speaker {
	s := &Speaker{wake: make(chan struct{}, 1)}
	crt.Go(func() { s.run(out) })
	return s
}

// run tries the card afresh for each burst of sound, so a server that comes back is found.
func (s *Speaker) run(out output) {
	for range s.wake {
		if !s.voice.busy() {
			continue
		}
		samples := io.MultiReader(bytes.NewReader(leadIn), &s.voice)
		if err := out(samples, func() { s.ready.Store(true) }); err != nil {
			s.ready.Store(false)
			s.voice.forget()
		}
	}
}

// Play implements crt.Speaker.
func (s *Speaker) Play(t crt.Tune) {
	if t.Background {
		s.sound(backgroundLayer, t.Notes)
		return
	}
	s.voice.set(backgroundLayer, nil)
	s.sound(tuneLayer, t.Notes)
}

// Beep implements crt.Speaker.
func (s *Speaker) Beep() { s.sound(beepLayer, beep) }

// Ready implements crt.Speaker. It reports whether the card could be had when it was last tried.
func (s *Speaker) Ready() bool { return s.ready.Load() }

func (s *Speaker) sound(l layer, notes []crt.Note) {
	s.voice.set(l, notes)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Close stops the music, and does not wait for the card. The speaker cannot be used again.
func (s *Speaker) Close() {
	s.Play(crt.Tune{})
	close(s.wake)
}
