package poster

import (
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func write(t *testing.T, look crt.Look, area crt.Rect, text string) *crttest.Session {
	return crttest.StartWith(t, look, func(c *crt.Console) error {
		Write(c, area, crt.Yellow, text)
		_, err := c.Key()
		return err
	})
}

func TestEveryLetterIsARectangle(t *testing.T) {
	for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'.,-!?&+():/ " {
		p := letters[r]
		if len(p) != letterHeight || len(strings.Join(p, "")) != letterHeight*p.Width() {
			t.Errorf("%c is %q", r, p)
		}
	}
}

func TestTextIsAsLargeAsItsAreaAllows(t *testing.T) {
	write(t, crt.Look{}, crt.Rows(0, 5), "Hé").Want("██  ██  ██████", "██████  ████")
	write(t, crt.Look{}, crt.Rows(0, 3), "Hé").Want("█▄█ █▄")
	write(t, crt.Look{}, crt.Rows(0, 1), "Hé").Want("H é")
	write(t, crt.Look{}, crt.Rows(0, 5), "a@b").Want("a @ b")
}

func TestNothingIsDrawnOutsideTheArea(t *testing.T) {
	for _, look := range []crt.Look{{}, {Mono: true}, {ASCII: true}} {
		for _, text := range []string{"Al", "Amy Twenty Letters X", strings.Repeat("W", 24), "Man o' War"} {
			for rows := 1; rows <= 6; rows++ {
				area := crt.Area(10, 5, 41, rows)
				screen, drawn := write(t, look, area, text).Screen(), 0
				for i := range crt.Width * crt.Height {
					x, y := i%crt.Width, i/crt.Width
					if cell := screen.Cell(x, y); cell.Rune() == ' ' && cell.Attr().Bg() == crt.Black {
						continue
					}
					drawn++
					if !area.Contains(x, y) {
						t.Fatalf("%q in %d rows, %+v:\n%s", text, rows, look, screen)
					}
				}
				if drawn == 0 {
					t.Errorf("%q in %d rows, %+v, is not drawn", text, rows, look)
				}
			}
		}
	}
}

func TestAPictureIsLaidOverAnotherAndCutToFit(t *testing.T) {
	ground := Picture{"aaa", "aaa"}
	got := ground.With(Picture{"bbb", "b.b", "bbb"}, -1, -1).With(Picture{"cc"}, 2, 1).With(Picture{"d"}, 9, 9)
	if !slices.Equal(got, Picture{"aba", "bbc"}) || !slices.Equal(ground, Picture{"aaa", "aaa"}) {
		t.Errorf("got %q, and the ground is now %q", got, ground)
	}
}

func TestDoubledLettersHaveNoGapsAtTheirCorners(t *testing.T) {
	got := Picture{"#.", ".#"}.Doubled().Striped("ab")
	if want := (Picture{"aa..", "aaa.", ".bbb", "..bb"}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
