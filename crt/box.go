package crt

// Box draws a blank box with a single line round it, and a title if there is
// one. It returns the inside.
func (s *Screen) Box(r Rect, a Attr, title string) Rect {
	return s.box(r, a, title, [...]rune{'─', '│', '┌', '┐', '└', '┘'})
}

// DoubleBox is Box with a double line.
func (s *Screen) DoubleBox(r Rect, a Attr, title string) Rect {
	return s.box(r, a, title, [...]rune{'═', '║', '╔', '╗', '╚', '╝'})
}

// Window draws a pop-up: a double box that casts a shadow. It returns the
// inside, less a margin of one column.
func (s *Screen) Window(r Rect, a Attr, title string) Rect {
	s.Paint(Rect{r.X + 2, r.Y + 1, r.W, min(r.H, Height-2-r.Y)}, DarkGray)
	return s.DoubleBox(r, a, title).Inset(1, 0)
}

func (s *Screen) box(r Rect, a Attr, title string, lines [6]rune) Rect {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	s.Fill(r, a, lines[0])
	s.Fill(r.Inset(0, 1), a, lines[1])
	s.Fill(r.Inset(1, 1), a, ' ')
	s.Put(r.X, r.Y, a, lines[2])
	s.Put(right, r.Y, a, lines[3])
	s.Put(r.X, bottom, a, lines[4])
	s.Put(right, bottom, a, lines[5])
	if title != "" {
		title = " " + Fit(title, min(length(title), r.W-4)) + " "
		s.Print(r.X+(r.W-length(title))/2, r.Y, Yellow.readableOn(a.Bg()), title)
	}
	return r.Inset(1, 1)
}
