package art

import "hhr/internal/text/paper"

// Masthead draws the head of a first page: a horse, a title beside it, and a dateline between rules.
func Masthead(font Font, title, dateline string) *paper.Picture {
	const (
		rows        = 104
		horseLength = 124
		ground      = 81
		titleLeft   = horseLength + 16
	)
	c := NewCanvas(paper.Fine, rows)
	Horse{}.Draw(c, Point{horseLength + 2, ground}, horseLength)

	beside := func(top, height float64) Rect { return Rect{titleLeft, top, Width - titleLeft, height} }
	c.Fill(Sans.Centered(beside(8, 9), "H A N D I C A P   H O R S E   R A C I N G"), Black)
	words := font.Centered(beside(29, 38).Inset(2), title)
	c.Fill(words.Move(3, 3), Grey)
	c.Fill(words.Edge(2), White)
	c.Fill(words, Black)

	c.Fill(Rect{0, ground + 2, Width, 3}.Shape(), Black)
	c.Fill(Sans.Centered(Rect{0, ground + 9, Width, 8}, dateline), Black)
	c.Fill(Rect{0, rows - 2, Width, 1}.Shape(), Black)
	return c.Picture()
}
