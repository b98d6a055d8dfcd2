package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

const (
	maxSheetBytes = 60_000
	finePerSpace  = 12 // a longer run of blank columns could have been skipped with a space
)

var usualForms = []string{"5.5", "6", "8.5", "11", "12", "A4"}

// An order is a report, with a track and options to build it from.
type order struct {
	Report
	name string
	src  Source
	opt  Options
}

// everyOrder returns each report on a plain track, during a race night and after one,
// or, if it needs time to pass, in a career.
func everyOrder(t testing.TB) (orders []order) {
	_, plain, _ := busyTrack(t)
	during, after := nightAfter(t, 2), nightAfter(t, 4)
	career := Of(breedingCareer(t).State, game.Marshall)
	for _, r := range All {
		var opt Options
		if r.Takes&OneHorse != 0 {
			opt.Horse = "Man o' War"
		}
		if r.Needs != 0 {
			orders = append(orders, order{r, r.Name + "/career", career, opt})
			continue
		}
		if r.Takes&Words != 0 {
			opt.Text = "Go, Señor W!"
		}
		if r.Takes&Copies != 0 {
			opt.Copies = 3
		}
		orders = append(orders, order{r, r.Name + "/plain", plain, opt}, order{r, r.Name + "/after", after, opt})
		// What sums up a night is refused until it is over.
		if _, err := r.Build(during, opt); err == nil {
			orders = append(orders, order{r, r.Name + "/night", during, opt})
		}
		if r.Takes&ByRace != 0 {
			opt.Race = 1
			orders = append(orders, order{r, r.Name + "/race", during, opt})
		}
	}
	return orders
}

// nightAfter returns a night of four races, when so many of them have been run.
func nightAfter(t testing.TB, races int) Source {
	k := meettest.Night(t, meettest.LongNames(12), 4)
	for range races {
		k.Draw(0)
		k.Run()
	}
	src := Of(k.State, game.Marshall)
	src.Result = k.Result
	return src
}

func (o order) doc(t testing.TB, s printer.Settings) *paper.Doc {
	t.Helper()
	o.opt.Printer = s
	return build(t, o.Name, o.src, o.opt)
}

// onPaper prints a job, and checks what must hold for any. Since the printer ends exactly at
// the top of a sheet and in the state that it began in, no number of copies can creep.
func onPaper(t *testing.T, d *paper.Doc, out *printer.Output, s printer.Settings, pins int) *fx80test.Printer {
	t.Helper()
	p := &fx80test.Printer{PaperLines: s.Form.Lines(), Pins: pins, PC437: s.PC437, Banner: d.Banner}
	where := fmt.Sprintf("%v, %d pins", s.Form, pins)
	if err := p.Print(out.Bytes); err != nil || !p.Initialised() {
		t.Fatalf("%s: initialised %v: %v", where, p.Initialised(), err)
	}
	most := out.Pages
	if d.Banner && pins == 24 && p.HasBitImages() {
		most = (6*out.Pages + 4) / 5 // it is a fifth longer
	}
	if fed := p.SheetsFed(); fed < out.Pages || fed > most || !d.Banner && len(p.Sheets) != fed {
		t.Errorf("%s: the job says %d sheets, and %d are fed and %d printed", where, out.Pages, fed, len(p.Sheets))
	}
	if p.Blanks.AtEnds > 0 || p.Blanks.Longest >= finePerSpace {
		t.Errorf("%s: blank columns are sent: %+v", where, p.Blanks)
	}
	if largest := slices.Max(p.Bytes); largest > maxSheetBytes {
		t.Errorf("%s: a sheet takes %d bytes", where, largest)
	}
	return p
}

// bannerText returns the type on a banner's sheets as one run of lines.
func bannerText(p *fx80test.Printer) string {
	var lines []string
	for _, sheet := range p.Sheets {
		lines = slices.Concat(lines, sheet, make([]string, p.PaperLines-len(sheet)))
	}
	return strings.Join(lines, "\n")
}

// visible returns text without the empty lines at the foot of each page, which paper cannot show.
func visible(text string) string {
	pages := strings.Split(text, "\f")
	for i, page := range pages {
		pages[i] = strings.TrimRight(page, "\n")
	}
	return strings.Join(pages, "\f")
}

func checkTypeAlone(t *testing.T, o order, form printer.Form) {
	s := printer.Settings{Format: printer.Epson, Form: form, PC437: true, NoPictures: true}
	d := o.doc(t, s)
	out := must.Get(printer.Render(d, s))
	want := visible(string(must.Get(printer.Render(d, printer.Settings{Format: printer.Text, Form: form})).Bytes))
	for _, pins := range []int{9, 24} {
		p := onPaper(t, d, out, s, pins)
		got := p.Text()
		if d.Banner {
			got = bannerText(p)
		}
		got = visible(got)
		if got != want {
			t.Errorf("%v, %d pins (-text +epson):\n%s", form, pins, cmp.Diff(want, got))
		}
		if p.HasBitImages() {
			t.Errorf("%v, %d pins: there is a bit image", form, pins)
		}
	}
}

func checkPictures(t *testing.T, o order, form printer.Form) {
	s := printer.Settings{Format: printer.Epson, Form: form}
	d := o.doc(t, s)
	out := must.Get(printer.Render(d, s))
	for _, pins := range []int{9, 24} {
		drawn := onPaper(t, d, out, s, pins).HasBitImages()
		if drawn != d.HasPictures() || drawn && o.Name == "register" {
			t.Errorf("%v, %d pins: has pictures %v, and bit images %v", form, pins, d.HasPictures(), drawn)
		}
	}
}

func TestEveryReportPrintsOnEitherHeadAndAnyUsualForm(t *testing.T) {
	for _, o := range everyOrder(t) {
		t.Run(o.name, func(t *testing.T) {
			for _, length := range usualForms {
				form := must.Get(printer.ParseForm(length))
				checkPictures(t, o, form)
				checkTypeAlone(t, o, form)
			}
		})
	}
}

// ordersWithPictures returns those of everyOrder that have something to draw.
func ordersWithPictures(t testing.TB) []order {
	return slices.DeleteFunc(everyOrder(t), func(o order) bool {
		return !o.doc(t, printer.Settings{Format: printer.Epson}).HasPictures()
	})
}

func TestPicturesPrintOnTheShortestAndTheLongestForm(t *testing.T) {
	for _, o := range ordersWithPictures(t) {
		t.Run(o.name, func(t *testing.T) {
			for _, form := range []printer.Form{printer.ShortestForm, printer.LongestForm} {
				s := printer.Settings{Format: printer.Epson, Form: form}
				d := o.doc(t, s)
				onPaper(t, d, must.Get(printer.Render(d, s)), s, 24)
			}
		})
	}
}

// The screen draws a document for its forecast while the job draws it for the printer.
func TestADocumentMayBeDrawnTwiceAtOnce(t *testing.T) {
	s := printer.Settings{Format: printer.Epson}
	for _, o := range ordersWithPictures(t) {
		d := o.doc(t, s)
		forecast := make(chan printer.Cost)
		go func() { forecast <- printer.Estimate(d, s) }()
		out := must.Get(printer.Render(d, s))
		cost := <-forecast
		if cost.Sheets != out.Pages {
			t.Errorf("%s: %d sheets are forecast, and %d printed", o.name, cost.Sheets, out.Pages)
		}
	}
}
