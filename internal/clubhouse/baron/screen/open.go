package screen

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
)

// open starts the game that the command line names, or else the one in
// progress, or else a new one.
func (u *ui) open() (err error) {
	gameName, boardName, _ := strings.Cut(strings.Join(u.env.Args, ""), "/")
	named, gameName, gameErr := loadNamed(u.library, files.Games, "saved game", gameName, u.library.LoadGame)
	board, boardName, boardErr := loadNamed(u.library, files.Boards, "board", boardName, u.library.LoadBoard)
	if err := cmp.Or(gameErr, boardErr); err != nil {
		return err
	}
	if named != nil && board != nil {
		if err := changeBoard(&named.Match, board); err != nil {
			return err
		}
	}

	u.boardName = boardName
	var last *files.Loaded
	u.autosave, err = u.env.FindAutosave(files.Current, func(name string) (err error) {
		last, err = u.library.LoadGame(name)
		return err
	})
	if err != nil {
		return err
	}
	if last != nil {
		u.match, u.since = last.Match, u.c.Now()
	}
	switch {
	case named != nil:
		return u.switchToLoaded(gameName, named)
	case board != nil:
		return u.newGame(board)
	case last != nil && last.Game.Phase() != baron.Over:
		u.say("Welcome back: the game is as you left it.", "For a new one choose More, then Game, then New game.")
		return u.reportLog(last)
	}
	board, err = u.standardBoard()
	if err != nil {
		return err
	}
	return u.newGame(board)
}

// standardBoard returns the player's own standard board, if it can be read, or
// else the shipped one.
func (u *ui) standardBoard() (*baron.Board, error) {
	board, err := u.library.LoadBoard(files.Standard)
	if err == nil {
		return board, nil
	}
	if err := u.c.Alert("BOARD", err.Error()+"\n\nThe standard board will be used."); err != nil {
		return nil, err
	}
	return files.FactoryBoard()
}

// loadNamed loads the file, if any, that was named on the command line. If it is
// not there, the error lists those that are.
func loadNamed[T any](
	library files.Library, kind files.Kind, noun, typed string, load func(name string) (*T, error),
) (loaded *T, name string, err error) {
	if typed == "" {
		return nil, "", nil
	}
	name, err = kind.Name(typed)
	if err != nil {
		return nil, "", err
	}
	loaded, err = load(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return loaded, name, err
	}
	items, err := library.List(kind)
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Name
	}
	missing := fmt.Errorf("there is no %s %s: choose from %s", noun, name, strings.Join(names, ", "))
	return nil, "", cmp.Or(err, missing)
}

func (u *ui) seed() uint64 { return uint64(u.seeds.Below(1<<30))<<30 | uint64(u.seeds.Below(1<<30)) }

func (u *ui) newGame(board *baron.Board) error {
	options, err := u.library.Options()
	if err != nil {
		if err := u.c.Alert("KEPT OPTIONS", err.Error()+"\n\nThe factory options will be used."); err != nil {
			return err
		}
	}
	switched, err := u.switchTo(baron.Match{Game: baron.New(board, options, u.seed())})
	if switched {
		u.wantsPlayers, u.gameName = true, ""
	}
	return err
}

func (u *ui) switchToLoaded(name string, l *files.Loaded) error {
	if l.Shipped && !l.Game.Started() && l.Log == nil {
		l.Game.Reseed(u.seed()) // so that a sample plays differently each time
	}
	if switched, err := u.switchTo(l.Match); !switched {
		return err
	}
	u.gameName = name
	u.say(fmt.Sprintf("%s is loaded, on %s.", name, u.g.Board.Title))
	return u.reportLog(l)
}

func (u *ui) reportLog(l *files.Loaded) error {
	if l.LogErr == nil {
		return nil
	}
	u.draw(u.scene())
	return u.c.Alert("LOG", l.LogErr.Error()+"\n\nThe game goes on without its log.")
}

// switchTo replaces the match. One that was under way is saved first or, if that
// fails, the player is asked.
func (u *ui) switchTo(m baron.Match) (bool, error) {
	u.messages = nil
	if u.underWay() {
		if err := u.library.SaveGame(files.Previous, &u.match); err == nil {
			u.say("The game that was under way is kept as " + files.Previous + ".")
		} else if yes, err := u.c.Confirm(err.Error() + "\n\nGive up the game that is under way?"); !yes {
			return false, err
		}
	}
	u.match, u.since, u.dirty = m, u.c.Now(), true
	return true, nil
}
