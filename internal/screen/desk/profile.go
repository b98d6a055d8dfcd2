package desk

import (
	"hhr/crt"
	"hhr/internal/game"
)

// Rename changes a player's name. The tag stays.
func (d *Desk) Rename(p game.Player) error {
	f := d.Form("RENAME "+string(p.Tag), "The tag stays as it is.", 1)
	p.Name = f.Name("Name", p.Name)
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	return d.Try(game.Amend{Player: p})
}

// ChooseSilks changes a player's racing colours.
func (d *Desk) ChooseSilks(p game.Player) error {
	defer d.C.Save()()
	const count = game.Colors
	s := &p.Silks
	step := func(c *game.Color, other, by game.Color) {
		if *c = (*c + by) % count; *c == other {
			*c = (*c + by) % count
		}
	}
	for {
		in := d.C.Window(crt.Centered(48, 9), Bright.On(crt.Blue), "RACING COLOURS")
		d.C.Box(crt.Area(in.X, in.Y+1, 13, 5), Plain, "")
		d.C.Fill(crt.Area(in.X+1, in.Y+2, 11, 3), SilksAttr(*s), ' ')
		d.C.Print(in.X+7-len(p.Tag)/2-1, in.Y+3, SilksAttr(*s), string(p.Tag))
		d.C.Keys(in.X+16, in.Y+2, "Right Jacket: "+s.Body.Name())
		d.C.Keys(in.X+16, in.Y+4, "Down Trim: "+s.Trim.Name())
		d.Keys("Enter Keep these", "Esc Cancel")
		switch key, err := d.C.Choose(crt.Left, crt.Right, crt.Up, crt.Down, crt.Enter); key {
		case crt.Right:
			step(&s.Body, s.Trim, 1)
		case crt.Left:
			step(&s.Body, s.Trim, count-1)
		case crt.Down:
			step(&s.Trim, s.Body, 1)
		case crt.Up:
			step(&s.Trim, s.Body, count-1)
		case crt.Enter:
			return d.Try(game.Amend{Player: p})
		default:
			return err
		}
	}
}
