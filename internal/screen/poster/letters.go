package poster

import (
	_ "embed" // for the letters
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/text/cp437"
)

// letterHeight is in pixels.
const letterHeight = 5

// LineRows is how many rows of the screen a line of the smallest big letters takes.
const LineRows = (letterHeight + 1) / 2

//go:embed letters.txt
var lettersText string

var letters = parseLetters(lettersText)

const narrowSpace = '\u2009'

var narrowForms = strings.NewReplacer("G", "g", "I", "i", "O", "o", " ", string(narrowSpace))

// parseLetters reads blocks in which the letters stand side by side, below a line that names them.
// A small letter names the narrow form of its capital.
func parseLetters(text string) map[rune]Picture {
	font := map[rune]Picture{
		' ':         slices.Repeat(Picture{".."}, letterHeight),
		narrowSpace: slices.Repeat(Picture{"."}, letterHeight),
	}
	var names []string
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) == 0 || len(names) == 0 {
			names = fields
			continue
		}
		for i, row := range fields {
			name := rune(names[i][0])
			font[name] = append(font[name], row)
		}
	}
	return font
}

// A size is how many pixels wide and high each dot of a letter is.
type size struct{ wide, high int }

// sizes lists those that a display can show, the largest first.
func sizes(look crt.Look) []size {
	if look.ASCII {
		return []size{{2, 2}, {1, 2}}
	}
	return []size{{2, 2}, {1, 1}}
}

// Write draws text in the middle of an area, as large as it will go.
//
// Big letters are capitals without accents, on one line or two. A line of them
// takes three rows, or five at double size and in ASCII. Text that cannot be
// set in them is written in ordinary type.
func Write(c *crt.Console, area crt.Rect, color crt.Attr, text string) {
	if p, ok := largest(c.Look(), area, text); ok {
		above := (2*area.H - len(p) + 1) / 2 // in pixels
		if c.Look().ASCII {
			above += above % 2
		}
		p = append(slices.Repeat(Picture{""}.widened(p.Width()), above), p...)
		p.Draw(c, area.X+(area.W-p.Width())/2, area.Y, Palette{'#': {Color: color}})
		return
	}
	spaced := strings.Join(strings.Split(text, ""), " ")
	if cp437.Width(spaced) <= area.W {
		text = spaced
	}
	Center(c, area, color, text)
}

// Fits reports whether Write would use big letters.
func Fits(look crt.Look, area crt.Rect, text string) bool {
	_, ok := largest(look, area, text)
	return ok
}

// FirstToFit returns the first of some wordings that Write would set in big letters, or else the first of all.
func FirstToFit(look crt.Look, area crt.Rect, wordings ...string) string {
	at := slices.IndexFunc(wordings, func(text string) bool { return Fits(look, area, text) })
	return wordings[max(at, 0)]
}

// Center writes as much of a text as fits, in ordinary type, in the middle of an area.
func Center(c *crt.Console, area crt.Rect, attr crt.Attr, text string) {
	lines := crt.Wrap(text, area.W)
	lines = lines[:min(len(lines), area.H)]
	for i, line := range lines {
		c.Print(area.X+(area.W-cp437.Width(line))/2, area.Y+(area.H-len(lines))/2+i, attr, line)
	}
}

func largest(look crt.Look, area crt.Rect, text string) (Picture, bool) {
	words := strings.Fields(strings.ToUpper(cp437.ASCII(text)))
	lacking := func(r rune) bool { return letters[r] == nil }
	if len(words) == 0 || strings.ContainsFunc(strings.Join(words, ""), lacking) {
		return nil, false
	}
	layouts := []Picture{spell(words), spellOnTwoLines(words)}
	for _, size := range sizes(look) {
		for _, layout := range layouts {
			p := layout.enlarged(size)
			if p.Width() <= area.W && p.Rows() <= area.H {
				return p, true
			}
		}
	}
	return nil, false
}

// Spell returns some capitals as a picture in the paint '#'. They must all have big letters.
func Spell(capitals string) Picture { return spell([]string{capitals}) }

// SpellNarrow is Spell for a line that would be a little too wide.
func SpellNarrow(capitals string) Picture { return Spell(narrowForms.Replace(capitals)) }

func spell(words []string) Picture {
	p := make(Picture, letterHeight)
	for row := range p {
		var parts []string
		for _, r := range strings.Join(words, " ") {
			parts = append(parts, letters[r][row])
		}
		p[row] = strings.Join(parts, ".")
	}
	return p
}

// spellOnTwoLines breaks the words where that leaves them narrowest.
func spellOnTwoLines(words []string) Picture {
	best := spell(words)
	for at := 1; at < len(words); at++ {
		upper, lower := spell(words[:at]), spell(words[at:])
		width := max(upper.Width(), lower.Width())
		if width < best.Width() {
			best = slices.Concat(upper.widened(width), Picture{""}.widened(width), lower.widened(width))
		}
	}
	return best
}
