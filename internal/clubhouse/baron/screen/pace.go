package screen

import (
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/sound"
)

// messageTimes are how long a message stays, in milliseconds, at each speed.
var messageTimes = [...]int{1: 3000, 2200, 1700, 1300, 950, 600, 300, 100, 0}

func (u *ui) messageTime() time.Duration {
	return u.env.Pace / 1000 * time.Duration(messageTimes[u.g.Options[baron.Speed]])
}

// say adds to the messages.
func (u *ui) say(sentences ...string) {
	u.messages = append(u.messages[max(len(u.messages)-messageArea.H, 0):], sentences...)
	u.latest = len(sentences)
}

// sayMore is say, for more about the same move.
func (u *ui) sayMore(sentence string) {
	u.messages = append(u.messages, sentence)
	u.latest++
}

// describe adds a message for each event of a move.
func (u *ui) describe(events []baron.Event) {
	var sentences []string
	for _, e := range events {
		if e.Kind != baron.NewTurn || u.replaying() {
			sentences = append(sentences, u.g.Tell(e))
		}
	}
	u.say(sentences...)
}

// announce is describe, with a sound.
func (u *ui) announce(events []baron.Event) {
	u.describe(events)
	u.soundEvents(events)
}

func (u *ui) replaying() bool { return u.g != &u.match.Game }

// pause waits for a time, or a key, which it notes. When no time is to pass and
// a person's turn will come, it leaves the keyboard alone, so that what they
// type ahead is theirs.
func (u *ui) pause(s scene, d time.Duration) error {
	if u.pendingKey != 0 || d == 0 && len(u.people()) > 0 && !u.replaying() {
		return nil
	}
	u.draw(s)
	u.hintRunning()
	key, err := u.c.Pause(d)
	if key != crt.Timeout {
		u.pendingKey = key
	}
	return err
}

func (u *ui) hintRunning() {
	switch p := &u.g.Players[u.g.Turn]; {
	case u.replaying():
		u.c.Strip("Space Halt", "F1 Help")
		u.c.Status("Replaying the log. Any key halts it.")
	case len(u.people()) == 0:
		u.c.Strip("Space Take over "+p.Name+"'s seat", "^O Sound", "F1 Help")
		u.c.Status("The computer is playing.")
	case p.Auto:
		u.c.Strip("Space Hurry "+p.Name+" along", "U Undo", "^O Sound", "Esc Pause", "F1 Help")
	default:
		u.c.Strip("Space Hurry", "U Undo", "^O Sound", "F1 Help")
	}
}

// pauseToRead leaves the messages of a move on show for as long as it takes to read.
func (u *ui) pauseToRead(events []baron.Event) error {
	s, tenths := u.scene(), 0
	for _, e := range events {
		switch e.Kind {
		case baron.Drew, baron.Bankrupt, baron.StartsAgain:
			tenths += 28
		case baron.Proposed:
			tenths += 8
			if u.g.Players[e.Who].Auto { // People know their own offers.
				tenths += 30
			}
		case baron.Built, baron.Demolished, baron.Mortgaged, baron.Redeemed, baron.Sold:
			s.deed, s.marks = e.Square, baron.Only(e.Square)
			tenths += 7
		case baron.NewTurn, baron.BidMade, baron.Passed, baron.AutoSet, baron.OptionSet:
			tenths += 4
		default:
			tenths += 10
		}
	}
	if !u.g.Options.On(baron.WaitForKey) || u.latest == 0 || u.replaying() {
		return u.pause(s, u.messageTime()*time.Duration(min(tenths, 40))/10)
	}
	u.draw(s)
	u.c.Strip("Space Go on", "U Undo")
	key, err := u.c.Key()
	if u.pendingKey == 0 {
		u.pendingKey = key
	}
	return err
}

// animate walks a token across the position as it was before a move.
func (u *ui) animate(before *baron.Game, events []baron.Event) error {
	if u.messageTime() == 0 {
		return nil
	}
	for _, e := range events {
		if e.Kind != baron.Rolled && e.Kind != baron.Moved {
			continue
		}
		s := u.scene()
		s.game, s.deed = before, none
		for i := 0; i < 4 && e.Kind == baron.Rolled && before.Players[e.Who].Auto; i++ {
			s.dice = u.shownDice.Throw()
			if err := u.pause(s, u.messageTime()/14); err != nil {
				return err
			}
		}
		s.dice = e.Dice
		p := &before.Players[e.Who]
		p.Jailed = false
		steps, way := max(e.N, -e.N), 1
		if e.N < 0 {
			way = baron.Squares - 1
		}
		for range steps {
			p.Square = (p.Square + way) % baron.Squares
			s.marks = baron.Only(p.Square)
			u.playTune(sound.Peg)
			if err := u.pause(s, u.messageTime()/time.Duration(max(steps, 12))); err != nil {
				return err
			}
		}
	}
	return nil
}

// dropTypeahead keeps keys meant to hurry play along from answering a question.
func (u *ui) dropTypeahead() {
	if u.messageTime() > 0 {
		u.c.Drain()
	}
}
