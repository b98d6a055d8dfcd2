// Package screen is Turf Baron as it is seen and played: the board, the
// players, the dice, the deed in question and the menus, all on one screen.
package screen

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
)

const title = "Turf Baron"

// Game is Turf Baron's place in the Clubhouse.
type Game struct{}

// Info describes the game for the Clubhouse's menu.
func (Game) Info() clubhouse.Info {
	return clubhouse.Info{
		Name: "baron", Key: 'T', Title: title, Players: "1 to 8 players", Args: "[SAVE][/BOARD]",
		Blurb: "Buy up the racing circuit, build on it, and bankrupt your friends, or automatic players that bid and trade.",
		Picture: []string{
			"┌──────┬──────┬──────┬──────┬──────┐",
			"│▓▓▓▓▓▓│  ?   │▒▒▒▒▒▒│▒▒▒▒▒▒│START │",
			"│ ⌂⌂⌂  │   @  │  ⌂   │ ⌂⌂ # │  ►►  │",
			"├──────┼──────┴──────┴──────┼──────┤",
			"│░░░░░░│     TURF BARON     │██████│",
			"│  &   │     [∙∙]  [::]     │ $400 │",
			"└──────┴────────────────────┴──────┘",
		},
	}
}

// Play resumes the game in progress, or the one that the visit names.
func (Game) Play(v *clubhouse.Visit) error {
	c := v.Console
	defer c.Save()()
	defer func(silent bool) { c.Silent = silent }(c.Silent)
	t := &table{c: c, visit: v, shelf: files.New(v.Saves), luck: baron.Stream(v.Seed), spin: baron.Stream(^v.Seed)}
	t.g = &t.match.Game
	if err := t.open(); err != nil {
		return err
	}
	err := t.run()
	if saveErr := t.save(); saveErr != nil {
		return saveErr
	}
	return err
}

// Check reads a game with its log, a board, or the options.
func (Game) Check(shelf *clubhouse.Shelf, name string) error { return files.New(shelf).Check(name) }

// A table is one visit's game, with all that it takes to show it.
type table struct {
	c     *crt.Console
	visit *clubhouse.Visit
	shelf files.Shelf
	luck  baron.Stream // seeds new games
	spin  baron.Stream // tumbles the dice, for show

	match baron.Match
	g     *baron.Game // the position on show: the match's, but for a replay
	news  []string
	fresh int     // how many of the news came with the latest move
	heard crt.Key // a key that ended a pause, yet to be acted on

	wantsPlayers        bool // the game is new, and names come first
	gameName, boardName string

	slot    *clubhouse.Slot // where the game is kept as it goes
	dirty   bool
	savedAt time.Time // of the latest attempt
	since   time.Time // match.Seconds is up to date as of then

	trafficOf *baron.Board
	traffic   baron.Traffic
}

// open sets out the first game of the visit.
func (t *table) open() error {
	var named *files.Loaded
	var board *baron.Board
	save, boardName, _ := strings.Cut(strings.Join(t.visit.Args, ""), "/")
	var err error
	if save != "" {
		if save, err = files.Games.Name(save); err == nil {
			named, err = t.shelf.LoadGame(save)
			err = t.suggest(err, "saved game", files.Games, save)
		}
	}
	if err == nil && boardName != "" {
		if boardName, err = files.Boards.Name(boardName); err == nil {
			board, err = t.shelf.LoadBoard(boardName)
			err = t.suggest(err, "board", files.Boards, boardName)
		}
	}
	if err == nil && named != nil && board != nil {
		err = changeBoard(&named.Match, board)
	}
	if err != nil {
		return err
	}

	t.boardName = boardName
	var last *files.Loaded
	t.slot, err = t.visit.FindSlot(files.Current, func(name string) (err error) {
		last, err = t.shelf.LoadGame(name)
		return err
	})
	if err != nil {
		return err
	}
	if last != nil {
		t.match, t.since = last.Match, t.c.Now()
	}
	switch {
	case named != nil:
		return t.adoptLoaded(save, named)
	case board != nil:
		return t.newGame(board)
	case last != nil && last.Game.Phase() != baron.Over:
		t.say("Welcome back: the game is as you left it.", "For a new one choose More, then Game, then New game.")
		return t.reportLog(last)
	}
	if board, err = t.shelf.LoadBoard(files.Standard); err != nil {
		if err := t.c.Alert("BOARD", err.Error()+"\n\nThe standard board will be used."); err != nil {
			return err
		}
		if board, err = files.FactoryBoard(files.Standard); err != nil {
			return err
		}
	}
	return t.newGame(board)
}

