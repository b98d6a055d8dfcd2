// Package title is the page on which a new track opens.
//
// It stands in front of the TRACK MENU, and does nothing by itself: whatever is
// chosen or typed is left as the menu's next key. So keys that were written down
// for a track with no title page still do what they did.
package title

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/career"
	"hhr/internal/screen/help"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
)

// A choice is one of the page's buttons, which stand in a row.
type choice struct {
	key         crt.Key // at the TRACK MENU, where Space does nothing
	label, note string
}

var choices = [...]choice{
	{'*', "RACE NIGHT", "with friends"},
	{'F', "PLAY ALONE", "against the computer"},
	{crt.Space, "TRACK MENU", "the whole game"},
}

// noChoice is where the bar starts, so that Enter runs a race, as it does at the TRACK MENU.
const noChoice = -1

// IsDue reports whether a track is new: nobody has signed up, and nothing has been entered, sold or run.
func IsDue(q game.Query) bool {
	v := q.View()
	return v.Players == 0 && v.LastMeet == nil && v.Night == nil && !q.InSeason()
}

type page struct {
	*crt.Console
	at int // the choice under the bar
}

// Show shows the page until a key is pressed that is not its own, and leaves that key unread.
func Show(c *crt.Console) error {
	defer widgets.Open(c, help.Title.Title, help.Title.Text)()
	sound.Play(c, sound.Title)
	defer sound.Stop(c)
	p := page{c, noChoice}
	began := c.Now()
	for {
		frame, next := gallop.Page(began, c.Now())
		p.draw(frame)
		ev, err := c.WaitUntil(next)
		if err != nil {
			return err
		}
		key := p.press(ev.Key)
		if key != 0 {
			c.Unread(crt.Event{Key: key})
			return nil
		}
	}
}

// press returns the key that the TRACK MENU is to get, or zero to stay on the page.
func (p *page) press(key crt.Key) crt.Key {
	switch {
	case key == crt.Right:
		p.at = (p.at + 1) % len(choices)
	case key == crt.Left:
		p.at = (max(p.at, 0) + len(choices) - 1) % len(choices)
	case key == crt.Enter && p.at != noChoice:
		return choices[p.at].key
	case key.Pressed() && key != crt.Click:
		return key
	}
	return 0
}

func (p *page) draw(frame int) {
	p.Clear(widgets.Plain)
	drawScene(p.Console, frame)
	for i := range choices {
		p.drawChoice(i)
	}
	p.drawCareerTab()
	enter := "Enter Race now"
	if p.at != noChoice {
		enter = "Enter Choose"
	}
	p.Strip(enter, "← Left", "→ Right", "F9 Sound off/on", "Q Quit", "F1 Help")
}

// drawCareerTab sets the key for a career in the frame of the middle button, which is for playing alone.
func (p *page) drawCareerTab() {
	words := " or " + career.Key.String() + " for A CAREER "
	tab := crt.Area((crt.Width-len(words))/2, course.Rows(), len(words), 1)
	p.Print(tab.X, tab.Y, crt.Yellow.On(crt.Red), words)
	p.Hot(tab, career.Key)
}

func (p *page) drawChoice(i int) {
	const width = 26
	ch, box := choices[i], crt.Area(1+i*width, course.Rows(), width, 3)
	key, label, mark := widgets.Head, widgets.Bright, "  "
	inside := p.Box(box, widgets.Frame, "")
	if i == p.at {
		bar := crt.Black.On(crt.Cyan)
		key, label, mark = bar, bar, "► "
		p.Fill(inside, bar, ' ')
	}
	name := mark + ch.key.String() + "  "
	x := box.X + (width-cp437.Width(name+ch.label+"  "))/2
	x = p.Print(x, inside.Y, key, name)
	p.Print(x, inside.Y, label, ch.label)
	note := " " + ch.note + " "
	p.Print(box.X+(width-len(note))/2, inside.Y+1, widgets.Note, note)
	p.Hot(box, ch.key)
}
