package screen

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

func (u *ui) loadGame() error {
	return u.pickFile("LOAD GAME", files.Games, u.gameName, false, func(name string) error {
		loaded, err := u.library.LoadGame(name)
		if err != nil {
			return u.c.Alert("NOT LOADED", err.Error())
		}
		return cmp.Or(u.switchToLoaded(name, loaded), widgets.ErrDone)
	})
}

func (u *ui) saveGame() error {
	u.tick()
	write := func(name string) error { return u.library.SaveGame(name, &u.match) }
	return u.saveAs("SAVE GAME", files.Games, &u.gameName, write)
}

func (u *ui) loadBoard() error {
	return u.pickFile("LOAD BOARD", files.Boards, u.boardName, false, func(name string) error {
		board, err := u.library.LoadBoard(name)
		if err != nil {
			return u.c.Alert("NOT LOADED", err.Error())
		}
		if err := changeBoard(&u.match, board); err != nil {
			if yes, err := u.c.Confirm(err.Error() + "\n\nStart a new game on it?"); !yes {
				return err
			}
			u.boardName = name
			return cmp.Or(u.newGame(board), widgets.ErrDone)
		}
		u.boardName, u.dirty = name, true
		u.say("The board is now " + board.Title + ".")
		if guess := u.library.Guess(name + string(files.Boards)); guess != nil {
			u.say(guess.OnScreen())
		}
		return widgets.ErrDone
	})
}

// changeBoard puts a match on another board. Its log stays open if the new
// board plays just like the old.
func changeBoard(m *baron.Match, b *baron.Board) error {
	open := m.Logging() && b.Fingerprint() == m.Game.Board.Fingerprint()
	err := m.Edit(func(g *baron.Game) error { return g.SetBoard(b) })
	if open {
		m.Log.Open = true
	}
	return err
}

func (u *ui) saveBoard() error {
	write := func(name string) error { return u.library.SaveBoard(name, u.g.Board) }
	return u.saveAs("SAVE BOARD", files.Boards, &u.boardName, write)
}

// saveAs saves under a name from the list, or a new one. A new name typed over
// an old one replaces that file.
func (u *ui) saveAs(heading string, kind files.Kind, current *string, write func(name string) error) error {
	return u.pickFile(heading, kind, *current, true, func(old string) error {
		name, err := u.askFileName(kind, old)
		if err != nil {
			return err
		}
		items, err := u.library.List(kind)
		if name != old && slices.Contains(items, files.Item{Name: name}) {
			if yes, err := u.c.Confirm(name + " is there already. Replace it?"); !yes {
				return err
			}
		}
		if err == nil {
			err = write(name)
		}
		if err == nil && old != "" && old != name {
			err = u.library.Erase(kind, old)
		}
		if err != nil {
			return u.c.Alert(heading, err.Error())
		}
		*current = name
		u.say("Saved as " + name + ".")
		return widgets.ErrDone
	})
}

func (u *ui) askFileName(kind files.Kind, old string) (name string, err error) {
	p := crt.Prompt{Label: "Save as:", Text: old, Limit: 12, Upper: true}
	if old != "" {
		p.Label = "Save as (another name replaces " + old + "):"
	}
	p.Check = func(typed string) (err error) {
		name, err = kind.Name(typed)
		switch {
		case err != nil:
			return baron.Refusal(english.Sentence(err))
		case u.automatic(kind, name):
			return baron.Refusal(name + " is saved automatically. Choose another name.")
		}
		return nil
	}
	_, _, err = u.ask(p)
	return name, err
}

// automatic reports whether a name is one that the game saves under by itself.
func (u *ui) automatic(kind files.Kind, name string) bool {
	return kind == files.Games && (name == files.Previous || name == files.Current || name == u.autosave.Name())
}

// listFiles returns the files to choose from. For saving, they are a blank entry
// and the player's own.
func (u *ui) listFiles(kind files.Kind, saving bool) ([]files.Item, error) {
	items, err := u.library.List(kind)
	if !saving {
		inPlay := func(item files.Item) bool { return kind == files.Games && item.Name == u.autosave.Name() }
		return slices.DeleteFunc(items, inPlay), err
	}
	items = slices.DeleteFunc(items, func(item files.Item) bool { return item.Shipped || u.automatic(kind, item.Name) })
	return slices.Insert(items, 0, files.Item{}), err
}

// pickFile lists the files of a kind, and hands use each name that is chosen,
// until it returns widgets.ErrDone.
func (u *ui) pickFile(heading string, kind files.Kind, current string, saving bool, use func(string) error) error {
	defer widgets.Open(u.c, "Saved games and boards", help("files"))()
	items, err := u.listFiles(kind, saving)
	if err != nil {
		return u.c.Alert(heading, err.Error())
	}
	list := crt.List{At: slices.IndexFunc(items, func(item files.Item) bool { return item.Name == current })}
	draw := func() {
		lines := fileLines(items)
		u.draw(u.scene())
		u.c.Strip("Enter Choose", "Del Erase", "Esc Back", "F1 Help")
		u.frameList(&list, menuBox(lines), heading, lines)
	}
	return widgets.Pick(u.c, &list, draw, func(key crt.Key) (err error) {
		switch {
		case key == crt.Enter:
			err = use(items[list.At].Name)
		case key == crt.Delete && len(items) > 0:
			err = u.erase(kind, items[list.At])
		case key.Printable() && saving && list.At == 0: // Typing on the blank entry names it.
			u.c.Unread(crt.Event{Key: key})
			err = use("")
		default:
			jumpToInitial(&list, key, func(row int) string { return items[row].Name })
		}
		if err != nil {
			return err
		}
		items, err = u.listFiles(kind, saving)
		if err != nil {
			return cmp.Or(u.c.Alert(heading, err.Error()), widgets.ErrDone)
		}
		return nil
	})
}

func fileLines(items []files.Item) []string {
	var lines []string
	for _, item := range items {
		line := cmp.Or(item.Name, "________ new")
		if item.Shipped {
			line = fmt.Sprintf("%-8s sample", line)
		}
		lines = append(lines, line)
	}
	return lines
}

func (u *ui) erase(kind files.Kind, item files.Item) error {
	if item.Name == "" || item.Shipped {
		return u.c.Alert("", "Only a file of your own can be erased.")
	}
	if yes, err := u.c.Confirm("Erase " + item.Name + " for good?"); !yes {
		return err
	}
	if err := u.library.Erase(kind, item.Name); err != nil {
		return u.c.Alert("NOT ERASED", err.Error())
	}
	return nil
}
