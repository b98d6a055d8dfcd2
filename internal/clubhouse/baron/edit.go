package baron

import (
	"cmp"
	"fmt"
)

// The methods here, with SetPlayer and RemovePlayer, change a game from outside
// its rules. All but SetBoard refuse unless the game is Idle, and those that
// could change the result of a game make it Unranked.

// allowEdit checks that the game is idle, and unranks it if it has started.
func (g *Game) allowEdit() error {
	if !g.Idle() {
		return errNotNow
	}
	g.Unranked = g.Unranked || g.Started()
	return nil
}

// SwapPlayers exchanges two places in the order of play. Before the first roll
// the turn goes to whoever is then first; after it, it stays with its player.
func (g *Game) SwapPlayers(a, b Seat) error {
	if min(a, b) < 0 || int(max(a, b)) >= g.Count {
		return Refusal("There is no such player.")
	}
	if err := g.allowEdit(); err != nil {
		return err
	}
	g.swapSeats(a, b)
	g.startAtTop()
	return nil
}

// ShufflePlayers draws lots for the order of play.
func (g *Game) ShufflePlayers() error {
	if err := g.allowEdit(); err != nil {
		return err
	}
	g.CardStream.shuffle(g.Count, func(i, j int) { g.swapSeats(Seat(i), Seat(j)) })
	g.startAtTop()
	return nil
}

func (g *Game) startAtTop() {
	if !g.Started() && g.Playing(0) {
		g.Turn = 0
	}
}

func (g *Game) swapSeats(a, b Seat) {
	rename := func(s *Seat) {
		switch *s {
		case a:
			*s = b
		case b:
			*s = a
		}
	}
	g.Players[a], g.Players[b] = g.Players[b], g.Players[a]
	for i := range g.Players {
		refused := &g.Players[i].Refused
		refused[a], refused[b] = refused[b], refused[a]
	}
	for i := range g.Lots {
		lot := &g.Lots[i]
		rename(&lot.Owner)
		lot.Rides[a], lot.Rides[b] = lot.Rides[b], lot.Rides[a]
		lot.Spent[a], lot.Spent[b] = lot.Spent[b], lot.Spent[a]
		lot.Landed[a], lot.Landed[b] = lot.Landed[b], lot.Landed[a]
	}
	rename(&g.JailCards[0])
	rename(&g.JailCards[1])
	rename(&g.Turn)
}

// SetTurn hands the dice to a player.
func (g *Game) SetTurn(s Seat) error {
	if !g.Playing(s) {
		return errNotPlaying
	}
	if err := g.allowEdit(); err != nil {
		return err
	}
	g.Turn, g.Stage, g.Doubles = s, Rolling, 0
	return nil
}

// ShuffleDeck shuffles one of the two decks.
func (g *Game) ShuffleDeck(deck int) error {
	if err := g.allowEdit(); err != nil {
		return err
	}
	g.shuffle(deck)
	return nil
}

// SwapCards exchanges two places in a deck. A stacked deck is never ranked.
func (g *Game) SwapCards(deck, i, j int) error {
	if err := g.allowEdit(); err != nil {
		return err
	}
	g.Piles[deck].swap(i, j)
	g.Unranked = true
	return nil
}

// SetBoard carries the game over to another board, if its position can stand
// there.
func (g *Game) SetBoard(b *Board) error {
	moved := *g
	moved.Board = b
	if b.Fingerprint() != g.Board.Fingerprint() {
		if err := moved.Check(); err != nil {
			return refuse("The board %q does not fit this game. %v", b.Title, cmp.Or(g.misfit(b), err))
		}
		moved.Unranked = g.Unranked || g.Started()
	}
	*g = moved
	return nil
}

// misfit reports the first holding that would have no place on another board.
func (g *Game) misfit(b *Board) error {
	for i := range g.Lots {
		lot, here, there := &g.Lots[i], &g.Board.Squares[i], &b.Squares[i]
		change := fmt.Sprintf("square %d, %s, which would become %s", i, here.Name, there.Name)
		switch {
		case lot.Owner != Bank && !there.Kind.IsLot():
			return refuse("%s owns %s and could not be owned.", g.Name(lot.Owner), change)
		case lot.Houses > 0 && !there.Kind.IsColour():
			return refuse("%s has built on %s and take no buildings.", g.Name(lot.Owner), change)
		}
	}
	return nil
}
