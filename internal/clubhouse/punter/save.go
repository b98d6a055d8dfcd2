package punter

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/text/savefile"
)

var saveFormat = savefile.Format{Name: "PUNTER", Version: 1}

// Bounds on a save's figures: beyond any real game, and short of overflow.
const (
	maxCount             = 10_000_000
	maxSum   money.Cents = 1e16
)

// Save returns the game as the text of a file.
func (g *Game) Save() []byte { return saveFormat.Encode(g.layout) }

// Load reads what Save wrote.
func Load(text []byte) (*Game, error) {
	g := new(Game)
	return g, saveFormat.Decode(text, g.layout)
}

func count(p *int) savefile.Field          { return savefile.Int(p, 0, maxCount) }
func sum(p *money.Cents) savefile.Field    { return savefile.Int(p, 0, maxSum) }
func signed(p *money.Cents) savefile.Field { return savefile.Int(p, -maxSum, maxSum) }
func name(p *string) savefile.Field        { return savefile.Text(p, 15) }
func weight(p *Weight) savefile.Field      { return savefile.Int(p, MinWeight, MaxWeight) }
func going(p *Going) savefile.Field        { return savefile.Choice(p, goingNames...) }
func furlongs(p *int) savefile.Field       { return savefile.Int(p, MinFurlongs, MaxFurlongs) }
func rating(p *points) savefile.Field      { return savefile.Int(p, -topStanding, topStanding) }
func index(p *int, n int) savefile.Field   { return savefile.Int(p, 0, n-1) }
func horse(p *int) savefile.Field          { return index(p, horsesInTraining) }

func (g *Game) owner(p *int) savefile.Field { return savefile.Int(p, Nobody, len(g.Players)-1) }

func (g *Game) layout(c *savefile.Codec) {
	goal := savefile.Choice(&g.Goal, "seasons", "richest", "million", "survival")
	c.Row("game", savefile.Choice(&g.Level, levelNames...), goal, savefile.Seed(&g.seed))
	c.Row("at", count(&g.Raced), savefile.Choice(&g.Phase, "betting", "weighed-in", "season-over", "game-over"))
	savefile.List(c, "players", &g.Players, 1, MaxPlayers, func(p *Player) {
		c.Row("player", savefile.Text(&p.Name, NameWidth), sum(&p.Cash), signed(&p.Opening), savefile.Flag(&p.Out))
		c.Row("loan", sum(&p.Loan.Owed), savefile.Int(&p.Loan.Races, 0, LoanRaces))
		c.Require((p.Loan.Owed == 0) == (p.Loan.Races == 0), "the loan and its term disagree")
	})
	c.Row("turn", index(&g.Turn, len(g.Players)))
	savefile.List(c, "jockeys", &g.Jockeys, MaxRunners+MaxPlayers, 2*MaxRunners, func(j *Jockey) {
		c.Row("jockey", name(&j.Name), count(&j.Rides), count(&j.Wins), g.owner(&j.RetainedBy),
			savefile.Int(&j.form, minForm, maxForm), savefile.Int(&j.skill, 0, maxSkill))
	})
	savefile.List(c, "horses", &g.Horses, horsesInTraining, horsesInTraining, func(h *Horse) { g.horseLayout(c, h) })
	savefile.List(c, "lots", &g.ForSale, 0, maxLots, func(h *int) { c.Row("lot", horse(h)) })
	savefile.List(c, "meeting", &g.Meeting, RacesAMeeting, RacesAMeeting, func(f *Fixture) {
		c.Row("race", furlongs(&f.Furlongs), going(&f.Going), sum(&f.Prize))
		savefile.List(c, "entries", &f.Entries, MinRunners, MaxRunners, func(h *int) { c.Row("entry", horse(h)) })
	})
	g.raceLayout(c)
}

func (g *Game) horseLayout(c *savefile.Codec, h *Horse) {
	age := savefile.Int(&h.Age, youngest, oldest)
	c.Row("horse", name(&h.Name), name(&h.Trainer), age, weight(&h.Weight), g.owner(&h.Owner), sum(&h.Paid))
	c.Row("career", count(&h.Runs), count(&h.Wins), sum(&h.PrizeMoney), count(&h.rested), rating(&h.mark))
	c.Row("nature", rating(&h.class), furlongs(&h.trip), going(&h.ground))
	savefile.List(c, "form", &h.Form, 0, FormLines, func(o *Outing) {
		c.Row("ran", name(&o.Venue), furlongs(&o.Furlongs), going(&o.Going), weight(&o.Weight), savefile.Noted(&o.Odds),
			name(&o.Jockey), savefile.Int(&o.Place, 1, MaxRunners), savefile.Int(&o.Runners, MinRunners, MaxRunners))
	})
}

func (g *Game) raceLayout(c *savefile.Codec) {
	savefile.List(c, "card", &g.Card, MinRunners, MaxRunners, func(r *Runner) {
		jockey := index(&r.Jockey, len(g.Jockeys))
		c.Row("runner", horse(&r.Horse), jockey, weight(&r.Weight), savefile.Noted(&r.Odds), savefile.Flag(&r.Hired))
	})
	runners := len(g.Card)
	for i := range g.Players {
		b := &g.Players[i].Bet
		kind, stake := savefile.Choice(&b.Kind, betNames...), savefile.Int(&b.Stake, 0, MaxStake)
		c.Row("bet", kind, index(&b.First, runners), index(&b.Second, runners), stake)
		c.Row("tips", savefile.Int(&g.Players[i].Tips, 0, MaxRunners))
	}
	if g.Phase == Betting {
		runners = 0
	}
	savefile.List(c, "finish", &g.Finish, runners, runners, func(stall *int) { c.Row("stall", index(stall, runners)) })
	c.Require(len(slices.Compact(slices.Sorted(slices.Values(g.Finish)))) == len(g.Finish), "a horse finishes twice")
	savefile.List(c, "account", &g.Account, 0, MaxPlayers*(2*MaxHorses+2), func(item *Item) {
		c.Row("item", index(&item.Player, len(g.Players)), signed(&item.Sum), savefile.Text(&item.Text, 60))
	})
}
