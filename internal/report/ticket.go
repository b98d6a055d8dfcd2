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
func Ticket(v *game.View, t game.Ticket) *paper.Doc {
	race := fmt.Sprint("Race ", t.Race)
	if t.Bet.Type == tote.DailyDouble {
		race = "Races 1 and 2"
	}
	d := &paper.Doc{Title: "TICKETS", Continuous: true}
	b := t.Bet
	if b.Box != 0 { // its posts may be too many for wide letters
		d.Add(paper.Styled(paper.Wide, fmt.Sprintf("%v %s BOX", b.Amount, strings.ToUpper(b.Type.Name()))))
		d.Textf("%v in any order: %d bets", b.Box, t.Bets())
	} else {
		d.Add(paper.Styled(paper.Wide, strings.ToUpper(b.String())))
	}
	holder := cmp.Or(string(t.Owner), "BEARER")
	d.Textf("No. %d   %s   %s   %s   Total %s", t.No, race, v.MeetName(t.Meet), holder, t.Cost)
	d.Text(strings.Repeat("- ", 25))
	return d
}
