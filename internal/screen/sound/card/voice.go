package card

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"time"

	"hhr/crt"
)

// The samples are signed, little-endian, and for one channel.
const (
	sampleRate = 48000
	sampleSize = 2 // bytes
	sampleTime = time.Second / sampleRate
)

const (
	// Volumes, where 1 is the most. A square wave is loud for its height.
	tuneVolume       = 0.12
	backgroundVolume = 0.05
	// fadeStep starts and ends a note over 2 ms, for a sudden edge is a click.
	fadeStep = tuneVolume / (0.002 * sampleRate)
	// linger is the silence that keeps a stream open, in case another sound follows.
	linger = 300 * time.Millisecond
)

// A layer is a kind of sound. The first that has anything to play is heard, while the others keep time.
type layer int

const (
	beepLayer layer = iota
	tuneLayer
	backgroundLayer
	layers
)

// A part is what is left of one layer's notes.
type part struct {
	notes []crt.Note
	into  time.Duration // how much of the first has been played
}

// step moves on by one sample, and returns the pitch for it, unless the part is over.
func (p *part) step() (pitch int, playing bool) {
	for len(p.notes) > 0 && p.into >= p.notes[0].Length {
		p.into -= p.notes[0].Length
		p.notes = p.notes[1:]
	}
	if len(p.notes) == 0 {
		return 0, false
	}
	p.into += sampleTime
	return p.notes[0].Pitch, true
}

// A voice turns notes into the samples of one square wave. It is safe for several goroutines.
type voice struct {
	mu    sync.Mutex
	parts [layers]part
	left  time.Duration // of the linger

	pitch        int
	phase, speed float64 // in cycles, and cycles a sample
	volume       float64
}

// set replaces the notes of one layer.
func (v *voice) set(l layer, notes []crt.Note) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.parts[l] = part{notes: notes}
	if len(notes) > 0 {
		v.left = linger
	}
}

// forget drops everything, for want of anywhere to play it.
func (v *voice) forget() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.parts, v.left, v.volume = [layers]part{}, 0, 0
}

// busy reports whether there are samples to be read.
func (v *voice) busy() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.left > 0
}

// Read gives io.EOF when all has been played, until more is set.
func (v *voice) Read(buf []byte) (n int, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for ; n+sampleSize <= len(buf); n += sampleSize {
		if v.left <= 0 {
			return n, io.EOF
		}
		binary.LittleEndian.PutUint16(buf[n:], uint16(int16(v.sample()*math.MaxInt16)))
	}
	return n, nil
}

// sample returns the next one, from -1 to 1.
func (v *voice) sample() float64 {
	pitch, volume := v.step()
	if pitch <= 0 {
		volume = 0 // the last note fades at its own pitch
	} else if pitch != v.pitch {
		v.pitch, v.speed = pitch, hertz(pitch)/sampleRate
	}
	v.volume += min(max(volume-v.volume, -fadeStep), fadeStep)
	_, v.phase = math.Modf(v.phase + v.speed)
	return v.volume * square(v.phase, v.speed)
}

// step moves every part on by one sample, and returns what is to be heard.
func (v *voice) step() (pitch int, volume float64) {
	v.left -= sampleTime
	for l := backgroundLayer; l >= beepLayer; l-- {
		next, playing := v.parts[l].step()
		if !playing {
			continue
		}
		pitch, volume, v.left = next, tuneVolume, linger
		if l == backgroundLayer {
			volume = backgroundVolume
		}
	}
	return pitch, volume
}

func hertz(pitch int) float64 { return 440 * math.Exp2(float64(pitch-69)/12) }

// square returns a square wave whose edges are rounded over a sample on each side (PolyBLEP).
// Sharp edges, which can fall only on a sample, would add tones that are out of tune.
func square(phase, speed float64) float64 {
	sign := 1.0
	if phase >= 0.5 {
		sign, phase = -1, phase-0.5
	}
	fromEdge := min(phase, 0.5-phase)
	if fromEdge >= speed {
		return sign
	}
	x := fromEdge / speed
	return sign * x * (2 - x)
}
