package career

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// An ending is how one way of ending a career is shown.
type ending struct {
	headline string
	color    crt.Attr
	tune     sound.Tune
	picture  func(*crt.Console, crt.Rect, game.Silks)
}

var endings = map[game.Ending]ending{
	game.WonClassic: {"CHAMPION", widgets.Head, sound.Champion, leaders.DrawCup},
	game.WentBroke:  {"BROKE", widgets.Bad, sound.Defeat, drawEmptyStall},
	game.GaveUp:     {"RETIRED", widgets.Note, sound.Fanfare, leaders.DrawRosette},
}

// Ended shows how the track's career ended, and then its story. It returns nil
// to play on, ErrAnother for a new career, or session.ErrQuit.
func Ended(s *session.Session) error {
	v := s.View()
	c := v.Career()
	if c == nil || endings[c.Ending].picture == nil {
		return nil
	}
	defer widgets.Open(s.C, "The end of a career", help("ended"))()
	scene := lastScene{s, v.Time, s.Player(c.Tag).Silks, s.C.Now()}
	sound.Play(s.C, endings[c.Ending].tune)
	if err := awaitEnter(s, func() { scene.draw("Enter The story") }); err != nil {
		return err
	}
	actions := papers(s)
	if err := actions['S'](); err != nil {
		return err
	}
	actions['N'] = func() error { return ErrAnother }
	actions['Q'] = func() error { return session.Quit(s) }
	defer s.C.Live(func() {
		scene.draw(s.Printable("S Story", "B Best careers")...)
		drawChoices(s.C)
	})()
	return s.Offer(actions, 'C')
}

type lastScene struct {
	*session.Session
	time  *game.Time
	silks game.Silks
	began time.Time
}

func (s lastScene) draw(keys ...string) {
	c, career := s.C, s.time.Career
	how := endings[career.Ending]
	s.BeginWithNote("THE CAREER OF "+career.Name, when(career, career.Ended), keys...)
	poster.Write(c, headlineArea, how.color, how.headline)
	n := len(career.Story)
	if n > 0 {
		c.Center(captionRow, widgets.Bright, career.Story[n-1].Words)
	}
	how.picture(c, pictureArea, s.silks)
	c.Paragraph(wordsArea, widgets.Plain, summary(career))
	c.Paragraph(crt.Area(wordsArea.X, wordsArea.Y+6, wordsArea.W, 2), widgets.Good, placeInTable(s.time))
	if career.Ending == game.WonClassic {
		leaders.DrawConfetti(s.Session, s.began)
	}
}

func drawChoices(c *crt.Console) {
	choices := []string{"N Begin a new career", "C Carry on, with no goal", "Q Quit"}
	box := crt.Area(wordsArea.X, wordsArea.Y+9, wordsArea.W, len(choices)+2)
	in := c.Box(box, widgets.Frame, "WHAT NOW?")
	for i, choice := range choices {
		c.Keys(in.X+1, in.Y+i, choice)
	}
}

func summary(c *game.Career) string {
	lines := []string{
		fmt.Sprintf("%s, and the %v licence", english.Count(c.Season(c.Ended), "season"), c.Grade),
		fmt.Sprintf("%s from %s, and %s bred",
			english.Count(c.Wins, "win"), english.Count(c.Starts, "start"), english.Count(c.Foals, "foal")),
		fmt.Sprintf("%v in purses", c.Purses.Floor(money.Dollar)),
		fmt.Sprintf("Worth %v at the end", c.FinalWorth().Floor(money.Dollar)),
	}
	if len(c.Stars) > 0 {
		lines = append(lines, "Best horse: "+c.Stars[0].Name)
	}
	return strings.Join(lines, "\n")
}

// placeInTable says how a career that is over compares with the track's others.
func placeInTable(t *game.Time) string {
	at := slices.IndexFunc(t.Careers, func(c game.Career) bool { return c.Began == t.Career.Began })
	switch {
	case at < 0:
		return fmt.Sprintf("It is not among the best %d here.", len(t.Careers))
	case len(t.Careers) == 1:
		return "It is the first here, and the one to beat."
	}
	return fmt.Sprintf("It ranks %s among the careers here.", english.Ordinal(at+1))
}
