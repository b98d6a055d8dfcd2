package format

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"hhr/internal/clubhouse/baron"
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
	r, err := open(name, data, "GAME")
	if err != nil {
		return nil, err
	}
	s := new(Save)
	if err := r.readGame(&s.Game, s.entries(), "end"); err != nil {
		return nil, err
	}
	s.Logged = r.seen["log"] > 0
	if err := r.finish(); err != nil {
		return nil, err
	}
	return s, nil
}

// WriteSave returns the text of a saved game.
func WriteSave(s Save) []byte {
	w := create("GAME")
	w.write(s.entries())
	w.writeGame(s.Game)
	w.line("end")
	return w.text
}

func (s *Save) entries() []entry {
	return []entry{
		{keyword: "seconds", code: func(f *fields, _ int) { number(f, &s.Seconds, "the time played", 0, maxCount) }},
		{keyword: "log", present: func(int) bool { return s.Logged }, code: func(f *fields, _ int) {
			f.flag(&s.LogOpen, "the log", "closed", "open")
			number(f, &s.LogLines, "the length of the log", 0, baron.MaxLogLines)
		}},
	}
}

func (w *writer) writeGame(g baron.Game) {
	scratch := *g.Board // Other games may be reading the board.
	g.Board = &scratch
	w.write(gameEntries(&g))
}

func gameEntries(g *baron.Game) []entry {
	return slices.Concat(playerEntries(g), lotEntries(g), turnEntries(g), pendingEntries(g),
		optionEntries(&g.Options), boardEntries(g.Board))
}

func (r *reader) readGame(g *baron.Game, extra []entry, stop string) error {
	*g = baron.New(new(baron.Board), baron.FactoryOptions(), 0)
	if err := r.read(append(gameEntries(g), extra...), stop); err != nil {
		return err
	}
	for i := range g.Lots {
		if err := g.CheckLot(i); err != nil {
			return r.failAt(max(r.seen[fmt.Sprint("lot ", i)], r.seen[fmt.Sprint("rides ", i)], r.seen["estate"]), err)
		}
	}
	money := g.Pot
	for s := range baron.Seat(g.Count) {
		line := r.seen[fmt.Sprint("player ", s+1)]
		if line == 0 {
			return r.fail(fmt.Errorf("there is no line for player %d", s+1))
		}
		if err := g.CheckPlayer(s, g.Data(s)); err != nil {
			return r.failAt(line, err)
		}
		money += g.Players[s].Cash
	}
	// Cash changed in an editor is like cash changed on the edit line.
	g.Unranked, g.Issued = g.Unranked || money != g.Issued, money
	if err := g.Check(); err != nil {
		return r.failAt(r.seen["turn"], err)
	}
	return nil
}

func playerEntries(g *baron.Game) []entry {
	return []entry{
		{
			keyword: "player", first: 1, count: baron.MaxPlayers,
			comment: "player NUMBER TOKEN hand|auto in|out CASH SQUARE free|jailed TRIES NAME",
			present: func(i int) bool { return i < g.Count },
			code: func(f *fields, i int) {
				p := &g.Players[i]
				g.Count = max(g.Count, i+1)
				token := string(p.Token)
				f.word(&token, "the token", 1)
				p.Token, _ = utf8.DecodeRuneInString(token)
				f.flag(&p.Auto, "the mode", "hand", "auto")
				f.flag(&p.Out, "the standing", "in", "out")
				number(f, &p.Cash, "the cash", 0, maxFortune)
				f.square(&p.Square)
				f.flag(&p.Jailed, "the jail mark", "free", "jailed")
				number(f, &p.Tries, "the number of tries", 0, baron.JailTries-1)
				f.text(&p.Name, "the name", baron.MaxName)
			},
		},
		{
			keyword: "refused", first: 1, count: baron.MaxPlayers,
			present: func(i int) bool { return slices.Max(g.Players[i].Refused[:]) > 0 },
			code:    func(f *fields, i int) { byPlayer(f, &g.Players[i].Refused, maxCount) },
		},
		{keyword: "jail-cards", code: func(f *fields, _ int) {
			f.seat(&g.JailCards[0], "the holder of JF", baron.Bank)
			f.seat(&g.JailCards[1], "the holder of JFF", baron.Bank)
		}},
		{keyword: "issued", code: func(f *fields, _ int) { number(f, &g.Issued, "the money issued", 0, maxFortune) }},
		{keyword: "pot", code: func(f *fields, _ int) { number(f, &g.Pot, "the pot", 0, maxFortune) }},
	}
}

