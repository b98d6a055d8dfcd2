package mail

import (
	"fmt"
	"maps"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// noteRow is below the list.
const noteRow = widgets.KeyRow - 1

const textWidth = 44

var table = paper.Table{
	{Width: 3}, {Head: "FROM", Width: 8}, {Head: "SENT", Width: 16}, {Head: "LETTER", Width: textWidth},
}

// A screen is the list of letters.
type screen struct {
	*box
	list *session.List[game.Letter]
	sent string // confirms the last letter, until the next key
}

// Show lists the letters until Esc. It first goes back to one that the user was called away from.
func (b *box) Show() error {
	defer b.s.Open(help.Mail)()
	sc := &screen{box: b}
	sc.list = session.NewList(crt.Area(1, 2, crt.Width-2, noteRow-3), table, sc.row)
	sc.list.Empty = "You have no mail. W writes a letter."
	sc.list.Items = b.look()
	sc.toOldestNew()
	if b.interrupted != "" {
		if err := crt.SkipEsc(sc.write(b.interrupted)); err != nil {
			return err
		}
	}
	return b.s.Pick(&sc.list.List, sc.draw, sc.act)
}

// toOldestNew moves the bar there, and reports whether any letter is new.
func (sc *screen) toOldestNew() bool {
	for i, l := range slices.Backward(sc.list.Items) {
		if isNew(l) {
			sc.list.At = i
			return true
		}
	}
	return false
}

// relist keeps the bar on the same letter, however others come and go.
func (sc *screen) relist() {
	chosen, _ := sc.list.Chosen()
	sc.list.Items = sc.look()
	for i, l := range sc.list.Items {
		if l.No == chosen.No {
			sc.list.At = i
		}
	}
}

func (sc *screen) draw() {
	s := sc.s
	sc.relist()
	keys := []string{"W Write", "Esc Back"}
	if len(sc.list.Items) > 0 {
		keys = slices.Insert(keys, 0, "Enter Read", "R Reply")
	}
	s.BeginWithNote("MAIL FOR "+string(s.Office.Actor()), s.ZoneNote(), keys...)
	switch {
	case sc.sent != "":
		s.C.Line(noteRow, widgets.Good, sc.sent)
	case len(sc.drafts) > 0:
		unsent := english.List(slices.Sorted(maps.Keys(sc.drafts)))
		s.C.Line(noteRow, widgets.Note, "Begun, and not sent: to "+unsent+". W goes on with it.")
	}
}

func (sc *screen) row(l game.Letter) crt.Row {
	mark, attr := "", widgets.Plain
	if isNew(l) {
		mark, attr = "NEW", widgets.Bright
	}
	return describe.Row(table, attr, mark, l.From, sc.s.Stamp(l.At), opening(l.Text))
}

// opening returns as much of a letter as the list has room for.
func opening(text string) string {
	const more = " ..."
	if len(crt.Wrap(text, textWidth)) == 1 {
		return text
	}
	return crt.Wrap(text, textWidth-len(more))[0] + more
}

func (sc *screen) act(key crt.Key) error {
	sc.sent = ""
	chosen, ok := sc.list.Chosen()
	switch {
	case key == 'W':
		return sc.writeAnew()
	case key == 'R' && ok:
		return sc.reply(chosen)
	case key == crt.Enter:
		return sc.readOn()
	}
	return nil
}

// readOn shows the letter under the bar, and then each new one for as long as the user asks.
func (sc *screen) readOn() error {
	for {
		letter, _ := sc.list.Chosen()
		key, err := sc.read(letter)
		switch {
		case err != nil || key == crt.Esc:
			return err
		case key == 'R':
			return sc.reply(letter)
		case !sc.toOldestNew():
			return nil
		}
	}
}

// read shows a letter, and returns the key that closed it.
func (sc *screen) read(l game.Letter) (crt.Key, error) {
	sc.markRead(l)
	sc.draw()
	sc.s.C.DrawList(&sc.list.List)
	keys := []string{"R Reply", "Enter Close"}
	if slices.ContainsFunc(sc.look(), isNew) {
		keys = []string{"R Reply", "Enter Next new letter", "Esc Close"}
	}
	return sc.s.C.Dialog(sc.heading(l), l.Text, keys...)
}

func (sc *screen) heading(l game.Letter) string {
	return fmt.Sprintf("FROM %s, %s", l.From, sc.s.Stamp(l.At))
}

func (sc *screen) markRead(l game.Letter) {
	if isNew(l) {
		_ = sc.s.DoAll(game.ReadMail{From: l.No, Through: l.No}) // if that fails, the list still has it as new
	}
}

func (sc *screen) reply(l game.Letter) error {
	sc.markRead(l)
	return sc.compose(l.From, l)
}
