package report

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/text/paper"
)

// Ticket returns the ticket for a bet, to follow the last one on the paper. It
// is short, since somebody is waiting for it: half an inch, and two seconds.
func Ticket(t game.Ticket) *paper.Doc {
	race := fmt.Sprint("Race ", t.Race)
	if t.Bet.Type == tote.DailyDouble {
		race = "Races 1 and 2"
	}
	d := &paper.Doc{Title: "TICKETS", Continuous: true}
	d.Add(paper.Styled(paper.Wide, strings.ToUpper(t.Bet.String())))
	d.Textf("No. %d   %s   Meet %d   %s   Total %s", t.No, race, t.Meet, cmp.Or(string(t.Owner), "BEARER"), t.Cost)
	d.Text(strings.Repeat("- ", 25))
	return d
}
