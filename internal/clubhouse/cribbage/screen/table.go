package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
)

// table is a game being played, and what the screen remembers beside it.
type table struct {
	*session
	game *cribbage.Game
	view cribbage.View // the player's, so that no hidden card can be drawn

	front, back [2]int          // the pegs as drawn, which trail the score
	chosen      []cribbage.Card // for the box, and not yet laid away
	cutTurned   bool
	news        []string // since the player's last move
	problem     string   // why the last key was refused
	log         []string
}

// play runs the saved game until it ends, or the player leaves with ErrEsc.
func (s *session) play() error {
	defer s.c.Save()()
	t := &table{session: s, game: s.save.Game, view: s.save.Game.View(cribbage.Human)}
	t.front, t.back = t.view.Score, t.view.Back
	defer s.c.Live(t.drawBoard)()
	for t.view.Phase != cribbage.GameOver {
		if err := t.step(); err != nil {
			return err
		}
	}
	return t.finish()
}

// step draws the table, and takes one key or makes one move.
func (t *table) step() error {
	v := t.view
	t.drawTable()
	t.c.Help(advice(v))
	switch v.Phase {
	case cribbage.Cutting:
		return t.cut()
	case cribbage.Discarding:
		if v.Holding[cribbage.Computer] == 6 {
			return t.computerDiscards()
		}
		return t.discard()
	case cribbage.Playing:
		if v.Turn == cribbage.Computer {
			return t.computerPlays()
		}
		return t.lay()
	case cribbage.ClaimingPlay, cribbage.ClaimingShow:
		return t.claim()
	case cribbage.DealOver:
		t.drawReview()
	}
	return t.proceed(nextStep(v))
}

func nextStep(v cribbage.View) string {
	switch {
	case v.Phase == cribbage.DealOver:
		return "Press a key for the next deal."
	case len(v.Shows) == 3:
		return "Press a key for a word on your discard."
	case len(v.Played) < 8:
		return "Press a key to begin a new count."
	}
	next := cribbage.Show{Seat: v.Dealer, Box: len(v.Shows) == 2}
	if len(v.Shows) == 0 {
		next.Seat = v.Dealer.Other()
	}
	return fmt.Sprintf("Press a key to show %s.", strings.Replace(strings.ToLower(showName(next)), "comp", "the comp", 1))
}

// ask shows a prompt, and returns the first key that is not for the log.
func (t *table) ask(text string, hints ...string) (crt.Key, error) {
	t.prompt(text, hints...)
	t.problem = ""
	for {
		key, err := t.key()
		if err != nil || key != 'L' {
			return key, err
		}
		if err := t.showLog(); err != nil {
			return 0, err
		}
	}
}

func (t *table) showLog() error {
	if len(t.log) == 0 {
		return t.c.Alert("LOG", "Nothing has happened since you sat down.")
	}
	return t.c.Page("CRIBBAGE LOG, LATEST DEAL FIRST", strings.Join(t.log, "\n"))
}

// proceed waits for any key, and moves the game on.
func (t *table) proceed(text string) error {
	if _, err := t.ask(text, "Enter Continue"); err != nil {
		return err
	}
	events, err := t.game.Continue(t.rng)
	if err != nil {
		return err
	}
	t.cutTurned, t.news = false, nil
	switch v := t.game.View(cribbage.Human); {
	case v.Phase == cribbage.Discarding:
		t.log = append([]string{""}, t.log...)
		return t.moved(nil, does(v.Dealer, "deal")+".")
	case len(v.Shows) > len(t.view.Shows):
		show := v.Shows[len(v.Shows)-1]
		t.record(fmt.Sprintf("%s is %s, with %s.", showName(show), shorts(show.Cards[:]), short(show.Starter)))
	}
	if len(events) == 0 {
		return t.moved(nil, "")
	}
	return t.moved(events, fmt.Sprintf("%s %d.", does(events[0].Seat, "peg"), events[0].Points))
}

// record adds a line to the log's account of this deal, which ends at the first blank.
func (t *table) record(line string) {
	end := slices.Index(t.log, "")
	if end < 0 {
		end = len(t.log)
	}
	t.log = slices.Insert(t.log, end, line)
}

// moved saves the game after a move, and then tells what came of it.
func (t *table) moved(events []cribbage.Event, news string) error {
	t.view = t.game.View(cribbage.Human)
	if t.view.Phase == cribbage.GameOver {
		t.save.Record.Add(t.view)
		t.save.Game = nil
	}
	if err := t.store(); err != nil {
		return err
	}
	if news != "" {
		t.news = append(t.news, news)
		t.record(news)
	}
	for _, e := range events {
		for _, it := range e.Items {
			if !e.Muggins && len(it.Cards) > 0 {
				t.record(fmt.Sprintf("    %-18v%-24s%2d", it.Reason, shorts(it.Cards), it.Points))
			}
		}
		if e.Muggins || e.Points >= 12 {
			t.bell()
		}
	}
	if t.view.Phase == cribbage.GameOver {
		return nil // finish moves the pegs, so that nothing can come before the result
	}
	t.drawTable()
	t.prompt("")
	t.c.Help("Cribbage", rules)
	return t.movePegs()
}
