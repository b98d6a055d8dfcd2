package owner

import (
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
)

// How a rival looks ahead where time passes.
const (
	horizon    = 10 // the meets for which it expects to keep a horse
	startShare = 55 // the percentage of meets at which a horse runs, given its rests
	restShare  = 80 // the percentage of a usual start's profit that a tired horse must make, or it is rested

	grownAge  = 4 // until which a horse is sure to improve
	fadingAge = 6
)

// classIn returns the class that a horse should have in some meets, if it matures as most do.
func (d *decider) classIn(h *engine.Horse, meets int) engine.Class {
	r, ok := d.Time.Racer(h.ID)
	if !ok {
		return h.Class
	}
	const sample = 10_000 // any class would do
	age := d.Time.ExactAge(r)
	now, then := breeding.LikelyPeak(sample, age), breeding.LikelyPeak(sample, age+breeding.Age(meets))
	return engine.Class(int64(h.Class) * int64(now) / int64(then))
}

// growth is what a horse should gain in value at each meet. It is negative for one that is fading.
func (d *decider) growth(h *engine.Horse) money.Cents {
	return (valueOf(d.classIn(h, horizon)) - h.Value()) / horizon
}

func valueOf(c engine.Class) money.Cents { return engine.Horse{Class: c}.Value() }

// markup is what is lost by buying a horse from the Track and cashing it in.
func (d *decider) markup(h *engine.Horse) money.Cents {
	return d.Time.Asking(*h) - h.Value() + engine.Commission(h.Value())
}

// cherishes reports whether a horse's best is yet to come, or it is one of the rival's own breeding in its prime.
// Such a horse is neither cashed in nor risked in a claiming race.
func (d *decider) cherishes(h *engine.Horse) bool {
	age := d.Time.Age(h.ID)
	if age == 0 || h.Owner != d.tag {
		return false
	}
	return age < grownAge || age < fadingAge && d.isHope(h)
}

// onTheDay returns a horse with the ratings that its tiredness leaves it.
func (d *decider) onTheDay(h *engine.Horse) *engine.Horse {
	points := d.Tired[h.ID]
	if points == 0 {
		return h
	}
	tired := *h
	for i := range tired.Ratings {
		tired.Ratings[i] -= int16(10 * points)
	}
	return &tired
}

// rests reports whether a horse is better rested than run for some profit.
func (d *decider) rests(h *engine.Horse, profit money.Cents) bool {
	left := d.meetsLeft()
	switch {
	case d.Time == nil, left == 0: // the winter will rest it
		return false
	case left == 1 && d.aimsAtClassic(h):
		return true
	}
	return d.Tired[h.ID] > 0 && profit < d.startProfit(h).Percent(restShare)
}

// endsSeason reports whether the race at hand is the last of a year.
func (d *decider) endsSeason() bool { return d.meetsLeft() == 0 && d.Race == len(d.Card) }

// meetsLeft counts those of the season after this one.
func (d *decider) meetsLeft() int {
	_, place := game.SeasonOf(d.Meet)
	return game.SeasonMeets - place
}
