package fx80test

import (
	"image"
	"strings"
	"testing"

	"hhr/internal/dev/must"
)

// inked returns the bounds of the dark pixels of a sheet, and how many there are.
func inked(sheet *image.Gray) (bounds image.Rectangle, count int) {
	for i, gray := range sheet.Pix {
		if gray < 0x80 {
			x, y := i%sheet.Stride, i/sheet.Stride
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			count++
		}
	}
	return bounds, count
}

func TestInkIsDrawnInItsPlace(t *testing.T) {
	const left, top = DPI / 4, DPI / 2
	square := bands + strings.Repeat(strings.Repeat(" ", 10)+bits("K", strings.Repeat("\xff", 60))+"\r\n", 9)
	for _, tt := range []struct {
		name string
		pins int
		job  string
		want image.Rectangle
	}{
		{"a square inch", 9, square, image.Rect(DPI, 0, 2*DPI, DPI)},
		{"a fifth taller", 24, square, image.Rect(DPI, 0, 2*DPI, DPI*6/5)},
		{"pica", 9, strings.Repeat("H", 20), image.Rect(0, 0, 2*DPI, 14)},
		{"elite", 9, "\x1bM" + strings.Repeat("H", 24), image.Rect(0, 0, 2*DPI, 14)},
		{"condensed", 9, "\x0f" + strings.Repeat("H", 120), image.Rect(0, 0, 7*DPI, 14)},
		{"double width", 9, "\x1bW1" + strings.Repeat("H", 10), image.Rect(0, 0, 2*DPI, 14)},
		{"underline", 9, "\x1b-1" + strings.Repeat(" ", 10), image.Rect(0, 16, DPI, 18)},
	} {
		sheets := must.Get(printed(t, Printer{Pins: tt.pins}, ready+tt.job+"\f").Draw())
		if len(sheets) != 1 || sheets[0].Rect != image.Rect(0, 0, DPI*17/2, DPI*11) {
			t.Fatalf("%s: %d sheets, or not of 8.5 by 11 inches", tt.name, len(sheets))
		}
		got, _ := inked(sheets[0])
		want := tt.want.Add(image.Pt(left, top))
		if slack := image.Rect(-2, -2, 3, 3); !got.Min.Sub(want.Min).In(slack) || !got.Max.Sub(want.Max).In(slack) {
			t.Errorf("%s: the ink covers %v, want %v", tt.name, got, want)
		}
	}
}

func TestEmphasisIsDarker(t *testing.T) {
	dark := func(mode string) int {
		_, count := inked(must.Get(printed(t, Printer{}, ready+mode+"HORSE\f").Draw())[0])
		return count
	}
	if plain, bold, strike := dark(""), dark("\x1bE"), dark("\x1bG"); bold <= plain || strike <= plain {
		t.Errorf("dark pixels: %d plain, %d emphasized, %d double-struck", plain, bold, strike)
	}
}

func TestABannerIsDrawnAcrossThePerforation(t *testing.T) {
	sheets := must.Get(printed(t, Printer{Banner: true}, ready+bands+strings.Repeat(band, 100)+"\f").Draw())
	if len(sheets) != 2 {
		t.Fatalf("%d sheets, want 2", len(sheets))
	}
	first, _ := inked(sheets[0])
	second, _ := inked(sheets[1])
	if first.Max.Y != 11*DPI || second.Min.Y != 0 {
		t.Errorf("the ink covers %v, and then %v", first, second)
	}
}
