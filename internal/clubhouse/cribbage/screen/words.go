package screen

import (
	"fmt"
	"strings"

	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/clubhouse/cribbage/player"
)

var seats = [2]cribbage.Seat{cribbage.Human, cribbage.Computer}

// does makes a subject and verb: "You lay", "Computer lays".
func does(seat cribbage.Seat, verb string) string {
	if seat == cribbage.Human {
		return "You " + verb
	}
	return "Computer " + verb + "s"
}

func owner(seat cribbage.Seat) string { return [...]string{"Your", "Computer's"}[seat] }

func showName(s cribbage.Show) string {
	if s.Box {
		return owner(s.Seat) + " box"
	}
	return owner(s.Seat) + " hand"
}

// itemize words what was scored in the play: "fifteen for 2, run for 3".
func itemize(items []cribbage.Item) string {
	parts := make([]string, len(items))
	for i, it := range items {
		parts[i] = fmt.Sprintf("%v for %d", it.Reason, it.Points)
	}
	return strings.Join(parts, ", ")
}

// narrate words a move and what it scored, briefly enough for one line to hold
// a move by each player: "You lay 5♥: 15, fifteen for 2."
func narrate(seat cribbage.Seat, move string, events []cribbage.Event) string {
	text := move
	for _, e := range events {
		if e.Seat == seat {
			text += ", " + itemize(e.Items)
		} else {
			text += fmt.Sprintf(". %s %s", does(e.Seat, "peg"), itemize(e.Items))
		}
	}
	return text + "."
}

// narrateClaim words what came of a claim, whose own event comes first.
func narrateClaim(claim int, events []cribbage.Event, inPlay bool) string {
	text, items := fmt.Sprint("You claim ", claim), events[0].Items
	switch worth := cribbage.Total(items); {
	case claim == worth && !inPlay:
		text += ": right"
	case claim == worth:
		text += ": " + itemize(items)
	case claim > worth:
		text += fmt.Sprint(", but it is ", worth)
	default:
		text += fmt.Sprint(" of ", worth)
	}
	rest := events[1:]
	if len(rest) > 0 && rest[0].Muggins {
		return narrate(cribbage.Computer, fmt.Sprintf("%s. Muggins! Computer takes %d", text, rest[0].Points), rest[1:])
	}
	return narrate(cribbage.Human, text, rest)
}

func decimal(p player.Points) float64 { return float64(p) / float64(player.Point) }

// mean words an average, of which there may be nothing yet.
func mean(sum, n int) string {
	if n == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f", float64(sum)/float64(n))
}

func describeOptions(o cribbage.Options) string {
	text := fmt.Sprintf("%v, to %d", o.Level, o.Target)
	if o.Muggins {
		text += ", muggins"
	}
	return text
}
