package report

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/printer"
	"hhr/internal/text/cp437"
)

// breedingCareer returns a career in its second year, with the yearlings on show.
// Small Change has had a foal, called Loose Change.
func breedingCareer(t testing.TB) *meettest.Track {
	k := meettest.Career(t)
	filly := k.Horses.Search("Small Change")[0]
	k.Must(game.RetireHorse{Horse: filly.ID})
	now := k.View().Time
	sires := now.Sires()
	k.Must(game.Mate{Mare: now.Farm(meettest.Owner)[0].No, Sire: sires[len(sires)-1].No})
	k.SkipTo(game.SeasonMeets + game.SaleMeet)
	k.Must(game.NameFoal{Horse: k.View().Time.Farm(meettest.Owner)[1].No, Name: "Loose Change"})
	return k
}

func wantIn(t *testing.T, k *meettest.Track, name string, opt Options, patterns ...string) {
	t.Helper()
	got := text(build(t, name, Of(k.State, game.Marshall), opt))
	for _, p := range patterns {
		if !regexp.MustCompile(strings.ReplaceAll(p, " ", `\s+`)).MatchString(got) {
			t.Errorf("%s lacks %q:\n%s", name, p, got)
		}
	}
}

func TestAPlainTrackRefusesTimedReports(t *testing.T) {
	src := Of(meettest.New(t).State, game.Marshall)
	for _, r := range All {
		if _, err := r.Build(src, Options{}); errors.Is(err, game.ErrAgeless) != (r.Needs != 0) {
			t.Errorf("%s: got %v", r.Name, err)
		}
	}
}

func TestTimedReportsFitTheScreen(t *testing.T) {
	src := Of(breedingCareer(t).State, game.Marshall)
	for _, r := range All {
		opt := Options{Screen: true, Horse: "Small Change"}
		if r.Needs == 0 && !slices.Contains([]string{"register", "program", "statement"}, r.Name) {
			continue
		}
		for _, row := range must.Get(r.Build(src, opt)).Rows() {
			if row.Width() > 80 {
				t.Errorf("%s is too wide for the screen: %s", r.Name, row)
			}
		}
	}
}

func TestTimedReports(t *testing.T) {
	k := breedingCareer(t)
	foal := k.View().Time.Farm(meettest.Owner)[1]
	wantIn(t, k, "pedigree", Options{Horse: "loose ch"},
		`foaled in 1990, by .* out of Small Change, and bred by JH`, `└─+ Small Change 1986`, `races from 1992`)
	wantIn(t, k, "pedigree", Options{Record: foal.Dam}, `FOALS S BORN BY`, `Loose Change . 1990 .* foal`)
	racer := k.Horses[0]
	wantIn(t, k, "pedigree", Options{Horse: fmt.Sprint("#", racer.ID)},
		`In training for the Track as #`+fmt.Sprint(racer.ID))
	wantIn(t, k, "studbook", Options{}, `Secretariat - \d+ .* \$`, `Small Change 4 \d+ JH`, `Loose Change . 1990 JH`)
	wantIn(t, k, "yearlings", Options{}, `The catalogue for 1990`, `RESERVE`, `By .* out of .* Likely class \d+-\d+`)
	wantIn(t, k, "career", Options{}, `THE STORY SO FAR`, `2nd season`, `1990 3 Bred a first foal`, `start 1989 now`)
	wantIn(t, k, "careers", Options{}, `No career has ended`, `Jo's career is in its 2nd season`)

	k.Must(game.CloseMeet{}, game.EndCareer{Tag: meettest.Owner})
	wantIn(t, k, "yearlings", Options{}, `The prices of 1990`, `lots sold`, `\$[\d,]+ trade`)
	wantIn(t, k, "career", Options{Place: 1}, `RETIRED FROM THE TURF`, `after 2 seasons`, `start 1989 end`)
	wantIn(t, k, "careers", Options{}, `1 Jo 1989-1990 retired`)

	for _, tt := range []struct {
		name, want string
		opt        Options
	}{
		{"pedigree", "--horse", Options{}},
		{"pedigree", `no horse called "zzzz"`, Options{Horse: "zzzz"}},
		{"pedigree", `no horse called "?"`, Options{Horse: "?"}},
		{"pedigree", `"change" fits`, Options{Horse: "change"}},
		{"pedigree", "no longer in the stud book", Options{Record: 1 << 30}},
		{"career", "the table has 1 career", Options{Place: 2}},
		{"career", "no place -1", Options{Place: -1}},
		{"studbook", "of BOB's", Options{Owners: Owners{"BOB"}}},
	} {
		_, err := Build(tt.name, Of(k.State, game.Marshall), tt.opt)
		if err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s %+v: got %v, want %q", tt.name, tt.opt, err, tt.want)
		}
	}
}

// fullBook has every forebear of horse 1, each numbered as in a Pedigree.
func fullBook(name func(no int) string) studbook.Book {
	var records []studbook.Record
	for no := 1; no <= PedigreeHeight; no++ {
		records = append(records, studbook.Record{
			No: studbook.No(no), Name: name(no), Sire: studbook.No(2 * no), Dam: studbook.No(2*no + 1),
			Born: 1990, Best: engine.MaxClass,
		})
	}
	return studbook.Book{}.With(records)
}

