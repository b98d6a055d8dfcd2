package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/art"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// listedFoals is as many as leave a pedigree on one page.
const listedFoals = 18

// FindRecords returns the horses of the stud book that an ID# or part of a name means.
// A name given in full means that horse alone.
func FindRecords(book studbook.Book, text string) []studbook.Record {
	text = strings.TrimSpace(text)
	if id, err := strconv.Atoi(strings.TrimPrefix(text, "#")); err == nil {
		if r, ok := book.Racer(engine.ID(id)); ok {
			return []studbook.Record{r}
		}
	}
	key := english.Key(text)
	exact := book.Select(func(r studbook.Record) bool { return english.Key(r.Name) == key })
	if key == "" || len(exact) > 0 {
		return exact
	}
	return book.Select(func(r studbook.Record) bool { return strings.Contains(english.Key(r.Name), key) })
}

// recordAsked returns the one horse that the options name.
func recordAsked(v *game.View, opt Options) (studbook.Record, error) {
	if opt.Record != 0 {
		r, ok := v.Time.Book.Find(opt.Record)
		if !ok {
			return r, errors.New("that horse is no longer in the stud book")
		}
		return r, nil
	}
	found := FindRecords(v.Time.Book, opt.Horse)
	switch {
	case opt.Horse == "":
		return studbook.Record{}, errors.New("a pedigree is of one horse: give its name or ID# with --horse")
	case len(found) == 0:
		return studbook.Record{}, fmt.Errorf("the stud book has no horse called %.40q", opt.Horse)
	case len(found) == 1:
		return found[0], nil
	}
	names := make([]string, len(found))
	for i, r := range found {
		names[i] = r.Name
		if r.ID != 0 {
			names[i] += fmt.Sprintf(" (#%d)", r.ID)
		}
	}
	const shown = 4
	return studbook.Record{}, fmt.Errorf("%.40q fits %d horses: %s", opt.Horse, len(found), english.Some(names, shown))
}

func pedigree(src Source, opt Options) (*paper.Doc, error) {
	var wins int
	r, v, err := lookInTime(src, func(q game.Query) (studbook.Record, error) {
		r, err := recordAsked(q.View(), opt)
		wins = q.Form(r.ID).Wins
		return r, err
	})
	if err != nil {
		return nil, err
	}
	r = UpToDate(v, r)
	d := &paper.Doc{Title: "PEDIGREE", Note: strconv.Itoa(v.Time.Year()), File: "Pedigree " + r.Name}
	masthead(d, art.Italic, r.Name, "From the Stud Book of "+d.Note, func(d *paper.Doc) {
		d.Add(paper.Styled(paper.Bold, strings.ToUpper(r.Name)))
	})
	d.Gap()
	d.Paragraph(Biography(v, r, wins))
	d.Gap()
	d.Keep(treeOnPaper(v.Time.Book, r)...)
	d.Gap()
	d.Paragraph("Each sire is above his foal, and each dam below. A class is the best that the horse has reached.")
	listFoals(d, v, r)
	return d, nil
}

// UpToDate gives a horse in training the class that it has won at this meet, which the stud book has yet to note.
func UpToDate(v *game.View, r studbook.Record) studbook.Record {
	h, _ := v.Register.Horse(r.ID)
	r.Best = max(r.Best, h.Class)
	return r
}

func treeOnPaper(book studbook.Book, r studbook.Record) (lines []paper.Line) {
	for _, l := range PedigreeLines(book, r) {
		name := paper.Span{Text: l.Name}
		if l.Horse.No != 0 && l.Generation <= 1 {
			name.Style = paper.Bold
		}
		lines = append(lines, paper.Mixed(paper.Span{Text: l.Branches}, name, paper.Span{Text: l.About}))
	}
	return lines
}

// Biography says where a horse came from, what it has done and where it is now. The wins are those of one in training.
func Biography(v *game.View, r studbook.Record, wins int) string {
	return strings.Join(slices.Concat(origins(v.Time, r), life(v, r, wins)), " ")
}

// origins says, in sentences, what a horse is and where it came from.
func origins(t *game.Time, r studbook.Record) []string {
	if r.Great {
		return []string{"One of the old greats."}
	}
	what := fmt.Sprintf("A %s, foaled in %d", bloodstock.Sex(r), r.Born)
	parents := bloodstock.Parents(t, r)
	if parents != "" {
		what += ", " + parents
	}
	if r.Breeder != "" {
		what += ", and bred by " + string(r.Breeder)
	}
	return []string{what + "."}
}

// life says, in sentences, what a horse has done and where it is now. The wins are those of one in training.
func life(v *game.View, r studbook.Record, wins int) (said []string) {
	say := func(format string, args ...any) { said = append(said, fmt.Sprintf(format, args...)) }
	t := v.Time
	if h, racing := v.Register.Horse(r.ID); racing {
		say("In training for %s as #%d, at class %d.", ownerName(h.Owner), h.ID, h.Class)
		if r.Best > h.Class {
			say("At its best it was class %d.", r.Best)
		}
		r.Starts, r.Wins, r.Earnings = h.Starts, wins, h.Earnings
	}
	if r.Starts > 0 {
		say("Its record: %s.", bloodstock.Raced(r))
	}
	if r.Stays != 0 {
		say("A %v that %s.", r.Style, bloodstock.Distance(r.Stays))
	}
	if r.Stage == studbook.Young {
		say("It is %s, and should reach class %s.", bloodstock.LooksInFull(r.Looks), bloodstock.Likely(t, r))
	}
	if r.Stage.OnFarm() {
		say("Owned by %s; %s.", ownerName(r.Owner), bloodstock.Doing(t, r))
	}
	return said
}

// BestFoals lists a horse's foals, the best first. Ahead of them come those that have yet to race, and have no class.
func BestFoals(book studbook.Book, parent studbook.No) []studbook.Record {
	foals := book.Foals(parent)
	slices.SortStableFunc(foals, func(a, b studbook.Record) int {
		if a.Best == 0 || b.Best == 0 {
			return int(a.Best - b.Best)
		}
		return int(b.Best - a.Best)
	})
	return foals
}

func listFoals(d *paper.Doc, v *game.View, parent studbook.Record) {
	foals := BestFoals(v.Time.Book, parent.No)
	if len(foals) == 0 {
		return
	}
	mate := "OUT OF"
	if parent.Female() {
		mate = "BY"
	}
	t := Table{Columns: paper.Table{
		{Head: "FOALS"}, {Head: "S"}, paper.Figures("BORN", 4), {Head: mate}, paper.Figures("CLASS", 5), {Head: "NOW"},
	}}
	for _, r := range foals[:min(len(foals), listedFoals)] {
		other := r.Dam
		if parent.Female() {
			other = r.Sire
		}
		t.add(r.Name, string(r.Sex), strconv.Itoa(r.Born),
			bloodstock.Name(v.Time, other), bestClass(r), stageWord(v.Time, r))
	}
	d.Gap()
	t.listAcross(d)
	if len(foals) > listedFoals {
		d.Textf("The stud book has %d more.", len(foals)-listedFoals)
	}
}
