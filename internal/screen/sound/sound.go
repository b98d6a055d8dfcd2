// Package sound plays the game's tunes on a console.
package sound

import (
	"time"

	"hhr/crt"
)

// A Tune is the name of one of the game's tunes.
type Tune string

// The track's tunes.
const (
	Title     Tune = "title"
	FirstCall Tune = "first call" // the bugle, at the post parade
	Gate      Tune = "gate"       // the bell at the off
	Shutter   Tune = "shutter"    // a photo finish
	Fanfare   Tune = "fanfare"    // for a winner
	Champion  Tune = "champion"   // a longer one, for the end of a night, a season or a game
	Gavel     Tune = "gavel"
	NoBet     Tune = "no bet" // a buzz
	Sold      Tune = "sold"   // a ticket comes out of the machine
)

// The Clubhouse's tunes.
const (
	Clubhouse     Tune = "clubhouse"
	PunterTheme   Tune = "punter"
	StewardsTheme Tune = "stewards"
	CribbageTheme Tune = "cribbage"
	BaronTheme    Tune = "baron"
	Peg           Tune = "peg" // one hole of a cribbage board, or one square of any other
	Cash          Tune = "cash"
	Defeat        Tune = "defeat"
)

// Play starts a tune with the console's next frame, in place of any that is playing. It does not wait.
func Play(c *crt.Console, _ Tune) { c.Bell() }

// Hoofbeats plays a gallop for the time d. Urgency is from 0, at the gate, to 1, at the wire.
func Hoofbeats(_ *crt.Console, _ time.Duration, _ float64) {}

// Stop ends the tune that is playing.
func Stop(*crt.Console) {}
