package format

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
	"hhr/internal/text/textfile"
)

// A Save is a saved game. It holds its own board.
type Save struct {
	Game    baron.Game
	Seconds int
	// Logged says that a log file goes with the save, of LogLines lines.
	Logged, LogOpen bool
	LogLines        int
}

// ReadSave reads a saved game. The name is for messages.
func ReadSave(name string, data []byte) (*Save, error) {
	s := new(Save)
	r, err := readGame(gameFormat, name, data, &s.Game, s.layout)
	if err != nil {
		return nil, err
	}
	s.Logged = r.LineOf("log") > 0
	return s, r.End()
}

// WriteSave returns the text of a saved game.
func WriteSave(s Save) []byte { return gameFormat.Encode(s.layout) }

func (s *Save) layout(c *keyed.Codec) {
	c.Word("seconds", "the time played", keyed.Number(&s.Seconds, 0, maxCount))
	c.If(s.Logged).Row("log", func(l *keyed.Line) {
		l.Word("the log", savefile.Either(&s.LogOpen, "closed", "open"))
		l.Word("the length of the log", keyed.Number(&s.LogLines, 0, baron.MaxLogLines))
	})
	gameLayout(c, &s.Game)
	c.Stop("end")
}

// readGame reads and checks a file whose layout includes the position g.
func readGame(
	f keyed.Format, name string, data []byte, g *baron.Game, layout func(*keyed.Codec),
) (*keyed.Reader, error) {
	*g = baron.New(new(baron.Board), baron.FactoryOptions(), 0)
	r, err := read(f, name, data, layout)
	if err != nil {
		return nil, err
	}
	if line, err := checkGame(r, g); err != nil {
		return nil, &textfile.Error{File: name, Line: line, Err: err}
	}
	return r, nil
}

// checkGame returns the fault in a position that has been read, and the line most to blame.
func checkGame(r *keyed.Reader, g *baron.Game) (line int, err error) {
	for i := range g.Lots {
		if err := g.CheckLot(i); err != nil {
			return max(r.LineOf(fmt.Sprint("lot ", i)), r.LineOf(fmt.Sprint("rides ", i)), r.LineOf("estate")), err
		}
	}
	money := g.Pot
	for s := range baron.Seat(g.Count) {
		line := r.LineOf(fmt.Sprint("player ", s+1))
		if line == 0 {
			return r.Line(), fmt.Errorf("there is no line for player %d", s+1)
		}
		if err := g.CheckPlayer(s, g.Data(s)); err != nil {
			return line, err
		}
		money += g.Players[s].Cash
	}
	// Cash changed in an editor is like cash changed on the edit line.
	g.Unranked = g.Unranked || money != g.Issued
	g.Issued = money
	return r.LineOf("turn"), g.Check()
}

// gameLayout describes a position, with its options and its board.
func gameLayout(c *keyed.Codec, g *baron.Game) {
	playersLayout(c, g)
	lotsLayout(c, g)
	turnLayout(c, g)
	pendingLayout(c, g)
	optionsLayout(c, &g.Options)
	boardLayout(c, g.Board)
}

func playersLayout(c *keyed.Codec, g *baron.Game) {
	c.Comment("player NUMBER TOKEN hand|auto in|out CASH SQUARE free|jailed TRIES NAME")
	for i := range g.Players {
		c.If(i < g.Count).Numbered("player", i+1, func(l *keyed.Line) {
			p := &g.Players[i]
			g.Count = max(g.Count, i+1)
			token := string(p.Token)
			word(l, "the token", &token, 1)
			p.Token, _ = utf8.DecodeRuneInString(token)
			l.Word("the mode", savefile.Either(&p.Auto, "hand", "auto"))
			l.Word("the standing", savefile.Either(&p.Out, "in", "out"))
			l.Word("the cash", fortune(&p.Cash))
			l.Word("the square", squareNumber(&p.Square))
			l.Word("the jail mark", savefile.Either(&p.Jailed, "free", "jailed"))
			l.Word("the number of tries", keyed.Number(&p.Tries, 0, baron.JailTries-1))
			l.Rest(text("the name", &p.Name, baron.MaxName))
		})
	}
	for i := range g.Players {
		byPlayer(c, "refused", i+1, g.Players[i].Refused[:], maxCount)
	}
	c.Row("jail-cards", func(l *keyed.Line) {
		l.Word("the holder of JF", seat(&g.JailCards[0], baron.Bank))
		l.Word("the holder of JFF", seat(&g.JailCards[1], baron.Bank))
	})
	c.Word("issued", "the money issued", fortune(&g.Issued))
	c.Word("pot", "the pot", fortune(&g.Pot))
}

