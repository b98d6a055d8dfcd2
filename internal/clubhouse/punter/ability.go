package punter

// points measure a horse's ability, from zero for an average one. The race
// engine adds luck.
type points int

// What each thing is worth, in points.
const (
	classReach = 160 // the best and worst horses, either side of the average
	markError  = 40  // how far a newcomer's reputation may be from its class

	perFurlong = 17  // away from the horse's best distance,
	worstTrip  = 110 // up to this
	perGoing   = 16  // a step away from its favourite going
	perYear    = 12  // of age over four
	perPound   = 4   // carried
	bestDraw   = 30  // either side of the middle, at five furlongs
	topJockey  = 70  // over the worst
)

// Going is the state of the turf.
type Going int

// The goings, wettest first.
const (
	Heavy Going = iota
	Soft
	Firm
	Baked // which the card calls Hard
)

var goingNames = []string{"Heavy", "Soft", "Firm", "Hard"}

func (g Going) String() string { return goingNames[g] }

// A Bias says which stalls the draw favours.
type Bias int

// The biases.
const (
	NoBias Bias = iota
	LowBest
	HighBest
)

var biasNames = []string{"none", "low", "high"}

func (b Bias) String() string { return [...]string{"No effect", "Low best", "High best"}[b] }

// longestDrawn is the longest race, in furlongs, in which the draw matters.
const longestDrawn = 8

// Draw returns the advantage of the draw in the current race.
func (g *Game) Draw() Bias {
	switch race := g.Race(); {
	case race.Furlongs > longestDrawn:
		return NoBias
	case race.Going <= Soft:
		return g.Venue().soft
	}
	return g.Venue().fast
}

// drawPoints falls evenly across the stalls, and by half from five furlongs
// to eight.
func (g *Game) drawPoints(stall int) points {
	last := len(g.Card) - 1
	low := points(bestDraw * (last - 2*stall) * (11 - g.Race().Furlongs) / (6 * last))
	switch g.Draw() {
	case LowBest:
		return low
	case HighBest:
		return -low
	}
	return 0
}

func tripPoints(best, furlongs int) points {
	return -points(min(perFurlong*max(best-furlongs, furlongs-best), worstTrip))
}

func goingPoints(best, going Going) points { return -points(perGoing * max(best-going, going-best)) }

func agePoints(age int) points { return -points(perYear * max(0, age-4)) }

func weightPoints(w Weight) points { return points(perPound * (9*14 - w)) }

func jockeyPoints(skill int) points { return points(topJockey * skill / maxSkill) }

// plainPoints are those that anybody can read from the card.
func (g *Game) plainPoints(stall int) points {
	h := g.Horse(stall)
	return agePoints(h.Age) + weightPoints(g.Card[stall].Weight) + g.drawPoints(stall)
}

// publicRating is a runner's reputation. It takes in results, but not the
// distances and going on which they were got.
func (g *Game) publicRating(stall int) points {
	return g.Horse(stall).mark + g.plainPoints(stall) + jockeyPoints(g.Jockey(stall).reputation())
}

// pricedRating is the bookmaker's view: the public one, moved towards the truth
// by his insight.
func (g *Game) pricedRating(stall int) points {
	public := g.publicRating(stall)
	truth := g.horseRating(stall) + jockeyPoints(g.Jockey(stall).reputation())
	return public + (truth-public)*g.Level.insight()/100
}

// horseRating is the truth about a runner, leaving aside its jockey.
func (g *Game) horseRating(stall int) points {
	h, race := g.Horse(stall), g.Race()
	return h.class + g.plainPoints(stall) + tripPoints(h.trip, race.Furlongs) + goingPoints(h.ground, race.Going)
}
