package baron

// FaceUp returns the deck and the card that the current player is reading.
func (g *Game) FaceUp() (deck *Deck, card Card) {
	deck = &g.Board.Decks[g.Board.Squares[g.Players[g.Turn].Square].Kind-Chance]
	return deck, deck.Cards[g.Card]
}

func (g *Game) shuffle(deck int) {
	pile := &g.Piles[deck]
	pile.Top = 0
	for i := range pile.Order {
		pile.Order[i] = i
	}
	g.CardStream.shuffle(DeckSize, pile.swap)
}

func (p *Pile) swap(i, j int) { p.Order[i], p.Order[j] = p.Order[j], p.Order[i] }

func (g *Game) draw(deck int) {
	if g.Draws == MaxDraws {
		g.emit(Event{Kind: TooManyCards, Who: g.Turn})
		return
	}
	g.Draws++
	pile := &g.Piles[deck]
	if g.Options.On(RandomCards) {
		pile.Top = g.CardStream.Below(DeckSize)
	}
	for range DeckSize { // A jail card in a player's hand is passed over.
		g.Card = pile.Order[pile.Top]
		pile.Top = (pile.Top + 1) % DeckSize
		if a := g.Board.Decks[deck].Cards[g.Card].Action; a.Effect != JailCard || g.JailCards[a.N] == Bank {
			break
		}
	}
	g.Stage = Reading
	g.emit(Event{Kind: Drew, Who: g.Turn, Square: g.Players[g.Turn].Square, N: g.Card})
}

func (g *Game) applyCard() {
	_, card := g.FaceUp()
	a, me, at := card.Action, g.Turn, g.Players[g.Turn].Square
	g.Card = 0
	g.endRoll()
	if steps, moves := a.steps(g.Board, at); moves {
		g.advance(Moved, steps)
		if g.Stage == Landing && (a.Effect == ToRailroad || a.Effect == ToUtility) {
			g.SentBy = a.Effect
		}
		return
	}
	switch a.Effect {
	case GoToJail:
		g.imprison()
	case JailCard:
		g.JailCards[a.N] = me
		g.emit(Event{Kind: KeptCard, Who: me})
	case Repairs:
		g.charge(Debt{me, g.taxPayee(), g.repairs(me, a), ForRepairs, at})
	case CollectEach, PayEach:
		for other := g.after(me); other != me; other = g.after(other) {
			switch {
			case g.Players[other].Out:
			case a.Effect == PayEach:
				g.charge(Debt{me, other, a.Amount, ForCard, at})
			default:
				g.charge(Debt{other, me, a.Amount, ForCard, at})
			}
		}
	default:
		if a.Amount < 0 {
			g.charge(Debt{me, g.taxPayee(), -a.Amount, ForCard, at})
			return
		}
		g.transfer(Bank, me, a.Amount)
		g.emit(Event{Kind: Collected, Who: me, Amount: a.Amount})
	}
}

func (g *Game) repairs(s Seat, a Action) Dollars {
	var bill Dollars
	for square := range g.Owned(s).All() {
		if houses := g.Lots[square].Houses; houses == Hotel {
			bill += a.Hotel
		} else {
			bill += a.Amount * Dollars(houses)
		}
	}
	return bill
}
