// Package screen is Turf Baron as it is seen and played: the board, the
// players, the dice, the deed in question and the menus, all on one screen.
package screen

import (
	"cmp"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
)

const title = "Turf Baron"

// Game is Turf Baron's place in the Clubhouse.
var Game = clubhouse.Game{
	Name: "baron", Key: 'T', Title: title, Players: "1 to 8 players", Args: "[SAVE][/BOARD]",
	Blurb: "Buy up the racing circuit, build on it, and bankrupt your friends, " +
		"or automatic players that bid and trade.",
	Picture: []string{
		"┌──────┬──────┬──────┬──────┬──────┐",
		"│▓▓▓▓▓▓│  ?   │▒▒▒▒▒▒│▒▒▒▒▒▒│START │",
		"│ ⌂⌂⌂  │   @  │  ⌂   │ ⌂⌂ # │  ►►  │",
		"├──────┼──────┴──────┴──────┼──────┤",
		"│░░░░░░│     TURF BARON     │██████│",
		"│  &   │     [∙∙]  [::]     │ $400 │",
		"└──────┴────────────────────┴──────┘",
	},
	Play: play, Check: check,
}

// play resumes the game in progress, or the one that the command line names.
func play(env *clubhouse.Env) error {
	c := env.Console
	defer c.Save()()
	u := &ui{c: c, env: env, library: files.New(env.Saves)}
	defer u.restoreSilence()
	u.seeds, u.shownDice = baron.Stream(env.Seed), baron.Stream(^env.Seed)
	u.g = &u.match.Game
	if err := u.open(); err != nil {
		return err
	}
	u.playTheme()
	err := u.run()
	return cmp.Or(u.save(), err)
}

// check reads a game with its log, a board, or the options.
func check(saves *clubhouse.Storage, name string) error { return files.New(saves).Check(name) }

// A ui is the game in play on one console, with all that it takes to show it.
type ui struct {
	c         *crt.Console
	env       *clubhouse.Env
	library   files.Library
	seeds     baron.Stream // for new games
	shownDice baron.Stream // for dice that are still tumbling; it decides nothing

	match      baron.Match
	g          *baron.Game // the position on show: the match's, but for a replay
	messages   []string
	latest     int     // how many of the messages came with the latest move
	pendingKey crt.Key // a key that ended a pause, yet to be acted on

	wantsPlayers        bool // the game is new, and names come first
	gameName, boardName string

	autosave *clubhouse.Autosave
	dirty    bool
	savedAt  time.Time // of the latest attempt
	since    time.Time // match.Seconds is up to date as of then

	trafficOf *baron.Board
	traffic   baron.Traffic
}

func (u *ui) underWay() bool { return u.g.Started() && u.g.Phase() != baron.Over }

// tick brings the time played up to date.
func (u *ui) tick() {
	passed := max(u.c.Now().Sub(u.since), 0).Truncate(time.Second)
	u.since = u.since.Add(passed)
	if u.g.Phase() != baron.Over {
		u.match.Seconds += int(passed / time.Second)
	}
}

func (u *ui) save() error {
	if u.match.Game.Count == 0 {
		return nil
	}
	u.tick()
	u.savedAt, u.dirty = u.c.Now(), false
	return u.autosave.Change(func() error { return u.library.SaveGame(u.autosave.Name(), &u.match) })
}

// saveIfChanged saves the game if it has changed. Play goes on if that fails.
func (u *ui) saveIfChanged() error {
	if !u.dirty {
		return nil
	}
	return u.autosave.Report(u.save())
}
