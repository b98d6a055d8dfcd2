package leaders

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of the winner's scene.
var (
	winnersArea = crt.Rows(1, 6)
	cupArea     = crt.Area(0, 9, 32, 13)
	placesArea  = crt.Area(33, 9, 46, 8)
	awardsArea  = crt.Area(34, 18, 44, 4)
)

// confetti falls a row with each page, for six seconds.
var confetti = poster.Flipbook{Last: 48, PageTime: time.Second / 8}

// leanFrame is the longest that a slow line goes between two pictures of the confetti.
const leanFrame = time.Second / 2

// showWinner is the last scene. It has the awards and the first places too, for whoever skipped to it.
func showWinner(s *session.Session, m *game.MeetSummary) error {
	c, began := s.C, s.C.Now()
	winners := m.Prizes.Winners()
	actions, keys := offerCertificates(s, m)
	s.Room.Tell(presence.Outcome{Meet: m.Number})
	sound.Play(c, sound.Champion)
	return present(s, m, func() {
		drawNames(c, winnersArea, winners)
		c.Center(7, widgets.Good, report.Outcome(m))
		cupPicture.Draw(c, cupArea.X+(cupArea.W-cupPicture.Width())/2, cupArea.Y+1, palette(winners[0].Silks))
		drawPlaces(c, placesArea, m, 0, 1)
		drawOwnPlace(s, m)
		drawAwards(c, m)
		DrawConfetti(s, began)
	}, actions, append([]string{"Enter Go on"}, s.Printable(keys...)...)...)
}

func drawAwards(c *crt.Console, m *game.MeetSummary) {
	for i, a := range report.Awards(m) {
		y := awardsArea.Y + i
		name := widgets.Abridge(a.Name, awardsArea.W-len(a.Title)-1)
		c.Print(awardsArea.X, y, widgets.Head, a.Title)
		c.Right(awardsArea.X+awardsArea.W, y, widgets.Bright, strings.TrimSpace(name))
	}
}

// drawOwnPlace tells a player how they did, since the list may stop short of them.
func drawOwnPlace(s *session.Session, m *game.MeetSummary) {
	at := slices.IndexFunc(m.Prizes.Placings, func(p game.Placing) bool { return p.Tag == s.Me() })
	if at < 0 || m.Prizes.Players == 1 {
		return
	}
	p := m.Prizes.Placings[at]
	words := fmt.Sprintf("You came %s of %d, with %s", english.Ordinal(p.Rank), m.Prizes.Players, report.Score(m, p))
	s.C.Print(awardsArea.X, awardsArea.Y-1, widgets.Note, words)
}

// drawConfetti scatters the same pieces each time, so many rows lower, clear of the words and the cup.
func drawConfetti(c *crt.Console, fallen int) {
	const pieces, top, rows = 110, 1, widgets.KeyRow - 2
	colors := []crt.Attr{crt.LightRed, crt.Yellow, crt.LightGreen, crt.LightCyan, crt.LightMagenta, crt.White}
	glyphs := []rune("*+°∙")
	scatter := rand.New(rand.NewPCG(1989, 5))
	for i := range pieces {
		x, y := scatter.IntN(crt.Width), top+(scatter.IntN(rows)+fallen)%rows
		overLists := x >= cupArea.W && y >= cupArea.Y
		if !overLists && blankAround(c, x, y) {
			c.Put(x, y, colors[i%len(colors)], glyphs[(i+fallen/2)%len(glyphs)])
		}
	}
}

func blankAround(c *crt.Console, x, y int) bool {
	for dx := -3; dx <= 3; dx++ {
		cell := c.Cell(x+dx, y)
		if cell.Rune() != ' ' || cell.Attr().Bg() != crt.Black {
			return false
		}
	}
	return true
}
