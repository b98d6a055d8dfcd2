package art

import "hhr/internal/text/paper"

// Masthead draws the head of a first page: a horse, a title beside it, and a dateline between rules.
func Masthead(font Font, title, dateline string) *paper.Picture {
	const (
		rows        = 96
		horseLength = 114
		ground      = 75
		titleLeft   = horseLength + 16
	)
	c := NewCanvas(paper.Fine, rows)
	Horse{}.Draw(c, Point{horseLength + 2, ground}, horseLength)

	beside := func(top, height float64) Rect { return Rect{titleLeft, top, Width - titleLeft, height} }
	c.Fill(Sans.Centered(beside(6, 9), "H A N D I C A P   H O R S E   R A C I N G"), Black)
	words := font.Centered(beside(25, 38).Inset(2), title)
	c.Fill(words.Move(3, 3), Grey)
	c.Fill(words.Grown(1), White)
	c.Fill(words, Black)

	c.Fill(Rect{0, ground + 2, Width, 3}.Shape(), Black)
	c.Fill(Sans.Centered(Rect{0, ground + 8, Width, 8}, dateline), Black)
	c.Fill(Rect{0, rows - 1, Width, 1}.Shape(), Black)
	return c.Picture()
}
