package builder

import (
	"errors"

	"hhr/crt"
	"hhr/internal/screen/desk"
)

// A draft is something being edited, which counts only once it is kept.
type draft struct {
	what    string // as in "Save your changes to the course?"
	changed func() bool
	keep    func() error // its error is a refusal, for the user to read
	inner   bool         // it is kept in another draft, and not yet on disk
}

// verb is the word for keeping the draft.
func (d draft) verb() string {
	if d.inner {
		return "Keep"
	}
	return "Save"
}

// edit runs a list, as Pick does, until the draft is kept or knowingly dropped.
// If the console ends, the draft is kept unasked, as Ctrl-C promises.
func (b *builder) edit(d draft, list *crt.List, draw func(), act func(crt.Key) error) error {
	for {
		key := crt.Esc
		err := b.Pick(list, draw, func(pressed crt.Key) error {
			if pressed == crt.F2 {
				key = pressed
				return desk.ErrDone
			}
			return act(pressed)
		})
		if err == nil {
			err = b.leave(d, key)
		}
		if crt.Ended(err) && d.changed() {
			_ = d.keep() // there is no screen left to show a refusal on
		}
		if !errors.Is(err, errStay) {
			return err
		}
	}
}

// errStay sends the user back to a draft.
var errStay = errors.New("go on editing")

// leave keeps or drops a draft on F2 or Esc, or else returns errStay.
func (b *builder) leave(d draft, key crt.Key) error {
	if key == crt.Esc {
		if !d.changed() {
			return nil
		}
		switch key, err := b.C.Dialog("", d.verb()+" your changes to "+d.what+"?", "Y Yes", "N No, drop them", "Esc Go on editing"); {
		case err != nil, key == 'N':
			return err
		case key == crt.Esc:
			return errStay
		}
	}
	why := d.keep()
	if why == nil {
		return nil
	}
	if err := b.Refuse(why); err != nil {
		return err
	}
	return errStay
}

// mark adds to a screen's title that its draft has changes.
func (d draft) mark(title string) string {
	if d.changed() {
		return title + "  (changed)"
	}
	return title
}
