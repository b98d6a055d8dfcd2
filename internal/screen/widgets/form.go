package widgets

import (
	"fmt"

	"hhr/crt"
)

// A Form asks questions one below another. After Esc or an error the rest are
// skipped, so a screen asks them all and looks at Err once.
type Form struct {
	C          *crt.Console
	Area       crt.Rect // a row for each question; once it is full, the last row is used again
	LabelWidth int      // labels are padded to it, so that the answers line up
	Notes      crt.Rect // where hints and refusals show; zero for the row below the question

	used int // rows
	err  error
}

// Err returns crt.ErrEsc or the error that stopped the form, if any.
func (f *Form) Err() error { return f.err }

// Ask asks p on the next row.
func (f *Form) Ask(p crt.Prompt) (answer string) {
	f.Custom(p, func(placed crt.Prompt) (err error) {
		answer, err = f.C.Ask(placed)
		return err
	})
	return answer
}

// Parse asks p on the next row of f until parse accepts the answer.
func Parse[T any](f *Form, p crt.Prompt, parse func(answer string) (T, error)) (value T) {
	p.Check = func(answer string) (err error) {
		value, err = parse(answer)
		return err
	}
	f.Ask(p)
	return value
}

// Custom places p on the next row, and leaves the asking to ask.
func (f *Form) Custom(p crt.Prompt, ask func(placed crt.Prompt) error) {
	if f.err != nil {
		return
	}
	p.X, p.Y, p.Note = f.Area.X, f.nextRow(), f.Notes
	p.Label = fmt.Sprintf("%-*s", f.LabelWidth, p.Label)
	f.err = ask(p)
}

// YesNo asks a question on the next row. Enter gives the usual answer.
func (f *Form) YesNo(question string, usual bool) (yes bool) {
	if f.err == nil {
		yes, f.err = f.C.YesNo(f.Area.X, f.nextRow(), question, usual)
	}
	return yes
}

// Say writes a line of text on the next row.
func (f *Form) Say(text string) {
	if f.err == nil {
		f.write(f.nextRow(), Note, text)
	}
}

func (f *Form) nextRow() int {
	if f.used < f.Area.H {
		f.used++
		return f.Area.Y + f.used - 1
	}
	last := f.Area.Y + f.Area.H - 1
	f.write(last, Bright, "")
	return last
}

// write replaces row y with text, on the background that is there.
func (f *Form) write(y int, color crt.Attr, text string) {
	background := f.C.Cell(f.Area.X, y).Attr().Bg()
	f.C.Print(f.Area.X, y, color.On(background), crt.Fit(text, f.Area.W))
}
