package report

import (
	"fmt"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/studbook"
	"hhr/internal/report/art"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/paper"
)

// studBook lists the sires, and the players' mares and young horses.
// The Track's are hundreds, so they must be asked for.
func studBook(src Source, opt Options) (*paper.Doc, error) {
	v, err := src.timedView()
	if err != nil {
		return nil, err
	}
	t := v.Time
	stock := func(stage studbook.Stage) []studbook.Record {
		return t.Book.Select(func(r studbook.Record) bool {
			return r.Stage == stage && opt.Owners.holds(r.Owner) && (r.Owner != engine.Track || len(opt.Owners) > 0)
		})
	}
	tables := []Table{
		sireTable(t, opt.Owners), mareTable(t, stock(studbook.Broodmare)), youngTable(t, stock(studbook.Young)),
	}
	d := &paper.Doc{Title: "THE STUD BOOK", Note: strconv.Itoa(t.Year()), File: "Stud book"}
	masthead(d, art.Slab, d.Title, "Sires, mares and young horses of "+d.Note, nil)
	listed := 0
	for _, table := range tables {
		listed += len(table.Rows)
		if len(table.Rows) > 0 {
			d.Gap()
			table.listAcross(d)
		}
	}
	if listed == 0 {
		return nil, fmt.Errorf("the stud book has no sire, mare or young horse of %v's", opt.Owners)
	}
	d.Paragraph("A class is the best that the horse reached. A mare has her foal in the spring after she is " +
		"covered, and it races at two. A sire's own owner pays no fee.")
	return d, nil
}

func sireTable(t *game.Time, owners Owners) Table {
	table := Table{Columns: paper.Table{
		{Head: "SIRES AT STUD"}, paper.Figures("AGE", 3), paper.Figures("CLASS", 5), {Head: "RAN AS"},
		paper.Figures("STAYS", 5), {Head: "OWNER"}, paper.Figures("FEE", 3),
	}}
	for _, r := range t.Sires() {
		age := strconv.Itoa(r.Age(t.Year()))
		if r.Great {
			age = "-"
		}
		if owners.holds(r.Owner) {
			stays := bloodstock.ShortDistance(r.Stays)
			table.add(r.Name, age, bestClass(r), r.Style.String(), stays, string(r.Owner), t.Fee(r).String())
		}
	}
	return table
}

func mareTable(t *game.Time, mares []studbook.Record) Table {
	table := Table{Columns: paper.Table{
		{Head: "BROODMARES"}, paper.Figures("AGE", 3), paper.Figures("CLASS", 5), {Head: "OWNER"},
		{Head: "IN FOAL TO"}, {Head: "DUE"},
	}}
	for _, r := range mares {
		cells := []string{r.Name, strconv.Itoa(r.Age(t.Year())), bestClass(r), string(r.Owner)}
		if sire, ok := t.Book.Find(r.InFoal.Sire); ok {
			cells = append(cells, sire.Name, strconv.Itoa(r.InFoal.Due))
		}
		table.add(cells...)
	}
	return table
}

func youngTable(t *game.Time, young []studbook.Record) Table {
	table := Table{Columns: paper.Table{
		{Head: "YOUNG HORSES"}, {Head: "S"}, paper.Figures("BORN", 4), {Head: "OWNER"}, {Head: "BY"}, {Head: "OUT OF"},
	}}
	const parentWidth = 20 // so that three long names leave the horse's own whole
	for _, r := range young {
		sire := paper.Left(bloodstock.Name(t, r.Sire), parentWidth)
		dam := paper.Left(bloodstock.Name(t, r.Dam), parentWidth)
		table.add(r.Name, string(r.Sex), strconv.Itoa(r.Born), string(r.Owner), sire, dam)
	}
	return table
}

// listFarm adds a player's farm to their statement, if they have one.
func listFarm(d *paper.Doc, t *game.Time, tag engine.Tag) {
	table := Table{Columns: paper.Table{{Head: "ON THE FARM"}, {}, paper.Figures("AGE", 3), paper.Figures("WORTH", 5)}}
	for _, r := range t.Farm(tag) {
		table.add(r.Name, bloodstock.Kind(t, r), strconv.Itoa(r.Age(t.Year())), chart.Sum(t.Worth(r)))
	}
	if len(table.Rows) > 0 {
		d.Gap()
		table.listAcross(d)
	}
}
