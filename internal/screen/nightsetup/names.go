package nightsetup

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/office"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

const noMark = -1

// askNames takes names until a blank line, with none of them faulty.
func (f *form) askNames() error {
	for {
		f.draw()
		typed, ended, err := widgets.AskUntil(f.C, namePrompt(crt.Up, crt.Paste, crt.Esc))
		if err != nil {
			return err
		}
		f.news = crt.Row{}
		switch {
		case ended.Key == crt.Paste:
			f.enter(typed + " " + ended.Lines)
			f.warnOfCut(ended.Lines)
		case ended.Key == crt.Up:
			f.enter(typed)
			err = f.changeNames()
		case ended.Key == crt.Esc && typed == "":
			err = f.leave()
		case ended.Key == crt.Esc: // which only clears the line
		case typed != "":
			f.enter(typed)
		case f.list.firstFault() >= 0:
			err = f.mend(f.list.firstFault())
		case f.isReady(f.mayHavePhones()):
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// namePrompt takes far more than one name, so that a line of them fits, and one that is too long is not cut.
func namePrompt(until ...crt.Key) crt.Prompt {
	return crt.Prompt{X: 2, Y: promptRow, Label: "Name:", Limit: crt.MaxPaste, Width: 70, Until: until}
}

func (f *form) enter(text string) {
	names := split(text)
	f.news = f.list.add(names)
	if slices.ContainsFunc(names, isFaulty) {
		f.C.Bell()
	}
}

// warnOfCut speaks up if a paste is so long that the console may have dropped its end.
func (f *form) warnOfCut(pasted string) {
	if len(pasted) < crt.MaxPaste*3/4 || f.news.Attr == widgets.Bad {
		return
	}
	const words = "A paste stops at %d bytes. Check the last name, and paste any that follow."
	f.news = crt.Row{Text: fmt.Sprintf(words, crt.MaxPaste), Attr: widgets.Bad}
}

// isReady reports whether the list makes a night, which with phones an empty one does. If not, the screen says why.
func (f *form) isReady(phones bool) bool {
	guests, err := office.Try(f.Office, f.list.seat)
	if err == nil && (len(guests) > 0 || phones) {
		return true
	}
	f.C.Bell()
	if err == nil {
		f.news = crt.Row{Text: "A race night needs a guest. Type a name, and press Enter.", Attr: widgets.Bad}
	}
	return false
}

// leave returns crt.ErrEsc, unless the host would rather keep the names that were typed.
func (f *form) leave() error {
	if !slices.ContainsFunc(f.list.names, func(name string) bool { return !has(f.list.signedUp, name) }) {
		return crt.ErrEsc
	}
	names := english.Count(len(f.list.names), "name")
	sure, err := f.C.Confirm("Give up the race night, and its list of " + names + "?")
	if sure {
		return crt.ErrEsc
	}
	return err
}

// changeNames moves a bar over the list, to change names or take them off. Typing goes back to adding them.
func (f *form) changeNames() error {
	defer func() { f.marked = noMark }()
	for f.marked = len(f.list.names) - 1; f.marked >= 0 && f.marked < len(f.list.names); {
		f.draw()
		ev, err := f.C.Wait()
		last := len(f.list.names) - 1
		switch key := ev.Key; {
		case err != nil, key == crt.Esc:
			return err
		case key == crt.Enter:
			return f.mend(f.marked)
		case key.Printable(), key == crt.Paste:
			f.C.Unread(ev)
			return nil
		case key == crt.Delete, key == crt.Backspace:
			f.list.remove(f.marked)
			f.marked = min(f.marked, last-1)
		case key == crt.Ctrl('U'):
			f.list.names = nil
		case key == crt.Down:
			f.marked++ // past the last name is the prompt
		default:
			f.marked = min(max(f.marked+placesMoved[key], 0), last)
		}
	}
	return nil
}

var placesMoved = map[crt.Key]int{
	crt.Up: -1, crt.WheelUp: -1, crt.WheelDown: 1, crt.Left: -gridRows, crt.Right: gridRows,
	crt.PgUp: -pageSize, crt.PgDn: pageSize,
}

// mend has one name edited in its place. A blank takes it off the list.
func (f *form) mend(at int) error {
	f.marked, f.mending = at, true
	defer func() { f.marked, f.mending = noMark, false }()
	f.draw()
	prompt := namePrompt()
	prompt.Text = f.list.names[at]
	f.C.Unread(crt.Event{Key: crt.End}) // or the first letter typed would replace it all
	text, err := f.C.Ask(prompt)
	if err != nil {
		return crt.SkipEsc(err)
	}
	f.list.remove(at)
	f.news = f.list.insert(at, split(text))
	return nil
}
