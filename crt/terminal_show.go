package crt

import "github.com/gdamore/tcell/v2"

func (t *terminal) Show(f *Frame) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen == nil {
		return nil // the process is on its way out
	}
	if !t.erased {
		t.erase()
	}
	t.screen.HideCursor()
	if t.window.fits() {
		t.put(f)
	}
	t.screen.Show()
	if f.Bell {
		return t.screen.Beep()
	}
	return nil
}

// erase takes the window's new size, and blanks it.
func (t *terminal) erase() {
	plain := t.style(LightGray)
	t.screen.SetStyle(plain)
	t.screen.Fill(' ', plain)
	t.screen.Sync()
	t.window, t.erased = newWindow(t.screen.Size()), true
	if !t.window.fits() {
		for y, line := range t.window.tooSmallText() {
			t.screen.PutStrStyled(0, y, line, plain)
		}
	}
}

func (t *terminal) put(f *Frame) {
	left, top := t.window.origin()
	for _, span := range f.Changed {
		for x, y := int(span.X), int(span.Y); x < int(span.X+span.N); x++ {
			cell := f.Screen.cells[y][x]
			t.screen.Put(left+x, top+y, glyphs[t.charset][cell.code], t.style(cell.Attr()))
		}
	}
	if f.Cursor.Visible {
		t.screen.ShowCursor(left+f.Cursor.X, top+f.Cursor.Y)
	}
}

func (t *terminal) style(a Attr) tcell.Style {
	p := t.depth.pen(a)
	style := tcell.StyleDefault.Bold(p.bold).Reverse(p.reverse).Blink(p.blink)
	switch t.depth {
	case depthMono:
		return style
	case depthRGB:
		return style.Foreground(tcell.NewHexColor(p.fg)).Background(tcell.NewHexColor(p.bg))
	}
	return style.Foreground(tcell.PaletteColor(int(p.fg))).Background(tcell.PaletteColor(int(p.bg)))
}
