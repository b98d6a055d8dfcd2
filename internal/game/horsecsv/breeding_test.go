package horsecsv

import (
	"fmt"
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
	if plan.Unchanged != len(k.Horses) || len(Unused(table)) > 0 || plan.Unread > 0 {
		t.Errorf("%d of %d are unchanged, and %q unused", plan.Unchanged, len(k.Horses), Unused(table))
	}
}

func TestAUsersOwnPedigreeColumnsAreNamedAsUnused(t *testing.T) {
	table := must.Get(Layout().Parse("mine", "name,age,sire,dam,age\nTin Tack,three,Nashua,,3yo\n"))
	if got := Unused(table); !slices.Equal(got, []string{"age", "sire", "dam", "age"}) {
		t.Errorf("got %q", got)
	}
}

func TestARowCannotTakeANameFromTheStudBook(t *testing.T) {
	k, no := meettest.Breeder(t)
	now := k.View().Time
	mare, _ := now.Book.Find(no)
	sire := now.Sires()[0]
	names := "name\n" + strings.ToUpper(sire.Name) + " (USA)\n" + mare.Name + "\n" + mare.Name + "\nTin Tack\n"
	plan := must.Get(Merge(k.State, must.Get(Layout().Parse("names", names)), Options{Sex: engine.Colt, Class: 5000}))
	if !slices.Equal(plan.Reserved, []string{sire.Name, mare.Name}) || len(plan.Changes) != 1 || plan.Repeats != 1 {
		t.Errorf("the plan is %+v", plan)
	}
	renaming := fmt.Sprintf("id,name\n%d,%s\n", k.Horses[0].ID, sire.Name)
	_, err := Merge(k.State, must.Get(Layout().Parse("renaming", renaming)), Options{ByID: true})
	if err == nil || !strings.Contains(err.Error(), "at stud") {
		t.Errorf("a renaming gives %v", err)
	}
}

func TestEditsToAnExportsPedigreesAreCounted(t *testing.T) {
	k := meettest.Career(t)
	var file strings.Builder
	out := csv.NewWriter(&file, ExportHeadings()...)
	for i, edit := range []string{"30", "Nashua", "Busher"} {
		cells := ExportCells(k.Horses[i], k.View().Time)
		cells[len(Headings())+i] = edit
		out.Row(cells...)
	}
	out.Row(ExportCells(k.Horses[3], k.View().Time)...)
	must.Do(t, out.Flush())
	plan := must.Get(Merge(k.State, must.Get(Layout().Parse("export", file.String())), Options{}))
	if plan.Unread != 3 || plan.Unchanged != 4 {
		t.Errorf("the plan is %+v", plan)
	}
}
