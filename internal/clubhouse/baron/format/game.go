package format

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"hhr/internal/clubhouse/baron"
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
	r, err := readGame(gameFormat, name, data, &s.Game, s.entries(), "end")
	if err != nil {
		return nil, err
	}
	s.Logged = r.LineOf("log") > 0
	if err := r.End(); err != nil {
		return nil, err
	}
	return s, nil
}

// WriteSave returns the text of a saved game.
func WriteSave(s Save) []byte {
	w := gameFormat.NewWriter()
	w.Write(s.entries())
	w.Write(gameEntries(&s.Game))
	w.Line("end")
	return w.Bytes()
}

func (s *Save) entries() []keyed.Entry {
	return []keyed.Entry{
		numberEntry("seconds", &s.Seconds, "the time played", 0, maxCount),
		{Key: "log", Present: func(int) bool { return s.Logged }, Code: func(l *keyed.Line, _ int) {
			keyed.Flag(l, &s.LogOpen, "the log", "closed", "open")
			keyed.Number(l, &s.LogLines, "the length of the log", 0, baron.MaxLogLines)
		}},
	}
}

func gameEntries(g *baron.Game) []keyed.Entry {
	return slices.Concat(playerEntries(g), lotEntries(g), turnEntries(g), pendingEntries(g),
		optionEntries(&g.Options), boardEntries(g.Board))
}

// readGame reads a position into g, with some extra entries, up to the line stop.
func readGame(
	f keyed.Format, name string, data []byte, g *baron.Game, extra []keyed.Entry, stop string,
) (*keyed.Reader, error) {
	*g = baron.New(new(baron.Board), baron.FactoryOptions(), 0)
	r, err := read(f, name, data, append(gameEntries(g), extra...), stop)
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

func playerEntries(g *baron.Game) []keyed.Entry {
	return []keyed.Entry{
		{
			Key: "player", First: 1, Count: baron.MaxPlayers,
			Comment: "player NUMBER TOKEN hand|auto in|out CASH SQUARE free|jailed TRIES NAME",
			Present: func(i int) bool { return i < g.Count },
			Code: func(l *keyed.Line, i int) {
				p := &g.Players[i]
				g.Count = max(g.Count, i+1)
				token := string(p.Token)
				word(l, &token, "the token", 1)
				p.Token, _ = utf8.DecodeRuneInString(token)
				keyed.Flag(l, &p.Auto, "the mode", "hand", "auto")
				keyed.Flag(l, &p.Out, "the standing", "in", "out")
				keyed.Number(l, &p.Cash, "the cash", 0, maxFortune)
				squareNumber(l, &p.Square)
				keyed.Flag(l, &p.Jailed, "the jail mark", "free", "jailed")
				keyed.Number(l, &p.Tries, "the number of tries", 0, baron.JailTries-1)
				text(l, &p.Name, "the name", baron.MaxName)
			},
		},
		byPlayer("refused", 1, baron.MaxPlayers, maxCount, func(i int) []int { return g.Players[i].Refused[:] }),
		{Key: "jail-cards", Code: func(l *keyed.Line, _ int) {
			seat(l, &g.JailCards[0], "the holder of JF", baron.Bank)
			seat(l, &g.JailCards[1], "the holder of JFF", baron.Bank)
		}},
		numberEntry("issued", &g.Issued, "the money issued", 0, maxFortune),
		numberEntry("pot", &g.Pot, "the pot", 0, maxFortune),
	}
}

func lotEntries(g *baron.Game) []keyed.Entry {
	return []keyed.Entry{
		{
			Key: "lot", Count: baron.Squares,
			Comment: "lot SQUARE OWNER HOUSES clear|mortgaged|transferred; then figures by player",
			Present: func(i int) bool { return g.Lots[i].Owner != baron.Bank },
			Code: func(l *keyed.Line, i int) {
				lot := &g.Lots[i]
				seat(l, &lot.Owner, "the owner", baron.Bank)
				houses := lot.Houses
				keyed.Number(l, &houses, "the number of houses", 0, baron.Hotel)
				g.SetHouses(i, houses)
				var state uint8
				if lot.Grace {
					state = 2
				} else if lot.Mortgaged {
					state = 1
				}
				keyed.Choice(l, &state, "the mortgage", "clear", "mortgaged", "transferred")
				lot.Mortgaged, lot.Grace = state > 0, state > 1
			},
		},
		byPlayer("rides", 0, baron.Squares, baron.MaxRides, func(i int) []int { return g.Lots[i].Rides[:] }),
		byPlayer("spent", 0, baron.Squares, maxFortune, func(i int) []baron.Dollars { return g.Lots[i].Spent[:] }),
		byPlayer("landed", 0, baron.Squares, maxCount, func(i int) []int { return g.Lots[i].Landed[:] }),
	}
}

func turnEntries(g *baron.Game) []keyed.Entry {
	return []keyed.Entry{
		{Key: "turn", Comment: "turn PLAYER STAGE DIE DIE DOUBLES CARDS-DRAWN", Code: func(l *keyed.Line, _ int) {
			seat(l, &g.Turn, "the current player", 0)
			keyed.Choice(l, &g.Stage, "the stage", "rolling", "leaving", "landing", "reading", "buying", "ending")
			dice(l, &g.Dice)
			keyed.Number(l, &g.Doubles, "the run of doubles", 0, baron.MaxDoubles-1)
			keyed.Number(l, &g.Draws, "the number of cards drawn", 0, baron.MaxDraws)
		}},
		numberEntry("turns", &g.Turns, "the number of turns", 1, maxCount),
		numberEntry("rolls", &g.Rolls, "the number of rolls", 0, maxCount),
		{Key: "standing", Code: func(l *keyed.Line, _ int) {
			keyed.Flag(l, &g.Unranked, "the standing", "ranked", "unranked")
		}},
		{Key: "luck", Code: func(l *keyed.Line, _ int) {
			stream(l, &g.DiceStream)
			stream(l, &g.CardStream)
		}},
		{Key: "pile", First: 1, Count: len(g.Piles), Code: func(l *keyed.Line, i int) {
			pile := &g.Piles[i]
			ordinal(l, &pile.Top, "the top of the pile")
			for n := range pile.Order {
				ordinal(l, &pile.Order[n], "a card")
				if slices.Contains(pile.Order[:n], pile.Order[n]) {
					l.Failf("card %d is in the pile twice", pile.Order[n]+1)
				}
			}
		}},
	}
}
