package screen

import (
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

// beats are how long a message stays, in milliseconds, at each speed.
var beats = [...]int{1: 3000, 2200, 1700, 1300, 950, 600, 300, 100, 0}

func (t *table) beat() time.Duration {
	return t.visit.Pace / 1000 * time.Duration(beats[t.g.Options[baron.Speed]])
}

func (t *table) bell() {
	if t.g.Options.On(baron.Sound) {
		t.c.Bell()
	}
}

// say adds to the news.
func (t *table) say(sentences ...string) {
	t.news = append(t.news[max(len(t.news)-newsArea.H, 0):], sentences...)
	t.fresh = len(sentences)
}

// add is say, for more about the same move.
func (t *table) add(sentence string) {
	t.news = append(t.news, sentence)
	t.fresh++
}

// report puts the events of a move into the news.
func (t *table) report(events []baron.Event) {
	var sentences []string
	for _, e := range events {
		if e.Kind != baron.NewTurn || t.replaying() {
			sentences = append(sentences, t.g.Tell(e))
		}
	}
	t.say(sentences...)
}

// tell is report, with a bell for the big moments.
func (t *table) tell(events []baron.Event) {
	t.report(events)
	for _, e := range events {
		switch e.Kind {
		case baron.Jailed, baron.Bankrupt, baron.StartsAgain, baron.WonPot, baron.Accepted, baron.Won:
			t.bell()
		}
	}
}

func (t *table) replaying() bool { return t.g != &t.match.Game }

// pause waits for a time, or a key, which it notes. When no time is to pass and
// a person's turn will come, it leaves the keyboard alone, so that what they
// type ahead is theirs.
func (t *table) pause(s scene, d time.Duration) error {
	if t.heard != 0 || d == 0 && t.people() > 0 && !t.replaying() {
		return nil
	}
	t.draw(s)
	t.hintRunning()
	key, err := t.c.Pause(d)
	if key != crt.Timeout {
		t.heard = key
	}
	return err
}

func (t *table) hintRunning() {
	switch p := &t.g.Players[t.g.Turn]; {
	case t.replaying():
		t.prose("Replaying the log. Any key halts it.")
	case t.people() == 0:
		t.prose("The computer is playing. Any key takes over " + p.Name + "'s seat.")
	case p.Auto:
		t.prose("Space hurries " + p.Name + " along. U undoes. Any other key pauses.")
	default:
		t.prose("Any key hurries play along. U undoes.")
	}
}

// linger leaves the news of a move on show for as long as it takes to read.
func (t *table) linger(events []baron.Event) error {
	s, tenths := t.scene(), 0
	for _, e := range events {
		switch e.Kind {
		case baron.Drew, baron.Bankrupt, baron.StartsAgain:
			tenths += 28
		case baron.Proposed:
			if tenths += 8; t.g.Players[e.Who].Auto { // People know their own offers.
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
	if !t.g.Options.On(baron.WaitForKey) || t.fresh == 0 || t.replaying() {
		return t.pause(s, t.beat()*time.Duration(min(tenths, 40))/10)
	}
	t.draw(s)
	t.hints("Space Go on", "U Undo")
	key, err := t.c.Key()
	if t.heard == 0 {
		t.heard = key
	}
	return err
}

// animate walks a token across the position as it was before a move.
func (t *table) animate(before *baron.Game, events []baron.Event) error {
	if t.beat() == 0 {
		return nil
	}
	for _, e := range events {
		if e.Kind != baron.Rolled && e.Kind != baron.Moved {
			continue
		}
		s := t.scene()
		s.game, s.deed = before, none
		for i := 0; i < 4 && e.Kind == baron.Rolled && before.Players[e.Who].Auto; i++ {
			s.dice = t.tumble()
			if err := t.pause(s, t.beat()/14); err != nil {
				return err
			}
		}
		s.dice = e.Dice
		p := &before.Players[e.Who]
		steps, way := max(e.N, -e.N), 1
		if p.Jailed = false; e.N < 0 {
			way = baron.Squares - 1
		}
		for range steps {
			p.Square = (p.Square + way) % baron.Squares
			s.marks = baron.Only(p.Square)
			if err := t.pause(s, t.beat()/time.Duration(max(steps, 12))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *table) tumble() [2]int { return [2]int{1 + t.spin.Below(6), 1 + t.spin.Below(6)} }

// drain keeps keys meant to hurry play along from answering a question.
func (t *table) drain() {
	if t.beat() > 0 {
		t.c.Drain()
	}
}
