package betscreen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
)

// Button draws a label that presses key when clicked, and returns the column at
// which another may follow.
func Button(c *crt.Console, x, y int, a crt.Attr, label string, key crt.Key) int {
	end := c.Print(x, y, a, " "+label+" ")
	c.Hot(crt.Area(x, y, end-x, 1), key)
	return end + 1
}

// advice is an error that is a sentence for the player.
type advice string

func (a advice) Error() string { return string(a) }

// ask is Console.Ask that also returns what ended the prompt: Enter, with an
// answer that has passed its Check, or one of its Until keys.
func ask(c *crt.Console, p crt.Prompt) (string, crt.Event, error) {
	check, accepted := p.Check, false
	p.Check = func(answer string) error {
		err := check(answer)
		accepted = err == nil
		return err
	}
	answer, err := c.Ask(p)
	if err != nil || accepted {
		return answer, crt.Event{Key: crt.Enter}, err
	}
	ev, err := c.Wait()
	return answer, ev, err
}

// hit returns the place in which the mouse was, or -1.
func hit(places []crt.Rect, ev crt.Event) int {
	return slices.IndexFunc(places, func(r crt.Rect) bool { return r.Contains(ev.X, ev.Y) })
}

// Count asks for a number from 1 to most, which may be typed, or clicked on among
// the buttons below the prompt. An earlier answer, unless it is 0, is offered again,
// and Esc leaves it as it was.
func Count(c *crt.Console, x, y int, question string, earlier, most int) (int, error) {
	const step, across = 5, 10
	buttons := make([]crt.Rect, most)
	for n := range buttons {
		buttons[n] = crt.Area((crt.Width-min(most, across)*step)/2+n%across*step, y+2+n/across*2, step-1, 1)
		c.Printf(buttons[n].X, buttons[n].Y, crt.Black.On(crt.LightGray), " %2d ", n+1)
	}
	typed := ""
	if earlier > 0 {
		typed = strconv.Itoa(earlier)
	}
	for {
		answer, ev, err := ask(c, crt.Prompt{
			X: x, Y: y, Label: question, Limit: 4, Text: typed, Until: []crt.Key{crt.Click}, Note: crt.Area(x, y+1, crt.Width-2*x, 1),
			Check: func(answer string) error {
				if n, err := strconv.Atoi(answer); err != nil || n < 1 || n > most {
					return advice(fmt.Sprintf("Type a number from 1 to %d.", most))
				}
				return nil
			},
		})
		switch typed = answer; {
		case err != nil:
			return earlier, err
		case ev.Key != crt.Click:
			return strconv.Atoi(typed)
		}
		if n := hit(buttons, ev); n >= 0 {
			return n + 1, nil
		}
	}
}

// Names fills in the players' names, a row each from y, and offers any that are
// there already. Tab accepts all that are left. Esc goes back a name, and from
// the first gives crt.ErrEsc.
func Names(c *crt.Console, x, y, width int, names []string) error {
	taken := func(i int, name string) bool {
		return slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(other, name) })
	}
	hurry := false
	questions := make([]func() error, len(names))
	for i := range names {
		questions[i] = func() error {
			names[i] = strings.TrimSpace(crt.Fit(names[i], width))
			for n := i; names[i] == "" || taken(i, names[i]); n++ {
				names[i] = fmt.Sprint("Player ", n+1)
			}
			if hurry {
				return nil
			}
			c.Keys(x, y+len(names)+2, "Enter Next", "Tab All done", "Esc Back")
			unasked := c.Screen
			name, ev, err := ask(c, crt.Prompt{
				X: x, Y: y + i, Label: fmt.Sprintf("Player %d:", i+1), Limit: width, Default: names[i], Until: []crt.Key{crt.Tab},
				Note: crt.Area(x, y+len(names), crt.Width-2*x, 1),
				Check: func(name string) error {
					if taken(i, name) {
						return advice("Somebody has that name already.")
					}
					return nil
				},
			})
			if err != nil {
				c.Screen = unasked
				return err
			}
			if hurry = ev.Key == crt.Tab; !taken(i, name) {
				names[i] = name
			}
			return nil
		}
	}
	return Interview(questions...)
}

// Interview asks questions in order. One that gives crt.ErrEsc leads back to the
// one before, or, if it is the first, ends the interview with that error.
func Interview(questions ...func() error) error {
	for i := 0; i < len(questions); {
		switch err := questions[i](); {
		case err == nil:
			i++
		case i > 0 && errors.Is(err, crt.ErrEsc):
			i--
		default:
			return err
		}
	}
	return nil
}
