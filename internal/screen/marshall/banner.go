package marshall

import "hhr/crt"

var banner = [...]string{
	"█ █ ▄▀▄ █▄ █ █▀▄ █ ▄▀▀ ▄▀▄ █▀▄   █ █ ▄▀▄ █▀▄ ▄▀▀ █▀▀   █▀▄ ▄▀▄ ▄▀▀ █ █▄ █ ▄▀▀",
	"█▀█ █▀█ █ ▀█ █ █ █ █   █▀█ █▀    █▀█ █ █ █▀▄  ▀▄ █▀    █▀▄ █▀█ █   █ █ ▀█ █ █",
	"▀ ▀ ▀ ▀ ▀  ▀ ▀▀  ▀  ▀▀ ▀ ▀ ▀     ▀ ▀  ▀  ▀ ▀ ▀▀  ▀▀▀   ▀ ▀ ▀ ▀  ▀▀ ▀ ▀  ▀  ▀▀",
}

// drawBanner draws the game's name on rows 1 to 3.
func drawBanner(c *crt.Console) {
	if c.Look().ASCII {
		c.Center(2, crt.Yellow, "H A N D I C A P    H O R S E    R A C I N G")
		return
	}
	for i, row := range banner {
		c.Center(1+i, [...]crt.Attr{crt.Yellow, crt.LightRed, crt.Red}[i], row)
	}
}
