package screen

import (
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
)

// errLeave unwinds the screens when the player chooses to go.
var errLeave = errors.New("leaving")

func (t *table) run() error {
	for {
		t.c.Help(title, playHelp)
		switch err := crt.SkipEsc(t.step()); {
		case errors.Is(err, errLeave):
			return nil
		case err != nil:
			return err
		}
	}
}

// step does whatever the game is waiting for.
func (t *table) step() error {
	if t.wantsPlayers {
		t.wantsPlayers = false
		return t.gatherPlayers()
	}
	if t.heard != 0 {
		return t.interrupt()
	}
	g := t.g
	phase, actor := g.Phase(), g.Actor()
	switch {
	case phase == baron.Over || g.Count < 2:
	case phase == baron.Leaving || phase == baron.Landing || phase == baron.Reading:
		return t.play(baron.Move{Verb: baron.Continue, Who: actor})
	case t.biddingAloud():
		return t.reportAuction()
	case g.Players[actor].Auto || !g.Playing(actor):
		return t.play(robot.Move(g))
	}
	switch phase {
	case baron.Buying:
		return t.offerLot()
	case baron.Owing:
		return t.raiseDebt()
	case baron.Bidding:
		return t.bid()
	case baron.Dealing:
		return t.answerOffer()
	}
	return t.mainMenu()
}

// people counts the players still in the game who are played by hand.
func (t *table) people() int {
	n := 0
	for s := range t.g.Seats() {
		if !t.g.Players[s].Auto {
			n++
		}
	}
	return n
}

// biddingAloud reports whether people are holding an auction by word of mouth.
func (t *table) biddingAloud() bool {
	return t.g.Phase() == baron.Bidding && !t.g.Options.On(baron.RunAuctions) && t.people() > 0
}

// addressee returns the player to whom the screen is speaking. Bidding aloud has
// no turns, so there it is the first person from the one with the dice.
func (t *table) addressee() baron.Seat {
	g := t.g
	if !t.biddingAloud() {
		return g.Actor()
	}
	s := g.Turn
	for !g.Playing(s) || g.Players[s].Auto {
		s = (s + 1) % baron.Seat(g.Count)
	}
	return s
}

// interrupt acts on a key that was pressed while the game was running itself.
func (t *table) interrupt() error {
	key, g := t.heard.Upper(), t.g
	t.heard = 0
	switch {
	case key == 'U' && t.match.CanUndo():
		return t.undo()
	case key == crt.Ctrl('O'):
		return t.toggleSound()
	case g.Phase() == baron.Over:
		return nil
	case (key == crt.Space || key == crt.Enter || key == crt.Click) && (t.people() > 0 || g.Options.On(baron.WaitForKey)):
		return nil // They only hurry play along.
	}
	s := g.Turn
	for !g.Playing(s) && t.people() == 0 {
		s = (s + 1) % baron.Seat(g.Count)
	}
	if !g.Playing(s) || !g.Players[s].Auto {
		return nil
	}
	if t.people() > 0 {
		// A stray key must not leave someone making their opponent's moves.
		t.draw(t.scene())
		switch key, err := t.c.Dialog("PAUSED", "The computer is playing for "+g.Name(s)+".", "Enter Play on", "T Take over the seat", "Q Quit"); {
		case key == 'Q':
			return t.leave()
		case key != 'T':
			return err
		}
	}
	if err := t.quietly(baron.Move{Verb: baron.SetAuto, Who: s}); err != nil {
		return err
	}
	t.say(g.Name(s) + " is now played by hand. Ctrl-A hands the seat back.")
	return nil
}

func (t *table) undo() error {
	if err := t.match.Undo(); err != nil {
		t.say(err.Error())
		return nil
	}
	t.dirty, t.news = true, nil
	t.say("Undone. It is " + t.g.Name(t.g.Turn) + "'s turn.")
	return nil
}

