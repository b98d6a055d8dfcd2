package track

import (
	"fmt"
	"io"
	"strings"

	"hhr/internal/game/horsecsv"
	"hhr/internal/store"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// reportHorses lists the changes, then whatever was passed over or assumed, and last the totals.
func (im *importer) reportHorses() string {
	var text strings.Builder
	added, renamed := 0, 0
	for _, change := range im.plan.Changes {
		writeLine(&text, "%s", store.Difference(change.Before, change.After))
		if change.Before.ID == 0 {
			added++
		} else if change.Before.Name != change.After.Name {
			renamed++
		}
	}
	im.writePassedOver(&text)
	im.writeAssumed(&text)
	if renamed > 0 && !im.options.ByID {
		writeLine(&text, "This renames %s by id. For another system's ids, give --ignore id.",
			english.Count(renamed, "horse"))
	}
	if im.kept != "" {
		im.writeUndo(&text)
	}
	totals := "Added %s, changed %d, and left %d unchanged."
	if im.dryRun {
		totals = "This would add %s, change %d, and leave %d unchanged."
	}
	changed := len(im.plan.Changes) - added
	return text.String() + fmt.Sprintf(totals, english.Count(added, "horse"), changed, im.plan.Unchanged)
}

func (im *importer) writeUndo(w io.Writer) {
	writeLine(w, "The track was backed up first. To undo this:\n  track restore --dir %s %s",
		shellWord(im.dir()), shellWord(im.kept))
	if im.reading.guessed {
		writeLine(w, "If names are garbled, do that before you try again with --encoding.")
	}
}

// shellWord quotes a path that has a blank, in the way that every system's shell takes.
func shellWord(path string) string {
	if strings.Contains(path, " ") {
		return `"` + path + `"`
	}
	return path
}

func (im *importer) writePassedOver(w io.Writer) {
	unused := horsecsv.Unused(im.table)
	if len(unused) > 0 {
		writeLine(w, "Columns not used: %.200s.", cp437.Fold(strings.Join(unused, ", ")))
	}
	n := im.plan.Unread
	if n > 0 {
		writeLine(w, "Age, sire and dam are not read, but differ from the stud book in %s.", english.Count(n, "row"))
	}
	names := im.plan.Reserved
	if len(names) > 0 {
		const mostNamed = 20
		writeLine(w, "Not added, since the stud book has them out of training: %s.", english.Some(names, mostNamed))
	}
	var passed []string
	count := func(n int, thing, which string) {
		if n > 0 {
			passed = append(passed, english.Count(n, thing)+which)
		}
	}
	count(im.table.HeaderLine-1, "line", " above the header")
	count(im.plan.Repeats, "repeated row", "")
	count(im.plan.Empty, "row", " with no horse")
	if len(passed) > 0 {
		writeLine(w, "Passed over %s.", english.List(passed))
	}
}

func (im *importer) writeAssumed(w io.Writer) {
	if im.table.HeaderLine == 0 {
		writeLine(w, "There is no header, so every line is taken for a name.")
	}
	if n := im.plan.NoSex; n > 0 {
		writeLine(w, "Sex is %s for %s with none; --sex sets that.", im.options.Sex, english.Count(n, "new horse"))
	}
	if n := im.plan.NoClass; n > 0 {
		writeLine(w, "Class is %d for %s with none; --class sets that.",
			im.options.Class, english.Count(n, "new horse"))
	}
	letters := map[string]bool{}
	for _, row := range im.table.Rows {
		letters[strings.ToUpper(row.Text("sex"))] = true
	}
	delete(letters, "")
	if len(letters) == 2 && letters["M"] && letters["F"] {
		writeLine(w, "M is read as Mare, and F as Filly. For male and female, write those words.")
	}
}
