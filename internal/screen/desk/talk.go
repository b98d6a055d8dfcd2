package desk

import (
	"hhr/crt"
	"hhr/internal/office/presence"
)

// DrawChat draws the latest lines of chat in r, the newest lowest. Without a Chat it draws nothing.
func (d *Desk) DrawChat(r crt.Rect) {
	if d.Chat == nil {
		return
	}
	lines := d.Chat.Lines()
	for i, line := range lines[max(0, len(lines)-r.H):] {
		x := d.C.Print(r.X, r.Y+i, crt.LightMagenta, string(line.By)+": ")
		d.C.Print(x, r.Y+i, Bright, crt.Fit(line.Text, max(0, r.X+r.W-x)))
	}
}

// Talk asks on the row of the keys for a line of chat, while the Live screen goes on above it.
func (d *Desk) Talk() error {
	if d.Chat == nil {
		return nil
	}
	d.talking = true
	defer func() { d.talking = false }()
	d.C.Line(KeyRow, Plain, "")
	d.C.Hot(crt.Rows(KeyRow, 1), 0)
	_, err := d.C.Ask(crt.Prompt{X: 1, Y: KeyRow, Label: "Say:", Limit: presence.MaxChat, Check: func(text string) error {
		if text == "" {
			return nil
		}
		return d.Chat.Say(text)
	}})
	return crt.SkipEsc(err)
}

// A Chat is the talk in the grandstand, as one speaker takes part in it.
type Chat interface {
	Lines() []presence.Line
	Say(text string) error
}
