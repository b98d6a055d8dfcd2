package studbook_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/game/studbook"
)

// family is five generations down a male line, from 1 to 4 and then 6, with 6's dam and a half-sister.
func family() studbook.Book {
	return studbook.Book{}.With([]studbook.Record{
		{No: 7, Sire: 4, Stage: studbook.Young, Owner: "AMY"},
		{No: 1}, {No: 2, Sire: 1}, {No: 3, Sire: 2}, {No: 4, Sire: 3},
		{No: 5, Stage: studbook.Broodmare, Owner: engine.Track},
		{No: 6, Sire: 4, Dam: 5, Stage: studbook.Racing, ID: 60},
	})
}

func numbers(records []studbook.Record) (nos []studbook.No) {
	for _, r := range records {
		nos = append(nos, r.No)
	}
	return nos
}

func want(t *testing.T, what string, got []studbook.No, nos ...studbook.No) {
	t.Helper()
	if !slices.Equal(got, nos) {
		t.Errorf("%s: got %v, want %v", what, got, nos)
	}
}

func TestWithLeavesTheOldBookAsItWas(t *testing.T) {
	old := family()
	next := old.With([]studbook.Record{{No: 6, Stage: studbook.Stallion, Owner: "AMY"}, {No: 9}}, 1)
	want(t, "the old book", numbers(slices.Collect(old.All())), 1, 2, 3, 4, 5, 6, 7)
	want(t, "the new book", numbers(slices.Collect(next.All())), 2, 3, 4, 5, 6, 7, 9)
	want(t, "the old farm", numbers(old.Farm("AMY")), 7)
	want(t, "the new farm", numbers(next.Farm("AMY")), 6, 7)
	racer, _ := old.Racer(60)
	_, stillRacing := next.Racer(60)
	_, kept := next.Find(1)
	if racer.No != 6 || stillRacing || kept || old.Owned() != 1 || next.Owned() != 2 {
		t.Errorf("the books are %+v and %+v", old, next)
	}
}

func TestPedigreesAndFoals(t *testing.T) {
	b := family()
	colt, _ := b.Find(6)
	p := b.Pedigree(colt)
	want(t, "the pedigree", numbers(p[1:]), 6, 4, 5, 3, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0)
	want(t, "the sire's foals", numbers(b.Foals(4)), 6, 7)
	want(t, "the dam's foals", numbers(b.Foals(5)), 6)
	want(t, "an unknown parent's foals", numbers(b.Foals(0)))
}

func TestRelated(t *testing.T) {
	b := family()
	for pair, related := range map[[2]studbook.No]bool{
		{6, 5}: true, {6, 3}: true, {6, 7}: true, {6, 2}: false, {5, 1}: false, {5, 7}: false,
	} {
		x, _ := b.Find(pair[0])
		y, _ := b.Find(pair[1])
		if b.Related(x, y) != related || b.Related(y, x) != related {
			t.Errorf("%v: want %v", pair, related)
		}
	}
}

func TestForgottenAreInNoPedigreeThatIsWanted(t *testing.T) {
	b := family()
	want(t, "with no foal on its way", b.Forgotten(), 1)
	mare := studbook.Record{No: 5, Stage: studbook.Broodmare, InFoal: studbook.Mating{Sire: 3, Due: 1990}}
	want(t, "with one by the grandsire", b.With([]studbook.Record{mare}).Forgotten())
}

func TestValidate(t *testing.T) {
	const year = 1990
	sound := studbook.Record{No: 2, Name: "Sound", Sex: engine.Mare, Born: year, Sire: 1, Stage: studbook.Young}
	must.Do(t, sound.Validate(year))
	for words, damage := range map[string]func(*studbook.Record){
		"its parents'":    func(r *studbook.Record) { r.Dam = r.No },
		"not a stage":     func(r *studbook.Record) { r.Stage = "flying" },
		"born in 1991":    func(r *studbook.Record) { r.Born++ },
		"ID#":             func(r *studbook.Record) { r.Stage = studbook.Racing },
		"not a broodmare": func(r *studbook.Record) { r.InFoal.Due = year },
		"looks":           func(r *studbook.Record) { r.Looks = -1 },
		"merit":           func(r *studbook.Record) { r.Merit = math.MaxInt },
		"worth":           func(r *studbook.Record) { r.Value = -1 },
		"name":            func(r *studbook.Record) { r.Name = "Bell\a" },
		"sex":             func(r *studbook.Record) { r.Sex = "Q" },
		"class":           func(r *studbook.Record) { r.Best = -1 },
	} {
		r := sound
		damage(&r)
		if err := r.Validate(year); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%+v: got %v, want %q", r, err, words)
		}
	}
}
