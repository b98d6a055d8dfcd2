package title

import (
	"embed"
	"time"

	"hhr/crt"
	"hhr/internal/screen/poster"
)

//go:embed pictures
var pictures embed.FS

func picture(name string) poster.Picture {
	text, _ := pictures.ReadFile("pictures/" + name + ".txt") // the tests draw every one
	return poster.Parse(string(text))
}

var (
	course = picture("course")
	horse  = picture("horse")
	stride = []poster.Picture{picture("stretched"), picture("landing"), picture("gathered"), picture("pushing")}
)

var palette = poster.Palette{
	'1': {Color: crt.Blue, Hollow: true}, // the sky, from the top down
	'2': {Color: crt.LightBlue, Hollow: true},
	'3': {Color: crt.LightCyan, Hollow: true},
	'g': {Color: crt.Green, Hollow: true},      // turf
	'l': {Color: crt.LightGreen, Hollow: true}, // tufts
	'r': {Color: crt.White, Hollow: true},      // the rail
	'p': {Color: crt.White, Hollow: true},      // the winning post's ground
	's': {Color: crt.DarkGray},                 // the grandstand's roof
	'w': {Color: crt.LightGray},                // its walls
	'a': {Color: crt.Yellow, Hollow: true},     // the crowd
	'b': {Color: crt.LightRed, Hollow: true},
	'c': {Color: crt.White},

	'H': {Color: crt.Brown},                // coat
	'm': {Color: crt.DarkGray},             // mane and tail
	'k': {Color: crt.DarkGray},             // boots and hooves
	'N': {Color: crt.Yellow, Hollow: true}, // saddle cloth
	'S': {Color: crt.Red},                  // silks, flags and the winning post
	'T': {Color: crt.Yellow},               // the cap and the hoop
	'W': {Color: crt.White},                // breeches and socks
	'f': {Color: crt.LightRed},             // face and hands

	'Y': {Color: crt.Yellow}, // letters
	'R': {Color: crt.LightRed},
}

// The horse gallops in from the left, and is caught at full stretch before the winning post.
var gallop = poster.Flipbook{Last: 24, PageTime: 80 * time.Millisecond}

const (
	stepWidth = 3  // pixels a frame
	horseX    = 22 // where it stops
	horseY    = 18
)

// drawScene draws the name and the picture, with the horse in one frame of its gallop.
func drawScene(c *crt.Console, frame int) {
	x := horseX - stepWidth*(gallop.Last-frame)
	legs := stride[frame%len(stride)]
	scene := course.With(horse, x, horseY).With(legs, x, horseY+len(horse))
	withName(scene, c.Look()).Draw(c, 0, 0, palette)
	if c.Look().ASCII {
		c.Center(7, crt.White.On(crt.Blue), "H O R S E    R A C I N G")
	}
}

// withName writes the game's name across the sky. In ASCII there is room only for its first word.
func withName(scene poster.Picture, look crt.Look) poster.Picture {
	const shadow = "o" // which has no paint, and so is black
	upper, lower := poster.Spell("HANDICAP").Doubled(), poster.Spell("HORSE RACING")
	x := (scene.Width() - upper.Width()) / 2
	if look.ASCII {
		return scene.With(upper.Striped("WYYRR"), x, 2)
	}
	scene = scene.With(upper.Striped(shadow), x+1, 2)
	scene = scene.With(upper.Striped("WYYRR"), x, 1)
	return scene.With(lower.Striped("W"), (scene.Width()-lower.Width())/2, 12)
}

// Banner draws the game's name on rows 1 to 3.
func Banner(c *crt.Console) {
	if c.Look().ASCII {
		c.Center(2, crt.Yellow, "H A N D I C A P    H O R S E    R A C I N G")
		return
	}
	name := poster.SpellNarrow("HANDICAP HORSE RACING").Striped("YYRRS")
	name.Draw(c, (crt.Width-name.Width())/2, 1, palette)
}
