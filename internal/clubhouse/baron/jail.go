package baron

import "slices"

// Fine is what it costs to leave jail.
func (g *Game) Fine() Dollars { return Dollars(g.Options[JailFine]) }

func (g *Game) failToEscape() {
	p := &g.Players[g.Turn]
	p.Tries++
	g.emit(Event{Kind: StillJailed, Who: g.Turn, Dice: g.Dice, N: p.Tries})
	g.Stage = Ending
	if p.Tries == JailTries {
		g.release()
		g.Stage = Leaving
		g.charge(Debt{g.Turn, g.taxPayee(), g.Fine(), ForFine, JailSquare})
	}
}

func (g *Game) bail() error {
	fine := g.Fine()
	switch {
	case !g.Players[g.Turn].Jailed:
		return refuse("%s is not in jail.", g.Name(g.Turn))
	case g.HasCard(g.Turn):
		g.useJailCard()
		return nil
	}
	if err := g.afford(g.Turn, fine); err != nil {
		return err
	}
	g.release()
	g.charge(Debt{g.Turn, g.taxPayee(), fine, ForFine, JailSquare})
	return nil
}

func (g *Game) useJailCard() {
	g.JailCards[slices.Index(g.JailCards[:], g.Turn)] = Bank
	g.release()
	g.emit(Event{Kind: UsedCard, Who: g.Turn})
}

func (g *Game) release() { g.Players[g.Turn].Jailed, g.Players[g.Turn].Tries = false, 0 }

func (g *Game) imprison() {
	p := &g.Players[g.Turn]
	p.Square, p.Jailed, p.Tries = JailSquare, true, 0
	g.Lots[JailSquare].Landed[g.Turn]++
	g.Doubles, g.Stage = 0, Ending
	g.emit(Event{Kind: Jailed, Who: g.Turn, Square: JailSquare})
}
