package printer

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

// A scribble is a random picture.
type scribble struct {
	*paper.Picture
	density paper.Density
}

// newScribble returns runs of any bytes, control codes among them, between blanks of every length.
// Some bands are blank, and some reach the margin.
func newScribble(rng *rand.Rand, bands int) scribble {
	density := []paper.Density{paper.Coarse, paper.Fine}[rng.IntN(2)]
	p := paper.NewPicture(density, bands*paper.BandRows)
	for _, l := range p.Lines() {
		columns := l.Band.Columns
		longestBlank := []int{1, 14, 30, 2 * len(columns)}[rng.IntN(4)]
		for x := rng.IntN(longestBlank); x < len(columns); x += rng.IntN(longestBlank) {
			for end := min(x+1+rng.IntN(20), len(columns)); x < end; x++ {
				columns[x] = byte(rng.UintN(256))
			}
		}
	}
	return scribble{p, density}
}

// dots returns where the picture should be struck, in the printer's order, if its first row is at top.
func (s scribble) dots(top, pitch fx80test.Length) (dots []fx80test.Dot) {
	step := fx80test.Inch / fx80test.Length(s.density)
	for band := 0; band < s.Rows(); band += paper.BandRows {
		for x := range s.density.Columns() {
			for y := band; y < band+paper.BandRows; y++ {
				if s.At(x, y) {
					dots = append(dots, fx80test.Dot{X: fx80test.Length(x) * step, Y: top + fx80test.Length(y)*pitch})
				}
			}
		}
	}
	return dots
}

// caption returns a line in any style, whose modes the next band must undo.
func caption(rng *rand.Rand, d *paper.Doc) {
	d.SetPitch(paper.Pitch(rng.IntN(3)))
	d.Add(paper.Styled(paper.Style(rng.IntN(8)), "A caption"))
}

func anySettings(rng *rand.Rand) Settings {
	return Settings{
		Format: Epson, Form: ShortestForm + Form(rng.IntN(int(LongestForm-ShortestForm)+1)),
		PC437: rng.IntN(2) == 0, WideCarriage: rng.IntN(2) == 0, BareLF: rng.IntN(2) == 0,
	}
}

// printerFor returns a printer that the settings suit. One without the PC's characters is an early FX-80.
func printerFor(d *paper.Doc, s Settings, pins int) *fx80test.Printer {
	return &fx80test.Printer{
		PaperLines: s.Form.Lines(), Pins: pins, PC437: s.PC437, NoNLQ: !s.PC437 && pins == 9,
		WideCarriage: s.WideCarriage, AutoLF: s.BareLF, Banner: d.Banner,
	}
}

// forSeeds runs a test on each head, with each of a fixed set of seeds.
func forSeeds(t *testing.T, seeds uint64, test func(t *testing.T, rng *rand.Rand, pins int)) {
	for seed := range seeds {
		for _, pins := range []int{9, 24} {
			t.Run(fmt.Sprintf("seed %d, %d pins", seed, pins), func(t *testing.T) {
				test(t, rand.New(rand.NewPCG(seed, 0)), pins)
			})
		}
	}
}

func TestPicturesComeOffThePrinterDotForDot(t *testing.T) {
	forSeeds(t, 40, func(t *testing.T, rng *rand.Rand, pins int) {
		s, d := anySettings(rng), &paper.Doc{Bare: true, Banner: rng.IntN(3) == 0}
		mostBands := 5 // two such pictures and their captions fit the shortest form
		if d.Banner {
			mostBands = 50
		}
		pictures := []scribble{newScribble(rng, 1+rng.IntN(mostBands)), newScribble(rng, 1+rng.IntN(mostBands))}
		for _, picture := range pictures {
			caption(rng, d)
			d.Keep(picture.Lines()...)
		}
		p := printerFor(d, s, pins)
		must.Do(t, p.Print(render(t, d, s)))

		var want []fx80test.Dot
		var y fx80test.Length
		space := 0
		for _, picture := range pictures {
			y += fx80test.Inch / 6
			want = append(want, picture.dots(y, p.DotPitch())...)
			y += fx80test.Length(picture.Rows()) * p.DotPitch()
			space = max(space, int(picture.density)/10)
		}
		if got := slices.Collect(p.Dots()); !slices.Equal(got, want) {
			t.Errorf("%+v: the %d dots struck are not the %d of the pictures", s, len(got), len(want))
		}
		if p.Blanks.AtEnds > 0 || p.Blanks.Longest >= space {
			t.Errorf("%+v: blank columns are sent: %+v", s, p.Blanks)
		}
	})
}

