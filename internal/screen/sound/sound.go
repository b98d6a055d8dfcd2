// Package sound plays the game's tunes on a console.
package sound

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"hhr/crt"
	"hhr/internal/screen/sound/play"
	"hhr/internal/text/phrase"
)

// A Tune is the name of one of the game's tunes, and its heading in data/tunes/tunes.txt.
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
	NoBet     Tune = "no bet"  // a buzz
	Sold      Tune = "sold"    // a ticket comes out of the machine
	Lullaby   Tune = "lullaby" // a foal is born
	NewYear   Tune = "new year"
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

// worthABell lists the tunes for which a terminal that has only a bell rings it.
var worthABell = []Tune{FirstCall, Gate, Fanfare, Champion, Gavel, NoBet, Defeat}

const tunesFile = "tunes/tunes.txt"

var scores = phrase.LoadFile[Tune](tunesFile)

// tunes panics if one cannot be read: they are part of the program, and tested with it.
var tunes = sync.OnceValue(func() map[Tune]crt.Tune {
	all := map[Tune]crt.Tune{}
	for name, lines := range scores() {
		notes, err := play.Parse(strings.Join(lines, " "))
		if err != nil {
			panic(fmt.Errorf("data/%s, [%s]: %w", tunesFile, name, err))
		}
		all[name] = crt.Tune{Name: string(name), Notes: notes, Bell: slices.Contains(worthABell, name)}
	}
	return all
})

// Play starts a tune with the console's next frame, in place of any that is playing. It does not wait.
func Play(c *crt.Console, t Tune) { c.Play(tunes()[t]) }

// Stop ends the tune that is playing, and the hoofbeats.
func Stop(c *crt.Console) { c.Play(crt.Tune{}) }
