package entries

import (
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// The marks before the names of races, at a track with time.
const (
	barredMark  = "x"
	goalMark    = "*"
	classicMark = "#"
)

// raceNameWidth is the room in a list for a race's name, with its marks.
const raceNameWidth = 30

// entrant is the owner for whom a session's races are marked. The Track, who needs no licence, stands for nobody.
func entrant(s *session.Session) engine.Tag {
	if s.IsMarshall() || s.IsWatcher() {
		return engine.Track
	}
	return s.Me()
}

func barred(v *game.View, race int, owner engine.Tag) bool {
	return v.Time.MayEnter(owner, v.Card[race-1].Conditions) != nil
}

// markedName puts before a race's name what it is to an owner. On a plain track it is the name alone.
func markedName(v *game.View, race int, owner engine.Tag, counts bool) string {
	name, mark := v.Card[race-1].Name, " "
	switch {
	case v.Time == nil:
		return name
	case barred(v, race, owner):
		mark = barredMark
	case counts:
		mark = goalMark
	}
	name = widgets.Abridge(name, raceNameWidth-len(mark+classicMark))
	if v.IsClassic(race) {
		return mark + classicMark + name
	}
	return mark + " " + name
}

// drawMarks spells out a race's marks, on the foot of the entrants' box.
func drawMarks(c *crt.Console, v *game.View, race int, owner engine.Tag) {
	words, attr := "", widgets.Good
	if v.IsClassic(race) {
		words = " " + classicMark + " THE CLASSIC "
	}
	l, _ := v.Time.Licence(owner)
	switch {
	case barred(v, race, owner):
		words += fmt.Sprintf(" %s Needs the %v licence ", barredMark, licence.Needed(v.Card[race-1].Conditions))
		attr = widgets.Bad
	case !v.MayCountForGoal(race, owner):
	case l.Grade.Terms().Goal.HomeBred:
		words += " " + goalMark + " A home-bred's win counts for your goal "
	default:
		words += " " + goalMark + " A win counts for your goal "
	}
	c.Right(crt.Width-2, entrantsBox.Y+entrantsBox.H-1, attr, words)
}
