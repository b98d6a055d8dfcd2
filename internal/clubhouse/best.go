package clubhouse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var bestTable = paper.Table{
	{Width: 2, Right: true}, {Head: "PLAYER", Width: 20, Gap: 1}, {Head: "RESULT", Width: 14, Right: true},
	{Width: 22, Gap: 1}, {Head: "DATE", Width: 11, Right: true},
}

var cup = []string{
	`▄▄█████████▄▄`,
	`█ █████████ █`,
	`▀▄█████████▄▀`,
	`   ▀█████▀`,
	`     ███`,
	`   ▄█████▄`,
}

// ShowBest shows the game's best results under its title, until Esc or Enter.
// It opens at the table of the latest result that this session added.
func (e *Env) ShowBest(title string) error {
	c := e.Console
	results, err := e.Scores.All()
	if err != nil {
		return c.Alert("BEST RESULTS", err.Error())
	}
	defer widgets.Open(c, "Best results", help("best"))()
	tables, latest := byTable(results), e.Scores.latest
	at := max(0, tableIndex(tables, latest.table))
	for {
		c.Clear(crt.LightGray)
		c.Title(strings.ToUpper(title), "BEST RESULTS")
		for y, row := range cup {
			c.Print(33, 2+y, crt.Yellow, row)
		}
		hints := []string{"F1 Help", "Esc Back"}
		if len(tables) == 0 {
			c.Center(12, crt.White, "The board is bare. The first name on it could be yours.")
		} else {
			drawTable(c, tables[at], latest)
		}
		if len(tables) > 1 {
			hints = slices.Insert(hints, 0, fmt.Sprintf("Tab Next table (%d of %d)", at+1, len(tables)))
		}
		c.Strip(hints...)
		key, err := c.Choose(crt.Enter, crt.Left, crt.Right, crt.Tab)
		if err != nil || key == crt.Esc || key == crt.Enter {
			return err
		}
		n := max(len(tables), 1)
		if key == crt.Left {
			at += n - 2
		}
		at = (at + 1) % n
	}
}

func drawTable(c *crt.Console, table []Result, latest placing) {
	box := c.DoubleBox(crt.Area(0, 9, crt.Width, tableSize+3), crt.LightCyan, cmp.Or(table[0].Table, "BEST RESULTS"))
	c.Print(box.X+2, box.Y, crt.LightCyan, bestTable.FormatHead())
	for i, r := range table[:min(len(table), tableSize)] {
		y, a := box.Y+1+i, crt.White
		if (placing{r.Table, i + 1}) == latest {
			a = crt.Yellow
			c.Print(box.X, y, a, "►")
		}
		date := r.Date.Format("2 Jan 2006")
		c.Print(box.X+2, y, a, bestTable.Format(fmt.Sprint(i+1), r.Player, r.Shown, r.Note, date))
	}
}

// Record offers a result to the best results, and returns its place there, or 0.
// It tells the player if the table cannot be written, and returns only the
// console's errors.
func (e *Env) Record(r Result) (place int, err error) {
	place, err = e.Scores.Add(r)
	if err != nil {
		return 0, e.Console.Alert("BEST RESULTS", fmt.Sprintf("The result of %s was not recorded: %v.", r.Player, err))
	}
	return place, e.announceUpgrade()
}
