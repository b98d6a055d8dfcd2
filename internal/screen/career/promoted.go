package career

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// The parts of a scene: big letters, a line below them, and a picture with words beside it.
var (
	headlineArea = crt.Rows(1, 6)
	pictureArea  = crt.Area(0, 9, 38, 14)
	wordsArea    = crt.Area(39, 9, 40, 14)
)

const captionRow = 7

// Promoted hands a player the licence that they have just earned, and says what it opens to them.
func Promoted(s *session.Session, tag engine.Tag) error {
	c, v := s.C, s.View()
	held, ok := v.Time.Licence(tag)
	if !ok || held.Grade == licence.First {
		return nil
	}
	defer widgets.Open(c, "A new licence", help("promoted", "rules"))()
	me, began := s.Player(tag), c.Now()
	sound.Play(c, sound.Champion)
	return awaitEnter(s, func() {
		s.BeginWithNote("THE STEWARDS GRANT A NEW LICENCE", when(v.Career(), v.Meet), "Enter Go on")
		poster.Write(c, headlineArea, widgets.Head, held.Grade.String())
		c.Paragraph(crt.Rows(captionRow, 2).Inset(1, 0), widgets.Good, howEarned(v.Career(), tag))
		leaders.DrawHorse(c, pictureArea, me.Silks)
		drawGains(c, held.Grade)
		leaders.DrawConfetti(s, began)
	})
}

func howEarned(c *game.Career, tag engine.Tag) (words string) {
	for _, m := range c.Story {
		if m.Kind == game.Promoted && c.Tag == tag && !c.Over() {
			words = m.Words
		}
	}
	return words
}

func drawGains(c *crt.Console, g licence.Grade) {
	was, now := (g - 1).Terms(), g.Terms()
	purse := fmt.Sprintf("Races worth up to %v", now.Purse)
	if now.Purse == 0 {
		purse = "Every race on the card"
	}
	gains := []string{
		purse,
		fmt.Sprintf("Horses up to class %d", now.Class),
		fmt.Sprintf("%d stalls, where you had %d", now.Stalls, was.Stalls),
		fmt.Sprintf("%d paddocks, where you had %d", now.Paddocks, was.Paddocks),
	}
	if now.Training > was.Training {
		gains = append(gains, "A better trainer, who charges more")
	}
	in := c.Box(crt.Area(wordsArea.X, wordsArea.Y+1, wordsArea.W, len(gains)+2), widgets.Frame, "NOW OPEN TO YOU")
	c.Paragraph(in.Inset(1, 0), widgets.Bright, strings.Join(gains, "\n"))
	in = c.Box(crt.Area(wordsArea.X, in.Y+in.H+2, wordsArea.W, 4), widgets.Frame, "YOUR NEXT GOAL")
	c.Paragraph(in.Inset(1, 0), widgets.Head, now.Goal.String()+".")
}
