package baron

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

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