// toggleSound overrides the silent switch too.
func (t *table) toggleSound() error {
	m := baron.Move{Verb: baron.SetOption, Option: baron.Sound}
	if t.c.Silent || !t.g.Options.On(baron.Sound) {
		m.Value, t.c.Silent = 1, false
	}
	if err := t.quietly(m); err != nil {
		return err
	}
	t.say("Sound is " + [...]string{"off.", "on."}[m.Value])
	t.bell()
	return nil
}

// quietly makes a move that is no news.
func (t *table) quietly(m baron.Move) error {
	t.dirty = true
	_, err := t.match.Play(m)
	return err
}

// play makes a move, saves it and shows it. A refusal is returned as it is.
func (t *table) play(m baron.Move) error {
	t.tick()
	before, logging := *t.g, t.match.Logging()
	events, err := t.match.Play(m)
	if err != nil {
		return err
	}
	t.dirty = true
	over := t.g.Phase() == baron.Over && before.Phase() != baron.Over
	// A run of automatic moves is saved by the second, and when it ends.
	if over || t.g.Playing(m.Who) && !t.g.Players[m.Who].Auto || t.c.Now().Sub(t.savedAt) >= time.Second {
		if err := t.keep(); err != nil {
			return err
		}
	}
	if over {
		return t.finish(events)
	}
	if err := t.animate(&before, events); err != nil {
		return err
	}
	t.tell(events)
	if logging && !t.match.Logging() {
		t.say(fmt.Sprintf("The log is full at %d lines, and is now off.", baron.MaxLogLines))
	}
	if t.awaitsPerson() {
		return nil // The news stays on show while they think.
	}
	return t.linger(events)
}

// awaitsPerson reports whether the next step is a question for someone.
func (t *table) awaitsPerson() bool {
	phase, s := t.g.Phase(), t.addressee()
	return phase != baron.Leaving && phase != baron.Landing && phase != baron.Reading &&
		t.g.Playing(s) && !t.g.Players[s].Auto
}

// try makes a person's move, and says why if it is refused. Someone who is only
// short of cash gets the business menu to raise it, and another go.
func (t *table) try(m baron.Move) (bool, error) {
	err := t.play(m)
	if short, ok := errors.AsType[*baron.ShortError](err); ok && !t.g.Players[short.Who].Auto && t.g.Liquidity(short.Who) >= short.Need {
		t.say(short.Error() + " Raise the rest, or press Esc.")
		if err := crt.SkipEsc(t.business(short.Who, short.Need)); err != nil || t.g.Players[short.Who].Cash < short.Need {
			return false, err
		}
		err = t.play(m)
	}
	return err == nil, t.explain(err)
}

// explain shows a refusal by the rules, and passes any other error on.
func (t *table) explain(err error) error {
	_, refused := errors.AsType[baron.Refusal](err)
	_, short := errors.AsType[*baron.ShortError](err)
	if !refused && !short {
		return err
	}
	t.draw(t.scene())
	return t.c.Alert("", err.Error())
}

// do is try, for a caller with nothing more to do either way.
func (t *table) do(m baron.Move) error {
	_, err := t.try(m)
	return err
}

// edit changes the game from outside its rules.
func (t *table) edit(change func(*baron.Game) error) error {
	logging := t.match.Logging()
	if err := t.match.Edit(change); err != nil {
		return err
	}
	if logging && !t.match.Logging() {
		t.say("That change has turned the log off.")
	}
	t.dirty = true
	return t.keep()
}

// leave asks, on a cleared screen, whether to quit.
func (t *table) leave() error {
	t.c.Clear(crt.LightGray)
	t.c.Repaint()
	question := "Quit " + title + "?"
	if t.g.Count > 0 && t.g.Phase() != baron.Over && !t.slot.Failing() {
		question += " The game is saved, and will be here next time."
	}
	yes, err := t.c.Confirm(question)
	if yes {
		return errLeave
	}
	return err
}