// suggest turns the error for a file that is not there into a list of those
// that are.
func (t *table) suggest(err error, noun string, kind files.Kind, name string) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	items, err := t.shelf.List(kind)
	if err != nil {
		return err
	}
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Name
	}
	return fmt.Errorf("there is no %s %s: choose from %s", noun, name, strings.Join(names, ", "))
}

func (t *table) seed() uint64 { return uint64(t.luck.Below(1<<30))<<30 | uint64(t.luck.Below(1<<30)) }

func (t *table) newGame(board *baron.Board) error {
	options, err := t.shelf.Options()
	if err != nil {
		if err := t.c.Alert("KEPT OPTIONS", err.Error()+"\n\nThe factory options will be used."); err != nil {
			return err
		}
	}
	adopted, err := t.adopt(baron.Match{Game: baron.New(board, options, t.seed())})
	if adopted {
		t.wantsPlayers, t.gameName = true, ""
	}
	return err
}

// freshen gives a sample game new dice, so that it plays differently each time.
func (t *table) freshen(l *files.Loaded) {
	if l.Shipped && !l.Game.Started() && l.Log == nil {
		l.Game.Reseed(t.seed())
	}
}

func (t *table) adoptLoaded(name string, l *files.Loaded) error {
	t.freshen(l)
	if adopted, err := t.adopt(l.Match); !adopted {
		return err
	}
	t.gameName = name
	t.say(fmt.Sprintf("%s is loaded, on %s.", name, t.g.Board.Title))
	return t.reportLog(l)
}

func (t *table) reportLog(l *files.Loaded) error {
	if l.LogErr == nil {
		return nil
	}
	t.draw(t.scene())
	return t.c.Alert("LOG", l.LogErr.Error()+"\n\nThe game goes on without its log.")
}

// adopt puts another match on the table. One that was under way is set aside
// first, or the player is asked.
func (t *table) adopt(m baron.Match) (bool, error) {
	t.news = nil
	if t.g.Started() && t.g.Phase() != baron.Over {
		if err := t.shelf.SaveGame(files.Previous, &t.match); err == nil {
			t.say("The game that was under way is kept as " + files.Previous + ".")
		} else if yes, err := t.c.Confirm(err.Error() + "\n\nGive up the game that is under way?"); !yes {
			return false, err
		}
	}
	t.match, t.since, t.dirty = m, t.c.Now(), true
	return true, nil
}

// tick brings the time played up to date.
func (t *table) tick() {
	passed := max(t.c.Now().Sub(t.since), 0).Truncate(time.Second)
	t.since = t.since.Add(passed)
	if t.g.Phase() != baron.Over {
		t.match.Seconds += int(passed / time.Second)
	}
}

func (t *table) save() error {
	if t.match.Game.Count == 0 {
		return nil
	}
	t.tick()
	t.savedAt, t.dirty = t.c.Now(), false
	return t.slot.Change(func() error { return t.shelf.SaveGame(t.slot.Name(), &t.match) })
}

// keep saves the game if it has changed. Play goes on if that fails.
func (t *table) keep() error {
	if !t.dirty {
		return nil
	}
	return t.slot.Report(t.save())
}