// illustrated returns type and pictures in turn. Some pictures are longer than a short form.
func illustrated(rng *rand.Rand, pictures int) *paper.Doc {
	d := &paper.Doc{Title: "SCRIBBLES", Banner: rng.IntN(3) == 0}
	for range pictures {
		caption(rng, d)
		d.Keep(newScribble(rng, 1+rng.IntN(30)).Lines()...)
	}
	return d
}

func TestAJobBrokenOffAnywhereLeavesThePrinterReady(t *testing.T) {
	forSeeds(t, 10, func(t *testing.T, rng *rand.Rand, pins int) {
		s, d := anySettings(rng), illustrated(rng, 4)
		out := must.Get(Render(d, s))
		for _, n := range out.lineEnds {
			p := printerFor(d, s, pins)
			if err := p.Print(slices.Concat(out.Bytes[:n], out.ending(n))); err != nil || !p.Initialised() {
				t.Fatalf("%+v, broken off at byte %d: initialised %v: %v", s, n, p.Initialised(), err)
			}
		}
	})
}

func TestFiftyCopiesOfPicturesDoNotCreep(t *testing.T) {
	const copies = 50
	forSeeds(t, 10, func(t *testing.T, rng *rand.Rand, pins int) {
		s, d := anySettings(rng), illustrated(rng, 3)
		out := must.Get(Render(d, s))
		p := printerFor(d, s, pins)
		for range copies {
			must.Do(t, p.Print(out.Bytes))
		}
		longer := d.Banner && pins == 24 // the job's count is for 9 pins
		if fed := p.SheetsFed(); !p.Initialised() || fed != copies*out.Pages && !longer {
			t.Errorf("%+v: %d sheets a copy make %d, initialised %v", s, out.Pages, fed, p.Initialised())
		}
	})
}

func TestABannersSheetsAreCountedAtEveryLength(t *testing.T) {
	s := Settings{Form: ShortestForm + 1} // 33 bands fill it exactly
	for bands := 1; bands <= 70; bands++ {
		d := &paper.Doc{Banner: true}
		d.Add(newScribble(rand.New(rand.NewPCG(1, 0)), bands).Lines()...)
		out := must.Get(Render(d, s))
		p := printerFor(d, s, 9)
		if err := p.Print(out.Bytes); err != nil || p.SheetsFed() != out.Pages {
			t.Errorf("%d bands: the job says %d sheets, and %d are fed: %v", bands, out.Pages, p.SheetsFed(), err)
		}
	}
}

func TestAnEarlyFX80PrintsNothingOfAJobsOpening(t *testing.T) {
	d := &paper.Doc{Bare: true}
	d.Text("A")
	for _, s := range []Settings{{}, {Dest: port.Dest{Kind: port.Terminal}}} {
		p := fx80test.Printer{NoNLQ: true}
		if err := p.Print(render(t, d, s)); err != nil || p.Text() != "A\n" {
			t.Errorf("%+v prints %q: %v", s, p.Text(), err)
		}
	}
}

func TestTheTestPagesPicturePrintsWithAnySettings(t *testing.T) {
	forSeeds(t, 20, func(t *testing.T, rng *rand.Rand, pins int) {
		s := anySettings(rng)
		d := TestPage(s)
		p := printerFor(d, s, pins)
		if err := p.Print(render(t, d, s)); err != nil || !p.Initialised() || !p.HasBitImages() {
			t.Errorf("%+v: initialised %v, bit images %v: %v", s, p.Initialised(), p.HasBitImages(), err)
		}
	})
}
