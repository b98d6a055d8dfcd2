package payments

import (
	"slices"
	"strconv"

	"hhr/internal/game"
)

// A Reckoning is a game.Reckoning with the bearers on it too.
type Reckoning struct {
	Title string
	Dues  []Due // of the players with chips, then the bearers, then the players with accounts
}

// A Due is what a player pays or collects or, if it has a Ticket, what its bearer collects.
type Due struct {
	game.Due
	Ticket game.Ticket
}

// Reckon looks up who pays whom for the last close of entries, or the last race.
func Reckon(q game.Query) Reckoning {
	r := q.Reckoning()
	var chips, bearers, accounts []Due
	for _, due := range r.Dues {
		if due.Chips {
			chips = append(chips, Due{Due: due})
		} else {
			accounts = append(accounts, Due{Due: due})
		}
	}
	for _, t := range q.BearerWinners() {
		due := game.Due{Chips: true, Net: t.Worth, Books: game.Books{Wagering: t.Worth}}
		bearers = append(bearers, Due{due, t})
	}
	return Reckoning{r.Title, slices.Concat(chips, bearers, accounts)}
}

// OfPlayers returns the Reckoning without its bearers.
func (r Reckoning) OfPlayers() game.Reckoning {
	players := game.Reckoning{Title: r.Title}
	for _, due := range r.Dues {
		if !due.isBearer() {
			players.Dues = append(players.Dues, due.Due)
		}
	}
	return players
}

// ByHand reports whether the Marshall has notes to hand to anyone, or to collect.
func (r Reckoning) ByHand() bool { return slices.ContainsFunc(r.Dues, Due.byHand) }

func (d Due) isBearer() bool { return d.Ticket.No != 0 }

// byHand reports whether the Marshall has notes to hand over or collect.
func (d Due) byHand() bool { return d.Chips && d.Notes() != 0 }

func (d Due) tagOrNumber() string {
	if d.isBearer() {
		return strconv.Itoa(d.Ticket.No)
	}
	return string(d.Tag)
}
