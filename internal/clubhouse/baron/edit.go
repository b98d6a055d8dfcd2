package baron

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The methods in this file change a game from outside its rules. All but
// SetBoard refuse unless the game is Idle, and those that could change the
// result of a game make it Unranked.

// PlayerData is what the player edit line can change.
type PlayerData struct {
	Name   string
	Token  rune
	Square int
	Jailed bool
	Cash   Dollars
	Auto   bool
	Cards  [2]bool
}

// Data returns a player's data. For the first empty seat, it returns a new
// player's, with a token that is free.
func (g *Game) Data(s Seat) PlayerData {
	if int(s) < g.Count {
		p := &g.Players[s]
		return PlayerData{p.Name, p.Token, p.Square, p.Jailed, p.Cash, p.Auto, g.CardsOf(s)}
	}
	return PlayerData{Token: g.FreeToken(""), Cash: Dollars(g.Options[StartingCash])}
}

// MortgageMark stands for a mortgage, on the board and in a deal.
const MortgageMark = 'M'

// FreeToken suggests a token: the initial of a name, unless it is taken or
// could be mistaken for a mark on the board.
func (g *Game) FreeToken(name string) rune {
	choices := "@#&%$?!=+"
	initial, _ := utf8.DecodeRuneInString(name)
	if initial < utf8.RuneSelf && unicode.IsLetter(initial) && unicode.ToUpper(initial) != MortgageMark {
		choices = string(unicode.ToUpper(initial)) + choices
	}
	for _, p := range g.Players[:g.Count] {
		choices = strings.ReplaceAll(choices, string(p.Token), "")
	}
	return rune(choices[0])
}

// SetPlayer changes a player's data, or fills the first empty seat.
func (g *Game) SetPlayer(s Seat, d PlayerData) error {
	switch {
	case !g.Idle():
		return errNotNow
	case s < 0 || int(s) > g.Count || s >= MaxPlayers:
		return refuse("There are seats for %d players.", MaxPlayers)
	case g.Players[s].Out:
		return refuse("%s is out of the game.", g.Name(s))
	}
	was := g.Data(s)
	if d.Cash != was.Cash && (d.Cash < 0 || d.Cash > MaxAmount) {
		return refuse("Cash runs from $0 to %v.", MaxAmount)
	}
	if err := g.CheckPlayer(s, d); err != nil {
		return err
	}
	was.Token, was.Auto = d.Token, d.Auto
	if !g.Started() {
		was.Name = d.Name
	}
	g.Unranked = g.Unranked || d != was

	g.Count = max(g.Count, int(s)+1)
	p := &g.Players[s]
	if d.Jailed != p.Jailed {
		p.Tries = 0
	}
	if d.Jailed && s == g.Turn && g.Doubles > 0 {
		g.Doubles, g.Stage = 0, Ending
	}
	p.Name, p.Token, p.Square, p.Jailed, p.Auto = d.Name, d.Token, d.Square, d.Jailed, d.Auto
	g.transfer(Bank, s, d.Cash-p.Cash)
	g.transferJailCards(s, Bank)
	for i, held := range d.Cards {
		if held {
			g.JailCards[i] = s
		}
	}
	return nil
}

// CheckPlayer reports a name, token or position that a seat cannot have.
func (g *Game) CheckPlayer(s Seat, d PlayerData) error {
	switch {
	case d.Name == "" || utf8.RuneCountInString(d.Name) > MaxName:
		return refuse("A name has 1 to %d characters.", MaxName)
	case !unicode.IsGraphic(d.Token) || unicode.IsSpace(d.Token):
		return Refusal("A token is any one character that can be seen.")
	case d.Square < 0 || d.Square >= Squares || d.Jailed && d.Square != JailSquare:
		return Refusal("A position is a square from 0 to 39, or J for jail.")
	}
	for other, p := range g.Players[:g.Count] {
		switch {
		case Seat(other) == s:
		case strings.EqualFold(p.Name, d.Name):
			return refuse("The name %s is taken.", p.Name)
		case p.Token == d.Token:
			return refuse("%s has the token %c.", p.Name, p.Token)
		}
	}
	return nil
}

// RemovePlayer takes a player off the list before the game has started.
func (g *Game) RemovePlayer(s Seat) error {
	if g.Started() || !g.Idle() || !g.Playing(s) || g.Owned(s) != 0 || g.Left() < g.Count {
		return Refusal("Once play has begun, a player can only retire.")
	}
	for ; int(s) < g.Count-1; s++ {
		g.swapSeats(s, s+1)
	}
	g.transfer(s, Bank, g.Players[s].Cash)
	g.transferJailCards(s, Bank)
	for i := range g.Lots {
		g.Lots[i].Rides[s], g.Lots[i].Spent[s] = 0, 0
	}
	for i := range g.Players {
		g.Players[i].Refused[s] = 0
	}
	g.Players[s], g.Turn = Player{}, 0
	g.Count--
	return nil
}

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
