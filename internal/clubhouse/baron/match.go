package baron

import (
	"slices"
	"strings"
)

// How much of its past a match keeps.
const (
	MaxUndo     = 20
	MaxLogLines = 10_000
)

// A Line is one move in a log, with the words that tell it.
type Line struct {
	Move Move
	Text string
}

// A Log is a position and every move made since.
type Log struct {
	Start Game
	Lines []Line
	Open  bool
}

// Record makes a move in g, and adds it to the log.
func (l *Log) Record(g *Game, m Move) ([]Event, error) {
	events, err := g.Play(m)
	if err != nil {
		return nil, err
	}
	sentences := make([]string, len(events))
	for i, e := range events {
		sentences[i] = g.Tell(e)
	}
	l.Lines = append(l.Lines, Line{m, strings.Join(sentences, " ")})
	return events, nil
}

// At returns the position after the first n lines, set on a board. It refuses a
// board that plays differently from the one on which the log was made.
func (l *Log) At(b *Board, n int) (Game, error) {
	g := l.Start
	if b.Fingerprint() != g.Board.Fingerprint() {
		return g, refuse("This log was made on %s, and this board plays differently.", g.Board.Title)
	}
	g.Board = b
	for _, line := range l.Lines[:n] {
		if _, err := g.Play(line.Move); err != nil {
			return g, err
		}
	}
	return g, nil
}

// A Match is a game with its log and its undo history.
type Match struct {
	Game    Game
	Log     *Log // nil if there is none
	Seconds int  // spent in play, as told by whoever has a clock

	history []*checkpoint
}

type checkpoint struct {
	game  Game
	lines int // in the log, if it was open
}

// Logging reports whether moves are being logged.
func (m *Match) Logging() bool { return m.Log != nil && m.Log.Open }

// Play makes a move. A person's roll, or passing of the dice, can be undone.
func (m *Match) Play(move Move) (events []Event, err error) {
	var before *checkpoint
	g, undoable := &m.Game, move.Verb == Roll || move.Verb == Force || move.Verb == Next
	if undoable && g.Playing(g.Turn) && !g.Players[g.Turn].Auto {
		before = &checkpoint{game: *g}
	}
	if m.Logging() && len(m.Log.Lines) == MaxLogLines {
		m.CloseLog()
	}
	if m.Logging() {
		if before != nil {
			before.lines = len(m.Log.Lines)
		}
		events, err = m.Log.Record(&m.Game, move)
	} else {
		events, err = m.Game.Play(move)
	}
	switch {
	case err != nil:
		return nil, err
	case before != nil:
		m.history = append(m.history[max(len(m.history)+1-MaxUndo, 0):], before)
	case move.Verb == SetAuto:
		m.history = nil // Undo would hand the seat back, and play might run on.
	}
	if m.Game.Phase() == Over {
		m.CloseLog()
		m.history = nil
	}
	return events, nil
}

// CanUndo reports whether there is anything to undo.
func (m *Match) CanUndo() bool { return len(m.history) > 0 }

// Undo goes back to just before a person last rolled or passed the dice, and
// takes what followed out of an open log. The screen's options stay as they are.
func (m *Match) Undo() error {
	if !m.CanUndo() {
		return Refusal("There is nothing to undo.")
	}
	last := m.history[len(m.history)-1]
	m.history = m.history[:len(m.history)-1]
	if m.Logging() {
		m.Log.Lines = m.Log.Lines[:last.lines]
	}
	return m.goBack(last.game)
}

// goBack returns to an earlier position, with the screen's options as they are
// now. They are set again by moves, so that an open log still leads to the game.
func (m *Match) goBack(earlier Game) error {
	now := m.Game.Options
	m.Game = earlier
	for o := Sound; o < OptionCount; o++ {
		if now[o] == earlier.Options[o] {
			continue
		}
		if _, err := m.Play(Move{Verb: SetOption, Option: o, Value: now[o]}); err != nil {
			return err
		}
	}
	return nil
}

// Edit changes the game from outside its rules. If that alters anything, the
// log closes and undo forgets, since neither could account for it.
func (m *Match) Edit(change func(*Game) error) error {
	g := m.Game
	if err := change(&g); err != nil || g == m.Game {
		return err
	}
	m.Game, m.history = g, nil
	m.CloseLog()
	return nil
}

// OpenLog starts a new log from the present position.
func (m *Match) OpenLog() {
	m.Log, m.history = &Log{Start: m.Game, Open: true}, nil
}

// CloseLog stops logging. The log can still be read and replayed.
func (m *Match) CloseLog() {
	if m.Log != nil {
		m.Log.Open = false
	}
}

// ResumeAt goes on with the game from after the first n lines of the log. A log
// that is kept open loses its later lines; a closed one stays whole. The
// screen's options stay as they are.
func (m *Match) ResumeAt(n int, keepOpen bool) error {
	g, err := m.Log.At(m.Game.Board, n)
	if err != nil {
		return err
	}
	// Going back with the dice to come already seen is no fair game.
	present := m.Game
	copy(present.Options[Sound:], g.Options[Sound:])
	if g != present && !g.Unranked {
		g.Unranked, m.Log.Start.Unranked = true, true
	}
	m.history, m.Log.Open = nil, keepOpen
	if keepOpen {
		m.Log.Lines = slices.Clip(m.Log.Lines[:n])
	}
	return m.goBack(g)
}
