package stables

import (
	"hhr/crt"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/widgets"
)

// bannerRows holds a line of big letters, a blank row on either side of it, and the bar.
const bannerRows = poster.LineRows + 3

// A banner is a text in big letters, over a bar that has some words on it.
type banner struct{ ink, bar crt.Attr }

func (st stable) banner(c *crt.Console) banner { return banner{widgets.Ink(st.jacket()), st.colors(c)} }

func (b banner) draw(c *crt.Console, y int, big, words string) {
	poster.Write(c, crt.Rows(y+1, poster.LineRows), b.ink, big)
	c.Line(y+bannerRows-1, b.bar, "")
	c.Center(y+bannerRows-1, b.bar, words)
}
