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
)

// drawReview sets the player's discard beside the best ones.
func (t *table) drawReview() {
	c, v := t.c, t.view
	six := slices.Sorted(slices.Values(slices.Concat(v.Hand, v.Thrown)))
	throws := player.Throws(six, v.Dealer == v.Seat)
	yours := slices.IndexFunc(throws, func(t player.Throw) bool { return slices.Equal(t.Kept[:], v.Hand) })
	loss := throws[0].Net() - throws[yours].Net()

	t.drawCloth()
	t.drawStarter()
	const x = pileX + 4
	t.label(x, "YOU WERE DEALT")
	drawFan(c, x, upperRow, cardStep, six)
	for i, card := range six {
		switch left := x + i*cardStep; {
		case slices.Contains(v.Thrown, card):
			t.tab(left, upperRow, slateMark, "box")
		case loss > 0 && slices.Contains(throws[0].Cards[:], card):
			t.tab(left, upperRow, slate, "better")
		}
	}

	r := t.drawSlate().Inset(1, 0)
	c.Print(r.X+4, r.Y+1, slateHead, throwHeading+"   This time")
	for row, i := range []int{0, 1, 2, max(yours, 3)} {
		a, mark := slate, ""
		if i == yours {
			a, mark = slateMark, "◄ yours"
		}
		c.Printf(r.X, r.Y+2+row, a, "%2d  %s%12d  %s", i+1, throwRow(throws[i]), cribbage.Score(throws[i].Kept, v.Starter, false), mark)
	}

	word := "Well chosen: no other discard was worth more."
	switch {
	case loss >= player.Point/10:
		word = fmt.Sprintf("Laying away %s was worth %.1f points more, on average.", shorts(throws[0].Cards[:]), decimal(loss))
	case loss > 0:
		word = "Well chosen: your discard was within a tenth of a point of the best."
	}
	c.Line(newsRow, crt.Yellow, word)
}

// finish shows the winning points, the last discard, and how the game went.
// The result is entered however the player leaves.
func (t *table) finish() error {
	v := t.view
	verdict := fmt.Sprintf("%s, %d to %d", does(v.Winner(), "win"), v.Target, v.Target-v.Margin())
	if v.Skunk() {
		verdict += ": a skunk"
	}
	t.bell()
	t.c.Help("The game is over", "The game ends the moment that a peg reaches the last hole, even in the middle of a count. A win by more than 30 holes is a skunk.")
	err := t.lastLook(verdict + "!")
	if v.Winner() == cribbage.Human {
		if err := t.enterWin(); err != nil {
			return err
		}
	}
	return err
}

func (t *table) lastLook(verdict string) error {
	t.drawTable()
	if err := t.movePegs(); err != nil {
		return err
	}
	if _, err := t.ask(verdict+" Press a key.", "Enter Continue"); err != nil {
		return err
	}
	t.drawReview()
	if _, err := t.ask("Press a key to see how the game went.", "Enter Continue"); err != nil {
		return err
	}
	t.news = nil
	t.drawCloth()
	r := t.c.Window(crt.Area(17, upperRow+1, 46, 10), slate, strings.ToUpper(verdict))
	tally := t.view.Tally
	drawFigures(t.c, r.X+2, r.Y+1, []figure{
		{"Pegged in the play", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].Pegged) }},
		{"In hands", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].HandPoints) }},
		{"In boxes", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].BoxPoints) }},
		{"Best count", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].Best) }},
		{"Lost to muggins", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].Forfeited) }},
	})
	_, err := t.ask("Press a key.", "Enter Continue")
	return err
}

// enterWin offers the margin to the table of best results.
func (t *table) enterWin() error {
	v, name := t.view, cmp.Or(t.Player, "Player")
	if t.Local {
		t.c.Line(promptRow, crt.White, "")
		t.c.Line(keysRow, crt.White, "")
		t.c.Strip("Enter Accept")
		// Esc, Ctrl-C and a hang-up all leave the name that was offered.
		if typed, err := t.c.Ask(crt.Prompt{X: 1, Y: promptRow, Label: "Your name, for the best results:", Limit: 20, Default: name}); err == nil {
			name, t.Player = typed, typed
		}
	}
	result := clubhouse.Result{
		Table: fmt.Sprintf("%v, to %d", v.Level, v.Target), Player: name,
		Score: int64(v.Margin()), Shown: fmt.Sprint("won by ", v.Margin()),
	}
	if v.Muggins {
		result.Note = "with muggins"
	}
	place, err := t.Record(result)
	switch {
	case err != nil:
		return err
	case place > 0:
		return t.c.Alert("BEST RESULTS", fmt.Sprintf("That win is number %d in the table for %s.", place, result.Table))
	}
	return t.c.Err()
}

// figure is a row of numbers with one for each seat.
type figure struct {
	name string
	of   func(cribbage.Seat) string
}

func drawFigures(c *crt.Console, x, y int, figures []figure) {
	const layout = "%-20s%7s%10s"
	c.Printf(x, y, slateHead, layout, "", "You", "Computer")
	for i, f := range figures {
		c.Printf(x, y+1+i, slate, layout, f.name, f.of(cribbage.Human), f.of(cribbage.Computer))
	}
}
