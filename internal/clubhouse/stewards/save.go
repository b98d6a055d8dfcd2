package stewards

import (
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/text/savefile"
)

var saveFormat = savefile.Format{Name: "STEWARDS", Version: 1}

// maxSum bounds a save's figures, short of overflow at the longest odds.
const maxSum money.Cents = 1e16

// Save returns the game as the text of a file.
func (g *Game) Save() []byte { return saveFormat.Encode(g.layout) }

// Load reads what Save wrote.
func Load(text []byte) (*Game, error) {
	g := new(Game)
	return g, saveFormat.Decode(text, g.layout)
}

func horse(p *int) savefile.Field        { return savefile.Int(p, 0, Stables-1) }
func horseOrNone(p *int) savefile.Field  { return savefile.Int(p, None, Stables-1) }
func horseName(p *string) savefile.Field { return savefile.Text(p, HorseWidth) }
func sum(p *money.Cents) savefile.Field  { return savefile.Int(p, 0, maxSum) }

func (g *Game) layout(c *savefile.Codec) {
	c.Row("game", savefile.Int(&g.Races, 1, MaxRaces), savefile.Seed(&g.seed))
	phase := savefile.Choice(&g.Phase, "buying", "news", "betting", "off", "result", "over", "ruined")
	c.Row("at", savefile.Int(&g.Race, 1, g.Races), phase)
	savefile.List(c, "players", &g.Players, 1, MaxPlayers, func(p *Player) {
		name := savefile.Text(&p.Name, NameWidth)
		c.Row("player", name, sum(&p.Cash), horseOrNone(&p.Stable), savefile.Flag(&p.Bankrupt))
		c.Row("bet", horse(&p.Horse), sum(&p.Stake))
	})
	c.Row("turn", savefile.Int(&g.Turn, 0, len(g.Players)-1))
	if g.Phase == Buying {
		return
	}
	for i := range g.Card {
		r := &g.Card[i]
		c.Row("stable", savefile.Int(&g.Wins[i], 0, MaxRaces))
		c.Row("runner", horseName(&r.Name), savefile.Noted(&r.Odds), savefile.Int(&r.ability, 0, race.MaxAbility))
	}
	savefile.List(c, "news", &g.News, 0, MaxPlayers+2, func(item *Item) {
		gain, pace := savefile.Int(&item.Sum, -maxSum, maxSum), savefile.Int(&item.Pace, -9, 9)
		c.Row("item", savefile.Text(&item.Text, 160), horseName(&item.Who), gain, pace)
	})
	v := &g.Verdict
	fined := savefile.Int(&v.Fined, None, len(g.Players)-1)
	c.Row("verdict", horse(&v.Winner), horseOrNone(&v.Whipped), fined, sum(&v.Fine))
	savefile.List(c, "photo", &v.Photo, 0, Stables, func(h *int) { c.Row("horse", horse(h)) })
}