func lotsLayout(c *keyed.Codec, g *baron.Game) {
	c.Comment("lot SQUARE OWNER HOUSES clear|mortgaged|transferred; then figures by player")
	for i := range g.Lots {
		lot := &g.Lots[i]
		c.If(lot.Owner != baron.Bank).Numbered("lot", i, func(l *keyed.Line) {
			l.Word("the owner", seat(&lot.Owner, baron.Bank))
			houses := lot.Houses
			l.Word("the number of houses", keyed.Number(&houses, 0, baron.Hotel))
			g.SetHouses(i, houses)
			var state uint8
			if lot.Grace {
				state = 2
			} else if lot.Mortgaged {
				state = 1
			}
			l.Word("the mortgage", savefile.Choice(&state, "clear", "mortgaged", "transferred"))
			lot.Mortgaged, lot.Grace = state > 0, state > 1
		})
	}
	for i := range g.Lots {
		byPlayer(c, "rides", i, g.Lots[i].Rides[:], baron.MaxRides)
	}
	for i := range g.Lots {
		byPlayer(c, "spent", i, g.Lots[i].Spent[:], maxFortune)
	}
	for i := range g.Lots {
		byPlayer(c, "landed", i, g.Lots[i].Landed[:], maxCount)
	}
}

func turnLayout(c *keyed.Codec, g *baron.Game) {
	c.Comment("turn PLAYER STAGE DIE DIE DOUBLES CARDS-DRAWN")
	c.Row("turn", func(l *keyed.Line) {
		l.Word("the current player", seat(&g.Turn, 0))
		l.Word("the stage", savefile.Choice(&g.Stage, "rolling", "leaving", "landing", "reading", "buying", "ending"))
		dice(l, &g.Dice)
		l.Word("the run of doubles", keyed.Number(&g.Doubles, 0, baron.MaxDoubles-1))
		l.Word("the number of cards drawn", keyed.Number(&g.Draws, 0, baron.MaxDraws))
	})
	c.Word("turns", "the number of turns", keyed.Number(&g.Turns, 1, maxCount))
	c.Word("rolls", "the number of rolls", keyed.Number(&g.Rolls, 0, maxCount))
	c.Word("standing", "the standing", savefile.Either(&g.Unranked, "ranked", "unranked"))
	c.Row("luck", func(l *keyed.Line) {
		l.Word("the state of chance", stream(&g.DiceStream))
		l.Word("the state of chance", stream(&g.CardStream))
	})
	for i := range g.Piles {
		c.Numbered("pile", i+1, func(l *keyed.Line) {
			pile := &g.Piles[i]
			ordinal(l, "the top of the pile", &pile.Top)
			for n := range pile.Order {
				ordinal(l, "a card", &pile.Order[n])
				if slices.Contains(pile.Order[:n], pile.Order[n]) {
					l.Failf("card %d is in the pile twice", pile.Order[n]+1)
				}
			}
		})
	}
}

var reasonNames = [baron.Reasons]string{"rent", "tax", "fine", "card", "repairs", "interest", "bid"}

// pendingLayout describes the rows of a game saved in the middle of something.
func pendingLayout(c *keyed.Codec, g *baron.Game) {
	c.If(g.Stage == baron.Reading).Row("face-up", func(l *keyed.Line) { ordinal(l, "the card", &g.Card) })
	sentBy := savefile.ChoiceFrom(&g.SentBy, baron.ToRailroad, "tR", "tU")
	c.If(g.SentBy != baron.Cash).Word("sent-by", "the action", sentBy)
	for i := range g.Debts.List {
		c.If(i < g.Debts.Len).Numbered("debt", i+1, func(l *keyed.Line) {
			d := &g.Debts.List[i]
			g.Debts.Len = max(g.Debts.Len, i+1)
			l.Word("the debtor", seat(&d.From, 0))
			l.Word("the creditor", seat(&d.To, baron.Pot))
			l.Word("the debt", fortune(&d.Amount))
			l.Word("the reason", savefile.Choice(&d.Reason, reasonNames[:]...))
			l.Word("the square", squareNumber(&d.Square))
		})
	}
	c.If(g.Auction.Goods != baron.Nothing).Row("auction", func(l *keyed.Line) {
		a := &g.Auction
		l.Word("what is for sale", savefile.ChoiceFrom(&a.Goods, baron.OneLot, "lot", "house", "hotel"))
		l.Word("the square", squareNumber(&a.Square))
		l.Word("the high bid", amount(&a.High))
		l.Word("the high bidder", seat(&a.Leader, baron.Bank))
		l.Word("the next bidder", seat(&a.Turn, 0))
		for s := range a.Passed {
			l.Word("a bidder", savefile.Either(&a.Passed[s], "-", "passed"))
		}
	})
	c.If(g.Estate != 0).Word("estate", "the list of lots", squareSet(&g.Estate))
	c.If(g.Offer != baron.Deal{}).Row("offer", func(l *keyed.Line) {
		l.Word("the proposer", seat(&g.Offer.From, 0))
		deal(l, &g.Offer)
	})
	c.If(g.Winner != baron.Bank).Word("winner", "the winner", seat(&g.Winner, 0))
}
