package format

import (
	"fmt"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
	"hhr/internal/text/textfile"
)

// A Save is a saved game. It holds its own board.
type Save struct {
	Game    baron.Game
	Seconds int
	// Logged says that a log file goes with the save, of LogLines lines.
	Logged, LogOpen bool
	LogLines        int
}

// ReadSave reads a saved game. The name is for messages.
func ReadSave(name string, data []byte) (*Save, error) {
	s := new(Save)
	r, err := readGame(gameFormat, name, data, &s.Game, s.layout)
	if err != nil {
		return nil, err
	}
	s.Logged = r.LineOf("log") > 0
	if err := r.End(); err != nil {
		return nil, err
	}
	return s, nil
}

// WriteSave returns the text of a saved game.
func WriteSave(s Save) []byte { return gameFormat.Encode(s.layout) }

func (s *Save) layout(c *keyed.Codec) {
	c.Word("seconds", "the time played", keyed.Number(&s.Seconds, 0, maxCount))
	c.If(s.Logged).Row("log", func(l *keyed.Line) {
		l.Word("the log", savefile.Either(&s.LogOpen, "closed", "open"))
		l.Word("the length of the log", keyed.Number(&s.LogLines, 0, baron.MaxLogLines))
	})
	gameLayout(c, &s.Game)
	c.Stop("end")
}

// readGame reads and checks a file whose layout includes the position g.
func readGame(
	f keyed.Format, name string, data []byte, g *baron.Game, layout func(*keyed.Codec),
) (*keyed.Reader, error) {
	*g = baron.New(new(baron.Board), baron.FactoryOptions(), 0)
	r, err := read(f, name, data, layout)
	if err != nil {
		return nil, err
	}
	if line, err := checkGame(r, g); err != nil {
		return nil, &textfile.Error{File: name, Line: line, Err: err}
	}
	return r, nil
}

// checkGame returns the fault in a position that has been read, and the line most to blame.
func checkGame(r *keyed.Reader, g *baron.Game) (line int, err error) {
	for i := range g.Lots {
		if err := g.CheckLot(i); err != nil {
			return max(r.LineOf(fmt.Sprint("lot ", i)), r.LineOf(fmt.Sprint("rides ", i)), r.LineOf("estate")), err
		}
	}
	money := g.Pot
	for s := range baron.Seat(g.Count) {
		line := r.LineOf(fmt.Sprint("player ", s+1))
		if line == 0 {
			return r.Line(), fmt.Errorf("there is no line for player %d", s+1)
		}
		if err := g.CheckPlayer(s, g.Data(s)); err != nil {
			return line, err
		}
		money += g.Players[s].Cash
	}
	// Cash changed in an editor is like cash changed on the edit line.
	g.Unranked = g.Unranked || money != g.Issued
	g.Issued = money
	return r.LineOf("turn"), g.Check()
}
