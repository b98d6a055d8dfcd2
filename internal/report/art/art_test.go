package art

import (
	"image"
	"testing"

	"golang.org/x/image/font/sfnt"

	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/paper"
)

// inkedArea returns the least rectangle round a picture's dots, and how many they are.
func inkedArea(p *paper.Picture) (area image.Rectangle, dots int) {
	for y := range p.Rows() {
		for x := range paper.Fine.Columns() {
			if p.At(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
				dots++
			}
		}
	}
	return area, dots
}

func TestAnInchIsAnInchAtEitherDensity(t *testing.T) {
	for _, density := range []paper.Density{paper.Coarse, paper.Fine} {
		c := NewCanvas(density, 100)
		c.Fill(Rect{72, 10, 72, 72}.Shape(), Black)
		area, dots := inkedArea(c.Picture())
		if want := image.Rect(int(density), 10, 2*int(density), 82); area != want || dots != 72*int(density) {
			t.Errorf("at %d, %d dots cover %v, want %v", density, dots, area, want)
		}
	}
}

func TestShapesAreCutOffAtTheEdges(t *testing.T) {
	c := NewCanvas(paper.Coarse, 16)
	c.Fill(Oval(Point{-900, 0}, 10, 10), Black)
	c.Fill(nil, Black)
	if _, dots := inkedArea(c.Picture()); dots != 0 {
		t.Errorf("shapes off the canvas made %d dots", dots)
	}
	c.Fill(Oval(Point{Width / 2, 0}, 2000, 2000), Black)
	if _, dots := inkedArea(c.Picture()); dots != 480*16 {
		t.Errorf("a shape over the whole canvas made %d dots", dots)
	}
}

func TestOverlapsMakeNoHoles(t *testing.T) {
	c := NewCanvas(paper.Fine, 72)
	clockwise := polygon(Point{0, 0}, Point{72, 0}, Point{72, 72}, Point{0, 72})
	otherWay := polygon(Point{10, 10}, Point{10, 60}, Point{60, 60})
	c.Fill(Shape{clockwise[0], otherWay[0]}, Black)
	c.Fill(append(clockwise, line(8, Point{60, 20}, Point{20, 20}, Point{20, 60})...).Move(72, 0), Black)
	if _, dots := inkedArea(c.Picture()); dots != 2*120*72 {
		t.Errorf("%d dots of two square inches are black", dots)
	}
}

func TestGrowingAddsTheSameAllRound(t *testing.T) {
	for name, s := range map[string]Shape{
		"square": Rect{0, 0, 10, 10}.Shape(), "mirrored": Rect{-10, 0, 10, 10}.Shape().Scale(-1, 1),
	} {
		if got, want := s.Grown(2).Bounds(), (Rect{-2, -2, 14, 14}); got != want {
			t.Errorf("the %s grew to %v", name, got)
		}
	}
}

func TestEveryFontHasEveryCharacter(t *testing.T) {
	for name, f := range map[string]Font{"Sans": Sans, "Italic": Italic, "Slab": Slab} {
		for b := '!'; b < 0xff; b++ {
			r := cp437.Rune(byte(b))
			if built(f.load().GlyphIndex(new(sfnt.Buffer), r)) == 0 {
				t.Errorf("%s lacks %c", name, r)
			}
		}
		if got := f.Text(100, "H").Bounds(); got.H < 99 || got.H > 101 || got.Bottom() != 0 {
			t.Errorf("%s has a capital of 100 points in %v", name, got)
		}
	}
}

func TestLongTextKeepsToItsBox(t *testing.T) {
	box := Rect{100, 20, 90, 10}
	got := Sans.Centered(box, "BARTHOLOMEW THE BOLD AND THE BRAVE").Bounds()
	if got.X < box.X-0.01 || got.Right() > box.Right()+0.01 || got.H >= box.H {
		t.Errorf("the text covers %v", got)
	}
}

func TestTheNoseIsWhereItIsPut(t *testing.T) {
	for stride := range strides {
		c := NewCanvas(paper.Fine, 200)
		Horse{Stride: stride}.Draw(c, Point{360, 150}, 200)
		area, _ := inkedArea(c.Picture())
		if area.Max.X != 600 || area.Max.Y > 152 || area.Min.Y < 19 {
			t.Errorf("in stride %d the horse covers %v", stride, area)
		}
	}
}

func TestEveryColourHasAPatternOfItsOwn(t *testing.T) {
	seen := map[string]game.Color{}
	for colour := range game.Color(game.Colors) {
		c := NewCanvas(paper.Fine, 16)
		c.Fill(Rect{0, 0, 12, 16}.Shape(), inkOf(colour))
		dots := string(c.Picture().Lines()[0].Band.Columns[:20])
		if other, ok := seen[dots]; ok {
			t.Errorf("%s looks like %s", colour.Name(), other.Name())
		}
		seen[dots] = colour
	}
}

func TestBannerLettersStayOnThePaper(t *testing.T) {
	for _, words := range []string{"RACE", "Égyptien", "-", "_", "│█", "Å,"} {
		b := NewBanner(words)
		for _, r := range words {
			p := b.Letter(r, false)
			area, _ := inkedArea(p)
			if area.Empty() || !area.In(image.Rect(1, 1, 479, p.Rows()-1)) {
				t.Errorf("%c of %q covers %v, in %d rows", r, words, area, p.Rows())
			}
		}
	}
}
