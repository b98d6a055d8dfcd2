// Package betting has the tote board and what is done below it: bets, claims
// and late scratches. It also lists tickets, and pays them.
package betting

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// The rows below the tote board.
const (
	NewsRow   = raceview.BoardRows
	PromptRow = NewsRow + 1
	NoteRow   = PromptRow + 1
)

// DrawBoard draws the tote board on the rows above NewsRow, if entries have closed.
func DrawBoard(s *session.Session) {
	v := s.View()
	if v.Field == nil {
		return
	}
	status := boardStatus(s, v)
	plain := s.Quality().Lanes()
	draw := func(screen *crt.Screen, look crt.Look) {
		t := board(v, status)
		t.Plain = plain
		t.Draw(screen, look)
	}
	if s.Pictures != nil && !plain {
		s.Pictures.Tote.Copy(s.C, session.ToteKey{View: v, Status: status}, crt.Rows(0, NewsRow), draw)
	} else {
		draw(&s.C.Screen, s.C.Look())
	}
	if v.Night != nil && v.Phase == game.Betting && !s.IsWatcher() { // each console has its own example
		drawHowToBet(s, v.Field, status)
	}
}

// boardStatus says in a few words what the betting is waiting for. Entries must have closed.
func boardStatus(s *session.Session, v *game.View) string {
	switch f, wait := v.Field, s.ScratchWait(); {
	case s.Office.Holdup() != nil:
		return "STOPPED"
	case !f.LineUp:
		return "MAKING THE LINE"
	case wait != "":
		return "WINDOWS OPEN IN " + wait
	case v.Paused && v.League != nil:
		return "PAUSED"
	case !f.OffAt.IsZero():
		return "POST TIME " + s.Countdown(f.OffAt)
	case f.Jockeys:
		return "JOCKEYS UP"
	}
	return ""
}

func board(v *game.View, status string) raceview.Tote {
	t := raceview.Tote{Card: racecard.Field(v), Status: status, Starred: v.Field.ClaimedAtValue()}
	if v.Night != nil {
		t.OwnersInColors = true
	} else {
		t.Conditions = boardTerms(v, crt.Width-3-len(status))
	}
	for _, starter := range v.Field.Starters {
		pick := tote.Pick{uint8(starter.Post)}
		t.Pools.Stake(tote.Wager{Pool: tote.Win, Pick: pick}, starter.Win)
		t.Pools.Stake(tote.Wager{Pool: tote.Place, Pick: pick}, starter.Place)
		t.Pools.Stake(tote.Wager{Pool: tote.Show, Pick: pick}, starter.Show)
	}
	for _, pool := range []tote.Type{tote.Exacta, tote.Trifecta, tote.DailyDouble} {
		t.Pools.Stake(tote.Wager{Pool: pool}, v.Field.Handle[pool]) // the board shows only their totals
	}
	return t
}

// boardTerms words the race's terms. It leaves out the Daily Double rather than overrun the width.
func boardTerms(v *game.View, width int) string {
	const double, tired = " Daily Double.", " " + chart.TiredMark + " is tired."
	c := v.Conditions()
	terms := "Class " + c.Band() + "."
	switch {
	case v.Field.ClaimedAtValue().Size() > 0 && v.Time != nil:
		terms += fmt.Sprintf(" Claiming %v, * more.", c.Claiming)
	case v.Field.ClaimedAtValue().Size() > 0:
		terms += fmt.Sprintf(" Claiming %v, * at value.", c.Claiming)
	case c.Claiming > 0:
		terms += fmt.Sprintf(" Claiming %v.", c.Claiming)
	}
	if v.Field.Double && len(terms+double) <= width {
		terms += double
	}
	if chart.Tired(v, v.Field) != "" && len(terms+tired) <= width {
		terms += tired
	}
	return terms
}

// ClearBelow blanks the rows below the tote board, but for the news.
func ClearBelow(c *crt.Console) {
	c.Fill(crt.Rows(PromptRow, 2), widgets.Plain, ' ')
	c.Hot(crt.Rows(PromptRow, 2), 0)
}

// SlipOrKey returns ev, which is a key of the board's menu, unless that turns out to begin a slip
// such as S 5 1 or ML W 100 4. Then it returns the slip's first word, as a paste.
func SlipOrKey(s *session.Session, ev crt.Event) (crt.Event, error) {
	word, err := ask.Word(s, ev.Key, append(ask.TableTags(s), string(tote.Show), string(tote.Trifecta)))
	if word != "" {
		ev = crt.Event{Key: crt.Paste, Text: word}
	}
	return ev, err
}

// Act does what the Marshall's and a player's boards both do for a key or a click.
func Act(s *session.Session, ev crt.Event) error {
	switch ev.Key.Upper() {
	case 'S':
		return scratch(s)
	case 'T':
		return Tickets(s)
	case 'F':
		return register.Form(s)
	case crt.Click:
		if post := postAt(s.View(), ev.X, ev.Y); post != 0 {
			return register.FormGuide(s, post)
		}
	}
	return nil
}

// postAt returns the post of the runner drawn at a place on the tote board, or zero.
func postAt(v *game.View, x, y int) int {
	if v.Field == nil {
		return 0
	}
	t := raceview.Tote{Card: racecard.Field(v)}
	for post := range v.Field.Posts.Posts() {
		if t.Row(post).Contains(x, y) {
			return post
		}
	}
	return 0
}

// askRunner asks below the tote board for the post of a runner in a view's field. A blank gives crt.ErrEsc.
func askRunner(s *session.Session, view func() *game.View, label string) (runner game.Starter, err error) {
	ClearBelow(s.C)
	s.Keys("Enter Accept", "Esc Cancel")
	text, err := s.C.Ask(crt.Prompt{X: 1, Y: PromptRow, Label: label, Limit: 2, Check: func(text string) error {
		post, _ := strconv.Atoi(text)
		if f := view().Field; f != nil && f.Posts.Has(post) {
			runner = f.Starters[post-1]
		} else if text != "" {
			return fmt.Errorf("no horse runs from post %s", text)
		}
		return nil
	}})
	if err == nil && text == "" {
		err = crt.ErrEsc
	}
	return runner, err
}

func scratch(s *session.Session) error {
	if s.View().League != nil {
		return s.Refuse(game.ErrNoScratch)
	}
	if f := s.View().Field; f != nil && f.BetsDown {
		return s.Refuse(errors.New("it is too late to scratch: a bet is down"))
	}
	runner, err := askRunner(s, s.View, "Scratch which post?")
	if err != nil {
		return crt.SkipEsc(err)
	}
	return entries.Scratch(s, runner.Horse)
}
