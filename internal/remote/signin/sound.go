package signin

import (
	"hhr/crt"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

var soundNames = map[crt.Sound]string{
	crt.SoundBell:  "the bell",
	crt.SoundANSI:  "ANSI music",
	crt.SoundDECPS: "DECPS",
	crt.SoundNone:  "none",
}

var soundKeys = map[crt.Key]crt.Sound{
	'A': crt.SoundAuto,
	'B': crt.SoundBell,
	'M': crt.SoundANSI,
	'D': crt.SoundDECPS,
}

func describeSound(c *crt.Console, display Display) string {
	chosen, inUse := display.Sound()
	text := soundNames[inUse]
	if chosen == crt.SoundAuto {
		text = "automatic (" + text + ")"
	}
	if c.Silent {
		text += ", turned off"
	}
	return text
}

// chooseSound plays a tune in each way that is chosen, for only the player can tell whether it works.
func chooseSound(c *crt.Console, display Display) error {
	defer widgets.Open(c, "The sound", help("sound"))()
	defer sound.Stop(c)
	menu := &crt.Menu{X: 14, Y: 10, Width: 52, Items: []crt.Item{
		{Key: 'T', Label: "Test: play the bugle call"},
		{},
		{Key: 'A', Label: "Automatic: the track's guess"},
		{Key: 'B', Label: "The bell: works everywhere"},
		{Key: 'M', Label: "ANSI music: SyncTERM"},
		{Key: 'D', Label: "DECPS: Windows Terminal, mintty, VT520"},
	}}
	draw := func() {
		c.Clear(crt.LightGray)
		c.Title("THE SOUND", "")
		c.Center(2, crt.White, "Choose until you hear the bugle, or else take the bell.")
		c.DoubleBox(crt.Area(14, 4, 52, 5), crt.LightGreen, "")
		c.Center(6, crt.Yellow, "Sound: "+describeSound(c, display))
		c.Strip("Enter Choose", "F9 Sound on or off", "F1 Help", "Esc Done")
	}
	defer c.Live(draw)()
	return widgets.PickMenu(c, menu, draw, func(key crt.Key) error {
		_, was := display.Sound()
		if was == crt.SoundANSI && key != 'T' {
			c.Repaint() // the terminal may have printed the music
		}
		kind, chosen := soundKeys[key]
		if chosen {
			display.SetSound(kind)
		}
		if c.Silent {
			return c.Alert("SOUND IS OFF", "F9 turns it on.")
		}
		sound.Play(c, sound.FirstCall)
		return nil
	})
}
