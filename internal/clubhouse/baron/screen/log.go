package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/paper"
)

func (t *table) logMenu() error {
	defer t.c.Save()()
	t.c.Help("The log", logHelp)
	toggle := option{"On", t.openLog, unless(t.g.Phase() != baron.Over, "The game is over.")}
	if t.match.Logging() {
		toggle = option{label: "Off", do: func() error {
			t.match.CloseLog()
			t.dirty = true
			t.say("The log is off. It can still be viewed.")
			return nil
		}}
	}
	return t.submenu("LOG", toggle, option{"View", t.viewLog, unless(t.match.Log != nil, "There is no log yet: turn it on first.")})
}

func (t *table) openLog() error {
	if log := t.match.Log; log != nil && len(log.Lines) > 0 {
		if yes, err := t.c.Confirm("Start a new log in place of the old one?"); !yes {
			return err
		}
	}
	t.match.OpenLog()
	t.dirty = true
	t.say("The log is on.")
	return nil
}

// viewLog scrolls through the log. The marked line is where a replay would stop.
// It is the top one, until the last page is in view.
func (t *table) viewLog() error {
	c, lines := t.c, t.match.Log.Lines
	for at, left := 0, 0; ; {
		t.draw(t.scene())
		box := c.DoubleBox(crt.Rows(interior.Y, interior.H), crt.White, fmt.Sprintf("LOG: line %d of %d", min(at+1, len(lines)), len(lines)))
		top := min(at, max(len(lines)+1-box.H, 0))
		for row := range min(box.H, len(lines)+1-top) {
			text, a, mark := "      (the end of the log)", crt.LightGray, " "
			if n := top + row; n < len(lines) {
				story := []rune(lines[n].Text)
				text = fmt.Sprintf("%5d %s", n+1, string(story[min(left, len(story)):]))
			}
			if top+row == at {
				a, mark = crt.Black.On(crt.Cyan), ">"
			}
			c.Print(box.X, box.Y+row, a, crt.Fit(mark+text, box.W))
		}
		hints := []string{"↓ Scroll", "PgDn Page", "End Last", "Enter Replay up to >", "Esc Back"}
		if t.visit.Print != nil {
			hints = append(hints, "P Print")
		}
		t.hints(hints...)
		ev, err := c.Wait()
		switch ev.Key.Upper() {
		case crt.Esc:
			return nil
		case crt.Enter:
			if err = t.replay(at); !escaped(err) {
				return err
			}
		case 'P':
			err = t.printLog()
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

func (t *table) printLog() error {
	if t.visit.Print == nil {
		return nil
	}
	doc := paper.New("TURF BARON LOG")
	for _, line := range t.match.Log.Lines {
		doc.Paragraph(line.Text)
	}
	return t.visit.Print(doc)
}

// replay plays the log from its start up to, but not including, line end. It
// works on a copy, so the game is untouched until the player says otherwise.
func (t *table) replay(end int) error {
	position, err := t.match.Log.Rewind(t.g.Board)
	if err != nil {
		return t.explain(err)
	}
	news := t.news
	t.g, t.news = &position, nil
	reached, err := t.runReplay(end)
	var key crt.Key
	if err == nil {
		t.draw(t.scene())
		key, err = t.askResume(reached)
	}
	t.g = &t.match.Game
	if err != nil || key == crt.Esc {
		t.news = news
		return err
	}
	t.dirty = true
	return t.match.ResumeAt(reached, key == 'Y')
}

func (t *table) askResume(reached int) (crt.Key, error) {
	t.say(fmt.Sprintf("The replay has stopped after line %d. Play on from here?", reached))
	key := crt.Esc
	answer := func(k crt.Key) func() error { return func() error { key = k; return nil } }
	t.drain()
	err := t.choose(t.scene(), &menu{
		title: "KEEP LOG OPEN?",
		hints: []string{"Y Cut the log here, and add to it", "N Leave it whole", "Esc Game as it was"},
		options: []option{
			{label: "Yes, open", do: answer('Y')},
			{label: "No, closed", do: answer('N')},
			{label: "Back to game", do: answer(crt.Esc)},
		},
	})
	t.news = t.news[:len(t.news)-1]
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
func (t *table) runReplay(end int) (int, error) {
	var mode replayMode
	set := func(m replayMode) func() error { return func() error { mode = m; return nil } }
	m := &menu{title: "REPLAY", options: []option{
		{},
		{label: "Fast", do: set(fast)},
		{label: "Normal", do: set(normal)},
		{label: "Single-step", do: set(singleStep)},
		{label: "Exit", do: set(exitReplay)},
	}}
	for line := 0; ; {
		m.options[0].label = fmt.Sprintf("%d of %d", line, end)
		err := t.choose(t.scene(), m)
		if escaped(err) && line > 0 {
			return line, nil
		}
		if err != nil || mode == exitReplay {
			return line, err
		}
		for halted := false; !halted && line < end; line++ {
			if err := t.replayLine(t.match.Log.Lines[line].Move, mode); err != nil {
				return line, err
			}
			halted, t.heard = t.heard != 0 || mode == singleStep, 0
		}
		if line == end {
			return line, nil
		}
	}
}

func (t *table) replayLine(m baron.Move, mode replayMode) error {
	before := *t.g
	events, err := t.g.Play(m)
	if err != nil {
		return err
	}
	switch mode {
	case fast:
		t.report(events)
		return t.pause(t.scene(), 0)
	case singleStep:
		t.tell(events)
		return nil
	}
	if err := t.animate(&before, events); err != nil {
		return err
	}
	t.tell(events)
	return t.linger(events)
}
