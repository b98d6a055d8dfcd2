package crt

import (
	"fmt"
	"math"
	"slices"
	"time"
)

const octave = 12 // semitones

// A recital is a tune on its way to a terminal. A terminal cannot be told to
// stop, so it is sent only the notes that it is about to play.
type recital struct {
	notes []Note    // those not yet sent
	at    time.Time // when the first of them should begin
	due   time.Time // when to send more; zero for with the next frame
	shift int       // semitones added for DECPS
}

// start replaces the notes that have not been sent.
func (r *recital) start(s Sound, notes []Note) {
	r.notes, r.due = nil, time.Time{}
	if s.musical() {
		r.notes, r.shift = notes, decpsShift(notes)
	}
}

// next returns what is to be sent now, after a frame.
func (r *recital) next(s Sound, now, nextFrame time.Time) []byte {
	switch {
	case len(r.notes) == 0, now.Before(r.due):
		return nil
	case s == SoundANSI:
		return r.nextANSI(now)
	case s == SoundDECPS:
		return r.nextDECPS(now, nextFrame)
	}
	r.notes = nil
	return nil
}

// take returns the next note, and counts it as sent.
func (r *recital) take() Note {
	n := r.notes[0]
	r.notes, r.at = r.notes[1:], r.at.Add(n.Length)
	return n
}

const (
	// ansiLead is the least music that a terminal has in hand, against delays on the line.
	ansiLead = 250 * time.Millisecond
	// MB plays in the background, and ML leaves no gaps of its own. The better
	// known ESC [ M will not do, for it also deletes a line.
	ansiMusicOn  = csi + "|MBML"
	ansiMusicOff = "\x0e\x0f"
)

func (r *recital) nextANSI(now time.Time) []byte {
	r.at = later(r.at, now)
	var play []byte
	for len(r.notes) > 0 && r.at.Sub(now) < 2*ansiLead {
		play = appendANSINote(play, r.take())
	}
	r.due = r.at.Add(-ansiLead)
	if len(play) == 0 {
		return nil
	}
	return slices.Concat([]byte(ansiMusicOn), play, []byte(ansiMusicOff))
}

var noteNames = [octave]string{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}

// appendANSINote writes n in the PLAY language, where a note lasts 240 seconds over its tempo times its length.
func appendANSINote(b []byte, n Note) []byte {
	const (
		minTempo, maxTempo = 32, 255
		maxLength          = 64
		lowC               = 36 // SyncTERM's O0 C, which is an octave above GW-BASIC's
		topOctave          = 5
	)
	if n.Length <= 0 {
		return b
	}
	product := 240 / n.Length.Seconds()
	length := min(math.Ceil(product/maxTempo), maxLength)
	tempo := min(max(math.Round(product/length), minTempo), maxTempo)
	if n.Pitch <= 0 {
		return fmt.Appendf(b, "T%.0fP%.0f", tempo, length)
	}
	inOctave := min(max((n.Pitch-lowC)/octave, 0), topOctave)
	return fmt.Appendf(b, "T%.0fO%d%s%.0f", tempo, inOctave, noteNames[n.Pitch%octave], length)
}

const (
	decpsTick             = time.Second / 32 // the unit of a note's length
	decpsMaxTicks         = 4                // the longest that a note may keep a key's echo waiting
	decpsLowest, decpsTop = 72, 96           // C5 and C7
	decpsVolume           = 3                // of 7
	decpsLateness         = 2 * decpsTick    // the most that the notes after a late one make up
)

// nextDECPS sends one note. The terminal shows nothing while it plays, so the
// note is cut to end before the next frame, or else waits to follow that frame.
func (r *recital) nextDECPS(now, nextFrame time.Time) []byte {
	if now.Sub(r.at) > decpsLateness {
		r.at = now
	}
	for len(r.notes) > 0 && r.notes[0].Pitch <= 0 {
		r.take()
	}
	r.due = r.at
	if len(r.notes) == 0 || now.Before(r.at) {
		return nil
	}
	ticks := min(max(int(r.notes[0].Length.Round(decpsTick)/decpsTick), 1), decpsMaxTicks)
	if !nextFrame.IsZero() {
		ticks = min(ticks, int(nextFrame.Sub(now)/decpsTick))
	}
	if ticks < 1 {
		r.due = time.Time{}
		return nil
	}
	pitch := r.take().Pitch + r.shift
	for pitch > decpsTop {
		pitch -= octave
	}
	r.at = later(r.at, now.Add(time.Duration(ticks)*decpsTick))
	r.due = r.at
	return fmt.Appendf(nil, csi+"%d;%d;%d,~", decpsVolume, ticks, pitch-decpsLowest+1)
}

// decpsShift returns the whole octaves, in semitones, that lift every note to one that DECPS has.
func decpsShift(notes []Note) int {
	shift := 0
	for _, n := range notes {
		for n.Pitch > 0 && n.Pitch+shift < decpsLowest {
			shift += octave
		}
	}
	return shift
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
