package punter

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/text/savefile"
)

// The first line of a save names its format and version.
const (
	saveFormat  = "PUNTER"
	saveVersion = 1
)

// Bounds on a save's figures: beyond any real game, and short of overflow.
const (
	maxCount             = 10_000_000
	maxSum   money.Cents = 1e16
)

// Save returns the game as the text of a file.
func (g *Game) Save() []byte { return savefile.Write(saveFormat, saveVersion, g.layout) }

// Load reads what Save wrote.
func Load(text []byte) (*Game, error) {
	g := new(Game)
	if err := savefile.Read(text, saveFormat, saveVersion, g.layout); err != nil {
		return nil, err
	}
	return g, nil
}

func count(p *int) savefile.Field        { return savefile.Int(p, 0, maxCount) }
func sum(p *money.Cents) savefile.Field  { return savefile.Int(p, 0, maxSum) }
func name(p *string) savefile.Field      { return savefile.Text(p, 15) }
func weight(p *Weight) savefile.Field    { return savefile.Int(p, MinWeight, MaxWeight) }
func going(p *Going) savefile.Field      { return savefile.Choice(p, goingNames...) }
func furlongs(p *int) savefile.Field     { return savefile.Int(p, MinFurlongs, MaxFurlongs) }
func rating(p *points) savefile.Field    { return savefile.Int(p, -topStanding, topStanding) }
func index(p *int, n int) savefile.Field { return savefile.Int(p, 0, n-1) }

func (g *Game) owner(p *int) savefile.Field { return savefile.Int(p, Nobody, len(g.Players)-1) }

func (g *Game) layout(s *savefile.Sheet) {
	s.Row("game", savefile.Choice(&g.Level, levelNames...), savefile.Choice(&g.Goal, "seasons", "richest", "million", "survival"), savefile.Seed(&g.seed))
	s.Row("at", count(&g.Raced), savefile.Choice(&g.Phase, "betting", "weighed-in", "season-over", "game-over"))
	savefile.List(s, "players", &g.Players, 1, MaxPlayers, func(p *Player) {
		s.Row("player", savefile.Text(&p.Name, NameWidth), sum(&p.Cash), savefile.Int(&p.Opening, -maxSum, maxSum), savefile.Flag(&p.Out))
		s.Row("loan", sum(&p.Loan.Owed), savefile.Int(&p.Loan.Races, 0, LoanRaces))
		s.Require((p.Loan.Owed == 0) == (p.Loan.Races == 0), "the loan and its term disagree")
	})
	s.Row("turn", index(&g.Turn, len(g.Players)))
	savefile.List(s, "jockeys", &g.Jockeys, MaxRunners+MaxPlayers, 2*MaxRunners, func(j *Jockey) {
		s.Row("jockey", name(&j.Name), count(&j.Rides), count(&j.Wins), g.owner(&j.RetainedBy),
			savefile.Int(&j.form, minForm, maxForm), savefile.Int(&j.skill, 0, maxSkill))
	})
	savefile.List(s, "horses", &g.Horses, horsesInTraining, horsesInTraining, func(h *Horse) { g.horseLayout(s, h) })
	savefile.List(s, "lots", &g.ForSale, 0, maxLots, func(h *int) { s.Row("lot", index(h, len(g.Horses))) })
	savefile.List(s, "meeting", &g.Meeting, RacesAMeeting, RacesAMeeting, func(f *Fixture) {
		s.Row("race", furlongs(&f.Furlongs), going(&f.Going), sum(&f.Prize))
		savefile.List(s, "entries", &f.Entries, MinRunners, MaxRunners, func(h *int) { s.Row("entry", index(h, len(g.Horses))) })
	})
	g.raceLayout(s)
}

func (g *Game) horseLayout(s *savefile.Sheet, h *Horse) {
	s.Row("horse", name(&h.Name), name(&h.Trainer), savefile.Int(&h.Age, youngest, oldest), weight(&h.Weight), g.owner(&h.Owner), sum(&h.Paid))
	s.Row("career", count(&h.Runs), count(&h.Wins), sum(&h.PrizeMoney), count(&h.rested), rating(&h.mark))
	s.Row("nature", rating(&h.class), furlongs(&h.trip), going(&h.ground))
	savefile.List(s, "form", &h.Form, 0, FormLines, func(o *Outing) {
		s.Row("ran", name(&o.Venue), furlongs(&o.Furlongs), going(&o.Going), weight(&o.Weight), savefile.Noted(&o.Odds),
			name(&o.Jockey), savefile.Int(&o.Place, 1, MaxRunners), savefile.Int(&o.Runners, MinRunners, MaxRunners))
	})
}

func (g *Game) raceLayout(s *savefile.Sheet) {
	savefile.List(s, "card", &g.Card, MinRunners, MaxRunners, func(r *Runner) {
		s.Row("runner", index(&r.Horse, len(g.Horses)), index(&r.Jockey, len(g.Jockeys)), weight(&r.Weight), savefile.Noted(&r.Odds), savefile.Flag(&r.Hired))
	})
	runners := len(g.Card)
	for i := range g.Players {
		b := &g.Players[i].Bet
		s.Row("bet", savefile.Choice(&b.Kind, betNames...), index(&b.First, runners), index(&b.Second, runners), savefile.Int(&b.Stake, 0, MaxStake))
		s.Row("tips", savefile.Int(&g.Players[i].Tips, 0, MaxRunners))
	}
	if g.Phase == Betting {
		runners = 0
	}
	savefile.List(s, "finish", &g.Finish, runners, runners, func(stall *int) { s.Row("stall", index(stall, runners)) })
	s.Require(len(slices.Compact(slices.Sorted(slices.Values(g.Finish)))) == len(g.Finish), "a horse finishes twice")
	savefile.List(s, "account", &g.Account, 0, MaxPlayers*(2*MaxHorses+2), func(item *Item) {
		s.Row("item", index(&item.Player, len(g.Players)), savefile.Int(&item.Sum, -maxSum, maxSum), savefile.Text(&item.Text, 60))
	})
}
