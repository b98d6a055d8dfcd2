package report

import (
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

func newHorses(t testing.TB) engine.Register {
	t.Helper()
	horses, err := starter.Horses()
	must.Do(t, err)
	return horses
}

// seasoned returns the horses with every field filled in, as after many meets.
func seasoned(horses engine.Register) engine.Register {
	horses = slices.Clone(horses)
	for i := range horses {
		h := &horses[i]
		h.Owner, h.Price, h.Bought = "AMY", h.Value(), engine.Date{Year: 1989, Month: 5, Day: 6}
		h.Earnings, h.Outings = 9*h.Value(), engine.Outings{1, 12, 3, 10, uint8(i%16 + 1)}
	}
	return horses
}

func withHorses(t testing.TB, horses engine.Register) Source {
	s := meettest.New(t)
	s.Horses = horses
	return Of(s.State, game.Marshall)
}

func text(d *paper.Doc) string {
	var b strings.Builder
	for _, row := range d.Rows() {
		b.WriteString(row.String() + "\n")
	}
	return b.String()
}

func three(t *testing.T) Source {
	ratings := engine.NewRatings(engine.Summary{Start: 104, Middle: 100, Stretch: 98})
	return withHorses(t, engine.Register{
		{ID: 1, Name: "Omaha", Sex: engine.Colt, Class: 30000, Ratings: ratings, Owner: engine.Track},
		{ID: 2, Name: "Twenty-four Letters Long", Sex: engine.Mare, Class: 2000, Ratings: ratings, Owner: "AMY",
			Price: 21_000 * money.Dollar, Bought: engine.Date{Year: 1989, Month: 5, Day: 6},
			Earnings: 1_017_701 * money.Dollar, Outings: engine.Outings{10, 11, 12, 13, 14}},
		{ID: 803, Name: "Glue Stick", Sex: engine.Gelding, Class: 100, Ratings: ratings,
			Owner: engine.Track, Outings: engine.Outings{8}},
	})
}

func TestRegisterLayouts(t *testing.T) {
	for screen, want := range map[bool]string{
		false: `
ID#    HORSE NAME                 SEX   CLASS    st   mid   str    OWNER    PRICE    DATE          EARNINGS    LAST 5
  1    Omaha                      C     30000   104   100    98    TRACK
  2    Twenty-four Letters Long   M      2000   104   100    98    AMY     21,000    1989-05-06   1,017,701    ` +
			`10-11-12-13-14
803    Glue Stick                 G       100   104   100    98    TRACK                                       8
`,
		true: `
ID# HORSE NAME               S CLASS  st mid str OWNER  EARNINGS  LAST 5
  1 Omaha                    C 30000 104 100  98 TRACK
  2 Twenty-four Letters Long M  2000 104 100  98 AMY   1,017,701  10-11-12-13-14
      bought for $21,000 on 1989-05-06
803 Glue Stick               G   100 104 100  98 TRACK            8
`,
	} {
		d, err := Build("Register", three(t), Options{Screen: screen})
		must.Do(t, err)
		if got := text(d); !strings.HasPrefix(got, want[1:]) {
			t.Errorf("got\n%swant%s", got, want)
		}
	}
}

func TestTheRegisterFillsSixteenSheetsFromSideToSide(t *testing.T) {
	for name, horses := range map[string]engine.Register{"new": newHorses(t), "full": seasoned(newHorses(t))} {
		pages := build(t, "register", withHorses(t, horses), Options{}).Pages(printer.Form11.PageLines())
		head := pages[0][2]
		if columns := head.Pitch.Columns(); len(pages) != 16 || head.Width() < columns*9/10 {
			t.Errorf("%s: %d pages, with a heading of %d columns in %d", name, len(pages), head.Width(), columns)
		}
	}
}

func TestRegisterSelections(t *testing.T) {
	for want, opt := range map[string]Options{
		"2 horses of class 2000 up.":             {Class: Band{Low: 2000}},
		"2 horses of class 100-2000.":            {Class: Band{100, 2000}},
		"1 horse owned by AMY, JH.":              {Owners: Owners{"AMY", "JH"}},
		"2 horses that players own or that have": {Changed: true},
		"no horses of class 0-1000 owned by AMY": {Class: Band{High: 1000}, Owners: Owners{"AMY"}},
		"--copies does not apply to register":    {Copies: 2},
	} {
		d, err := Build("register", three(t), opt)
		if err == nil && !strings.Contains(text(d), want) || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%+v does not give %q (error %v)", opt, want, err)
		}
	}
}

