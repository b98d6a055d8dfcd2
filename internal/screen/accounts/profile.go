package accounts

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Rename changes a player's name. The tag stays.
func Rename(s *session.Session, p game.Player) error {
	f := ask.NewForm(s, "RENAME "+string(p.Tag), "The tag stays as it is.", 1)
	p.Name = f.Name("Name", p.Name)
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	return s.Try(game.Amend{Player: p})
}

// ChooseSilks changes a player's racing colours.
func ChooseSilks(s *session.Session, p game.Player) error {
	defer s.C.Save()()
	const forward, back = 1, game.Colors - 1
	c, silks := s.C, &p.Silks
	for {
		in := c.Window(crt.Centered(48, 9), widgets.Bright.On(crt.Blue), "RACING COLOURS")
		c.Box(crt.Area(in.X, in.Y+1, 13, 5), widgets.Plain, "")
		c.Fill(crt.Area(in.X+1, in.Y+2, 11, 3), racecard.Silks(*silks), ' ')
		c.Print(in.X+6-len(p.Tag)/2, in.Y+3, racecard.Silks(*silks), string(p.Tag))
		c.Keys(in.X+16, in.Y+2, "Right Jacket: "+silks.Body.Name())
		c.Keys(in.X+16, in.Y+4, "Down Trim: "+silks.Trim.Name())
		s.Keys("Enter Keep these", "Esc Cancel")
		switch key, err := c.Choose(crt.Left, crt.Right, crt.Up, crt.Down, crt.Enter); key {
		case crt.Right:
			silks.Body = nextColor(silks.Body, forward, silks.Trim)
		case crt.Left:
			silks.Body = nextColor(silks.Body, back, silks.Trim)
		case crt.Down:
			silks.Trim = nextColor(silks.Trim, forward, silks.Body)
		case crt.Up:
			silks.Trim = nextColor(silks.Trim, back, silks.Body)
		case crt.Enter:
			return s.Try(game.Amend{Player: p})
		default:
			return err
		}
	}
}

// nextColor takes a step round the colours, and a second if the first ends on the one to skip.
func nextColor(c, step, skip game.Color) game.Color {
	if next := (c + step) % game.Colors; next != skip {
		return next
	}
	return (skip + step) % game.Colors
}
