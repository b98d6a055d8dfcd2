// Package screen plays Steward's Enquiry on a console: a village fête of a
// game, all grass and bunting.
package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
)

const title = "Steward's Enquiry"

// Game is Steward's Enquiry, for the Clubhouse.
type Game struct{}

// Info describes the game.
func (Game) Info() clubhouse.Info {
	return clubhouse.Info{
		Name: "stewards", Key: 'S', Title: title, Players: "1 to 8 players",
		Blurb: "A quick party game. Buy a stable, back a horse, shout it home, and hope that the stewards were looking the other way.",
		Picture: []string{
			`▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼ ▼`,
			`                                  ▀▄`,
			`                   ▄▄▄3▄▄█▄       ▀▄`,
			`     ▄▄▄7▄▄█▄     ▀▄▀▀▀▀▀▄        ▀▄`,
			`    ▀ █▀▀▀█                       ▀▄`,
			`╤═══╤═══╤═══╤═══╤═══╤═══╤═══╤═══╤═══╤`,
		},
	}
}

// Check reads a stable's file, or a saved game.
func (Game) Check(storage *clubhouse.Storage, name string) error {
	var names stewards.Names
	for stable := range names {
		if name == stewards.StableFile(stable) {
			return checkStable(storage, name)
		}
		names[stable] = stewards.StockHorses(stable)
	}
	return storage.LoadSave(name, func(text []byte) error {
		_, err := stewards.Load(text, names)
		return err
	})
}

// A party is one visit to the game.
type party struct {
	*crt.Console
	visit    *clubhouse.Env
	autosave *clubhouse.Autosave
	names    stewards.Names
	game     *stewards.Game // nil if there is none to carry on
	seed     uint64         // for the next new game
}

// Play shows the title page, and plays games until the players leave.
func (Game) Play(v *clubhouse.Env) (err error) {
	p := &party{Console: v.Console, visit: v, seed: v.Seed}
	p.drawTitle()
	if err := p.readStables(); err != nil {
		return err
	}
	p.autosave, err = v.OpenAutosave("GAME", func(text []byte) (err error) {
		p.game, err = stewards.Load(text, p.names)
		return err
	})
	if err != nil {
		return err
	}
	return betscreen.Lobby(p.titlePage, map[crt.Key]func() error{
		'C': p.play,
		'N': p.playAfresh,
		'S': p.showStables,
		'B': func() error { return v.ShowBest(title) },
	})
}

func (p *party) playAfresh() error {
	if err := p.start(); err != nil {
		return err
	}
	return p.play()
}

func (p *party) drawTitle() {
	p.field()
	betscreen.Banner(p.Console, 3, p.ink(crt.Yellow), "STEWARD'S")
	betscreen.Banner(p.Console, 6, p.ink(crt.White), "ENQUIRY")
	for i, x := range []int{3, 12, 21, 31, 40, 50, 59, 68} {
		p.drawHorse(x, 17+i%2*3, i, i/2)
	}
}

func (p *party) titlePage() (crt.Key, error) {
	p.drawTitle()
	p.Help(title, rulesHelp)
	menu := &crt.Menu{X: 22, Y: 11, Width: 36, Items: []crt.Item{
		{Key: 'N', Label: "New game"}, {Key: 'S', Label: "Stables and their horses"}, {Key: 'B', Label: "Best results"},
	}}
	if g := p.game; g != nil {
		menu.Items = append([]crt.Item{{Key: 'C', Label: fmt.Sprintf("Carry on: race %d of %d", g.Race, g.Races)}}, menu.Items...)
	}
	p.board(crt.Area(19, 10, 42, len(menu.Items)+2), "")
	p.foot("Enter Choose", "F1 How to play", "Esc Leave")
	return p.Select(menu)
}

// start sets up a new game. Any old one stays until the last question is answered.
func (p *party) start() error {
	if p.game != nil && p.game.Phase < stewards.Over {
		if err := betscreen.Insist(p.Console, betscreen.GiveUp); err != nil {
			return err
		}
	}
	page := func(height int) crt.Rect {
		p.page("A NEW GAME", "", startHelp)
		return p.board(crt.Area(12, 6, 56, height), "")
	}
	count := func(question string, n *int, most int) func() error {
		return func() (err error) {
			page(10)
			p.foot("Enter Accept", "F1 Help", "Esc Back")
			*n, err = betscreen.Count(p.Console, 24, 8, fmt.Sprintf(question, most), *n, most)
			return err
		}
	}
	var races, players int
	names := make([]string, stewards.MaxPlayers)
	names[0] = p.visit.Player
	err := betscreen.Interview(
		count("How many races (1-%d)?", &races, stewards.MaxRaces),
		count("How many players (1-%d)?", &players, stewards.MaxPlayers),
		func() error {
			page(players + 8)
			p.Center(7, crt.Yellow, "Who is playing?")
			return betscreen.Names(p.Console, 21, 9, stewards.NameWidth, names[:players])
		},
	)
	if err != nil {
		return err
	}
	if p.game, err = stewards.New(p.seed, races, names[:players], p.names); err != nil {
		return err
	}
	p.seed += 1 << 32
	return p.save()
}

func (p *party) save() error { return p.autosave.Save(p.game.Save()) }

// play shows whichever screen the game is waiting at, until Esc. One game's end
// leads straight to the next.
func (p *party) play() (err error) {
	for err == nil {
		switch p.game.Phase {
		case stewards.Buying:
			err = p.offerStable()
		case stewards.News:
			err = p.showNews()
		case stewards.Betting:
			err = p.takeBet()
		case stewards.Off:
			err = p.runRace()
		case stewards.Result:
			err = p.showResult()
		default:
			if err = p.showEnding(); err == nil {
				err = p.start()
			}
		}
	}
	return err
}

// proceed waits for the page to be read.
func (p *party) proceed(label string) error {
	p.foot("Enter "+label, "F1 Help", "Esc Title page")
	key, err := p.Key()
	if key == crt.Esc {
		return crt.ErrEsc
	}
	return err
}
