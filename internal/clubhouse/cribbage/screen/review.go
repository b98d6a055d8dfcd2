package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/clubhouse/cribbage/player"
	"hhr/internal/screen/sound"
	"hhr/internal/text/paper"
)

// drawReview sets the player's discard beside the best ones.
func (u *ui) drawReview() {
	c, v := u.c, u.view
	six := slices.Sorted(slices.Values(slices.Concat(v.Hand, v.Thrown)))
	choices := player.Discards(six, v.Dealer == v.Seat)
	yours := slices.IndexFunc(choices, func(d player.DiscardChoice) bool { return slices.Equal(d.Kept[:], v.Hand) })
	loss := choices[0].Net() - choices[yours].Net()

	u.drawBackground()
	u.drawStarter()
	const x = pileX + 4
	u.label(x, "YOU WERE DEALT")
	drawFan(c, x, upperRow, cardStep, six)
	for i, card := range six {
		switch left := x + i*cardStep; {
		case slices.Contains(v.Thrown, card):
			u.tag(left, upperRow, panelMark, "box")
		case loss > 0 && slices.Contains(choices[0].Cards[:], card):
			u.tag(left, upperRow, panelText, "better")
		}
	}

	r := u.drawPanel().Inset(1, 0)
	c.Print(r.X+4, r.Y+1, panelHead, discardHeading+"   This time")
	for row, i := range []int{0, 1, 2, max(yours, 3)} {
		a, mark := panelText, ""
		if i == yours {
			a, mark = panelMark, "◄ yours"
		}
		thisTime := cribbage.Score(choices[i].Kept, v.Starter, false)
		c.Printf(r.X, r.Y+2+row, a, "%2d  %s%12d  %s", i+1, discardRow(choices[i]), thisTime, mark)
	}

	word := "Well chosen: no other discard was worth more."
	switch {
	case loss >= player.Point/10:
		better := shorts(choices[0].Cards[:])
		word = fmt.Sprintf("Laying away %s was worth %.1f points more, on average.", better, decimal(loss))
	case loss > 0:
		word = "Well chosen: your discard was within a tenth of a point of the best."
	}
	c.Line(messageRow, crt.Yellow, word)
}

// finish shows the winning points, the last discard, and how the game went.
// The result is entered however the player leaves.
func (u *ui) finish() error {
	v := u.view
	verdict := fmt.Sprintf("%s, %d to %d", does(v.Winner(), "win"), v.Target, v.Target-v.Margin())
	if v.Skunk() {
		verdict += ": a skunk"
	}
	u.c.Help("The game is over", help("game over"))
	err := u.showEnding(verdict + "!")
	if v.Winner() == cribbage.Human {
		return cmp.Or(u.recordWin(), err)
	}
	return err
}

func (u *ui) showEnding(verdict string) error {
	u.drawGame()
	if err := u.movePegs(); err != nil {
		return err
	}
	if u.view.Winner() == cribbage.Human {
		u.playTune(sound.Champion)
	} else {
		u.playTune(sound.Defeat)
	}
	if _, err := u.ask(verdict+" Press a key.", "Enter Continue"); err != nil {
		return err
	}
	u.drawReview()
	if _, err := u.ask("Press a key to see how the game went.", "Enter Continue"); err != nil {
		return err
	}
	u.messages = nil
	u.drawBackground()
	r := u.c.Window(crt.Area(17, upperRow+1, 46, 10), panelText, strings.ToUpper(verdict))
	drawFigures(u.c, r.X+2, r.Y+1, func(seat cribbage.Seat) []figure {
		tally := u.view.Tally[seat]
		return []figure{
			{"Pegged in the play", fmt.Sprint(tally.Pegged)},
			{"In hands", fmt.Sprint(tally.HandPoints)},
			{"In boxes", fmt.Sprint(tally.BoxPoints)},
			{"Best count", fmt.Sprint(tally.Best)},
			{"Lost to muggins", fmt.Sprint(tally.Forfeited)},
		}
	})
	_, err := u.ask("Press a key.", "Enter Continue")
	return err
}

// recordWin offers the margin to the table of best results.
func (u *ui) recordWin() error {
	v, name := u.view, cmp.Or(u.Player, "Player")
	if u.Local {
		u.c.Line(promptRow, crt.White, "")
		u.c.Strip("Enter Accept")
		// Esc, Ctrl-C and a hang-up all leave the name that was offered.
		p := crt.Prompt{X: 1, Y: promptRow, Label: "Your name, for the best results:", Limit: 20, Default: name}
		if typed, err := u.c.Ask(p); err == nil {
			name, u.Player = typed, typed
		}
	}
	result := clubhouse.Result{
		Table: fmt.Sprintf("%v, to %d", v.Level, v.Target), Player: name,
		Score: int64(v.Margin()), Shown: fmt.Sprint("won by ", v.Margin()),
	}
	if v.Muggins {
		result.Note = "with muggins"
	}
	place, err := u.Record(result)
	switch {
	case err != nil:
		return err
	case place > 0:
		return u.c.Alert("BEST RESULTS", fmt.Sprintf("That win is number %d in the table for %s.", place, result.Table))
	}
	return u.c.Err()
}

// A figure is one of a seat's statistics.
type figure struct{ name, value string }

var figureColumns = paper.Table{
	{Width: 20}, {Head: "You", Width: 6, Right: true}, {Head: "Computer", Width: 9, Right: true},
}

// drawFigures sets the figures of the two seats side by side.
func drawFigures(c *crt.Console, x, y int, of func(cribbage.Seat) []figure) {
	c.Print(x, y, panelHead, figureColumns.FormatHead())
	computer := of(cribbage.Computer)
	for i, f := range of(cribbage.Human) {
		c.Print(x, y+1+i, panelText, figureColumns.Format(f.name, f.value, computer[i].value))
	}
}
