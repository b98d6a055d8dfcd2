// Package screen plays Punter on a console, in the manner of the racing pages
// of a teletext service.
package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("punter")

const title = "Punter"

// Game is Punter, for the Clubhouse.
var Game = clubhouse.Game{
	Name: "punter", Key: 'P', Title: title, Players: "1 to 4 players",
	Blurb: "A British flat season against the bookmaker. " +
		"Read the form, pay the tipster, own a horse or two, and try to keep your shirt.",
	Picture: []string{
		`┌──────────────────────────────────┐`,
		`│ DONCASTER  7F  Going: Firm       │`,
		`│ 1  0312L1  Tin Tack          6/4 │`,
		`│ 2  240013  Hobnail           7/2 │`,
		`│ 3  L04L0L  Wooden Spoon     33/1 │`,
		`└─────┬──────────────────────┬─────┘`,
	},
	Play: play, Check: clubhouse.SaveCheck(punter.Load),
}

// A session is the game on one console, from its title page until the players leave.
type session struct {
	*crt.Console
	env      *clubhouse.Env
	autosave *clubhouse.Autosave
	game     *punter.Game // nil if there is none to carry on
	seed     uint64       // for the next new game
	menu     int          // which of the race card's menus is on show
}

// play shows the credits and the title page, and plays until the players leave.
func play(env *clubhouse.Env) (err error) {
	s := &session{Console: env.Console, env: env, seed: env.Seed}
	s.autosave, s.game, err = clubhouse.OpenAutosave(env, "GAME", punter.Load)
	if err != nil {
		return err
	}
	if err := s.showCredits(); err != nil {
		return err
	}
	var menu crt.Menu
	return crt.SkipEsc(widgets.PickMenu(s.Console, &menu, func() { menu = s.titlePage() }, s.choose))
}

func (s *session) choose(key crt.Key) error {
	switch key {
	case 'B':
		return s.env.ShowBest(title)
	case 'N':
		if err := s.start(); err != nil {
			return err
		}
	}
	return s.playGame()
}

// titlePage draws the title page, and returns its menu.
func (s *session) titlePage() crt.Menu {
	s.header(600, title, help("rules"))
	s.Fill(crt.Rows(1, 6), onBand(crt.White), ' ')
	poster.Banner(s.Console, 2, onBand(crt.Yellow), "PUNTER")
	s.Center(5, onBand(crt.LightCyan), "Ninety races. Fifteen courses. One bookmaker, and he has a yacht.")
	s.Paragraph(crt.Area(8, 8, 64, 7), crt.LightCyan, help("introduction"))
	items := []crt.Item{{Key: 'N', Label: "New game"}, {Key: 'B', Label: "Best results"}}
	if g := s.game; g != nil {
		label := fmt.Sprintf("Carry on: season %d, race %d", g.Season(), g.RaceOfSeason())
		items = slices.Insert(items, 0, crt.Item{Key: 'C', Label: label})
	}
	s.showKeys("Enter Choose", "F1 How to play", "Esc Leave")
	return crt.Menu{X: 18, Y: 16, Width: 44, Items: items}
}

func (s *session) save() error { return s.autosave.Save(s.game.Save()) }

// commit finishes a move: it plays its tune and saves the game, or says why the
// move was refused. Its errors end the session.
func (s *session) commit(refusal error, tune sound.Tune) error {
	if refusal != nil {
		return s.refuse(refusal)
	}
	sound.Play(s.Console, tune)
	return s.save()
}

// confirmMove makes a move, unless there is a refusal or the player says no.
func (s *session) confirmMove(refusal error, question string, tune sound.Tune, move func() error) error {
	if refusal != nil {
		return s.refuse(refusal)
	}
	if yes, err := s.Confirm(question); err != nil || !yes {
		return err
	}
	return s.commit(move(), tune)
}

func (s *session) refuse(refusal error) error {
	sound.Play(s.Console, sound.NoBet)
	return s.Alert("SORRY", refusal.Error())
}

// playGame shows whichever page the game is waiting at, until Esc or the end.
func (s *session) playGame() (err error) {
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
