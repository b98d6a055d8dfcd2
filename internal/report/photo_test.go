package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

// staged returns a race of horses with the longest names, each so many inches behind, and in its lane.
func staged(behind []race.Distance, lane func(place int) int) photograph {
	r := game.Result{Meet: 3, Race: 4, Frames: make([]race.Frame, 1)}
	r.Conditions, r.Course.Name = engine.Conditions{Name: "The Test", Furlongs: 6}, "Handicap Downs"
	for i, d := range behind {
		f := game.Finisher{Behind: d, Margin: d - behind[max(i-1, 0)], Time: 70 * race.Second}
		f.Post, f.Silks = len(behind)-i, game.NthSilks(i)
		f.Horse = engine.Horse{Name: fmt.Sprintf("Twenty-four Letters No%02d", f.Post), Owner: "AMY"}
		r.Finishers = append(r.Finishers, f)
		r.Frames[0].Horses = append(r.Frames[0].Horses, race.Position{Post: f.Post, Lane: lane(i)})
	}
	return newPhotograph(r, "Meet 3", map[engine.Tag]string{"AMY": "Amy Adams"})
}

// fullField returns sixteen horses that are evenly strung out over some lanes.
func fullField(apart race.Distance, lanes int) photograph {
	behind := make([]race.Distance, race.MaxRunners)
	for i := range behind {
		behind[i] = race.Distance(i) * apart
	}
	return staged(behind, func(place int) int { return place * 7 % lanes })
}

func inOwnLane(place int) int { return place }

func hardFinishes() map[string]photograph {
	frameless := fullField(30*race.Length, 2).Result
	frameless.Frames = nil
	return map[string]photograph{
		"without frames": newPhotograph(frameless, "Meet 3", nil),
		"a walkover":     staged([]race.Distance{0}, inOwnLane),
		"a nose":         staged([]race.Distance{0, 1}, inOwnLane),
		"twenty lengths": staged([]race.Distance{0, 20 * race.Length}, inOwnLane),
		"a blanket":      fullField(2, 16),
		"strung out":     fullField(130, 5),
		"tailed off":     fullField(30*race.Length, 2),
	}
}

