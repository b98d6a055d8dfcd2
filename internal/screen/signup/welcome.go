package signup

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
)

// welcome says what a newcomer gets besides an account, if anything: a night's horses, and chips.
func welcome(s *session.Session, tag engine.Tag) error {
	v, o := s.View(), s.Owner(tag)
	var horses, chips string
	if v.Night != nil {
		horses = dealt(v, o)
	}
	if o.Player.Chips && o.Cash > 0 {
		chips = fmt.Sprintf("CHIPS: hand %s %v.\n%s", tag, o.Cash, countOut(o.Cash))
	}
	if horses == "" && chips == "" {
		return nil
	}
	return s.C.Alert(fmt.Sprintf("%s (%s) IS IN", o.Player.Name, tag), describe.Paragraphs(horses, chips))
}

// dealt lists a late guest's runners in the races still to come.
func dealt(v *game.View, o game.Owner) string {
	var lines []string
	for race := v.Race; race <= len(v.Card); race++ {
		for _, h := range o.Stable {
			if v.RaceOf(h.ID) == race {
				lines = append(lines, fmt.Sprintf("Race %-2d  %s", race, h.Name))
			}
		}
	}
	heading := "Their horses:"
	switch {
	case v.Night.Sharing != game.Shared:
		return fmt.Sprintf("They get their horses in the %s.", v.Night.Sharing)
	case len(lines) == 0:
		return "No horse is left to deal them, but they can bet."
	case len(o.Syndicates) > 0:
		heading = fmt.Sprintf("They join %s, and share its horses:", o.Syndicates[0].Name)
	}
	return heading + "\n" + strings.Join(lines, "\n")
}

// countOut lists the notes that make up a stake, in columns.
func countOut(stake money.Cents) string {
	const across = 3
	var lines []string
	for row := range slices.Chunk(game.Notes(stake), across) {
		var line string
		for _, b := range row {
			line += fmt.Sprintf("%2d x %-13v", b.Count, b.Value)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}
