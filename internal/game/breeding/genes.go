package breeding

import (
	"math/rand/v2"

	"hhr/engine"
	"hhr/internal/game/shape"
)

// Genes are what a horse is born with. No player ever sees them.
type Genes struct {
	Talent  Trait `json:"talent"`  // decides its class
	Heart   Trait `json:"heart"`   // by how much its ratings beat those of its class
	Speed   Trait `json:"speed"`   // early, as against late
	Stamina Trait `json:"stamina"` // has most to do with its distance
	Late    Trait `json:"late"`    // in maturing
}

// A Trait is what a horse has of one quality, and what it passes on to its foals.
type Trait [2]Score

// Has is the horse's own score.
func (t Trait) Has() Score { return t[0] }

// Passes is its breeding value: a foal gets the mean of its parents', give or take.
func (t Trait) Passes() Score { return t[1] }

// A heredity says how strongly a trait is inherited. With h for its heritability:
type heredity struct {
	percent Score // h
	unseen  Score // the deviation of what a horse passes on, given what it has: at most the root of h(1-h)
	sibling Score // of what full brothers and sisters pass on: at most the root of h/2
	nurture Score // of what a horse has, given what it passes on: at least the root of 1-h
}

// The Track breeds from its very best and from some of its worst, which spreads talent
// further in each generation. So its siblings differ less, and h stays where it began.
var (
	ability = heredity{percent: 38, unseen: 300, sibling: 274, nurture: 900}
	build   = heredity{percent: 70, unseen: 458, sibling: 592, nurture: 548}
	wind    = heredity{percent: 90, unseen: 300, sibling: 671, nurture: 316}
)

// found returns the trait of a horse whose parents are unknown.
func (h heredity) found(has Score, chance *rand.Rand) Trait {
	return Trait{has, has*h.percent/100 + normal(h.unseen, chance)}
}

func (h heredity) inherit(expected Score, chance *rand.Rand) Trait {
	passes := expected + normal(h.sibling, chance)
	return Trait{passes + normal(h.nurture, chance), passes}
}

func mean(sire, dam Trait) Score { return (sire.Passes() + dam.Passes()) / 2 }

// tempered is their mean, drawn a little towards the breed's. With so few sires, the breed would drift without it.
func tempered(sire, dam Trait) Score { return mean(sire, dam) * 90 / 100 }

// Expected is the talent that two parents pass on, before it is set against the standard.
func Expected(sire, dam Genes) Score { return mean(sire.Talent, dam.Talent) }

// Foal returns the genes of a foal. The standard is the mean that is [Expected] of the Track's
// own matings. Class is relative, so without it the choice of good sires would inflate every crop.
func Foal(sire, dam Genes, standard Score, chance *rand.Rand) Genes {
	return Genes{
		Talent:  ability.inherit(Expected(sire, dam)-standard, chance),
		Heart:   ability.inherit(tempered(sire.Heart, dam.Heart), chance),
		Speed:   build.inherit(tempered(sire.Speed, dam.Speed), chance),
		Stamina: wind.inherit(mean(sire.Stamina, dam.Stamina), chance),
		Late:    build.inherit(tempered(sire.Late, dam.Late), chance),
	}
}

// AnyTalent draws the talent of a horse picked at random.
func AnyTalent(chance *rand.Rand) Score { return normal(1000, chance) }

// Invent returns the genes of a horse that has no parents and has never run.
func Invent(talent Score, chance *rand.Rand) Genes {
	return Genes{
		Talent:  ability.found(talent, chance),
		Heart:   ability.found(normal(1000, chance), chance),
		Speed:   build.found(normal(1000, chance), chance),
		Stamina: wind.found(normal(1000, chance), chance),
		Late:    build.found(normal(1000, chance), chance),
	}
}

// Found returns genes that fit a horse of some age that is in the Register already.
func (s Scale) Found(h engine.Horse, age Age, chance *rand.Rand) Genes {
	figures := h.Ratings.Summary()
	level := 10 * (figures.Start + figures.Middle + figures.Stretch) / 3
	g := Genes{
		Talent: ability.found(s.Talent(LikelyPeak(h.Class, age)), chance),
		Heart:  ability.found(Score(1000*(level-usualRating.at(int(h.Class)))/heartTenths), chance),
		Speed:  build.found(Score(10_000*(figures.Start-figures.Stretch-usualLean)/speedTenths), chance),
		Late:   build.found(normal(1000, chance), chance),
	}
	g.Stamina = wind.found(g.staminaFor(shape.Of(h.Ratings).Stays), chance)
	return g
}

// What the best and the least of the old greats pass on. Each is a far better sire than his class would say.
const bestGreat, leastGreat Score = 2000, 1400

// AsGreat returns the genes of the ith of n old greats, counted from 0 and the best first.
func (g Genes) AsGreat(i, n int) Genes {
	g.Talent = Trait{g.Talent.Has(), bestGreat - (bestGreat-leastGreat)*Score(i)/Score(max(n-1, 1))}
	return g
}

// AsProven returns the genes of a horse whose foals have raced, and have borne out its own class.
// The Track's first stock is taken to be such, so that the first crops vary as much as later ones.
func (g Genes) AsProven() Genes {
	const passed = 50 // percent
	g.Talent = Trait{g.Talent.Has(), g.Talent.Has() * passed / 100}
	return g
}

// Merit is what the public takes a horse to pass on, from the promise of its pedigree and the talent that it showed.
func Merit(promise, showed Score) Score {
	const credited = 22 // percent, which is less than h since the pedigree has told some of it
	return promise + (showed-promise)*credited/100
}

// Promise is the talent to expect of a foal, from its parents' merits and the mean merit of the Track's matings.
func Promise(sire, dam, par Score) Score {
	const borneOut = 92 // percent: racing draws every horse's class a little towards its rivals'
	return ((sire+dam)/2 - par) * borneOut / 100
}

// MaxLooks is the best mark for a young horse's looks. The worst is 1.
const MaxLooks = 5

// lookStep is the talent that a mark for looks is worth, on average.
const lookStep Score = 200

// Looks marks a foal as a good judge would, who is often wrong.
func (g Genes) Looks(promise Score, chance *rand.Rand) int {
	seen := (g.Talent.Has()-promise)/4 + normal(1000, chance)
	return min(max(int(seen+3500)/1000, 1), MaxLooks)
}

// WithLooks returns the talent to expect of a young horse, once it has been seen.
func WithLooks(promise Score, looks int) Score { return promise + lookStep*Score(looks-(1+MaxLooks)/2) }

// firstPeak is about the class that the first horse of a career should reach.
const firstPeak engine.Class = 2_000

// FirstHorse returns the nature of the horse that a career starts with: a cheap one, but a trier.
func (s Scale) FirstHorse(chance *rand.Rand) Nature {
	const doubt = 60
	promise := s.Talent(firstPeak)
	genes := Invent(promise+normal(doubt, chance), chance)
	genes.Late = build.found(0, chance) // or she might start far cheaper, or dearer, than her licence's races
	genes.Heart = ability.found(mostHeart, chance)
	return Nature{genes, promise, s}
}
