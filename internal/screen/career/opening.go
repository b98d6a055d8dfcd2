package career

import (
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/office"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// showOpening sets out the whole career on one screen.
func showOpening(s *session.Session, tag engine.Tag) error {
	c, v, me := s.C, s.View(), s.Owner(tag)
	filly := me.Stable[0]
	held, _ := v.Time.Licence(tag)
	bills := fmt.Sprintf("Her feed and her trainer cost %v a meet. Entry fees come on top. "+
		"Worth less than %v, you are broke, and it is over.", billOf(s, tag), game.BrokeBelow)
	goal := fmt.Sprintf("%v. It is the last big race of each year. "+
		"She is not good enough, but a foal of hers may be.", licence.Top.Terms().Goal)
	sound.Play(c, sound.FirstCall)
	return awaitEnter(s, func() {
		s.BeginWithNote("THE CAREER OF "+me.Player.Name, when(v.Career(), v.Meet), "Enter To the races")
		poster.Write(c, crt.Rows(2, poster.LineRows), widgets.Head, filly.Name)
		c.Center(5, widgets.Bright, fmt.Sprintf("A filly of %d, class %d. She and %v are all that you have.",
			v.Time.Age(filly.ID), filly.Class, licence.First.Terms().Stake))
		drawLadder(c, 7, held)
		drawLabelled(c, 16, " BILLS ", crt.White.On(crt.Red), bills)
		drawLabelled(c, 19, " GOAL  ", crt.Black.On(crt.Green), goal)
	})
}

// billOf returns what a player's horses cost at each meet.
func billOf(s *session.Session, tag engine.Tag) money.Cents {
	return office.Ask(s.Office, func(q game.Query) money.Cents {
		training, keep := q.Upkeep(tag)
		return training + keep + q.Feed(tag)
	})
}

// drawLabelled writes two rows of words beside a coloured label.
func drawLabelled(c *crt.Console, y int, label string, attr crt.Attr, words string) {
	x := c.Print(1, y, attr, label) + 1
	c.Paragraph(crt.Area(x, y, crt.Width-1-x, 2), widgets.Bright, words)
}
