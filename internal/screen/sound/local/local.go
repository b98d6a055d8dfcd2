// Package local runs screens on the process's own terminal, with the machine's sound.
package local

import (
	"os"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/screen/sound/card"
)

// soundVariable chooses how the terminal is to sound, in place of the sound card.
const soundVariable = "HHR_SOUND"

// A Terminal is the process's own. It takes the mute along from one Run to the next. The zero value is ready.
type Terminal struct {
	muted   bool
	chosen  bool // F9 has been pressed, which outweighs both --silent and any file
	flagged bool // --silent was given
}

// Run is crt.Run with the sound card, and with F9 as a mute that is remembered in the track's folder, dir.
func (t *Terminal) Run(call *cli.Call, dir string, screen func(*crt.Console) error) error {
	sound, err := chosenSound(os.Getenv)
	if err != nil {
		return err
	}
	file := openMuteFile(dir)
	if file.found && !t.chosen {
		t.muted = file.muted
	}
	file.keep(t.muted) // a race night's own track inherits it
	t.flagged = call.Silent
	silent := t.muted || t.SilentByFlag()

	options := crt.Options{Mono: call.Mono, ASCII: call.ASCII, Silent: silent, Sound: sound}
	return crt.Run(options, func(c *crt.Console) error {
		if sound == crt.SoundAuto && !overSSH(os.Getenv) {
			speaker := card.New()
			defer speaker.Close()
			c.Speaker = speaker
		}
		c.MuteKey(crt.F9, func(silent bool) {
			t.muted, t.chosen = silent, true
			file.keep(t.muted)
		})
		defer func() { file.keep(t.muted) }() // by then a first save may have made the folder
		return screen(c)
	})
}

// SilentByFlag reports whether --silent, and not F9, has turned the sound off.
func (t *Terminal) SilentByFlag() bool { return t.flagged && !t.chosen && !t.muted }

func chosenSound(getenv func(string) string) (crt.Sound, error) {
	name := getenv(soundVariable)
	if name == "" {
		return crt.SoundAuto, nil
	}
	sound, err := crt.ParseSound(name)
	if err != nil {
		return sound, cli.Usagef("%s in the environment: %w", soundVariable, err)
	}
	return sound, nil
}

// overSSH reports whether the user is elsewhere, so that this machine's speaker is not theirs.
func overSSH(getenv func(string) string) bool {
	return getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != "" || getenv("SSH_CLIENT") != ""
}
