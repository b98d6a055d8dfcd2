// Package betscreen holds what the screens of the Clubhouse's betting games have in
// common: big letters, and prompts that a mouse can answer.
package betscreen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/screen/widgets"
)

// ConfirmNewGame gives crt.ErrEsc unless the players agree to lose an unfinished game.
func ConfirmNewGame(c *crt.Console) error {
	yes, err := c.Confirm("Give up the game in progress, and start another?")
	if err == nil && !yes {
		return crt.ErrEsc
	}
	return err
}

// Announce names a game's winner, or those who tie.
func Announce(winners []string) string {
	if len(winners) == 1 {
		return winners[0] + " wins the game!"
	}
	return "A dead heat: " + strings.Join(winners, ", ")
}

// SumColour is the colour of a gain or a loss.
func SumColour(sum money.Cents) crt.Attr {
	if sum < 0 {
		return crt.LightRed
	}
	return crt.LightGreen
}

// Button draws a label that presses key when clicked, and returns the column at
// which another may follow.
func Button(c *crt.Console, x, y int, a crt.Attr, label string, key crt.Key) int {
	end := c.Print(x, y, a, " "+label+" ")
	c.Hot(crt.Area(x, y, end-x, 1), key)
	return end + 1
}

func noteRow(x, y int) crt.Rect { return crt.Area(x, y, crt.Width-2*x, 1) }

// hit returns the place in which the mouse was, or -1.
func hit(places []crt.Rect, ev crt.Event) int {
	return slices.IndexFunc(places, func(r crt.Rect) bool { return r.Contains(ev.X, ev.Y) })
}

// Count asks for a number from 1 to most, which may be typed, or clicked on among
// the buttons below the prompt. An earlier answer, unless it is 0, is offered again,
// and Esc leaves it as it was.
func Count(c *crt.Console, x, y int, question string, earlier, most int) (int, error) {
	const step, across = 5, 10
	left := (crt.Width - min(most, across)*step) / 2
	buttons := make([]crt.Rect, most)
	for n := range buttons {
		buttons[n] = crt.Area(left+n%across*step, y+2+n/across*2, step-1, 1)
		c.Printf(buttons[n].X, buttons[n].Y, crt.Black.On(crt.LightGray), " %2d ", n+1)
	}
	prompt := crt.Prompt{
		X: x, Y: y, Label: question, Limit: 4, Until: []crt.Key{crt.Click}, Note: noteRow(x, y+1),
		Check: func(answer string) error {
			if n, err := strconv.Atoi(answer); err != nil || n < 1 || n > most {
				return bookie.Refusef("Type a number from 1 to %d.", most)
			}
			return nil
		},
	}
	if earlier > 0 {
		prompt.Text = strconv.Itoa(earlier)
	}
	for {
		typed, ev, err := widgets.AskUntil(c, prompt)
		switch n := hit(buttons, ev); {
		case err != nil:
			return earlier, err
		case ev.Key != crt.Click:
			return strconv.Atoi(typed)
		case n >= 0:
			return n + 1, nil
		}
		prompt.Text = typed
	}
}

// Names fills in the players' names, a row each from y, and offers any that are
// there already. Tab accepts all that are left. Esc goes back a name, and from
// the first gives crt.ErrEsc.
func Names(c *crt.Console, x, y, width int, names []string) error {
	taken := func(i int, name string) bool {
		return slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(other, name) })
	}
	acceptAll := false
	questions := make([]func() error, len(names))
	for i := range names {
		questions[i] = func() error {
			names[i] = strings.TrimSpace(crt.Fit(names[i], width))
			for n := i; names[i] == "" || taken(i, names[i]); n++ {
				names[i] = fmt.Sprint("Player ", n+1)
			}
			if acceptAll {
				return nil
			}
			c.Strip("Enter Next", "Tab All done", "F1 Help", "Esc Back")
			before := c.Screen
			name, ev, err := widgets.AskUntil(c, crt.Prompt{
				X: x, Y: y + i, Label: fmt.Sprintf("Player %d:", i+1), Limit: width, Default: names[i],
				Until: []crt.Key{crt.Tab}, Note: noteRow(x, y+len(names)),
				Check: func(name string) error {
					if taken(i, name) {
						return bookie.Refusal("Somebody has that name already.")
					}
					return nil
				},
			})
			if err != nil {
				c.Screen = before
				return err
			}
			acceptAll = ev.Key == crt.Tab
			if !taken(i, name) {
				names[i] = name
			}
			return nil
		}
	}
	return widgets.Steps(questions...)
}
