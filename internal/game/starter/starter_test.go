package starter

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"hhr/data"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
)

func TestMostHorsesAreReal(t *testing.T) {
	text := must.Get(fs.ReadFile(data.FS, "horses/register.csv"))
	layout := csv.Layout{Columns: []csv.Column{{Name: "origin"}}, MaxRows: int(engine.MaxID)}
	origins := must.Get(layout.Parse("register.csv", string(text))).Rows
	count := map[string]int{}
	for _, row := range origins {
		count[row.Text("origin")]++
	}
	if len(origins) < 800 || count["real"] <= count["invented"] || count["real"]+count["invented"] != len(origins) {
		t.Errorf("%d horses: %v", len(origins), count)
	}
}

func TestNamesAreDistinctAndPrintable(t *testing.T) {
	seen := map[string]bool{}
	for _, h := range must.Get(Horses()) {
		if seen[strings.ToLower(h.Name)] || cp437.Fold(h.Name) != h.Name {
			t.Errorf("#%d %s is repeated, or not CP437", h.ID, h.Name)
		}
		seen[strings.ToLower(h.Name)] = true
	}
}

func TestEveryRaceHasAChoiceOfEverySex(t *testing.T) {
	horses := must.Get(Horses())
	for _, c := range must.Get(Program()).Races {
		band := horses.Select(func(h engine.Horse) bool {
			return h.Class >= c.Low && (c.High == 0 || h.Class <= c.High)
		})
		sexes := map[engine.Sex]int{}
		for _, h := range band {
			sexes[h.Sex]++
		}
		if len(band) < 4*16 || min(sexes["H"], sexes["C"], sexes["G"], sexes["M"], sexes["F"]) < 4 {
			t.Errorf("%s has only %v", c.Name, sexes)
		}
	}
}

func TestGreatsRunInTheirOwnStyles(t *testing.T) {
	horses := must.Get(Horses())
	for name, leads := range map[string]bool{
		"Man o' War": true, "Dr. Fager": true, "Seattle Slew": true, "Ruffian": true,
		"Secretariat": false, "Forego": false, "Whirlaway": false, "Stymie": false,
	} {
		h := horses.Search(name)[0]
		if s := h.Ratings.Summary(); h.Class < 30000 || (s.Start > s.Stretch) != leads {
			t.Errorf("%s: class %d, %+v", name, h.Class, s)
		}
	}
}

func TestTypicalFollowsTheRegister(t *testing.T) {
	horses := must.Get(Horses())
	for band := range slices.Chunk(horses, len(horses)/4+1) {
		off := 0
		for _, h := range band {
			s := h.Ratings.Summary()
			off += s.Start + s.Middle + s.Stretch - 3*Typical(h.Class).Middle
		}
		off /= 3 * len(band)
		if off < -2 || off > 2 {
			t.Errorf("from class %d down, ratings are %d points from typical", band[0].Class, off)
		}
	}
}

func TestSampleProgram(t *testing.T) {
	p := must.Get(Program())
	if err := p.Validate(); err != nil || len(p.Races) != 10 {
		t.Fatalf("%d races, %v", len(p.Races), err)
	}
	want := engine.Conditions{
		Name: "The Free-for-All Handicap", Furlongs: 8, Purse: 250_000 * money.Dollar, Low: 10000,
		EntryFee:   5000 * money.Dollar,
		Supplement: 7500 * money.Dollar, Claiming: 100_000 * money.Dollar, SupplementsToWinner: true,
	}
	if p.Races[9] != want || !p.Races[0].NonWinners {
		t.Errorf("first %+v\nlast %+v", p.Races[0], p.Races[9])
	}
}

func TestFirstCourseIsTheMileOval(t *testing.T) {
	if courses := must.Get(Courses()); len(courses) < 4 || courses[0].Shape != race.MileOval() {
		t.Errorf("got %+v", courses)
	}
}

func BenchmarkHorses(b *testing.B) {
	for b.Loop() {
		if _, err := Horses(); err != nil {
			b.Fatal(err)
		}
	}
}

func TestHorsesHaveShapesOfTheirOwn(t *testing.T) {
	horses := must.Get(Horses())
	flat := horses.Select(func(h engine.Horse) bool { return h.Ratings == engine.NewRatings(h.Ratings.Summary()) })
	if len(flat) > len(horses)/50 {
		t.Errorf("%d horses are three flat steps", len(flat))
	}
	r := horses.Search("Secretariat")[0].Ratings
	if peak := slices.Index(r[:], slices.Max(r[:])); r[0] != slices.Min(r[:]) || peak < 11 || peak > 13 {
		t.Errorf("Secretariat should break slowly and move on the far turn: %v", r)
	}
}
