package remote

import (
	"cmp"
	"strconv"
	"time"

	"hhr/crt"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/line"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/picture"
	"hhr/internal/screen/raceview"
)

// saveGap is the least time between two saves of a session's preferences. Each is a line in LOGINS, and F9 repeats.
const saveGap = 3 * time.Second

// An output is a terminal, with its player's choices of speed, picture and sound. It implements signin.Display.
// The console is never given a Speaker, so all its sound goes down the line.
type output struct {
	*terminal
	console *crt.Console
	chooser picture.Chooser

	current logins.Preferences
	unsaved logins.Preferences // chosen on a screen; what flags say is never saved
	grant   *auth.Grant        // nil until the player is known
	savedAt time.Time

	silentByFlag bool
}

func newOutput(c *crt.Console, t *terminal, flags logins.Preferences) *output {
	o := &output{terminal: t, console: c, silentByFlag: flags.IsSilent()}
	o.apply(flags)
	c.MuteKey(crt.F9, func(silent bool) {
		o.SetSilent(silent)
		c.WakeIn(0) // for a screen that says whether sound is on
	})
	return o
}

// Quality says how good a picture the terminal can be sent just now.
func (o *output) Quality() raceview.Quality {
	o.followSpeed()
	if o.paced() {
		return o.chooser.ChoosePaced(time.Now(), o.mode(), o.pacer.Baud().Bytes(), o.budget.Share())
	}
	return o.chooser.Choose(time.Now(), o.mode(), o.meter.Speed(), o.budget.Share())
}

func (o *output) mode() picture.Mode {
	mode, _ := picture.ModeNamed(o.current.Picture)
	return mode
}

// Picture implements signin.Display.
func (o *output) Picture() (picture.Mode, raceview.Quality) { return o.mode(), o.Quality() }

// SetPicture implements signin.Display.
func (o *output) SetPicture(mode picture.Mode) {
	o.chooser = picture.Chooser{}
	o.choose(logins.Preferences{Picture: string(mode)})
}

// SetBaud implements signin.Display.
func (o *output) SetBaud(baud line.Baud) { o.choose(logins.Preferences{Baud: baud.String()}) }

// Sound implements signin.Display.
func (o *output) Sound() (chosen, inUse crt.Sound) {
	chosen, _ = crt.ParseSound(o.current.Sound) // without a choice it gives SoundAuto
	return chosen, o.terminal.Sound()
}

// SetSound implements signin.Display.
func (o *output) SetSound(sound crt.Sound) { o.choose(logins.Preferences{Sound: sound.String()}) }

// SetSilent implements signin.Display.
func (o *output) SetSilent(silent bool) {
	o.silentByFlag = false
	o.choose(logins.Preferences{Silent: strconv.FormatBool(silent)})
}

// SilentByFlag reports whether --silent, and not the player's own choice, has turned the sound off.
func (o *output) SilentByFlag() bool { return o.silentByFlag }

// remember takes up the player's preferences, where this connection has not overruled them.
// It saves changes from then on, and the last of them when stop is called.
func (o *output) remember(grant *auth.Grant) (stop func()) {
	o.grant = grant
	saved := grant.Account().Preferences
	o.apply(o.current.Or(saved))
	o.silentByFlag = o.silentByFlag && !saved.IsSilent()
	o.save()
	return o.save
}

func (o *output) choose(p logins.Preferences) {
	o.apply(p.Or(o.current))
	o.unsaved = p.Or(o.unsaved)
	if time.Since(o.savedAt) >= saveGap {
		o.save()
	}
}

func (o *output) apply(p logins.Preferences) {
	o.current = p
	o.console.Silent = p.IsSilent()
	stated, _ := line.ParseBaud(p.Baud) // without a choice it gives Automatic
	if stated != o.stated {
		o.stated = stated
		o.pace(stated)
	}
	o.applySound()
}

// applySound gives the bell in place of tunes to a line that has no room for them.
func (o *output) applySound() {
	chosen, _ := o.Sound()
	sound := cmp.Or(chosen, o.guess)
	if sound != crt.SoundNone && o.paced() && picture.NeedsLanes(o.pacer.Baud().Bytes()) {
		sound = crt.SoundBell
	}
	o.terminal.SetSound(sound)
}

// save keeps what it cannot save for the next time. The host's log has any trouble with the disk.
func (o *output) save() {
	if o.grant == nil || o.unsaved == (logins.Preferences{}) {
		return
	}
	o.savedAt = time.Now()
	if o.grant.Prefer(o.unsaved) == nil {
		o.unsaved = logins.Preferences{}
	}
}
