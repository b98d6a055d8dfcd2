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
// The prompt must have a Check.
func (u *ui) ask(p crt.Prompt, hints ...string) (string, crt.Key, error) {
	defer u.c.Save()()
	p.X, p.Y, p.Note = 1, editRow, crt.Area(1, noteRow, crt.Width-1, 1)
	check := p.Check
	p.Check = func(answer string) error {
		err := check(answer)
		if err != nil {
			u.c.Line(noteRow, crt.LightGray, "") // a note stops short at the board's lines
		}
		return err
	}
	u.c.Line(editRow, lineColour, "")
	u.c.Strip(slices.Concat([]string{"Enter Accept"}, hints, []string{"Esc Back", "F1 Help"})...)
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

// askNumber asks for a count.
func (u *ui) askNumber(question string, usual, lo, hi int) (int, error) {
	return u.askInSteps(question, usual, lo, hi, false)
}

func (u *ui) askDollars(question string, usual, lo, hi baron.Dollars) (baron.Dollars, error) {
	n, err := u.askInSteps(question+" $", int(usual), int(lo), int(hi), true)
	return baron.Dollars(n), err
}

// askInSteps asks for a whole number, which may be typed, or stepped to with the
// arrows or the mouse. Unless it is none, the usual one is offered. Money is
// stepped by tens, unless its range is short.
func (u *ui) askInSteps(question string, usual, lo, hi int, money bool) (n int, err error) {
	step, long := 1, hi-lo >= 100
	if money && long {
		step = 10
	}
	steps := map[crt.Key]int{crt.Up: step, crt.Down: -step}
	hints := []string{fmt.Sprint("↑ +", step), fmt.Sprint("↓ -", step)}
	if long {
		steps[crt.PgUp], steps[crt.PgDn] = 10*step, -10*step
		hints = append(hints, fmt.Sprint("PgUp +", 10*step), fmt.Sprint("PgDn -", 10*step))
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