func TestPedigreeLines(t *testing.T) {
	book := fullBook(func(int) string { return strings.Repeat("W", engine.MaxNameLen) })
	horse, _ := book.Find(1)
	lines := PedigreeLines(book, horse)
	for _, l := range lines {
		if len(lines) != PedigreeHeight || cp437.Width(l.String()) > PedigreeWidth {
			t.Errorf("one of %d lines is %s", len(lines), l)
		}
	}

	book = fullBook(func(no int) string { return fmt.Sprint("No ", no) }).With(nil, 6, 7, 8, 9, 11)
	horse, _ = book.Find(1)
	var got []string
	for _, l := range PedigreeLines(book, horse) {
		got = append(got, l.Branches+l.Name)
	}
	want := []string{
		"            ┌──────── No 4",
		" ┌──────── No 2",
		" │          │          ┌──────── No 10",
		" │          └──────── No 5",
		" │                     └──────── unknown",
		"No 1",
		" └──────── No 3",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// longStory is a century's, with every list as long as it can be.
func longStory() story {
	const seasons = 100
	name := strings.Repeat("ß", engine.MaxNameLen)
	s := story{Career: game.Career{Tag: "JH", Name: "Jo", Began: 1, Ending: game.WonClassic}}
	s.last = seasons * game.SeasonMeets
	for i := range seasons {
		kind := []game.MilestoneKind{game.ToFarm, game.RichestWin, game.ClassicRun}[i%3]
		words := "Won the Governor's Handicap, worth $1,000,000, with " + name
		if i%12 == 0 {
			kind, words = game.Promoted, "Earned a licence with "+name+" and "+name
		}
		s.Story = append(s.Story, game.Milestone{Meet: 1 + i*game.SeasonMeets, Kind: kind, Words: words})
		s.Stars = append(s.Stars, game.Star{Name: name, HomeBred: true, Starts: 99, Purses: 99_000_000 * money.Dollar})
		s.Worth = append(s.Worth, money.Cents(i)*1_000_000*money.Dollar)
	}
	return s
}

func TestTheLongestCareerTakesOneSheet(t *testing.T) {
	s := longStory()
	for _, length := range usualForms {
		for _, format := range []printer.Format{printer.Epson, printer.PDF, printer.Text} {
			to := printer.Settings{Format: format, Form: must.Get(printer.ParseForm(length))}
			d := s.doc(Options{Printer: to})
			if pages := must.Get(printer.Render(d, to)).Pages; pages != 1 {
				t.Errorf("%v on %s: %d sheets", format, length, pages)
			}
		}
	}
	got := text(s.doc(Options{}))
	if strings.Count(got, "Earned a licence") != 9 || !strings.Contains(got, "more left out") {
		t.Errorf("the great days must stay, and the rest be counted:\n%s", got)
	}
}

func TestSharedReportsKnowOfTime(t *testing.T) {
	k := breedingCareer(t)
	racer := k.Horses[0]
	ageAndSex := fmt.Sprint(k.View().Time.Age(racer.ID), string(racer.Sex))
	wantIn(t, k, "register", Options{}, `NAME AGE CLASS`, regexp.QuoteMeta(racer.Name)+" "+ageAndSex, `those of 1990`)
	wantIn(t, k, "standings", Options{}, `JH Jo 0\+2`, `on the farm`)
	wantIn(t, k, "statement", Options{}, `ON THE FARM`, `Small Change mare 4 \$`, `Loose Change \w+ foal 0 \$`)
	if got := build(t, "season", Of(k.State, game.Marshall), Options{}).Title; got != "SEASON 1989" {
		t.Errorf("the tables are of %s", got)
	}
	wantIn(t, k, "fame", Options{}, `\n 1989 -`)
	wantIn(t, k, "news", Options{}, `Downs - 1990 Meet 6\n`)
	k.SkipTo(2 * game.SeasonMeets)
	wantIn(t, k, "program", Options{}, `Classic`, `asking price`)
}

func TestTheProgramMarksATiredHorse(t *testing.T) {
	k, tired := meettest.Tired(t)
	name := regexp.QuoteMeta(tired.Name)
	wantIn(t, k, "program", Options{}, `Tired, .*`, name+` \(\d\)`, name+` \d\w T \d`, name+` \d T\n`)
}

func TestARetiredWinnerStaysInTheHallOfFame(t *testing.T) {
	k, _ := meettest.Breeder(t)
	var winner engine.Horse
	for winner.Sex != engine.Mare {
		k.Draw(4)
		k.Run()
		winner, _ = k.Horses.Horse(k.View().Last.Finishers[0].Horse.ID)
	}
	winner.Owner = meettest.Owner
	winner.Earnings += 5_000_000 * money.Dollar // more than any other horse's, so that she is in the table
	k.Must(game.SetHorses{Horses: []engine.Horse{winner}}, game.RetireHorse{Horse: winner.ID})
	wantIn(t, k, "fame", Options{}, regexp.QuoteMeta(winner.Name)+` ret\. \d+ 1`)
	if got := ClassTrend(k.Query(game.Marshall), winner.ID).Summary; got != Retired {
		t.Errorf("its chart says %q", got)
	}
}
