package screen

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
)

// ask puts a question on the player line, and returns the key that ended the answer.
func (u *ui) ask(p crt.Prompt, hints ...string) (string, crt.Key, error) {
	defer u.c.Save()()
	p.X, p.Y, p.Note = 1, editRow, crt.Area(1, hintRow, crt.Width-1, 1)
	u.c.Line(editRow, lineColour, "")
	u.hints(slices.Concat([]string{"Enter Accept"}, hints, []string{"Esc Back"})...)
	answer, ended, err := widgets.AskUntil(u.c, p)
	return answer, ended.Key, err
}

// askText edits a text that may not be empty.
func (u *ui) askText(label string, text *string, limit int, check func(string) error) (err error) {
	*text, _, err = u.ask(crt.Prompt{Label: label, Text: *text, Limit: limit, Check: func(answer string) error {
		switch {
		case answer == "":
			return baron.Refusal("Type something, or press Esc.")
		case check != nil:
			return check(answer)
		}
		return nil
	}})
	return err
}

// How far an arrow moves a number.
const (
	countStep = 1
	moneyStep = 10
)

// askNumber asks for a count.
func (u *ui) askNumber(question string, usual, lo, hi int) (int, error) {
	return u.askInSteps(question, usual, lo, hi, countStep)
}

func (u *ui) askDollars(question string, usual, lo, hi baron.Dollars) (baron.Dollars, error) {
	n, err := u.askInSteps(question+" $", int(usual), int(lo), int(hi), moneyStep)
	return baron.Dollars(n), err
}

// askInSteps asks for a whole number, which may be typed, or stepped to with the
// arrows or the mouse. Unless it is none, the usual one is offered. A short
// range is always stepped by ones.
func (u *ui) askInSteps(question string, usual, lo, hi, step int) (n int, err error) {
	steps, hints := map[crt.Key]int{crt.Up: 1, crt.Down: -1}, []string{"↑ +1", "↓ -1"}
	if hi-lo >= 100 {
		steps = map[crt.Key]int{crt.Up: step, crt.Down: -step, crt.PgUp: 10 * step, crt.PgDn: -10 * step}
		small, large := strconv.Itoa(step), strconv.Itoa(10*step)
		hints = []string{"↑ +" + small, "↓ -" + small, "PgUp +" + large, "PgDn -" + large}
	}
	p := crt.Prompt{Label: question, Limit: 10, Until: slices.Collect(maps.Keys(steps))}
	p.Check = func(answer string) (err error) {
		n, err = parseNumber(answer, lo, hi)
		return err
	}
	if usual != none {
		p.Text = strconv.Itoa(usual)
	}
	for {
		typed, key, err := u.ask(p, hints...)
		if err != nil || key == crt.Enter {
			return n, err
		}
		from, _ := parseNumber(typed, 0, hi) // anything else counts as 0
		p.Text = strconv.Itoa(min(max(from+steps[key], lo), hi))
	}
}

func parseNumber(text string, lo, hi int) (int, error) {
	digits := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(text, "$"), "%"), ".00")
	if cut := len(digits) - len(",000"); cut > 0 && digits[cut] == ',' {
		digits = digits[:cut] + digits[cut+1:]
	}
	n, err := strconv.Atoi(strings.TrimSpace(digits))
	if err != nil || n < lo || n > hi {
		return 0, baron.Refusal(fmt.Sprintf("Type a whole number from %d to %d.", lo, hi))
	}
	return n, nil
}
