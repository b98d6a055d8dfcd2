package builder

import (
	"cmp"
	"errors"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// A draft is something being edited, which counts only once it is kept.
type draft struct {
	what    string // as in "Save your changes to the course?"
	changed func() bool
	keep    func() error // its error is a refusal, for the user to read
	verb    string       // "Save", or "Keep" if it goes into another draft and not yet to disk
}

// draftOf returns a draft that has changed once *v differs from what it is now.
func draftOf[T comparable](v *T, what string, keep func() error) draft {
	was := *v
	return draft{what: what, verb: "Save", changed: func() bool { return *v != was }, keep: keep}
}

// errStay sends the user back to a draft.
var errStay = errors.New("go on editing")

// editList runs a list until its draft is kept or knowingly dropped.
// If the console ends, the draft is kept unasked, as Ctrl-C promises.
func (b *builder) editList(d draft, list *crt.List, draw func(), act func(crt.Key) error) error {
	for {
		err := widgets.Pick(b.C, list, draw, func(key crt.Key) error {
			if key == crt.F2 {
				return widgets.ErrDone
			}
			return act(key.Upper())
		})
		if err == nil {
			err = b.keep(d)
		} else if errors.Is(err, crt.ErrEsc) {
			err = b.offerToKeep(d)
		}
		if crt.Ended(err) && d.changed() {
			_ = d.keep() // there is no screen left to show a refusal on
		}
		if !errors.Is(err, errStay) {
			return err
		}
	}
}

func (b *builder) offerToKeep(d draft) error {
	if !d.changed() {
		return nil
	}
	question := d.verb + " your changes to " + d.what + "?"
	switch key, err := b.C.Dialog("", question, "Y Yes", "N No, drop them", "Esc Go on editing"); {
	case err != nil, key == 'N':
		return err
	case key == crt.Esc:
		return errStay
	}
	return b.keep(d)
}

// keep keeps a draft, or says why not and returns errStay.
func (b *builder) keep(d draft) error {
	if why := d.keep(); why != nil {
		return cmp.Or(b.Refuse(why), errStay)
	}
	return nil
}

// mark adds to a screen's title that its draft has changes.
func (d draft) mark(title string) string {
	if d.changed() {
		return title + "  (changed)"
	}
	return title
}
