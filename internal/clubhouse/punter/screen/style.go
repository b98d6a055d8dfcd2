package screen

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/text/paper"
)

func onBand(a crt.Attr) crt.Attr { return a.On(crt.Blue) }

// header starts a page with the line that every teletext page has.
func (s *session) header(page int, heading, helpText string) {
	s.Clear(crt.White)
	s.Print(s.Printf(1, 0, crt.White, "P%d  ", page), 0, crt.LightGreen, "TURFAX")
	s.Help(heading, helpText)
}

// page starts a page of a game, with its heading and a note on a band.
func (s *session) page(page int, heading, note, helpText string) {
	s.header(page, heading, helpText)
	g := s.game
	s.Center(0, crt.LightCyan, g.Level.String()+": "+g.Goal.String())
	s.Right(crt.Width-1, 0, crt.Yellow, fmt.Sprintf("SEASON %d  RN %d", g.Season(), g.RaceOfSeason()))
	s.drawBand(heading, note)
}

func (s *session) cashNote() string {
	return s.game.Player().Name + " has " + bookie.Pounds(s.game.Player().Cash)
}

func (s *session) drawBand(heading, note string) {
	s.Fill(crt.Rows(1, 3), onBand(crt.White), ' ')
	s.Print(2, 2, onBand(crt.Yellow), strings.ToUpper(heading))
	s.Right(crt.Width-2, 2, onBand(crt.White), note)
}

// showKeys draws the strip, and warns if the game is not being saved.
func (s *session) showKeys(hints ...string) {
	s.Strip(hints...)
	if s.autosave.Failing() {
		s.Print(14, 0, crt.White.On(crt.Red), " NOT SAVED ")
	}
}

func (s *session) erase(r crt.Rect) {
	s.Fill(r, crt.White, ' ')
	s.Hot(r, 0)
}

// stripe alternates the colours of a table's rows.
func stripe(row int) crt.Attr { return [...]crt.Attr{crt.White, crt.LightCyan}[row%2] }

var bar = crt.Black.On(crt.Cyan)

// tileColours are those of the keys on a teletext handset.
var tileColours = []crt.Attr{
	crt.White.On(crt.Red), crt.Black.On(crt.Green), crt.Black.On(crt.Yellow),
	crt.Black.On(crt.Cyan), crt.White.On(crt.Magenta), crt.White.On(crt.Blue),
}

// tile draws a large button, with its key above the lines of its label.
func (s *session) tile(r crt.Rect, a crt.Attr, key crt.Key, label string) {
	if s.Look().Mono { // only a gap can set it off from its neighbour
		a, r.W = crt.Black.On(crt.LightGray), r.W-1
	}
	s.Fill(r, a, ' ')
	s.Hot(r, key)
	for i, line := range append([]string{"[" + key.String() + "]"}, strings.Split(label, "\n")...) {
		s.Print(r.X, r.Y+i, a, paper.Center(line, r.W))
	}
}
