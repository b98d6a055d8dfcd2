package stewards

import (
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/clubhouse/sheet"
)

// The first line of a save names its format and version.
const (
	saveFormat  = "STEWARDS"
	saveVersion = 1
)

// maxSum bounds a save's figures, short of overflow at the longest odds.
const maxSum money.Cents = 1e16

// Save returns the game as the text of a file.
func (g *Game) Save() []byte { return sheet.Write(saveFormat, saveVersion, g.layout) }

// Load reads what Save wrote.
func Load(text []byte, names Names) (*Game, error) {
	g := &Game{Names: names}
	if err := sheet.Read(text, saveFormat, saveVersion, g.layout); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) layout(s *sheet.Sheet) {
	horse := func(p *int) sheet.Field { return sheet.Int(p, 0, Stables-1) }
	sum := func(p *money.Cents) sheet.Field { return sheet.Int(p, 0, maxSum) }

	s.Row("game", sheet.Int(&g.Races, 1, MaxRaces), sheet.Seed(&g.seed))
	s.Row("at", sheet.Int(&g.Race, 1, g.Races), sheet.Choice(&g.Phase, "buying", "news", "betting", "off", "result", "over", "ruined"))
	sheet.List(s, "players", &g.Players, 1, MaxPlayers, func(p *Player) {
		s.Row("player", sheet.Text(&p.Name, NameWidth), sum(&p.Cash), sheet.Int(&p.Stable, None, Stables-1), sheet.Flag(&p.Bankrupt))
		s.Row("bet", horse(&p.Horse), sum(&p.Stake))
	})
	s.Row("turn", sheet.Int(&g.Turn, 0, len(g.Players)-1))
	if g.Phase == Buying {
		return
	}
	for i := range g.Card {
		r := &g.Card[i]
		s.Row("stable", sheet.Int(&g.Wins[i], 0, MaxRaces))
		s.Row("runner", sheet.Text(&r.Name, HorseWidth), sheet.Noted(&r.Odds), sheet.Int(&r.ability, 0, race.MaxAbility))
	}
	sheet.List(s, "news", &g.News, 0, MaxPlayers+2, func(item *Item) {
		s.Row("item", sheet.Text(&item.Text, 160), sheet.Text(&item.Who, HorseWidth), sheet.Int(&item.Sum, -maxSum, maxSum), sheet.Int(&item.Pace, -9, 9))
	})
	v := &g.Verdict
	s.Row("verdict", horse(&v.Winner), sheet.Int(&v.Whipped, None, Stables-1), sheet.Int(&v.Fined, None, len(g.Players)-1), sum(&v.Fine))
	sheet.List(s, "photo", &v.Photo, 0, Stables, func(h *int) { s.Row("horse", horse(h)) })
}
