package horsecsv

import (
	stdcsv "encoding/csv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func stable() engine.Register {
	ratings := engine.NewRatings(engine.Summary{Start: 100, Middle: 100, Stretch: 100})
	uneven := ratings
	uneven[0], uneven[17] = 1013, 996
	return engine.Register{
		{ID: 1, Name: "=1+1", Sex: "F", Class: 500, Ratings: uneven, Owner: "JH", Price: 500_000,
			Bought: engine.Date{Year: 1989, Month: time.May, Day: 6}, Earnings: 12_345,
			Outings: engine.Outings{3, 1, 12}, Starts: 3},
		{ID: 2, Name: `Señor "Red", Jr.`, Sex: "C", Class: 5000, Ratings: ratings, Owner: engine.Track},
	}
}

var usual = Options{Sex: engine.Colt, Class: 5000}

// plan merges a file into a track that has the given horses, and the player JH.
func plan(tb testing.TB, horses engine.Register, text string, o Options) (Plan, error) {
	tb.Helper()
	t, err := Layout().Parse("H.CSV", text)
	if err != nil {
		return Plan{}, err
	}
	state := game.Blank(horses)
	must.Get(state.Do(game.Marshall, game.Join{Player: game.Player{Tag: "JH", Name: "Jo"}}, game.Env{}))
	return Merge(state, t, o)
}

func merge(tb testing.TB, horses engine.Register, text string) ([]Change, error) {
	tb.Helper()
	p, err := plan(tb, horses, text, usual)
	return p.Changes, err
}

func merged(t *testing.T, horses engine.Register, text string) engine.Register {
	t.Helper()
	changes, err := merge(t, horses, text)
	must.Do(t, err)
	for _, c := range changes {
		horses = horses.With(c.After)
	}
	return horses
}

func export(t *testing.T, horses engine.Register) string {
	t.Helper()
	rows := [][]string{Headings()}
	for _, h := range horses {
		rows = append(rows, Cells(h))
	}
	var text strings.Builder
	must.Do(t, stdcsv.NewWriter(&text).WriteAll(rows))
	return text.String()
}

func TestExportComesBackWhole(t *testing.T) {
	text := export(t, stable())
	if !strings.Contains(text, "\n1,'=1+1,F,500,100,100,100,JH,5000.00,1989-05-06,123.45,3 1 12,3,1013 1000 ") {
		t.Errorf("exported:\n%s", text)
	}
	if changes, err := merge(t, stable(), text); len(changes) > 0 || err != nil {
		t.Errorf("on the same Register: %v, %v", changes, err)
	}
	swapped := stable()
	swapped[0].ID, swapped[1].ID = 2, 1
	for _, onto := range []engine.Register{nil, {swapped[1], swapped[0]}} {
		if diff := cmp.Diff(stable(), merged(t, onto, text)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestOnlyWhatIsGivenChanges(t *testing.T) {
	want := append(stable(), engine.Horse{
		ID: 3, Name: "Zoë's Pride", Sex: "F", Class: 20000, Owner: engine.Track,
		Ratings: engine.NewRatings(engine.Summary{Start: 105, Middle: 105, Stretch: 105}),
	})
	want[0].Class = 12500
	want[0].Ratings = want[0].Ratings.Rescale(engine.Summary{Start: 100, Middle: 120, Stretch: 100})
	got := merged(t, stable(), "Horse;Sex;Class;mid;outings\n=1+1;filly;12.500;120\nZoë’s  Pride;Filly;20,000\n")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNewHorsesFillGapsAtLast(t *testing.T) {
	got := merged(t, stable(), "id,name,sex,class\n,A,C,100\n,B,C,100\n99998,C,C,100\n")
	if got[2].Name != "B" || got[2].ID != 3 || got[4].Name != "A" || got[4].ID != engine.MaxID {
		t.Errorf("got %+v", got[2:])
	}
}

func TestBadRowsAreNamed(t *testing.T) {
	for rows, want := range map[string]string{
		",A,X,100":                         `line 2: sex "X" is not H, C, G, M or F`,
		",A,C,99":                          `class "99" is not a whole number from 100`,
		",,C,100":                          "name cannot be blank",
		",Нина,C,100":                      "cannot show",
		",A name of twenty-five lts,C,100": `"A name of twenty-five lts" has 25 characters, and may have at most 24`,
		",A,C,100\n,a,F,100":               "line 3: A is on line 2 too, with a different sex",
		"1,A,C,100\n,=1+1,C,100":           "line 3: #1 is on line 2 too, as A",
		",A,C,100,-5":                      "cannot be negative",
		",A,C,100,,1/2/89":                 "--dates mdy",
		",A,C,100,,,1 2 3":                 "is not 18 numbers",
		",A,X,G1\n,B,C,100,lots":           "leave out the sex, class and price with --ignore sex,class,price",
		strings.Repeat(",A,X,100\n", 50):   "line 51: sex",
	} {
		changes, err := merge(t, stable(), "id,name,sex,class,price,date,ratings\n"+rows)
		if changes != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", rows, err, want)
		}
	}
}

func FuzzMerge(f *testing.F) {
	f.Add(`,Filly Buster,F,"1,200",90,,110,jh,$5,6 May 89,0,1-2,2,`)
	f.Add("1,'=A,H,100\n7,B,M,100")
	f.Fuzz(func(t *testing.T, rows string) {
		changes, err := merge(t, stable(), strings.Join(Headings(), ",")+"\n"+rows)
		if err != nil {
			return
		}
		horses := stable()
		for _, c := range changes {
			must.Do(t, c.After.Validate())
			horses = horses.With(c.After)
		}
		if again, err := merge(t, horses, export(t, horses)); len(again) > 0 || err != nil {
			t.Errorf("export then import gives %v, %v", again, err)
		}
	})
}
