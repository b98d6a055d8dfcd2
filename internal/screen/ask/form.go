// Package ask has the questions that screens put about players, horses and money.
package ask

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// A Form is a widgets.Form in a pop-up window.
type Form struct {
	*widgets.Form
	s       *session.Session
	restore func()
}

// NewForm opens a pop-up with room for some rows of questions, below a line or two of introduction.
func NewForm(s *session.Session, title, intro string, rows int) Form {
	const width, labelWidth = 72, 18
	restore := s.C.Save()
	lines := len(crt.Wrap(intro, width-4))
	in := s.C.Window(crt.Centered(width, lines+rows+5), widgets.Bright.On(crt.Blue), title)
	s.C.Paragraph(in, widgets.Plain.On(crt.Blue), intro)
	s.Keys("Enter Accept", "Esc Cancel")
	questions := crt.Area(in.X, in.Y+lines+1, in.W, rows)
	notes := crt.Area(in.X, in.Y+in.H-2, in.W, 2)
	return Form{&widgets.Form{C: s.C, Area: questions, LabelWidth: labelWidth, Notes: notes}, s, restore}
}

// End closes the pop-up, and returns crt.ErrEsc or the error that stopped it, if any.
func (f Form) End() error {
	f.restore()
	return f.Err()
}

// Name asks for a player's or a syndicate's name.
func (f Form) Name(label, was string) string {
	return f.Ask(crt.Prompt{Label: label, Limit: game.MaxPlayerName, Text: was, Check: func(name string) error {
		if name == "" {
			return errors.New("a name cannot be blank")
		}
		return nil
	}})
}

// NoUsual is the usual answer of a question that has none.
const NoUsual = -1

// Dollars asks for whole dollars. A blank gives the usual sum.
func (f Form) Dollars(label string, usual money.Cents) money.Cents {
	return f.sum(label, usual, money.ParseDollars)
}

// Money is Dollars with cents allowed.
func (f Form) Money(label string, usual money.Cents) money.Cents {
	return f.sum(label, usual, money.Parse)
}

// Raise is Dollars for a sum that can only go up.
func (f Form) Raise(label string, now money.Cents) money.Cents {
	return f.sum(label, now, func(text string) (money.Cents, error) {
		sum, err := money.ParseDollars(text)
		if err == nil && sum < now {
			err = fmt.Errorf("it is %v now, and can only go up", now)
		}
		return sum, err
	})
}

func (f Form) sum(label string, usual money.Cents, parse func(string) (money.Cents, error)) money.Cents {
	p := crt.Prompt{Label: label, Limit: 18}
	if usual >= 0 {
		p.Default = usual.String()
	}
	return widgets.Parse(f.Form, p, parse)
}

// Number asks for a whole number in a range. A blank gives the usual one, which is not shown if it is zero.
func (f Form) Number(label string, least, most, usual int) int {
	p := crt.Prompt{Label: label, Limit: 9}
	if usual > 0 {
		p.Default = strconv.Itoa(usual)
	}
	return widgets.Parse(f.Form, p, func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if text == "" && usual == 0 || err == nil && least <= n && n <= most {
			return n, nil
		}
		return n, fmt.Errorf("give a whole number from %d to %d", least, most)
	})
}