func TestBand(t *testing.T) {
	for text, want := range map[string]Band{
		"2000-4000": {2000, 4000}, "4,000 – 2,000": {2000, 4000}, "1000 - 0000": {0, 1000},
		"-1000": {0, 1000}, "2000 4000": {2000, 4000},
		"30000-": {30000, 0}, "30000 UP": {30000, 0}, "30000+": {30000, 0}, "500": {500, 500}, "1 to 900": {1, 900},
	} {
		var got Band
		if err := got.Set(text); got != want || err != nil {
			t.Errorf("%q is %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "-", "high", "1-2-3", "1.5-2000", "12345678", "0", "5-50"} {
		if b := new(Band); b.Set(text) == nil {
			t.Errorf("%q was taken as %+v", text, *b)
		}
	}
}

func FuzzBand(f *testing.F) {
	f.Add("4,000-2,000")
	f.Fuzz(func(t *testing.T, text string) {
		var b, again Band
		if b.Set(text) != nil || b == (Band{}) {
			return
		}
		if err := again.Set(b.String()); again != b || err != nil {
			t.Errorf("%q is %v, which comes back as %v, %v", text, b, again, err)
		}
	})
}

// BenchmarkRegister lays the whole Register out and renders it.
func BenchmarkRegister(b *testing.B) {
	horses := newHorses(b)
	for _, run := range []struct {
		name   string
		horses engine.Register
		format printer.Format
	}{
		{"new/epson", horses, printer.Epson},
		{"seasoned/epson", seasoned(horses), printer.Epson},
		{"seasoned/pdf", seasoned(horses), printer.PDF},
	} {
		b.Run(run.name, func(b *testing.B) {
			src := withHorses(b, run.horses)
			var out *printer.Output
			for b.Loop() {
				d, err := Build("register", src, Options{})
				must.Do(b, err)
				out, err = printer.Render(d, printer.Settings{Format: run.format})
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(run.horses)), "horses")
			b.ReportMetric(float64(len(out.Bytes)), "bytes")
			b.ReportMetric(float64(out.Pages), "pages")
			if run.format == printer.Epson {
				d := must.Get(Build("register", src, Options{}))
				b.ReportMetric(printer.Estimate(d, printer.Settings{}).Time.Minutes(), "minutes")
			}
		})
	}
}

func TestFindHorses(t *testing.T) {
	r := engine.Register{{ID: 1, Name: "Bold"}, {ID: 2, Name: "Bold Ruler"}, {ID: 3, Name: "Catch 22"}}
	for text, want := range map[string]int{"bold": 1, "bol": 2, "#2": 1, "22": 1, "4": 0} {
		if got := FindHorses(r, text); len(got) != want {
			t.Errorf("%q finds %v, want %d", text, got, want)
		}
	}
}

func TestAChartByIDIsOfThatHorseAlone(t *testing.T) {
	src := withHorses(t, engine.Register{
		{ID: 1, Name: "Omaha", Owner: engine.Track},
		{ID: 2, Name: "1", Owner: engine.Track},
	})
	got := text(build(t, "class", src, Options{Horse: "1"}))
	if !strings.HasPrefix(got, "#1 Omaha") || strings.Contains(got, "#2") {
		t.Errorf("the chart of horse 1 is:\n%s", got)
	}
}