func lotEntries(g *baron.Game) []entry {
	return []entry{
		{
			keyword: "lot", count: baron.Squares,
			comment: "lot SQUARE OWNER HOUSES clear|mortgaged|transferred; then figures by player",
			present: func(i int) bool { return g.Lots[i].Owner != baron.Bank },
			code: func(f *fields, i int) {
				lot := &g.Lots[i]
				f.seat(&lot.Owner, "the owner", baron.Bank)
				houses := lot.Houses
				number(f, &houses, "the number of houses", 0, baron.Hotel)
				g.SetHouses(i, houses)
				var state uint8
				if lot.Grace {
					state = 2
				} else if lot.Mortgaged {
					state = 1
				}
				choice(f, &state, "the mortgage", "clear", "mortgaged", "transferred")
				lot.Mortgaged, lot.Grace = state > 0, state > 1
			},
		},
		{
			keyword: "rides", count: baron.Squares,
			present: func(i int) bool { return slices.Max(g.Lots[i].Rides[:]) > 0 },
			code:    func(f *fields, i int) { byPlayer(f, &g.Lots[i].Rides, baron.MaxRides) },
		},
		{
			keyword: "spent", count: baron.Squares,
			present: func(i int) bool { return slices.Max(g.Lots[i].Spent[:]) > 0 },
			code:    func(f *fields, i int) { byPlayer(f, &g.Lots[i].Spent, maxFortune) },
		},
		{
			keyword: "landed", count: baron.Squares,
			present: func(i int) bool { return slices.Max(g.Lots[i].Landed[:]) > 0 },
			code:    func(f *fields, i int) { byPlayer(f, &g.Lots[i].Landed, maxCount) },
		},
	}
}

func turnEntries(g *baron.Game) []entry {
	return []entry{
		{keyword: "turn", comment: "turn PLAYER STAGE DIE DIE DOUBLES CARDS-DRAWN", code: func(f *fields, _ int) {
			f.seat(&g.Turn, "the current player", 0)
			choice(f, &g.Stage, "the stage", "rolling", "leaving", "landing", "reading", "buying", "ending")
			f.dice(&g.Dice)
			number(f, &g.Doubles, "the run of doubles", 0, baron.MaxDoubles-1)
			number(f, &g.Draws, "the number of cards drawn", 0, baron.MaxDraws)
		}},
		{keyword: "turns", code: func(f *fields, _ int) { number(f, &g.Turns, "the number of turns", 1, maxCount) }},
		{keyword: "rolls", code: func(f *fields, _ int) { number(f, &g.Rolls, "the number of rolls", 0, maxCount) }},
		{keyword: "standing", code: func(f *fields, _ int) { f.flag(&g.Unranked, "the standing", "ranked", "unranked") }},
		{keyword: "luck", code: func(f *fields, _ int) {
			f.stream(&g.DiceStream)
			f.stream(&g.CardStream)
		}},
		{keyword: "pile", first: 1, count: len(g.Piles), code: func(f *fields, i int) {
			pile := &g.Piles[i]
			ordinal(f, &pile.Top, "the top of the pile")
			for n := range pile.Order {
				if ordinal(f, &pile.Order[n], "a card"); slices.Contains(pile.Order[:n], pile.Order[n]) {
					f.failf("card %d is in the pile twice", pile.Order[n]+1)
				}
			}
		}},
	}
}

// ordinal takes a place in a deck, which files count from 1.
func ordinal(f *fields, index *int, what string) {
	n := *index + 1
	number(f, &n, what, 1, baron.DeckSize)
	*index = n - 1
}
