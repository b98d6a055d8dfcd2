// Package screen plays Punter on a console, in the manner of the racing pages
// of a teletext service.
package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
)

const title = "Punter"

// Game is Punter, for the Clubhouse.
type Game struct{}

// Info describes the game.
func (Game) Info() clubhouse.Info {
	return clubhouse.Info{
		Name: "punter", Key: 'P', Title: title, Players: "1 to 4 players",
		Blurb: "A British flat season against the bookmaker. Read the form, pay the tipster, own a horse or two, and try to keep your shirt.",
		Picture: []string{
			`┌──────────────────────────────────┐`,
			`│ DONCASTER  7F  Going: Firm       │`,
			`│ 1  0312L1  Tin Tack          6/4 │`,
			`│ 2  240013  Hobnail           7/2 │`,
			`│ 3  L04L0L  Wooden Spoon     33/1 │`,
			`└─────┬──────────────────────┬─────┘`,
		},
	}
}

// Check reads a saved game.
func (Game) Check(storage *clubhouse.Storage, name string) error {
	return storage.LoadSave(name, func(text []byte) error {
		_, err := punter.Load(text)
		return err
	})
}

// A set is the television on which one visit is played.
type set struct {
	*crt.Console
	visit    *clubhouse.Env
	autosave *clubhouse.Autosave
	game     *punter.Game // nil if there is none to carry on
	seed     uint64       // for the next new game
	menu     int          // which of the race card's menus is on show
}

// Play shows the title page, and plays until the players leave.
func (Game) Play(v *clubhouse.Env) (err error) {
	s := &set{Console: v.Console, visit: v, seed: v.Seed}
	s.autosave, err = v.OpenAutosave("GAME", func(text []byte) (err error) {
		s.game, err = punter.Load(text)
		return err
	})
	if err != nil {
		return err
	}
	return betscreen.Lobby(s.titlePage, map[crt.Key]func() error{
		'C': s.play,
		'N': s.playAfresh,
		'B': func() error { return v.ShowBest(title) },
	})
}

func (s *set) playAfresh() error {
	if err := s.start(); err != nil {
		return err
	}
	return s.play()
}

func (s *set) titlePage() (crt.Key, error) {
	s.header(600, title, rulesHelp)
	s.Fill(crt.Rows(1, 6), onBand(crt.White), ' ')
	betscreen.Banner(s.Console, 2, onBand(crt.Yellow), "PUNTER")
	s.Center(5, onBand(crt.LightCyan), "Ninety races. Fifteen courses. One bookmaker, and he has a yacht.")
	s.Paragraph(crt.Area(8, 8, 64, 7), crt.LightCyan, introduction)
	menu := &crt.Menu{X: 18, Y: 16, Width: 44, Items: []crt.Item{{Key: 'N', Label: "New game"}, {Key: 'B', Label: "Best results"}}}
	if g := s.game; g != nil {
		label := fmt.Sprintf("Carry on: season %d, race %d", g.Season(), g.RaceOfSeason())
		menu.Items = append([]crt.Item{{Key: 'C', Label: label}}, menu.Items...)
	}
	s.foot("Enter Choose", "F1 How to play", "Esc Leave")
	return s.Select(menu)
}

func (s *set) save() error { return s.autosave.Save(s.game.Save()) }

// commit finishes a move: it saves the game, or says why the move was refused.
// Its errors end the visit.
func (s *set) commit(refusal error) error {
	if refusal != nil {
		return s.refuse(refusal)
	}
	return s.save()
}

func (s *set) refuse(refusal error) error { return s.Alert("SORRY", refusal.Error()) }

// play shows whichever page the game is waiting at, until Esc or the end.
func (s *set) play() (err error) {
	for err == nil && s.game != nil {
		switch s.game.Phase {
		case punter.Betting:
			err = s.raceCard()
		case punter.WeighedIn:
			err = s.showResult()
		case punter.SeasonOver:
			err = s.showSeason()
		case punter.GameOver:
			err = s.showEnding()
		}
	}
	return err
}
