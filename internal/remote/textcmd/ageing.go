package textcmd

import (
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/paper"
)

// The columns that end a list of horses where time passes.
var (
	ageColumn   = column{key: "age", text: paper.Figures("AGE", 3), spare: 1, folds: true}
	tiredColumn = column{key: "tired", text: paper.Column{Head: "LEGS", Width: 5}, spare: 1, folds: true}
	priceColumn = column{key: "price", text: paper.Figures("PRICE", 10)}
)

func (c *Call) timePasses() bool { return c.view().Time != nil }

func age(years int) cell { return number(years).when(years > 0) }

// tired is shown as a word or as nothing, and is the points that a horse is off its ratings to a program.
func tired(points int) cell { return number(points).shownAs("tired").shownIf(points > 0) }

// extend adds a column to the end of a table, with a cell for each row.
func (t *table) extend(col column, cellOf func(row int) cell) {
	t.columns = append(slices.Clip(t.columns), col)
	for i := range t.rows {
		t.rows[i] = append(t.rows[i], cellOf(i))
	}
}

// withPrices adds to a table of the Track's horses their ages and prices, where time passes.
// A person is then not shown their worth.
func withPrices(t table, now *game.Time, horses engine.Register) table {
	if now == nil {
		return t
	}
	t.extend(ageColumn, func(i int) cell { return age(now.Age(horses[i].ID)) })
	t.extend(priceColumn, func(i int) cell { return dollars(now.Asking(horses[i])) })
	worth := slices.IndexFunc(t.columns, func(col column) bool { return col.key == valueColumn.key })
	t.columns[worth].text = paper.Column{}
	return t
}

// addCondition adds to a table of horses their ages and tiredness, where time passes.
func (c *Call) addCondition(t *table, horses []verbs.Horse) {
	if !c.timePasses() {
		return
	}
	t.extend(ageColumn, func(i int) cell { return age(horses[i].Age) })
	t.extend(tiredColumn, func(i int) cell { return tired(horses[i].Tired) })
	t.fitted = true
}

// withAges adds to a table of runners their ages, where time passes, and whether those yet to run are tired.
func (c *Call) withAges(t table, runners []game.Runner, run bool) (table, error) {
	now := c.view().Time
	if now == nil {
		return t, nil
	}
	points, err := c.user().Tiredness(runners)
	if err != nil {
		return t, err
	}
	t.extend(ageColumn, func(i int) cell { return age(now.Age(runners[i].Horse.ID)) })
	t.extend(tiredColumn, func(i int) cell { return tired(points[i]).when(!run) })
	return t.lessBlankColumns(), nil
}
