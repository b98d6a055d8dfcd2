package player

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// drawYear draws the year's meets from column x, with a bar on this one, and returns the next column.
func drawYear(c *crt.Console, x, y, meet int) int {
	_, now := game.SeasonOf(meet)
	x = c.Printf(x, y, widgets.Bright, "%d ", game.YearOf(meet))
	for place := 1; place <= game.SeasonMeets; place++ {
		switch {
		case place < now:
			x = c.Print(x, y, widgets.Frame, "■")
		case place == now:
			x = c.Printf(x, y, widgets.Head, "[%d]", place)
		default:
			x = c.Print(x, y, widgets.Plain, "·")
		}
	}
	return x
}

// A fixture is something that comes at one meet of the year.
type fixture struct {
	place int
	words string
}

// fixtures lists what is left of the year for a player, from this meet on.
func fixtures(v *game.View, tag engine.Tag) (list []fixture) {
	_, now := game.SeasonOf(v.Meet)
	for _, mare := range v.Time.Farm(tag) {
		if mare.InFoal.Due == v.Time.Year() {
			list = []fixture{{game.FoalingMeet, mare.Name + "'s foal"}}
		}
	}
	list = append(list, fixture{game.SaleMeet, "the yearling sale"}, fixture{game.SeasonMeets, "the Classic"})
	return slices.DeleteFunc(list, func(f fixture) bool { return f.place < now })
}

// comingNext says what comes next in the year.
func comingNext(v *game.View, tag engine.Tag) string {
	next := fixtures(v, tag)[0]
	_, now := game.SeasonOf(v.Meet)
	switch next.place - now {
	case 0:
		return "At this meet: " + next.words + "."
	case 1:
		return "At the next meet: " + next.words + "."
	default:
		return fmt.Sprintf("In %s: %s.", english.Count(next.place-now, "meet"), next.words)
	}
}

// farmNote names the year, and counts a player's farm.
func farmNote(v *game.View, tag engine.Tag) string {
	n := len(v.Time.Farm(tag))
	if n > 0 {
		return fmt.Sprintf("%d. %s on the farm", v.Time.Year(), english.Count(n, "horse"))
	}
	return fmt.Sprint(v.Time.Year())
}

// farmOrder puts first what an owner most wants to see: the young, and then the mares.
func farmOrder(a, b studbook.Record) int {
	stages := []studbook.Stage{studbook.Young, studbook.Broodmare, studbook.Stallion}
	return slices.Index(stages, a.Stage) - slices.Index(stages, b.Stage)
}
