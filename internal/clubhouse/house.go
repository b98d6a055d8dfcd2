package clubhouse

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/text/paper"
)

// Each game keeps its best results in CLUB/GAME in the track's folder, and the rest below that.
const (
	savesFolder  = "SAVES"  // the local player's
	guestsFolder = "GUESTS" // a folder of saves for each remote player
	filesFolder  = "FILES"  // what the players edit
)

// A House is the Clubhouse of one track. It is safe for concurrent use.
type House struct {
	Dir   string // the track's folder
	Games []Game
	Pace  time.Duration
	// Seed returns the seed for a visit. If it is nil, chance is unguessable.
	Seed func() uint64
}

// A Guest is someone who comes to the Clubhouse.
type Guest struct {
	Name string
	// Remote names a remote player's own folder, and must be safe to use as
	// one. It is empty for the local player.
	Remote string
	// Print becomes the Visit's; optional.
	Print func(*paper.Doc) error
}

// Find returns the game that --game NAME means.
func (h *House) Find(name string) (Game, error) {
	var names []string
	for _, g := range h.Games {
		if strings.EqualFold(g.Info().Name, name) {
			return g, nil
		}
		names = append(names, g.Info().Name)
	}
	return nil, fmt.Errorf("there is no game %q: choose from %s", name, strings.Join(names, ", "))
}

// Play plays one game, and puts the screen back afterwards.
func (h *House) Play(c *crt.Console, game Game, guest Guest, args []string) error {
	defer c.Save()()
	c.Clear(crt.LightGray)
	c.Help("", "")
	v := h.visit(c, game.Info(), guest)
	v.Args, v.Seed = args, rand.Uint64()
	if h.Seed != nil {
		v.Seed = h.Seed()
	}
	return crt.SkipEsc(game.Play(v))
}

func (h *House) visit(c *crt.Console, info Info, guest Guest) *Visit {
	local := guest.Remote == ""
	shelf := func(limits Limits, path ...string) *Shelf {
		return &Shelf{medium: folder{path: h.path(info, path...), hidden: !local}, limits: limits}
	}
	v := &Visit{
		Console: c, Player: guest.Name, Local: local, Print: guest.Print, Pace: h.Pace,
		Saves: shelf(LocalLimits, savesFolder), Files: shelf(LocalLimits, filesFolder), Scores: &Scores{shelf: shelf(LocalLimits)},
	}
	if !local {
		v.Saves, v.Files.readOnly = shelf(RemoteLimits, guestsFolder, guest.Remote), true
	}
	return v
}

func (h *House) path(info Info, below ...string) string {
	return filepath.Join(h.Dir, "CLUB", strings.ToUpper(info.Name), filepath.Join(below...))
}
