package crt

import "time"

// noticeTime is how long SOUND OFF or SOUND ON stays on show.
const noticeTime = 1500 * time.Millisecond

// A muteSwitch is the key that turns Console.Silent over.
type muteSwitch struct {
	key         Key
	changed     func(silent bool)
	noticeUntil time.Time // zero if no notice is on show
}

// MuteKey makes key turn Silent on and off, on every screen, with a brief
// notice. No wait reports the key. Each press calls changed, unless that is nil.
func (c *Console) MuteKey(key Key, changed func(silent bool)) {
	c.mute.key, c.mute.changed = key, changed
}

func (c *Console) toggleMute() {
	c.Silent = !c.Silent
	c.mute.noticeUntil = c.Now().Add(noticeTime)
	c.Flush() // before changed, which may go to the disk
	if c.mute.changed != nil {
		c.mute.changed(c.Silent)
	}
}

// showsMute reports whether the notice is still to be shown.
func (c *Console) showsMute() bool {
	m := &c.mute
	if !m.noticeUntil.IsZero() && !c.Now().Before(m.noticeUntil) {
		m.noticeUntil = time.Time{}
	}
	return !m.noticeUntil.IsZero()
}

// drawMute draws the notice, and returns the function that takes it off again.
func (c *Console) drawMute() (undo func()) {
	text, colors := "  SOUND ON   ", Black.On(Green)
	if c.Silent {
		text, colors = "  SOUND OFF  ", White.On(Red)
	}
	corner := Area(Width-len(text), 0, len(text), 1)
	undo = c.keep(corner)
	c.Print(corner.X, corner.Y, colors, text)
	return undo
}
