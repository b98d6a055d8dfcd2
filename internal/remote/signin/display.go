package signin

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/remote/line"
	"hhr/internal/remote/picture"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/widgets"
)

// A Display is a terminal whose look and sound the player can change.
type Display interface {
	SetCharset(crt.Charset)
	SetMono(bool)
	SetSilent(bool)

	// Picture returns what the player has chosen, and what that gives just now.
	Picture() (picture.Mode, raceview.Quality)
	SetPicture(picture.Mode)
	// Baud returns the speed that the player has stated, and the one that is kept to.
	Baud() (stated, inUse line.Baud)
	SetBaud(line.Baud)
	// Sound returns what the player has chosen, and what that gives.
	Sound() (chosen, inUse crt.Sound)
	SetSound(crt.Sound)
}

// chooseDisplay words its choices in plain ASCII, to be read when nothing else can be.
func chooseDisplay(c *crt.Console, display Display) error {
	defer widgets.Open(c, "The display", help("display"))()
	menu := &crt.Menu{X: 14, Y: 10, Width: 52, Items: []crt.Item{
		{Key: 'U', Label: "UTF-8: most terminals of today"},
		{Key: 'P', Label: "CP437: a PC, or a BBS terminal"},
		{Key: 'A', Label: "ASCII: works everywhere"},
		{},
		{Key: 'C', Label: "Colour on or off"},
		{Key: 'B'},
	}}
	draw := func() {
		c.Clear(crt.LightGray)
		c.Title("THE DISPLAY", "")
		c.Center(2, crt.White, "Choose until this is a neat box, with a horse in it.")
		c.DoubleBox(crt.Area(28, 4, 24, 5), crt.LightGreen, "")
		c.Center(6, crt.Yellow, "░▒▓ ~█7█▀ ▓▒░")
		c.Strip("Enter Choose", "F1 Help", "Esc Done")
		menu.Items[5].Label = "Turn the bell off, and all other sound"
		if c.Silent {
			menu.Items[5].Label = "Turn the bell on"
		}
	}
	defer c.Live(draw)()
	return widgets.PickMenu(c, menu, draw, func(key crt.Key) error {
		switch key {
		case 'C':
			display.SetMono(!c.Look().Mono)
		case 'B':
			display.SetSilent(!c.Silent)
		default:
			display.SetCharset(map[crt.Key]crt.Charset{'U': crt.UTF8, 'P': crt.CP437, 'A': crt.ASCII}[key])
		}
		return nil
	})
}

func describePicture(display Display) string {
	mode, quality := display.Picture()
	switch {
	case quality.Lanes():
		return fmt.Sprintf("%s (at this speed, lanes)", mode)
	case mode == picture.Simple:
		return string(mode)
	case quality.Lean:
		return fmt.Sprintf("%s (just now, simple)", mode)
	case quality.Interval > 0:
		return fmt.Sprintf("%s (just now, %d pictures a second)", mode, time.Second/quality.Interval)
	}
	return fmt.Sprintf("%s (just now, the best)", mode)
}

func choosePicture(c *crt.Console, display Display) error {
	const text = "Automatic gives the best that your line can carry. " +
		"Full asks for the best, unless you have given a speed. " +
		"Simple sends least. In a large crowd, everyone gets the simple one."
	key, err := c.Dialog("THE RACE PICTURE", text, "A Automatic", "F Full", "S Simple")
	if err != nil || key == crt.Esc {
		return err
	}
	display.SetPicture(map[crt.Key]picture.Mode{'A': picture.Automatic, 'F': picture.Full, 'S': picture.Simple}[key])
	return nil
}
