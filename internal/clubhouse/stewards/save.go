package stewards

import (
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/text/savefile"
)

// The first line of a save names its format and version.
const (
	saveFormat  = "STEWARDS"
	saveVersion = 1
)

// maxSum bounds a save's figures, short of overflow at the longest odds.
const maxSum money.Cents = 1e16

// Save returns the game as the text of a file.
func (g *Game) Save() []byte { return savefile.Write(saveFormat, saveVersion, g.layout) }

// Load reads what Save wrote.
func Load(text []byte, names Names) (*Game, error) {
	g := &Game{Names: names}
	if err := savefile.Read(text, saveFormat, saveVersion, g.layout); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) layout(s *savefile.Sheet) {
	horse := func(p *int) savefile.Field { return savefile.Int(p, 0, Stables-1) }
	sum := func(p *money.Cents) savefile.Field { return savefile.Int(p, 0, maxSum) }

	s.Row("game", savefile.Int(&g.Races, 1, MaxRaces), savefile.Seed(&g.seed))
	s.Row("at", savefile.Int(&g.Race, 1, g.Races), savefile.Choice(&g.Phase, "buying", "news", "betting", "off", "result", "over", "ruined"))
	savefile.List(s, "players", &g.Players, 1, MaxPlayers, func(p *Player) {
		s.Row("player", savefile.Text(&p.Name, NameWidth), sum(&p.Cash), savefile.Int(&p.Stable, None, Stables-1), savefile.Flag(&p.Bankrupt))
		s.Row("bet", horse(&p.Horse), sum(&p.Stake))
	})
	s.Row("turn", savefile.Int(&g.Turn, 0, len(g.Players)-1))
	if g.Phase == Buying {
		return
	}
	for i := range g.Card {
		r := &g.Card[i]
		s.Row("stable", savefile.Int(&g.Wins[i], 0, MaxRaces))
		s.Row("runner", savefile.Text(&r.Name, HorseWidth), savefile.Noted(&r.Odds), savefile.Int(&r.ability, 0, race.MaxAbility))
	}
	savefile.List(s, "news", &g.News, 0, MaxPlayers+2, func(item *Item) {
		s.Row("item", savefile.Text(&item.Text, 160), savefile.Text(&item.Who, HorseWidth), savefile.Int(&item.Sum, -maxSum, maxSum), savefile.Int(&item.Pace, -9, 9))
	})
	v := &g.Verdict
	s.Row("verdict", horse(&v.Winner), savefile.Int(&v.Whipped, None, Stables-1), savefile.Int(&v.Fined, None, len(g.Players)-1), sum(&v.Fine))
	savefile.List(s, "photo", &v.Photo, 0, Stables, func(h *int) { s.Row("horse", horse(h)) })
}