func TestPhotoInType(t *testing.T) {
	got := text(staged([]race.Distance{0, 1, 150, 50 * race.Length}, inOwnLane).doc())
	const want = `RACE 4  The Test                                                          Meet 3
Handicap Downs. 6 furlongs in 1:10.0.
Twenty-four Letters No04, owned by Amy Adams, won by a nose.

________________________________________________________________________________
                                                  ~=================4>|
                                                 ~=================3> |
                   ~=================2>                               |
                                                                      |
----------+-------------------+-------------------+-------------------+---------
          3                   2                   1                   0 LENGTHS

FIN  PP   HORSE                     OWNER         BACK
  1   4   Twenty-four Letters No04  AMY    won by nose
  2   3   Twenty-four Letters No03  AMY           nose
  3   2   Twenty-four Letters No02  AMY            1.6
  4   1   Twenty-four Letters No01  AMY             50

The field: at 1:48, with #1 out of the frame. BACK is lengths behind the winner.
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPhotoFitsItsSheetAndItsBytes(t *testing.T) {
	for name, p := range hardFinishes() {
		for _, format := range []printer.Format{printer.Epson, printer.PDF} {
			out := must.Get(printer.Render(p.doc(), printer.Settings{Format: format}))
			if out.Pages != 1 || len(out.Bytes) >= 60_000 {
				t.Errorf("%s as %v takes %d sheets and %d bytes", name, format, out.Pages, len(out.Bytes))
			}
		}
	}
}

func TestPhotoNamesEveryHorseInFull(t *testing.T) {
	for name, p := range hardFinishes() {
		for _, d := range []*paper.Doc{p.doc(), p.doc().Drawn(60)} {
			got := text(d)
			for i, f := range p.Finishers {
				row := fmt.Sprintf(" %d +%d +%s ", i+1, f.Post, f.Horse.Name)
				if !regexp.MustCompile(row).MatchString(got) {
					t.Errorf("%s lacks %q:\n%s", name, row, got)
				}
			}
		}
	}
}

func TestNoPictureOfAFinishIsSplit(t *testing.T) {
	// heights returns the number of bands in each run of them.
	heights := func(pages []paper.Page) (runs []int) {
		for _, page := range pages {
			for i, l := range page {
				if l.Band == nil {
					continue
				}
				if i == 0 || page[i-1].Band == nil {
					runs = append(runs, 0)
				}
				runs[len(runs)-1]++
			}
		}
		return runs
	}
	for _, p := range []photograph{fullField(2, 16), fullField(130, 5)} {
		for _, form := range []string{"5.5", "6", "8.5"} {
			lines := must.Get(printer.ParseForm(form)).PageLines()
			d := p.doc().Drawn(lines)
			got, want := heights(d.Pages(lines)), heights(d.Pages(0))
			if !slices.Equal(got, want) {
				t.Errorf("on %s in, pictures of %v bands print as %v", form, want, got)
			}
		}
	}
}

func TestPlacardsGiveTheDistanceFromTheWinner(t *testing.T) {
	var got []string
	for _, p := range staged([]race.Distance{0, 1, 250}, inOwnLane).placards() {
		got = append(got, p.Margin)
	}
	if want := []string{"won by a nose", "beaten a nose", "beaten 2.6 lengths"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPhotoOnShortForms(t *testing.T) {
	for name, p := range hardFinishes() {
		for form, most := range map[string]int{"5.5": 2, "6": 2, "7": 2, "8": 2, "8.5": 1, "9": 1, "10": 1} {
			lines := must.Get(printer.ParseForm(form)).PageLines()
			pages := p.doc().Drawn(lines).Pages(lines)
			last := pages[len(pages)-1]
			picture := slices.IndexFunc(last, func(l paper.Line) bool { return l.Band != nil })
			if len(pages) > most || picture < 0 {
				t.Errorf("%s on %s in takes %d sheets, or its caption is alone", name, form, len(pages))
			}
		}
	}
}

func TestPhotoIsTypedOnAFormTooShortForIt(t *testing.T) {
	d := fullField(130, 5).doc()
	if diff := cmp.Diff(text(d), text(d.Drawn(printer.ShortestForm.PageLines()))); diff != "" {
		t.Error(diff)
	}
}

func TestPhotoAgreesWithTheResult(t *testing.T) {
	k := meettest.New(t)
	for _, size := range []int{2, 8, 16} {
		k.Draw(size)
		r := k.Run()
		got := text(build(t, "photo", Of(k.State, game.Marshall), Options{}))
		for i, h := range finishOf(r) {
			f, seen := r.Finishers[i], r.Frames[len(r.Frames)-1].Horses[i]
			if h.Number != seen.Post || h.Lane != seen.Lane || h.Behind != f.Behind {
				t.Errorf("race %d: %+v is drawn as %+v", r.Race, seen, h)
			}
			back := notation.Margin(seen.Behind)
			if i == 0 {
				back = "won by " + notation.Margin(r.Finishers[1].Margin)
			}
			row := regexp.QuoteMeta(f.Horse.Name) + ` +TRACK +` + back + `\n`
			if !regexp.MustCompile(row).MatchString(got) {
				t.Errorf("race %d lacks %q:\n%s", r.Race, row, got)
			}
		}
	}
}

func TestPhotoWithoutFramesKeepsHorsesApart(t *testing.T) {
	r := staged([]race.Distance{0, 10, 95, 96, 400}, inOwnLane).Result
	r.Frames = nil
	p := newPhotograph(r, "Meet 3", nil)
	var lanes []int
	for _, h := range p.finish {
		lanes = append(lanes, h.Lane)
	}
	if want := []int{0, 1, 2, 0, 0}; !slices.Equal(lanes, want) {
		t.Errorf("the lanes are %v, want %v", lanes, want)
	}
	if got := p.fieldNote(); !strings.Contains(got, "lanes are not on record") {
		t.Errorf("the caption says %q", got)
	}
}

func TestWhichRaceIsPhotographed(t *testing.T) {
	k := meettest.New(t)
	src := Of(k.State, game.Marshall)
	src.Result = k.Result
	check := func(opt Options, want string) {
		t.Helper()
		d, err := Build("photo", src, opt)
		got := fmt.Sprint(err)
		if err == nil {
			got = text(d)
		}
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("meet %d, race %d: got\n%s\nwant %q", opt.Meet, opt.Race, got, want)
		}
	}
	run := func() {
		k.Draw(3)
		k.Run()
	}
	void := func() {
		k.Draw(2)
		k.Must(game.Scratch{Horse: k.View().Field.Starters[0].Horse.ID})
	}
	check(Options{}, "^no race of meet 1 has been run")
	run()
	run()
	void()
	check(Options{}, `^RACE 2 .* Meet 1`)
	check(Options{Race: 1}, `^RACE 1 .* Meet 1`)
	check(Options{Race: 3}, "^race 3 of meet 1 was void")
	check(Options{Race: 4}, "^race 4 of meet 1 has not been run")
	check(Options{Meet: 2}, "^there has been no meet 2")
	k.Must(game.CloseMeet{})
	check(Options{}, `^RACE 2 .* Meet 1`)
	void()
	check(Options{}, `^RACE 2 .* Meet 1`)
	check(Options{Race: 1}, "^race 1 of meet 2 was void")
	run()
	k.Must(game.CloseMeet{})
	check(Options{}, `^RACE 2 .* Meet 2`)
	check(Options{Meet: 1}, `^RACE 2 .* Meet 1`) // from its file
}
