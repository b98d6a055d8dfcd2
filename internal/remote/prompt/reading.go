package prompt

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
)

// errBack abandons a question.
var errBack = errors.New("never mind")

// A question says how a line is to be read.
type question struct {
	label   string
	command bool // the label is the next step, and the history is at hand
	menu    bool // there is nothing to go back to
	secret  bool
}

// readLine waits for a line, and meanwhile tells the news above it.
func (p *prompt) readLine(q question) (string, error) {
	if !p.out.Echo && !q.command {
		p.out.print(q.label)
	}
	for {
		alarm := p.announce()
		p.showTyping(q)
		if err := p.out.flush(); err != nil {
			return "", err
		}
		p.markShown()
		ev, err := p.Terminal.Read(p.wake, alarm)
		if err != nil {
			return "", p.hungUp(err)
		}
		if p.editor.text == "" {
			p.riding.aim()
			p.begunAt = p.situation()
		}
		if ev.Key != crt.Enter {
			if err := p.press(ev, q); err != nil {
				return "", err
			}
			continue
		}
		if len(p.unread) == 0 || p.editor.text != "" { // so that no "More?" is left in a list
			p.out.keep()
		}
		p.attend()
		typed, whole := p.editor.take()
		if whole {
			return typed, nil
		}
		p.out.print(fmt.Sprintf("The limit for a line is %d characters, so nothing was done.", MaxLine))
	}
}

func (p *prompt) showTyping(q question) {
	switch {
	case len(p.unread) > 0:
		p.out.show("More? (Enter, or n) " + p.editor.text)
	case q.command:
		p.out.show(p.step().label + "> " + p.editor.text)
	case q.secret:
		p.out.show(q.label + " ")
	default:
		p.out.show(q.label + " " + p.editor.text)
	}
}

// hungUp does not run a line that has no end, for it may have been cut short.
func (p *prompt) hungUp(err error) error {
	if p.editor.text != "" && !p.out.Echo {
		p.out.print("The last line had no end, so it was not run.")
	}
	return err
}

// press acts on any event but Enter.
func (p *prompt) press(ev crt.Event, q question) error {
	idle, outermost := p.editor.text == "", q.command || q.menu
	switch ev.Key {
	case crt.Redraw:
		return p.resized(idle && outermost)
	case crt.Ctrl('C'):
		p.out.keep()
		p.editor.take()
		if len(p.unread) > 0 {
			p.unread = nil
			return nil
		}
		if idle && outermost {
			return errQuit
		}
		if idle {
			return errBack
		}
	case crt.Ctrl('D'):
		if idle {
			return errQuit
		}
	case crt.Ctrl('L'), crt.Ctrl('R'):
		p.out.keep() // so that it is shown afresh
	case crt.Up, crt.Down:
		if q.command {
			p.editor.edit(ev)
		}
	default:
		warned := p.editor.tooLong
		if !p.editor.edit(ev) && !warned {
			p.out.bell()
		}
	}
	return nil
}

// resized takes a user whose window has grown back to the full screen, or else offers it.
func (p *prompt) resized(idle bool) error {
	fitted := p.fits
	p.fitWindow()
	switch {
	case fitted || !p.fits:
	case p.Arrival == Shrunk && idle:
		return ErrScreen
	default:
		p.out.print("There is room for the full screen now. 'screen' goes to it.")
	}
	return nil
}

// ask puts a question until check has no objection to the answer. Check may be nil.
func (p *prompt) ask(q question, check func(string) error) (string, error) {
	for {
		answer, err := p.readLine(q)
		if err != nil {
			return "", err
		}
		if !q.secret {
			answer = strings.TrimSpace(answer)
		}
		if check == nil {
			return answer, nil
		}
		err = check(answer)
		if err == nil || errors.Is(err, errBack) {
			return answer, err
		}
		p.refuse(err)
	}
}

// confirm asks a question to which anything but a yes is a no. What is neither is kept as the next command.
func (p *prompt) confirm() (bool, error) {
	answer, err := p.ask(question{label: "y or n?"}, nil)
	if errors.Is(err, errBack) {
		return false, nil
	}
	switch strings.ToLower(answer) {
	case "y", "yes":
		return true, err
	case "n", "no":
	default:
		p.typedAhead = answer
	}
	return false, err
}

// alarmAt returns a channel that delivers at a time on the office's clock, or never for the zero time.
func (p *prompt) alarmAt(t time.Time) <-chan time.Time {
	if t.IsZero() {
		return nil
	}
	return time.After(t.Sub(p.Call.Auth.Office.Now()))
}
