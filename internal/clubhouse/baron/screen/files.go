package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/text/english"
)

func (t *table) gameMenu() error {
	g := t.g
	return t.submenu("GAME",
		option{label: "New game", do: t.startOver},
		option{label: "Load game", do: t.loadGame},
		option{label: "Save game", do: t.saveGame},
		option{"Finish game", t.callGame, unless(g.Started() && g.Idle(), "A game can be finished only between rolls.")},
	)
}

func (t *table) startOver() error {
	if t.g.Started() && t.g.Phase() != baron.Over {
		if yes, err := t.c.Confirm("Set this game aside, and start a new one?"); !yes {
			return err
		}
	}
	return t.newGame(t.g.Board)
}

// playAgain starts a new game that has the last one's players listed.
func (t *table) playAgain() error {
	last := *t.g
	if err := t.newGame(last.Board); err != nil {
		return err
	}
	return t.edit(func(g *baron.Game) error {
		g.Options = last.Options
		for s, p := range last.Players[:last.Count] {
			d := g.Data(baron.Seat(s))
			d.Name, d.Token, d.Auto = p.Name, p.Token, p.Auto
			if err := g.SetPlayer(baron.Seat(s), d); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *table) callGame() error {
	if yes, err := t.c.Confirm("End the game now? The player who is worth most wins."); !yes {
		return err
	}
	return t.do(baron.Move{Verb: baron.Finish, Who: t.rivals(baron.Bank)[0]})
}

func (t *table) loadGame() error {
	return t.withFile("LOAD GAME", files.Games, t.gameName, false, func(item files.Item) (bool, error) {
		loaded, err := t.shelf.LoadGame(item.Name)
		if err != nil {
			return false, t.c.Alert("NOT LOADED", err.Error())
		}
		return true, t.adoptLoaded(item.Name, loaded)
	})
}

func (t *table) saveGame() error {
	t.tick()
	return t.saveAs("SAVE GAME", files.Games, &t.gameName, func(name string) error { return t.shelf.SaveGame(name, &t.match) })
}

func (t *table) loadBoard() error {
	return t.withFile("LOAD BOARD", files.Boards, t.boardName, false, func(item files.Item) (bool, error) {
		board, err := t.shelf.LoadBoard(item.Name)
		if err != nil {
			return false, t.c.Alert("NOT LOADED", err.Error())
		}
		if err := changeBoard(&t.match, board); err != nil {
			if yes, err := t.c.Confirm(err.Error() + "\n\nStart a new game on it?"); !yes {
				return false, err
			}
			t.boardName = item.Name
			return true, t.newGame(board)
		}
		t.boardName, t.dirty = item.Name, true
		t.say("The board is now " + board.Title + ".")
		return true, nil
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

func (t *table) saveBoard() error {
	return t.saveAs("SAVE BOARD", files.Boards, &t.boardName, func(name string) error { return t.shelf.SaveBoard(name, t.g.Board) })
}

// saveAs saves under a name from the list, or a new one. A new name typed over
// an old one replaces that file.
func (t *table) saveAs(heading string, kind files.Kind, current *string, write func(name string) error) error {
	return t.withFile(heading, kind, *current, true, func(old files.Item) (bool, error) {
		var name string
		label := "Save as:"
		if old.Name != "" {
			label = "Save as (another name replaces " + old.Name + "):"
		}
		if _, err := t.ask(crt.Prompt{Label: label, Text: old.Name, Limit: 12, Upper: true, Check: func(typed string) (err error) {
			if name, err = kind.Name(typed); err != nil {
				return baron.Refusal(english.Sentence(err))
			}
			if t.automatic(kind, name) {
				return baron.Refusal(name + " is saved automatically. Choose another name.")
			}
			return nil
		}}); err != nil {
			return false, crt.SkipEsc(err)
		}
		items, err := t.shelf.List(kind)
		if name != old.Name && slices.Contains(items, files.Item{Name: name}) {
			if yes, err := t.c.Confirm(name + " is there already. Replace it?"); !yes {
				return false, err
			}
		}
		if err == nil {
			err = write(name)
		}
		if err == nil && old.Name != "" && old.Name != name {
			err = t.shelf.Erase(kind, old.Name)
		}
		if err != nil {
			return false, t.c.Alert(heading, err.Error())
		}
		*current = name
		t.say("Saved as " + name + ".")
		return true, nil
	})
}

// automatic reports whether a name is one that the game saves under by itself.
func (t *table) automatic(kind files.Kind, name string) bool {
	return kind == files.Games && (name == files.Previous || name == files.Current || name == t.slot.Name())
}

// withFile lists the files of a kind, and hands the chosen one to use until
// that reports success. For saving, the list is of the player's own files and a
// blank entry.
func (t *table) withFile(heading string, kind files.Kind, current string, saving bool, use func(files.Item) (bool, error)) error {
	defer t.c.Save()()
	t.c.Help("Saved games and boards", filesHelp)
	list := crt.List{At: none}
	for {
		items, err := t.shelf.List(kind)
		if err != nil {
			return t.c.Alert(heading, err.Error())
		}
		items = slices.DeleteFunc(items, func(item files.Item) bool {
			return saving && (item.Shipped || t.automatic(kind, item.Name)) || kind == files.Games && item.Name == t.slot.Name()
		})
		if saving {
			items = slices.Insert(items, 0, files.Item{})
		}
		if list.At == none {
			list.At = max(slices.IndexFunc(items, func(item files.Item) bool { return item.Name == current }), 0)
		}
		t.draw(t.scene())
		t.hints("Enter Choose", "Del Erase", "Esc Back", "F1 Help")
		key, err := t.pick(heading, &list, fileRows(items))
		done := false
		switch {
		case err != nil:
			return err
		case key == crt.Enter:
			done, err = use(items[list.At])
		case key == crt.Delete && len(items) > 0:
			err = t.erase(kind, items[list.At])
		case key.Printable() && saving && list.At == 0: // Typing on the blank entry names it.
			t.c.Unread(crt.Event{Key: key})
			done, err = use(files.Item{})
		case key.Printable():
			for n := range items {
				if i := (list.At + 1 + n) % len(items); strings.HasPrefix(items[i].Name, string(key.Upper())) {
					list.At = i
					break
				}
			}
		}
		if done || err != nil {
			return err
		}
	}
}

func fileRows(items []files.Item) []crt.Row {
	var rows []crt.Row
	for _, item := range items {
		text := item.Name
		if text == "" {
			text = "________ new"
		} else if item.Shipped {
			text = fmt.Sprintf("%-8s sample", text)
		}
		rows = append(rows, crt.Row{Text: text})
	}
	return rows
}

func (t *table) erase(kind files.Kind, item files.Item) error {
	if item.Name == "" || item.Shipped {
		return t.c.Alert("", "Only a file of your own can be erased.")
	}
	if yes, err := t.c.Confirm("Erase " + item.Name + " for good?"); !yes {
		return err
	}
	if err := t.shelf.Erase(kind, item.Name); err != nil {
		return t.c.Alert("NOT ERASED", err.Error())
	}
	return nil
}
