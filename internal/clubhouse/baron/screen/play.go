package screen

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("baron")

// errLeave unwinds the screens when the player chooses to go.
var errLeave = errors.New("leaving")

func (u *ui) run() error {
	for {
		u.c.Help(title, help("play"))
		switch err := crt.SkipEsc(u.step()); {
		case errors.Is(err, errLeave):
			return nil
		case err != nil:
			return err
		}
	}
}

// step does whatever the game is waiting for.
func (u *ui) step() error {
	if u.wantsPlayers {
		u.wantsPlayers = false
		return u.enterPlayers()
	}
	if u.pendingKey != 0 {
		return u.interrupt()
	}
	g := u.g
	phase, actor := g.Phase(), g.Actor()
	switch {
	case phase == baron.Over || g.Count < 2:
	case phase.Automatic():
		return u.play(baron.Move{Verb: baron.Continue, Who: actor})
	case u.biddingAloud():
		return u.reportAuction()
	case !u.isPerson(actor):
		return u.play(robot.Move(g))
	}
	switch phase {
	case baron.Buying:
		return u.offerLot()
	case baron.Owing:
		return u.raiseDebt()
	case baron.Bidding:
		return u.bid()
	case baron.Dealing:
		return u.answerOffer()
	}
	return u.mainMenu()
}

// people returns the players still in the game who are played by hand.
func (u *ui) people() []baron.Seat {
	return slices.DeleteFunc(slices.Collect(u.g.Seats()), func(s baron.Seat) bool { return !u.isPerson(s) })
}

func (u *ui) isPerson(s baron.Seat) bool { return u.g.Playing(s) && !u.g.Players[s].Auto }

// biddingAloud reports whether people are holding an auction by word of mouth.
func (u *ui) biddingAloud() bool {
	return u.g.Phase() == baron.Bidding && !u.g.Options.On(baron.RunAuctions) && len(u.people()) > 0
}

// addressee returns the player to whom the screen is speaking. Bidding aloud has
// no turns, so there it is the first person from the one with the dice.
func (u *ui) addressee() baron.Seat {
	g := u.g
	if !u.biddingAloud() {
		return g.Actor()
	}
	s := g.Turn
	for !u.isPerson(s) {
		s = (s + 1) % baron.Seat(g.Count)
	}
	return s
}

// playSilently makes a move without a message.
func (u *ui) playSilently(m baron.Move) error {
	u.dirty = true
	_, err := u.match.Play(m)
	return err
}

// play makes a move, saves it and shows it. A refusal is returned as it is.
func (u *ui) play(m baron.Move) error {
	u.tick()
	before, logging := *u.g, u.match.Logging()
	events, err := u.match.Play(m)
	if err != nil {
		return err
	}
	u.dirty = true
	over := u.g.Phase() == baron.Over && before.Phase() != baron.Over
	// A run of automatic moves is saved by the second, and when it ends.
	if over || u.isPerson(m.Who) || u.c.Now().Sub(u.savedAt) >= time.Second {
		if err := u.saveIfChanged(); err != nil {
			return err
		}
	}
	if over {
		return u.announceWinner(events)
	}
	if err := u.animate(&before, events); err != nil {
		return err
	}
	u.announce(events)
	if logging && !u.match.Logging() {
		u.say(fmt.Sprintf("The log is full at %d lines, and is now off.", baron.MaxLogLines))
	}
	if !u.g.Phase().Automatic() && u.isPerson(u.addressee()) {
		return nil // The messages stay on show while they think.
	}
	return u.pauseToRead(events)
}

// try makes a person's move, and says why if it is refused. Someone who is only
// short of cash gets the business menu to raise it, and another go.
func (u *ui) try(m baron.Move) (bool, error) {
	err := u.play(m)
	short, isShort := errors.AsType[*baron.ShortError](err)
	if isShort && u.isPerson(short.Who) && u.g.Liquidity(short.Who) >= short.Need {
		u.say(short.Error() + " Raise the rest, or press Esc.")
		err = crt.SkipEsc(u.business(short.Who, short.Need))
		if err != nil || u.g.Players[short.Who].Cash < short.Need {
			return false, err
		}
		err = u.play(m)
	}
	return err == nil, u.explain(err)
}

// explain shows a refusal by the rules, and passes any other error on.
func (u *ui) explain(err error) error {
	_, refused := errors.AsType[baron.Refusal](err)
	_, short := errors.AsType[*baron.ShortError](err)
	if !refused && !short {
		return err
	}
	u.draw(u.scene())
	return u.c.Alert("", err.Error())
}

// do is try, for a caller with nothing more to do either way.
func (u *ui) do(m baron.Move) error {
	_, err := u.try(m)
	return err
}

// edit changes the game from outside its rules.
func (u *ui) edit(change func(*baron.Game) error) error {
	logging := u.match.Logging()
	if err := u.match.Edit(change); err != nil {
		return err
	}
	if logging && !u.match.Logging() {
		u.say("That change has turned the log off.")
	}
	u.dirty = true
	return u.saveIfChanged()
}
