package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var registerColumns = paper.Table{
	{Head: "ID#", Right: true}, {Head: "HORSE NAME"}, {Head: "SEX"}, {Head: "CLASS", Right: true},
	{Head: "st", Right: true}, {Head: "mid", Right: true}, {Head: "str", Right: true}, {Head: "OWNER"},
	{Head: "PRICE", Right: true}, {Head: "DATE", Gap: 1}, {Head: "EARNINGS", Right: true}, {Head: "LAST 5", Gap: 1},
}

// ageColumn takes the place of the one for the sex, where time passes.
var ageColumn = paper.Figures("AGE", 3)

// widestSpread is the most extra blanks between two columns. With more, the eye loses the row.
const widestSpread = 3

// The columns that are narrowed or dropped when the Register must fit the screen.
const nameColumn, sexColumn, priceColumn, dateColumn = 1, 2, 8, 9

func register(src Source, opt Options) (*paper.Doc, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	if opt.Tonight && v.Night == nil {
		return nil, errNoNight
	}
	horses := v.Register.Select(func(h engine.Horse) bool {
		if opt.Tonight && v.RaceOf(h.ID) == 0 {
			return false
		}
		changed := h.Owner != engine.Track || h.Outings != engine.Outings{}
		return opt.Class.holds(h.Class) && opt.Owners.holds(h.Owner) && (changed || !opt.Changed)
	})
	which := describe(opt)
	if len(horses) == 0 {
		return nil, fmt.Errorf("the Register has no horses%s", which)
	}
	d := &paper.Doc{Title: "HORSE REGISTER", Note: v.MeetName(v.Meet)}
	listHorses(d, v.Time, horses, opt.narrow())
	d.Gap()
	class := "A horse is worth ten times its class."
	if opt.Tonight { // they are only lent
		class = "The higher its class, the better the horse."
	}
	if v.Time != nil {
		class += fmt.Sprintf(" Ages are those of %d, with the sex after them.", v.Time.Year())
	}
	d.Paragraph(english.Count(len(horses), "horse") + which + ". " + class + " " +
		"st, mid and str rate its first half mile, its second, and the stretch; 100 is average. " +
		"The latest outing comes first.")
	return d, nil
}

// describe words a choice of horses, to follow "12 horses".
func describe(opt Options) string {
	text := ""
	if opt.Tonight {
		text += " on tonight's card"
	}
	if opt.Class != (Band{}) {
		text += " of class " + opt.Class.String()
	}
	if len(opt.Owners) > 0 {
		text += " owned by " + opt.Owners.String()
	}
	if opt.Changed {
		text += " that players own or that have raced"
	}
	return text
}

// horseCells returns the cells that the Register and the program both give a horse.
func horseCells(t *game.Time, h engine.Horse) []string {
	s := h.Ratings.Summary()
	return []string{
		strconv.Itoa(int(h.ID)), h.Name, chart.AgeAndSex(t, h), strconv.Itoa(int(h.Class)),
		strconv.Itoa(s.Start), strconv.Itoa(s.Middle), strconv.Itoa(s.Stretch), string(h.Owner),
	}
}

// boughtOn is blank where time passes, since the date is a real one and the track's year is not.
func boughtOn(t *game.Time, h engine.Horse) string {
	if t != nil {
		return ""
	}
	return h.Bought.String()
}

// listHorses adds a line for each horse, in the largest type that holds these horses, spread across the sheet.
func listHorses(d *paper.Doc, t *game.Time, horses []engine.Horse, narrow bool) {
	rows := make([][]string, len(horses))
	for i, h := range horses {
		price, earnings := chart.Figure(h.Price), chart.Figure(h.Earnings)
		rows[i] = append(horseCells(t, h), price, boughtOn(t, h), earnings, h.Outings.String())
	}
	table := registerColumns.Fit(rows)
	folded := narrow && table.Width() > paper.Pica.Columns()
	switch {
	case t != nil:
		table[sexColumn] = ageColumn
	case folded:
		table[sexColumn] = paper.Column{Head: "S", Width: 1}
	}
	if folded { // a purchase gets a line of its own
		table = slices.Delete(table, priceColumn, dateColumn+1)
		table[nameColumn].Width -= max(0, table.Width()-paper.Pica.Columns())
	}
	smallest := paper.Condensed
	if narrow {
		smallest = paper.Pica
	}
	table = table.WidenForASCII(rows, smallest.Columns())
	d.SetPitch(paper.PitchFor(table.Width()))
	table = table.Spread(d.Columns(), widestSpread)
	d.Heading(table.Head())
	for i, h := range horses {
		if !folded {
			d.Add(table.Row(rows[i]...))
			continue
		}
		lines := []paper.Line{table.Row(slices.Delete(rows[i], priceColumn, dateColumn+1)...)}
		if h.Price != 0 || h.Bought != (engine.Date{}) {
			note := fmt.Sprintf("bought for %s", h.Price)
			if t == nil {
				note += " on " + cmp.Or(h.Bought.String(), "an unknown date")
			}
			lines = append(lines, paper.Table{table[0], {Gap: table[nameColumn].Gap + 2, Whole: true}}.Row("", note))
		}
		d.Keep(lines...)
	}
	d.Heading()
}

// FindHorses returns the horses that an ID# or part of a name means.
// A name given in full means that horse alone.
func FindHorses(among engine.Register, text string) engine.Register {
	if id, err := strconv.Atoi(strings.TrimPrefix(text, "#")); err == nil {
		if found := among.Select(func(h engine.Horse) bool { return h.ID == engine.ID(id) }); len(found) > 0 {
			return found
		}
	}
	found := among.Search(text)
	if exact := found.Select(func(h engine.Horse) bool { return strings.EqualFold(h.Name, text) }); len(exact) > 0 {
		return exact
	}
	return found
}
