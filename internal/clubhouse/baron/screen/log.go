package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

func (u *ui) logMenu() error {
	defer widgets.Open(u.c, "The log", help("log"))()
	toggle := option{"On", u.openLog, unless(u.g.Phase() != baron.Over, "The game is over.")}
	if u.match.Logging() {
		toggle = option{label: "Off", do: func() error {
			u.match.CloseLog()
			u.dirty = true
			u.say("The log is off. It can still be viewed.")
			return nil
		}}
	}
	view := option{"View", u.viewLog, unless(u.match.Log != nil, "There is no log yet: turn it on first.")}
	return u.submenu("LOG", toggle, view)
}

func (u *ui) openLog() error {
	if log := u.match.Log; log != nil && len(log.Lines) > 0 {
		if yes, err := u.c.Confirm("Start a new log in place of the old one?"); !yes {
			return err
		}
	}
	u.match.OpenLog()
	u.dirty = true
	u.say("The log is on.")
	return nil
}

// viewLog scrolls through the log. The marked line is where a replay would stop.
// It is the top one, until the last page is in view.
func (u *ui) viewLog() error {
	c, lines := u.c, u.match.Log.Lines
	for at, left := 0, 0; ; {
		u.draw(u.scene())
		heading := fmt.Sprintf("LOG: line %d of %d", min(at+1, len(lines)), len(lines))
		box := c.DoubleBox(crt.Rows(interior.Y, interior.H), crt.White, heading)
		top := min(at, max(len(lines)+1-box.H, 0))
		for row := range min(box.H, len(lines)+1-top) {
			text, a, mark := "      (the end of the log)", crt.LightGray, " "
			if n := top + row; n < len(lines) {
				sentences := []rune(lines[n].Text)
				text = fmt.Sprintf("%5d %s", n+1, string(sentences[min(left, len(sentences)):]))
			}
			if top+row == at {
				a, mark = crt.Black.On(crt.Cyan), ">"
			}
			c.Print(box.X, box.Y+row, a, crt.Fit(mark+text, box.W))
		}
		hints := []string{"↓ Scroll", "PgDn Page", "End Last", "Enter Replay up to >", "Esc Back"}
		if u.env.Print != nil {
			hints = append(hints, "P Print")
		}
		u.c.Strip(hints...)
		ev, err := c.Wait()
		switch ev.Key.Upper() {
		case crt.Esc:
			return nil
		case crt.Enter:
			if err = u.replay(at); !escaped(err) {
				return err
			}
		case 'P':
			err = u.printLog()
		case crt.Click:
			if box.Contains(ev.X, ev.Y) {
				at = top + ev.Y - box.Y
			}
		case crt.Left:
			left = max(left-20, 0)
		case crt.Right:
			left = min(left+20, 400)
		default:
			at += map[crt.Key]int{
				crt.Up: -1, crt.Down: 1, crt.WheelUp: -3, crt.WheelDown: 3,
				crt.PgUp: -box.H, crt.PgDn: box.H, crt.Home: -at, crt.End: len(lines),
			}[ev.Key]
		}
		if err := crt.SkipEsc(err); err != nil {
			return err
		}
		at = max(min(at, len(lines)), 0)
	}
}

func (u *ui) printLog() error {
	if u.env.Print == nil {
		return nil
	}
	doc := &paper.Doc{Title: "TURF BARON LOG"}
	for _, line := range u.match.Log.Lines {
		doc.Paragraph(line.Text)
	}
	return u.env.Print(doc)
}

// replay plays the log from its start up to, but not including, line end. It
// works on a copy, so the game is untouched until the player says otherwise.
func (u *ui) replay(end int) error {
	position, err := u.match.Log.At(u.g.Board, 0)
	if err != nil {
		return u.explain(err)
	}
	messages := u.messages
	u.g, u.messages = &position, nil
	reached, err := u.runReplay(end)
	var key crt.Key
	if err == nil {
		key, err = u.askResume(reached)
	}
	u.g = &u.match.Game
	if err != nil || key == crt.Esc {
		u.messages = messages
		return err
	}
	u.dirty = true
	return u.match.ResumeAt(reached, key == 'Y')
}

func (u *ui) askResume(reached int) (crt.Key, error) {
	u.say(fmt.Sprintf("The replay has stopped after line %d. Play on from here?", reached))
	key := crt.Esc
	u.dropTypeahead()
	err := u.choose(u.scene(), &menu{
		title: "KEEP LOG OPEN?",
		hints: []string{"Y Cut the log here, and add to it", "N Leave it whole", "Esc Game as it was"},
		options: []option{
			{label: "Yes, open", do: set(&key, 'Y')},
			{label: "No, closed", do: set(&key, 'N')},
			{label: "Back to game", do: set(&key, crt.Esc)},
		},
	})
	u.messages = u.messages[:len(u.messages)-1]
	return key, crt.SkipEsc(err)
}

// The ways to replay.
type replayMode int

const (
	exitReplay replayMode = iota
	fast
	normal
	singleStep
)

// runReplay returns how many lines were played. Esc before the first gives
// crt.ErrEsc.
func (u *ui) runReplay(end int) (int, error) {
	var mode replayMode
	m := &menu{title: "REPLAY", options: []option{
		{},
		{label: "Fast", do: set(&mode, fast)},
		{label: "Normal", do: set(&mode, normal)},
		{label: "Single-step", do: set(&mode, singleStep)},
		{label: "Exit", do: set(&mode, exitReplay)},
	}}
	for line := 0; ; {
		m.options[0].label = fmt.Sprintf("%d of %d", line, end)
		err := u.choose(u.scene(), m)
		if escaped(err) && line > 0 {
			return line, nil
		}
		if err != nil || mode == exitReplay {
			return line, err
		}
		for halted := false; !halted && line < end; line++ {
			if err := u.replayLine(u.match.Log.Lines[line].Move, mode); err != nil {
				return line, err
			}
			halted = u.pendingKey != 0 || mode == singleStep
			u.pendingKey = 0
		}
		if line == end {
			return line, nil
		}
	}
}

func (u *ui) replayLine(m baron.Move, mode replayMode) error {
	before := *u.g
	events, err := u.g.Play(m)
	if err != nil {
		return err
	}
	switch mode {
	case fast:
		u.describe(events)
		return u.pause(u.scene(), 0)
	case singleStep:
		u.announce(events)
		return nil
	}
	if err := u.animate(&before, events); err != nil {
		return err
	}
	u.announce(events)
	return u.pauseToRead(events)
}
