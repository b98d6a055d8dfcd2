package baron

// Traffic says how often a roll arrives at each square of a board in the long
// run, and passes the start, in millionths. It leaves out runs of doubles and
// stays in jail, which move the figures little.
type Traffic struct {
	Arrivals [Squares]int64
	Laps     int64
}

const million = 1_000_000

// Traffic works out the board's traffic by moving a million tokens, a roll at a
// time, until their distribution is steady.
func (b *Board) Traffic() Traffic {
	var f flow
	for i := range f.resting {
		f.resting[i] = million / Squares
	}
	for range 40 {
		before := f.resting
		f = flow{}
		for from, tokens := range before {
			for pips := 2; pips <= 12; pips++ {
				ways := int64(6 - max(pips-7, 7-pips))
				f.move(b, from, pips, tokens*ways/36, 2)
			}
		}
	}
	return f.Traffic
}

type flow struct {
	Traffic
	resting [Squares]int64
}

func (f *flow) move(b *Board, from, steps int, tokens int64, draws int) {
	if from+steps >= Squares {
		f.Laps += tokens
	}
	at := (from + steps + Squares) % Squares
	f.Arrivals[at] += tokens
	switch kind := b.Squares[at].Kind; {
	case kind == Arrest:
		at = JailSquare
	case (kind == Chance || kind == Chest) && draws > 0:
		share := tokens / DeckSize
		for _, c := range b.Decks[kind-Chance].Cards {
			if steps, moves := c.Action.steps(b, at); moves {
				f.move(b, at, steps, share, draws-1)
				tokens -= share
			} else if c.Action.Effect == GoToJail {
				f.resting[JailSquare] += share
				tokens -= share
			}
		}
	}
	f.resting[at] += tokens
}

// Income returns what a player can expect to gain or lose in a round of turns
// with the board as it stands: salary, rents in and out, taxes and cards.
func (g *Game) Income(s Seat, t *Traffic) Dollars {
	if !g.Playing(s) {
		return 0
	}
	rivals := Dollars(g.Left() - 1)
	sum := Dollars(t.Laps) * g.Board.Squares[StartSquare].Figures[0]
	for i, arrivals := range t.Arrivals {
		var gain Dollars
		switch sq := &g.Board.Squares[i]; {
		case g.Lots[i].Owner == s:
			gain = g.Rent(i, 7) * rivals
		case sq.Kind.IsLot():
			gain = -g.Rent(i, 7)
		case sq.Kind == Start:
			gain = sq.Figures[1]
		case sq.Kind == IncomeTax || sq.Kind == LuxuryTax:
			gain = -g.tax(s, i)
		case sq.Kind == Arrest:
			gain = -g.Fine()
		case sq.Kind == Chance || sq.Kind == Chest:
			gain = g.deckValue(s, &g.Board.Decks[sq.Kind-Chance])
		}
		sum += gain * Dollars(arrivals)
	}
	return sum * 43 / 36 / million // With doubles, a turn has 1 + 1/6 + 1/36 rolls.
}

// deckValue is the mean gain from a card. Payments among all the players
// cancel out over a round.
func (g *Game) deckValue(s Seat, d *Deck) Dollars {
	var sum Dollars
	for _, c := range d.Cards {
		switch c.Action.Effect {
		case Cash:
			sum += c.Action.Amount
		case Repairs:
			sum -= g.repairs(s, c.Action)
		case GoToJail:
			sum -= g.Fine()
		}
	}
	return sum / DeckSize
}
