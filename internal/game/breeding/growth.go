package breeding

import (
	"math/rand/v2"

	"hhr/engine"
	"hhr/internal/game/shape"
)

// An Age is in tenths of a year, which is one for each meet.
type Age int

// The ages that matter.
const (
	Year      Age = 10
	FirstRace     = 2 * Year
	usualPeak Age = 45
)

// maturity is a horse's class, in thousandths of its peak, by its age less the age of that peak.
var maturity = curve{
	{-30, 230}, {-25, 310}, {-20, 430}, {-15, 600}, {-10, 790}, {-5, 940}, {0, 1000},
	{10, 950}, {20, 850}, {30, 730}, {40, 610}, {50, 500}, {60, 400},
}

// PeakAge is the age at which the horse is at its best.
func (g Genes) PeakAge() Age {
	const widest, perDeviation = 7, 3
	return usualPeak + min(max(Age(g.Late.Has()*perDeviation/1000), -widest), widest)
}

// LikelyPeak returns the best class of a horse that has some class at some age, if it matures as most do.
func LikelyPeak(class engine.Class, age Age) engine.Class {
	return min(class*1000/engine.Class(maturity.at(int(age-usualPeak))), engine.MaxClass)
}

// A Growth is how far a horse has come.
type Growth struct {
	Age    Age
	Starts int
}

// shown is the percentage of the horse's own ability that has come out. For the rest, it runs to its pedigree.
func (g Growth) shown() Score {
	const atFirst, perMeet, perStart = 45, 2, 12
	return Score(min(atFirst+perMeet*int(g.Age-FirstRace)+perStart*g.Starts, 100))
}

// What a standard deviation of a trait is worth, in tenths of a point.
const (
	heartTenths = 50
	speedTenths = 120 // between st and str
)

// mostHeart is all the heart that tells. A horse with more would be odds-on wherever it ran.
const mostHeart Score = 1000

// usualRating is the mean rating of a class, in tenths of a point.
var usualRating = curve{
	{100, 859}, {200, 884}, {400, 909}, {800, 934}, {1_600, 959}, {3_200, 984}, {6_400, 1009},
	{12_800, 1034}, {25_600, 1059}, {51_200, 1084}, {102_400, 1109}, {819_200, 1184},
}

// stays is the distance that a horse's endurance gives it, in tenths of a furlong.
var stays = curve{{-1800, 50}, {-1000, 60}, {-350, 70}, {200, 80}, {1100, 90}}

// As in the starting Register, quick starters tend not to stay, good horses tend to, and the best nearly all do.
const ofStamina, ofSpeed = 80, -45 // percentages

var ofTalent = curve{{-1500, -500}, {0, -300}, {500, 0}, {1000, 900}, {1500, 2000}}

func (g Genes) endurance() Score {
	return (ofStamina*g.Stamina.Has()+ofSpeed*g.Speed.Has())/100 + Score(ofTalent.at(int(g.Talent.Has())))
}

// Stays is the furlongs that the horse runs before it begins to stop.
func (g Genes) Stays() int { return (stays.at(int(g.endurance())) + 5) / 10 }

// staminaFor returns the stamina with which the horse would stay some furlongs.
func (g Genes) staminaFor(furlongs int) Score {
	g.Stamina = Trait{}
	return (Score(stays.inverse().at(10*furlongs)) - g.endurance()) * 100 / ofStamina
}

// usualLean is a little over the starting Register's. With fewer quick starters, bred fields finish too close.
const usualLean = 5

// Lean is the points by which the horse's st beats its str.
func (g Genes) Lean() int { return usualLean + int(g.Speed.Has())*speedTenths/10_000 }

// A Nature is all that decides how a horse grows.
type Nature struct {
	Genes
	Promise Score // the talent that its pedigree led people to expect
	Scale   Scale
}

// at returns the class, and the mean rating in tenths of a point, that the horse would have if no race had moved them.
func (n Nature) at(g Growth) (engine.Class, int) {
	talent := n.Promise + (n.Talent.Has()-n.Promise)*g.shown()/100
	class := n.Scale.Peak(talent) * engine.Class(maturity.at(int(g.Age-n.PeakAge()))) / 1000
	class = max(class, engine.MinClass)
	heart := min(n.Heart.Has(), mostHeart)
	return class, usualRating.at(int(class)) + int(heart*g.shown()/100)*heartTenths/1000
}

// Grow returns the class that a horse has once it has grown, and the tenths of a point that its ratings gain.
// Whatever its races, or an edit, have added to either stays with it.
func (n Nature) Grow(class engine.Class, from, to Growth) (engine.Class, int) {
	oldClass, oldRating := n.at(from)
	newClass, newRating := n.at(to)
	grown := (int64(class)*int64(newClass) + int64(oldClass)/2) / int64(oldClass)
	return engine.Class(min(max(grown, int64(engine.MinClass)), int64(engine.MaxClass))), newRating - oldRating
}

// Debut returns the class and the ratings with which a horse that has never run enters the Register.
func (n Nature) Debut(age Age, chance *rand.Rand) (engine.Class, engine.Ratings) {
	class, tenths := n.at(Growth{Age: age})
	level, lean := (tenths+5)/10, n.Lean()
	figures := engine.Summary{Start: level + lean/2, Middle: level + chance.IntN(7) - 3, Stretch: level + lean/2 - lean}
	s := shape.Shape{Gate: min(max(lean/6+chance.IntN(3)-1, -2), 2), Turn: chance.IntN(3), Stays: n.Stays()}
	return class, s.Ratings(figures)
}
