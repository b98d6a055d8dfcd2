package desk

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
)

// A Form is a pop-up that asks questions one below another. After Esc or an
// error the rest are skipped, so a screen asks them all and looks at End once.
type Form struct {
	d       *Desk
	in      crt.Rect
	row     int
	err     error
	restore func()
}

const formWidth = 72

// Form opens a pop-up with room for some rows of questions, below a line or two of introduction.
func (d *Desk) Form(title, intro string, rows int) *Form {
	f := &Form{d: d, restore: d.C.Save()}
	lines := len(crt.Wrap(intro, formWidth-4))
	f.in = d.C.Window(crt.Centered(formWidth, lines+rows+5), Bright.On(crt.Blue), title)
	d.C.Paragraph(f.in, Plain.On(crt.Blue), intro)
	f.row = f.in.Y + lines + 1
	d.Keys("Enter Accept", "Esc Cancel")
	return f
}

// End closes the pop-up, and returns crt.ErrEsc or the error that stopped it, if any.
func (f *Form) End() error {
	f.restore()
	return f.err
}

// Say adds a line of text.
func (f *Form) Say(text string) {
	if f.err == nil {
		f.d.C.Print(f.in.X, f.next(), Note.On(crt.Blue), crt.Fit(text, f.in.W))
	}
}

// next returns a blank row, scrolling the form if it is full.
func (f *Form) next() int {
	if last := f.in.Y + f.in.H - 3; f.row > last {
		f.row = last
		f.d.C.Fill(crt.Area(f.in.X, last, f.in.W, 1), Bright.On(crt.Blue), ' ')
	}
	f.row++
	return f.row - 1
}

func (f *Form) prompt(label string) crt.Prompt {
	return crt.Prompt{X: f.in.X, Y: f.next(), Label: fmt.Sprintf("%-18s", label), Note: crt.Area(f.in.X, f.in.Y+f.in.H-2, f.in.W, 2)}
}

// Text asks for a line of text. Of p, the place and the label are ignored.
func (f *Form) Text(label string, p crt.Prompt) (text string) {
	if f.err == nil {
		at := f.prompt(label)
		p.X, p.Y, p.Label, p.Note = at.X, at.Y, at.Label, at.Note
		text, f.err = f.d.C.Ask(p)
	}
	return text
}

// Name asks for a player's or a syndicate's name.
func (f *Form) Name(label, was string) string {
	return f.Text(label, crt.Prompt{Limit: game.MaxPlayerName, Text: was, Check: func(name string) error {
		if name == "" {
			return errors.New("a name cannot be blank")
		}
		return nil
	}})
}

// NewTag asks for a tag that nobody has.
func (f *Form) NewTag(label, suggested string) engine.Tag {
	return engine.Tag(f.Text(label, crt.Prompt{Limit: 5, Upper: true, Default: suggested,
		Hint: func(string) (string, string) { return "The initials on a slip: 2 to 5 letters and digits.", "" },
		Check: func(text string) error {
			tag, err := engine.ParseTag(text)
			if err != nil {
				return err
			}
			return office.Ask(f.d.Office, func(s game.Sight) error { return s.TagFree(tag) })
		}}))
}

// Dollars asks for whole dollars. With a usual sum, that is the answer to a blank.
func (f *Form) Dollars(label string, usual money.Cents) money.Cents {
	return f.money(label, usual, money.ParseDollars)
}

// Raise is Dollars for a sum that can only go up.
func (f *Form) Raise(label string, now money.Cents) money.Cents {
	return f.money(label, now, func(text string) (money.Cents, error) {
		sum, err := money.ParseDollars(text)
		if err == nil && sum < now {
			err = fmt.Errorf("it is %v now, and can only go up", now)
		}
		return sum, err
	})
}

// Money is Dollars with cents allowed.
func (f *Form) Money(label string, usual money.Cents) money.Cents {
	return f.money(label, usual, money.Parse)
}

// NoUsual is the usual sum of a question that has none.
const NoUsual money.Cents = -1

func (f *Form) money(label string, usual money.Cents, parse func(string) (money.Cents, error)) (sum money.Cents) {
	p := crt.Prompt{Limit: 18, Check: func(text string) (err error) {
		sum, err = parse(text)
		return err
	}}
	if usual >= 0 {
		p.Default = usual.String()
	}
	f.Text(label, p)
	return sum
}

// Number asks for a whole number in a range. A blank gives usual, unless that is negative.
func (f *Form) Number(label string, least, most, usual int) (n int) {
	p := crt.Prompt{Limit: 9, Check: func(text string) (err error) {
		if n, err = strconv.Atoi(text); text == "" && usual == 0 {
			return nil
		} else if err != nil || n < least || n > most {
			return fmt.Errorf("give a whole number from %d to %d", least, most)
		}
		return nil
	}}
	if usual > 0 {
		p.Default = strconv.Itoa(usual)
	}
	f.Text(label, p)
	return n
}

// YesNo asks a question.
func (f *Form) YesNo(question string, usual bool) (yes bool) {
	if f.err == nil {
		yes, f.err = f.d.C.YesNo(f.in.X, f.next(), question, usual)
	}
	return yes
}

// Tag asks for the tag of one of the kinds of owner in who.
func (f *Form) Tag(label string, who Who) (tag engine.Tag) {
	if f.err == nil {
		tag, f.err = f.d.AskTag(f.prompt(label), who)
	}
	return tag
}

// Own is Tag for the one whose business it is, so a player is not asked.
func (f *Form) Own(label string) engine.Tag {
	if f.d.Marshall() {
		return f.Tag(label, Players)
	}
	return f.d.Me()
}

// Horse asks for one of some horses. A blank shows them all to choose from.
func (f *Form) Horse(label string, among engine.Register) engine.Horse {
	return f.horse(label, among, nil)
}

func (f *Form) horse(label string, among engine.Register, whyNot func(text string) error) (h engine.Horse) {
	if f.err == nil {
		p := f.prompt(label)
		p.Check = whyNot
		h, f.err = f.d.AskHorse(p, among)
	}
	return h
}
