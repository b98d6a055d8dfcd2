// Package screen plays Steward's Enquiry on a console.
package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("stewards")

const title = "Steward's Enquiry"

// Game is Steward's Enquiry, for the Clubhouse.
var Game = clubhouse.Game{
	Name: "stewards", Key: 'S', Title: title, Players: "1 to 8 players",
	Blurb: "A quick party game. " +
		"Buy a stable, back a horse, shout it home, and hope that the stewards were looking the other way.",
	Picture: []string{
		`▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼`,
		`                                  ▀▄`,
		`                   ▄▄▄3▄▄█▄       ▀▄`,
		`     ▄▄▄7▄▄█▄     ▀▄▀▀▀▀▀▄        ▀▄`,
		`    ▀ █▀▀▀█                       ▀▄`,
		`╤═══╤═══╤═══╤═══╤═══╤═══╤═══╤═══╤═══╤`,
	},
	Play: play, Check: check,
}

// check reads a stable's file, or a saved game.
func check(storage *clubhouse.Storage, name string) error {
	for stable := range stewards.Stables {
		if name == stewards.StableFile(stable) {
			return checkStable(storage, name)
		}
	}
	return clubhouse.SaveCheck(stewards.Load)(storage, name)
}

// A session is the game on one console, from its title page until the players leave.
type session struct {
	*crt.Console
	env      *clubhouse.Env
	autosave *clubhouse.Autosave
	names    stewards.Names
	game     *stewards.Game // nil if there is none to carry on
	seed     uint64         // for the next new game
}

// play shows the title page, and plays games until the players leave.
func play(env *clubhouse.Env) (err error) {
	s := &session{Console: env.Console, env: env, seed: env.Seed}
	s.drawTitle()
	if err := s.readStables(); err != nil {
		return err
	}
	s.autosave, s.game, err = clubhouse.OpenAutosave(env, "GAME", stewards.Load)
	if err != nil {
		return err
	}
	sound.Play(s.Console, sound.StewardsTheme)
	var menu crt.Menu
	return crt.SkipEsc(widgets.PickMenu(s.Console, &menu, func() { menu = s.titlePage() }, s.choose))
}

func (s *session) choose(key crt.Key) error {
	sound.Stop(s.Console)
	switch key {
	case 'B':
		return s.env.ShowBest(title)
	case 'S':
		return s.showStables()
	case 'N':
		if err := s.start(); err != nil {
			return err
		}
	}
	return s.playGame()
}

func (s *session) drawTitle() {
	s.clearToGrass()
	poster.Banner(s.Console, 3, s.onGrass(crt.Yellow), "STEWARD'S")
	poster.Banner(s.Console, 6, s.onGrass(crt.White), "ENQUIRY")
	for i, x := range []int{3, 12, 21, 31, 40, 50, 59, 68} {
		s.drawHorse(x, 17+i%2*3, i, i/2)
	}
}

// titlePage draws the title page, and returns its menu.
func (s *session) titlePage() crt.Menu {
	s.drawTitle()
	s.Help(title, help("rules"))
	items := []crt.Item{
		{Key: 'N', Label: "New game"}, {Key: 'S', Label: "Stables and their horses"}, {Key: 'B', Label: "Best results"},
	}
	if g := s.game; g != nil {
		label := fmt.Sprintf("Carry on: race %d of %d", g.Race, g.Races)
		items = slices.Insert(items, 0, crt.Item{Key: 'C', Label: label})
	}
	s.panel(crt.Area(19, 10, 42, len(items)+2), "")
	s.showKeys("Enter Choose", "F1 How to play", "Esc Leave")
	return crt.Menu{X: 22, Y: 11, Width: 36, Items: items}
}

// start sets up a new game. Any old one stays until the last question is answered.
func (s *session) start() error {
	if s.game != nil && s.game.Phase < stewards.Over {
		if err := betscreen.ConfirmNewGame(s.Console); err != nil {
			return err
		}
	}
	page := func(height int) {
		s.page("A NEW GAME", "", help("start"))
		s.panel(crt.Area(12, 6, 56, height), "")
	}
	count := func(question string, n *int, most int) func() error {
		return func() (err error) {
			page(10)
			s.showKeys("Enter Accept", "F1 Help", "Esc Back")
			*n, err = betscreen.Count(s.Console, 24, 8, fmt.Sprintf(question, most), *n, most)
			return err
		}
	}
	var races, players int
	names := make([]string, stewards.MaxPlayers)
	names[0] = s.env.Player
	err := widgets.Steps(
		count("How many races (1-%d)?", &races, stewards.MaxRaces),
		count("How many players (1-%d)?", &players, stewards.MaxPlayers),
		func() error {
			page(players + 6)
			s.Center(7, crt.Yellow, "Who is playing?")
			return betscreen.Names(s.Console, 21, 9, stewards.NameWidth, names[:players])
		},
	)
	if err != nil {
		return err
	}
	s.game, err = stewards.New(s.seed, races, names[:players], s.names)
	if err != nil {
		return err
	}
	s.seed += 1 << 32
	return s.save()
}

func (s *session) save() error { return s.autosave.Save(s.game.Save()) }

// playGame shows whichever screen the game is waiting at, until Esc. One game's end
// leads straight to the next.
func (s *session) playGame() (err error) {
	s.game.Names = s.names // as last read from the title page
	for err == nil {
		switch s.game.Phase {
		case stewards.Buying:
			err = s.offerStable()
		case stewards.News:
			err = s.showNews()
		case stewards.Betting:
			err = s.takeBet()
		case stewards.Off:
			err = s.runRace()
		case stewards.Result:
			err = s.showResult()
		default:
			if err = s.showEnding(); err == nil {
				err = s.start()
			}
		}
	}
	return err
}

// waitToGoOn waits for any key. Esc gives crt.ErrEsc.
func (s *session) waitToGoOn(label string) error {
	s.showKeys("Enter "+label, "F1 Help", "Esc Title page")
	_, err := widgets.EscAsError(s.Key())
	return err
}
