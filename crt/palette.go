package crt

import (
	"slices"
	"strings"
)

// A depth is how many colours a terminal has.
type depth uint8

const (
	depthMono depth = iota
	depth8
	depth16
	depth256
	depthRGB
	depths
)

func lookOf(d depth, cs Charset) Look {
	return Look{Mono: d == depthMono, ASCII: cs == ASCII, FewColors: d == depth8 || d == depth16}
}

// The CGA's colours at each depth. They are listed because the nearest match
// turns brown red. Black and white are 16 and 231, which themes leave alone.
var (
	rgbColors = [16]int32{
		0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
		0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
	}
	xtermColors = [16]int32{16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231}
	ansiColors  = [16]int32{0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15}
)

// A pen is an Attr as a terminal of some depth can show it. The colours are in
// that depth's own numbers, and are both 0 in mono.
type pen struct {
	fg, bg               int32
	bold, reverse, blink bool
}

func (d depth) pen(a Attr) pen {
	fg, bg := a.Fg(), a.Bg()
	p := pen{blink: a&Blink != 0}
	switch d {
	case depthRGB:
		p.fg, p.bg = rgbColors[fg], rgbColors[bg]
	case depth256:
		p.fg, p.bg = xtermColors[fg], xtermColors[bg]
	case depth16:
		p.fg, p.bg = ansiColors[fg], ansiColors[bg]
	case depth8:
		if fg == Black && (bg == LightBlue || bg == LightRed || bg == LightMagenta) {
			fg = White // these backgrounds come out too dark for black
		}
		p.bold = fg > DarkGray
		p.fg, p.bg = ansiColors[dim(fg, bg)], ansiColors[bg&7]
	default:
		p.reverse = bg.light() || fg == Black && bg != Black
		p.bold = fg > DarkGray && !p.reverse
	}
	return p
}

// dim maps fg to one of the first eight colours, which can be read on bg mapped likewise.
func dim(fg, bg Attr) Attr {
	switch {
	case fg == bg, fg&7 != bg&7, fg > DarkGray:
		return fg & 7
	case bg&7 == Black:
		return LightGray
	}
	return Black
}

// depthOf maps a terminal's name to a depth. A remote name is only ever
// compared, never looked up.
func depthOf(term string) depth {
	term = strings.ToLower(term)
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(term, part) })
	}
	switch {
	case has("mono", "dumb", "vt52", "vt1", "vt2", "vt3", "vt4"), strings.HasSuffix(term, "-m"):
		return depthMono
	case has("direct", "truecolor"):
		return depthRGB
	case understates(term), has("256", "kitty", "alacritty", "foot", "wezterm", "ghostty"):
		return depth256
	case has("16color", "xterm", "putty", "rxvt", "tmux", "konsole"):
		return depth16
	}
	return depth8
}

// understates reports whether terminals of that name have 256 colours, though terminfo
// gives them 8. PuTTY goes by either name, and among its first 16 has olive for brown.
func understates(term string) bool { return term == "xterm" || term == "putty" }

// depthWith maps the number of colours that terminfo gives to a depth.
func depthWith(colors int) depth {
	switch {
	case colors > 256:
		return depthRGB
	case colors == 256:
		return depth256
	case colors >= 16:
		return depth16
	case colors >= 8:
		return depth8
	}
	return depthMono
}
