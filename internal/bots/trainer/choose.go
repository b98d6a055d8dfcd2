package trainer

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// maxStarters is how many horses the trainer runs in one race, which every house allows.
const maxStarters = 2

// An obstacle keeps a horse out of a race. The higher it is, the nearer the horse came to running.
type obstacle int

const (
	unfit obstacle = iota
	unlicensed
	gone
	claimable
	outclassed
	tooDear
	noObstacle
)

// bestStart returns the race that is worth most to a horse, for a fee of up to some cash. With none, it says why.
func (y *yard) bestStart(h engine.Horse, cash money.Cents) (best start, whyNot string) {
	var nearest obstacle
	for i, option := range y.q.Prospects(h.ID).Options {
		s, in := y.consider(h, i+1, option, cash)
		nearest = max(nearest, in)
		if in == noObstacle && (best.race == 0 || s.worth > best.worth) {
			best = s
		}
	}
	if nearest < gone && y.outgrown(h) {
		return best, "too good for the races of your licence"
	}
	return best, [...]string{
		unfit:      "no race on this card fits",
		unlicensed: "fits only races above your licence",
		gone:       "its races are closed or full",
		claimable:  "could be claimed for too little",
		outclassed: "too little chance to be worth the fee",
		tooDear:    "you cannot spare the fee",
		noObstacle: "",
	}[nearest]
}

func (y *yard) consider(h engine.Horse, race int, option game.Option, cash money.Cents) (start, obstacle) {
	c := y.Card[race-1].Conditions
	open, _ := y.Open(race)
	switch {
	case option.Refusal != "" && c.Admit(h) != nil:
		return start{}, unfit
	case y.Time.MayEnter(y.tag, c) != nil:
		return start{}, unlicensed
	case option.Refusal != "" || !open || y.planned[race] >= maxStarters:
		return start{}, gone
	case y.risksClaim(h, c):
		return start{}, claimable
	}
	s := y.start(h, race, option.Entry.Cost())
	switch {
	case s.net <= 0 && !y.pays(s):
		return s, outclassed
	case s.cost > max(cash, 0), !y.pays(s):
		return s, tooDear
	}
	return s, noObstacle
}

func (y *yard) risksClaim(h engine.Horse, c engine.Conditions) bool {
	return c.Claiming > 0 && c.Claiming < y.Time.Asking(h)
}

// outgrown reports whether a horse's class is over the limit of every race on the card that the licence allows.
func (y *yard) outgrown(h engine.Horse) bool {
	return y.licence.Grade != 0 && !slices.ContainsFunc(y.Card, func(r game.CardRace) bool {
		return y.Time.MayEnter(y.tag, r.Conditions) == nil && (r.High == 0 || h.Class <= r.High)
	})
}
