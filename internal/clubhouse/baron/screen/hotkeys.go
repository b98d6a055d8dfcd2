package screen

import (
	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

// interrupt acts on a key that was pressed while the game was running itself.
func (u *ui) interrupt() error {
	key, g := u.pendingKey.Upper(), u.g
	u.pendingKey = 0
	hurries, watched := key == crt.Space || key == crt.Enter || key == crt.Click, len(u.people()) == 0
	switch {
	case key == 'U' && u.match.CanUndo():
		return u.undo()
	case key == crt.Ctrl('O'):
		return u.toggleSound()
	case g.Phase() == baron.Over, hurries && (!watched || g.Options.On(baron.WaitForKey)):
		return nil
	}
	s := g.Turn
	for !g.Playing(s) && watched {
		s = (s + 1) % baron.Seat(g.Count)
	}
	if !g.Playing(s) || !g.Players[s].Auto {
		return nil
	}
	if !watched {
		// A stray key must not leave someone making their opponent's moves.
		u.draw(u.scene())
		text := "The computer is playing for " + g.Name(s) + "."
		switch key, err := u.c.Dialog("PAUSED", text, "Enter Play on", "T Take over the seat", "Q Quit"); {
		case key == 'Q':
			return u.leave()
		case key != 'T':
			return err
		}
	}
	if err := u.playSilently(baron.Move{Verb: baron.SetAuto, Who: s}); err != nil {
		return err
	}
	u.say(g.Name(s) + " is now played by hand. Ctrl-A hands the seat back.")
	return nil
}

func (u *ui) undo() error {
	if err := u.match.Undo(); err != nil {
		u.say(err.Error())
		return nil
	}
	u.dirty, u.messages = true, nil
	u.say("Undone. It is " + u.g.Name(u.g.Turn) + "'s turn.")
	return nil
}

// leave asks, on a cleared screen, whether to quit.
func (u *ui) leave() error {
	u.c.Clear(crt.LightGray)
	u.c.Repaint()
	question := "Quit " + title + "?"
	if u.g.Count > 0 && u.g.Phase() != baron.Over && !u.autosave.Failing() {
		question += " The game is saved, and will be here next time."
	}
	yes, err := u.c.Confirm(question)
	if yes {
		return errLeave
	}
	return err
}
