package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/screen/sound"
)

// A ui is a game being played, and what the screen remembers beside it.
type ui struct {
	*session
	game *cribbage.Game
	view cribbage.View // the player's, so that no hidden card can be drawn

	front, back [2]int          // the pegs as drawn, which trail the score
	chosen      []cribbage.Card // for the box, and not yet laid away
	cutTurned   bool
	messages    []string // since the player's last move
	problem     string   // why the last key was refused
	log         []string
}

// playGame runs the saved game until it ends, or the player leaves with ErrEsc.
func (s *session) playGame() error {
	defer s.c.Save()()
	defer sound.Stop(s.c)
	u := &ui{session: s, game: s.save.Game, view: s.save.Game.View(cribbage.Human)}
	u.front, u.back = u.view.Score, u.view.Back
	defer s.c.Live(u.drawBoard)()
	for u.view.Phase != cribbage.GameOver {
		if err := u.step(); err != nil {
			return err
		}
	}
	return u.finish()
}

// step draws the game, and takes one key or makes one move.
func (u *ui) step() error {
	v := u.view
	u.drawGame()
	u.c.Help(advice(v))
	switch v.Phase {
	case cribbage.Cutting:
		return u.cut()
	case cribbage.Discarding:
		if v.Holding[cribbage.Computer] == 6 {
			return u.computerDiscards()
		}
		return u.discard()
	case cribbage.Playing:
		if v.Turn == cribbage.Computer {
			return u.computerPlays()
		}
		return u.lay()
	case cribbage.ClaimingPlay, cribbage.ClaimingShow:
		return u.claim()
	case cribbage.DealOver:
		u.drawReview()
	}
	return u.proceed(nextStep(v))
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
	name := strings.ToLower(showName(next))
	if next.Seat == cribbage.Computer {
		name = "the " + name
	}
	return "Press a key to show " + name + "."
}

// ask shows a prompt, and returns the first key that is not for the log.
func (u *ui) ask(text string, hints ...string) (crt.Key, error) {
	u.prompt(text, hints...)
	u.problem = ""
	for {
		key, err := u.key()
		if err != nil || key != 'L' {
			return key, err
		}
		if err := u.showLog(); err != nil {
			return 0, err
		}
	}
}

func (u *ui) showLog() error {
	if len(u.log) == 0 {
		return u.c.Alert("LOG", "Nothing has happened since you sat down.")
	}
	return u.c.Page("CRIBBAGE LOG, LATEST DEAL FIRST", strings.Join(u.log, "\n"))
}

// proceed waits for any key, and moves the game on.
func (u *ui) proceed(text string) error {
	if _, err := u.ask(text, "Enter Continue"); err != nil {
		return err
	}
	events, err := u.game.Continue(u.rng)
	if err != nil {
		return err
	}
	u.cutTurned, u.messages = false, nil
	switch v := u.game.View(cribbage.Human); {
	case v.Phase == cribbage.Discarding:
		u.log = append([]string{""}, u.log...)
		return u.moved(nil, does(v.Dealer, "deal")+".")
	case len(v.Shows) > len(u.view.Shows):
		show := v.Shows[len(v.Shows)-1]
		u.addToLog(fmt.Sprintf("%s is %s, with %s.", showName(show), shorts(show.Cards[:]), short(show.Starter)))
	}
	if len(events) == 0 {
		return u.moved(nil, "")
	}
	return u.moved(events, fmt.Sprintf("%s %d.", does(events[0].Seat, "peg"), events[0].Points))
}

// addToLog adds a line to the log's account of this deal, which ends at the first blank.
func (u *ui) addToLog(line string) {
	end := slices.Index(u.log, "")
	if end < 0 {
		end = len(u.log)
	}
	u.log = slices.Insert(u.log, end, line)
}

// moved saves the game after a move, and then tells what came of it.
func (u *ui) moved(events []cribbage.Event, text string) error {
	u.view = u.game.View(cribbage.Human)
	if u.view.Phase == cribbage.GameOver {
		u.save.Record.Add(u.view)
		u.save.Game = nil
	}
	if err := u.store(); err != nil {
		return err
	}
	if text != "" {
		u.messages = append(u.messages, text)
		u.addToLog(text)
	}
	for _, e := range events {
		for _, it := range e.Items {
			if !e.Muggins && len(it.Cards) > 0 {
				u.addToLog(fmt.Sprintf("    %-18v%-24s%2d", it.Reason, shorts(it.Cards), it.Points))
			}
		}
	}
	if u.view.Phase == cribbage.GameOver {
		return nil // finish moves the pegs, so that nothing can come before the result
	}
	u.drawGame()
	u.prompt("")
	u.c.Help("Cribbage", rules)
	err := u.movePegs()
	u.soundScores(events)
	return err
}
