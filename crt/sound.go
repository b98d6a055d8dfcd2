package crt

import "time"

// A Note is one tone, or a rest.
type Note struct {
	Pitch  int // in semitones, as in MIDI: 60 is middle C, and 69 is 440 Hz; 0 is a rest
	Length time.Duration
}

// A Tune is music for one voice.
type Tune struct {
	Name  string // for a Speaker that keeps a record
	Notes []Note // which must not change once played
	Bell  bool   // a terminal that cannot play it rings the bell instead
	// A Background tune is soft, replaces only another of its kind, and is heard
	// only while no other tune plays. It needs a Speaker.
	Background bool
}

// A Speaker sounds for a console in place of its terminal. No method may wait.
type Speaker interface {
	// Play starts a tune, as [Console.Play] describes.
	Play(Tune)
	// Beep sounds the bell, over any tune.
	Beep()
	// Ready reports whether it can be heard. While it cannot, the terminal sounds instead.
	Ready() bool
}

// speakerWait is how long a Speaker has to get ready, from its first use.
const speakerWait = 250 * time.Millisecond

// A soundState is what a console has been asked to sound, and how far it has got.
type soundState struct {
	tune, background *Tune // to start with the next frame
	beep             bool
	started          bool // a tune may be playing

	speakerDue time.Time // the end of speakerWait
	ring       bool      // the terminal owes a bell
	recital    recital
}

// Bell rings with the next frame, unless the console is silent.
func (c *Console) Bell() { c.sound.beep = !c.Silent }

// Play starts t with the next frame, in place of any tune that is playing,
// unless the console is silent. It does not wait. The zero Tune stops the music.
func (c *Console) Play(t Tune) {
	if t.Background {
		c.sound.background = &t
	} else {
		c.sound.tune, c.sound.background = &t, nil
	}
}

// addSound starts what has been asked for, and adds the terminal's part to f.
// The next frame is expected at nextFrame, unless that is the zero time.
func (c *Console) addSound(f *Frame, nextFrame time.Time) {
	s := &c.sound
	if c.Silent {
		c.hush()
		return
	}
	if s.tune != nil {
		c.startTune(*s.tune)
	}
	if s.background != nil && c.Speaker != nil {
		c.speaker().Play(*s.background)
		s.started = true
	}
	if s.beep {
		c.startBeep()
	}
	s.tune, s.background, s.beep = nil, nil, false

	switch {
	case !s.ring && len(s.recital.notes) == 0:
	case c.Speaker != nil && c.Speaker.Ready():
		s.ring, s.recital.notes = false, nil
	case !c.Now().Before(s.speakerDue):
		sound := c.terminalSound()
		f.Bell, s.ring = s.ring && sound != SoundNone, false
		f.music = s.recital.next(sound, c.Now(), nextFrame)
	}
}

func (c *Console) startTune(t Tune) {
	s := &c.sound
	if c.Speaker != nil && (s.started || len(t.Notes) > 0) {
		c.speaker().Play(t)
	}
	sound := c.terminalSound()
	s.recital.start(sound, t.Notes)
	s.started = len(t.Notes) > 0
	s.ring = s.ring || t.Bell && !sound.musical()
	s.beep = s.beep && !t.Bell // one call for attention is enough
}

func (c *Console) startBeep() {
	if c.Speaker != nil {
		c.speaker().Beep()
	}
	c.sound.ring = true
}

// speaker returns the Speaker, and notes its first use.
func (c *Console) speaker() Speaker {
	if c.sound.speakerDue.IsZero() {
		c.sound.speakerDue = c.Now().Add(speakerWait)
	}
	return c.Speaker
}

// hush stops what is playing, and forgets what was to come.
func (c *Console) hush() {
	c.startTune(Tune{})
	s := &c.sound
	s.tune, s.background, s.beep, s.ring = nil, nil, false, false
}

// soundDue returns when addSound next has work to do, or the zero time.
func (c *Console) soundDue() time.Time {
	s := &c.sound
	switch {
	case !s.ring && len(s.recital.notes) == 0:
		return time.Time{}
	case s.ring, c.Now().Before(s.speakerDue):
		return s.speakerDue
	}
	return s.recital.due
}

// A musician is a Driver whose terminal may have more than a bell.
type musician interface{ Sound() Sound }

// terminalSound returns how the display sounds. Unless its driver says, it has a bell.
func (c *Console) terminalSound() Sound {
	d, says := c.driver.(musician)
	if !says {
		return SoundBell
	}
	return d.Sound()
}
