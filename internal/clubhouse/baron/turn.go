package baron

import "slices"

const (
	// MaxDraws is how many cards one roll can lead to. It stops a deck whose
	// cards lead back to a card square from going round for ever.
	MaxDraws = 8
	// JailTries is how many turns a prisoner may roll for doubles.
	JailTries = 3
	// MaxDoubles is the run of doubles that goes to jail.
	MaxDoubles = 3
	// MaxForced is the highest that a die can be forced.
	MaxForced = 9
)

func (g *Game) force(dice [2]int) error {
	if min(dice[0], dice[1]) < 0 || max(dice[0], dice[1]) > MaxForced {
		return Refusal("A die can be forced from 0 to 9.")
	}
	g.Unranked = true
	g.roll(dice)
	return nil
}

func (g *Game) roll(dice [2]int) {
	if !g.Started() {
		g.dealDeeds()
	}
	p := &g.Players[g.Turn]
	if p.Jailed && g.HasCard(g.Turn) {
		g.useJailCard()
	}
	g.Rolls++
	g.Dice, g.Draws = dice, 0
	double := dice[0] == dice[1]
	switch {
	case p.Jailed && !double:
		g.failToEscape()
		return
	case p.Jailed:
		g.release()
		g.emit(Event{Kind: Escaped, Who: g.Turn})
		if g.Options.On(JailReroll) {
			g.Doubles = 1
		}
	case !double:
		g.Doubles = 0
	default:
		g.Doubles++
		if g.Doubles == MaxDoubles {
			g.emit(Event{Kind: ThirdDouble, Who: g.Turn, Dice: dice})
			g.imprison()
			return
		}
	}
	g.advance(Rolled, dice[0]+dice[1])
}

func (g *Game) dealDeeds() {
	unsold := g.Owned(Bank).Where(func(square int) bool { return g.Board.Squares[square].Kind.IsLot() })
	deeds := slices.Collect(unsold.All())
	each := min(g.Options[DealtDeeds], len(deeds)/g.Left())
	if each == 0 {
		return
	}
	g.CardStream.shuffle(len(deeds), func(i, j int) { deeds[i], deeds[j] = deeds[j], deeds[i] })
	for s := range g.Seats() {
		for _, square := range deeds[:each] {
			g.Lots[square].Owner = s
		}
		deeds = deeds[each:]
	}
	g.emit(Event{Kind: Dealt, Who: Bank, N: each})
}

// advance moves the current player, and pays a salary for passing the start.
func (g *Game) advance(why EventKind, steps int) {
	p := &g.Players[g.Turn]
	start := &g.Board.Squares[StartSquare]
	var salary Dollars
	if p.Square+steps >= Squares {
		salary = start.Figures[0]
	}
	p.Square = (p.Square + steps + Squares) % Squares
	if p.Square == StartSquare && steps > 0 {
		salary += start.Figures[1]
	}
	g.transfer(Bank, g.Turn, salary)
	lot := &g.Lots[p.Square]
	lot.Landed[g.Turn]++
	g.emit(Event{Kind: why, Who: g.Turn, Square: p.Square, N: steps, Dice: g.Dice, Amount: salary})

	switch kind := g.Board.Squares[p.Square].Kind; {
	case kind.IsLot() && lot.Owner == Bank:
		g.Stage = Buying
	case lot.Owner == g.Turn, kind == Start, kind == Jail, kind == Rest && g.Pot == 0:
		g.endRoll()
	default:
		g.Stage = Landing
	}
}

// endRoll leaves the player to roll again or hand over the dice.
func (g *Game) endRoll() {
	g.Stage, g.SentBy = Ending, Cash
	if g.Doubles > 0 {
		g.Stage = Rolling
	}
}

func (g *Game) proceed() {
	switch g.Stage {
	case Leaving:
		g.advance(Moved, g.Dice[0]+g.Dice[1])
	case Landing:
		g.land()
	case Reading:
		g.applyCard()
	}
}

func (g *Game) land() {
	at := g.Players[g.Turn].Square
	square, sentBy := &g.Board.Squares[at], g.SentBy
	g.endRoll()
	switch square.Kind {
	case Arrest:
		g.imprison()
	case Chance, Chest:
		g.draw(int(square.Kind - Chance))
	case IncomeTax, LuxuryTax:
		g.charge(Debt{g.Turn, g.taxPayee(), g.tax(g.Turn, at), ForTax, at})
	case Rest:
		g.emit(Event{Kind: WonPot, Who: g.Turn, Amount: g.Pot})
		g.transfer(Pot, g.Turn, g.Pot)
	default:
		g.chargeRent(at, sentBy)
	}
}

func (g *Game) tax(s Seat, square int) Dollars {
	sq := &g.Board.Squares[square]
	if sq.Kind == LuxuryTax {
		return sq.Figures[0]
	}
	return min(g.Worth(s)*sq.Figures[0]/100, sq.Figures[1])
}

func (g *Game) chargeRent(square int, sentBy Effect) {
	lot := &g.Lots[square]
	exempt := Event{Who: g.Turn, Other: lot.Owner, Square: square}
	switch {
	case lot.Owner == Bank || lot.Owner == g.Turn:
		exempt.Kind = NoRent
	case lot.Mortgaged:
		exempt.Kind = NoRentMortgaged
	case g.Players[lot.Owner].Jailed && !g.Options.On(JailRent):
		exempt.Kind = NoRentJailed
	case lot.Rides[g.Turn] > 0:
		lot.Rides[g.Turn]--
		exempt.Kind, exempt.N = RodeFree, lot.Rides[g.Turn]
	default:
		rent := g.Rent(square, g.Dice[0]+g.Dice[1])
		switch sentBy {
		case ToRailroad:
			rent *= 2
		case ToUtility:
			dice := g.DiceStream.Throw()
			g.emit(Event{Kind: ThrewForRent, Who: g.Turn, Dice: dice})
			rent = Dollars(10 * (dice[0] + dice[1]))
		}
		g.charge(Debt{g.Turn, lot.Owner, rent, ForRent, square})
		return
	}
	g.emit(exempt)
}

func (g *Game) buy() error {
	at := g.Players[g.Turn].Square
	price := g.Board.Squares[at].Price
	if err := g.afford(g.Turn, price); err != nil {
		return err
	}
	g.spend(g.Turn, price, at)
	g.Lots[at].Owner = g.Turn
	g.emit(Event{Kind: Bought, Who: g.Turn, Square: at, Amount: price})
	g.endRoll()
	return nil
}

func (g *Game) decline() {
	at := g.Players[g.Turn].Square
	g.emit(Event{Kind: Declined, Who: g.Turn, Square: at})
	g.endRoll()
	if g.Options.On(Auctions) {
		g.openAuction(OneLot, at, g.after(g.Turn))
	}
}

func (g *Game) next() {
	for g.Turn = g.after(g.Turn); g.Players[g.Turn].Out; {
		g.Turn = g.after(g.Turn)
	}
	g.Turns++
	g.Stage, g.Doubles = Rolling, 0
	for i := range g.Lots {
		g.Lots[i].Grace = false
	}
	g.emit(Event{Kind: NewTurn, Who: g.Turn, N: g.Turns})
}
