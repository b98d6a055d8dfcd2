package stewards

import (
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/clubhouse/bookie"
)

const (
	// Margin is the percentage by which the bookmaker's odds are too short.
	Margin = 5

	// TooClose is the gap that the judge cannot split. About one race in
	// eight ends within it.
	TooClose race.Distance = 3

	sixteenths   = 12
	abilityReach = 38   // either side of par
	trials       = 1500 // that the bookmaker runs to find his odds
)

// A Runner is a line of the race card.
type Runner struct {
	Name string
	Odds bookie.Odds

	ability int
}

// A Verdict is how a race ended.
type Verdict struct {
	Winner int
	Photo  []int // the horses that crossed the line together; none if there was no enquiry

	// If the enquiry found that a jockey mistreated a horse, Whipped is that
	// horse, and Fined is its owner, if any.
	Whipped, Fined int
	Fine           money.Cents
}

// openRace draws up and prices the card. The news comes after, so the odds do not allow for it.
func (g *Game) openRace() {
	names, rng := g.random(0, forNames), g.random(g.Race, forCard)
	for stable := range g.Card {
		// Every horse in a stable has a run before any has a second.
		list := g.Names.of(stable)
		order := names.Perm(len(list))
		g.Card[stable] = Runner{
			Name:    list[order[(g.Race-1)%len(list)]],
			ability: race.Par - abilityReach + rng.IntN(2*abilityReach+1),
		}
	}
	wins := make([]int, Stables)
	for _, finish := range bookie.Must(race.Trials(g.setup(), rng.Uint64(), trials)) {
		wins[finish[0]-1]++
	}
	for stable, odds := range bookie.Book(wins, Margin) {
		g.Card[stable].Odds = odds
	}
	for i := range g.Players {
		g.Players[i].Horse, g.Players[i].Stake = 0, 0
	}
	g.Verdict, g.Phase = Verdict{}, News
	g.makeNews()
	if len(g.News) == 0 {
		g.Continue()
	}
}

func (g *Game) setup() race.Setup {
	setup := race.Setup{Course: race.Course{Straightaway: true}, Sixteenths: sixteenths, KeepLanes: true}
	for i, r := range g.Card {
		setup.Runners = append(setup.Runners, race.Runner{Post: i + 1, Ability: []int{r.ability}, Stretch: r.ability})
	}
	return setup
}

// Run runs the race and settles it, so the result is a fact before anybody sees
// the start. It returns the frames to show, from the gate to the photograph.
func (g *Game) Run() ([]race.Frame, error) {
	if g.Phase != Off {
		return nil, errNotNow
	}
	rng := g.random(g.Race, forRunning)
	r := bookie.Must(race.New(g.setup(), rng.Uint64()))
	frames := []race.Frame{r.Frame()}
	for !r.Done() {
		r.Move(nil)
		frames = append(frames, r.Frame())
	}
	g.settle(g.judge(r.Result(), rng.IntN))
	return frames, nil
}

// judge names the winner, by lot if it is too close to call. One enquiry in
// three also finds fault with a jockey. draw returns a number below its argument.
func (g *Game) judge(result race.Result, draw func(int) int) Verdict {
	var photo, owned []int
	for _, f := range result.Order {
		if f.Behind > TooClose {
			break
		}
		photo = append(photo, f.Post-1)
		if g.Owner(f.Post-1) != None {
			owned = append(owned, f.Post-1)
		}
	}
	v := Verdict{Winner: photo[0], Whipped: None, Fined: None}
	if len(photo) == 1 {
		return v
	}
	v.Photo, v.Winner = photo, photo[draw(len(photo))]
	switch {
	case draw(3) != 0:
	case len(owned) == 0:
		v.Whipped = photo[draw(len(photo))]
	default:
		v.Whipped = owned[draw(len(owned))]
		v.Fined = g.Owner(v.Whipped)
		v.Fine = money.Cents(1+draw(4)) * 250 * bookie.Pound
	}
	return v
}

// settle pays the bets before it takes any fine.
func (g *Game) settle(v Verdict) {
	g.Verdict, g.Phase = v, Result
	g.Wins[v.Winner]++
	for i := range g.Players {
		g.Players[i].Cash += g.Players[i].Stake + g.Profit(i)
	}
	if v.Fined != None {
		owner := &g.Players[v.Fined]
		g.Verdict.Fine = min(v.Fine, owner.Cash)
		owner.Cash -= g.Verdict.Fine
	}
	g.declareBankrupts()
}

// Profit is what a player's bet won on the race just run, or less than nothing
// if it lost.
func (g *Game) Profit(player int) money.Cents {
	p := g.Players[player]
	if p.Horse != g.Verdict.Winner {
		return -p.Stake
	}
	return g.Card[p.Horse].Odds.Returns(p.Stake) - p.Stake
}
