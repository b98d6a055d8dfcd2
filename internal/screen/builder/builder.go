// Package builder is the full-screen side of TRACK: the course, the programs,
// the horses, the house rules, the printer and the reset.
//
// Each editor works on a draft, and saves it by giving the Marshall's commands
// to an office. So the same editors serve RACES; see [OfficeItems].
package builder

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

// A builder is the Marshall's session, while it changes the track.
type builder struct {
	*session.Session
	message string // what has just been saved, for the screen that is returned to
}

var help = phrase.Help("builder")

// noteOn returns the note on one line of a screen.
func noteOn(screen, label string) string { return help(screen + ": " + label) }

// The colours of a message's label.
var (
	good    = crt.Black.On(crt.Green)
	warning = crt.Black.On(crt.Yellow)
)

const messageRow = widgets.KeyRow - 1

func (b *builder) drawMessage(label string, a crt.Attr, words string) {
	x := b.C.Print(1, messageRow, a, label)
	b.C.Print(x+1, messageRow, widgets.Bright, words)
}

// save gives commands in turn, up to the first that is refused. If none is, it leaves a message.
func (b *builder) save(message string, commands ...game.Command) error {
	err := b.DoAll(commands...)
	if err == nil {
		b.message = message
	}
	return err
}
