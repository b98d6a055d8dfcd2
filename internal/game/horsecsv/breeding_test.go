package horsecsv

import (
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/text/csv"
)

func TestAnExportEndsWithAgeSireAndDam(t *testing.T) {
	now := &game.Time{Meet: 1, Book: studbook.Book{}.With([]studbook.Record{
		{No: 1, Name: "=1+1"},
		{No: 2, Name: "Busher"},
		{No: 3, ID: 7, Stage: studbook.Racing, Born: game.FirstYear - 3, Sire: 1, Dam: 2},
		{No: 4, ID: 8, Stage: studbook.Racing, Born: game.FirstYear - 5},
	})}
	for _, tt := range []struct {
		id   engine.ID
		time *game.Time
		want []string
	}{
		{7, now, []string{"3", csv.Text("=1+1"), "Busher"}},
		{8, now, []string{"5", "", ""}},
		{9, now, []string{"", "", ""}},
		{7, nil, []string{"", "", ""}},
	} {
		got := ExportCells(engine.Horse{ID: tt.id}, tt.time)[len(Headings()):]
		if !slices.Equal(got, tt.want) {
			t.Errorf("#%d ends with %q, want %q", tt.id, got, tt.want)
		}
	}
}

func TestAnExportWithPedigreesImportsUnchanged(t *testing.T) {
	k := meettest.Career(t)
	k.SkipTo(game.SeasonMeets + 1)
	var file strings.Builder
	out, now := csv.NewWriter(&file, ExportHeadings()...), k.View().Time
	for _, h := range k.Horses {
		out.Row(ExportCells(h, now)...)
	}
	must.Do(t, out.Flush())
	table := must.Get(Layout().Parse("export", file.String()))
	plan := must.Get(Merge(k.State, table, Options{}))
	if plan.Unchanged != len(k.Horses) || len(Unused(table)) > 0 {
		t.Errorf("%d of %d are unchanged, and %q unused", plan.Unchanged, len(k.Horses), Unused(table))
	}
}

func TestAUsersOwnPedigreeColumnsAreNamedAsUnused(t *testing.T) {
	table := must.Get(Layout().Parse("mine", "name,age,sire,dam,age\nTin Tack,three,Nashua,,3yo\n"))
	if got := Unused(table); !slices.Equal(got, []string{"age", "sire", "dam", "age"}) {
		t.Errorf("got %q", got)
	}
}
