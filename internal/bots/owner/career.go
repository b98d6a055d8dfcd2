package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/handicap"
	"hhr/internal/game/licence"
)

const (
	// goalBonus is what a win towards its licence's goal is worth to a rival, as a percentage of the purse.
	goalBonus = 100

	// leastReturn is the percentage of its price that a horse must be expected to clear, or it is not bought.
	leastReturn = 10

	// classicTalent is what a horse must show to be aimed at the Classic.
	classicTalent breeding.Score = 800
)

func (a *Analysis) inCareer() bool { return a.Time != nil && a.Time.Career != nil }

// careerBusiness is what there is to think about while entries are open. The computer Marshall posts the
// whole card at once, so the rival plans the meet as it begins, and looks at its stable again as a season ends.
func (d *decider) careerBusiness() []func() game.Command {
	switch {
	case d.Race == 1 || !d.Automatic: // it shops first, since a horse that is entered cannot make way
		return []func() game.Command{d.shop, d.enter, d.cull, d.farm}
	case d.endsSeason():
		return []func() game.Command{d.cull, d.farm}
	}
	return []func() game.Command{d.farm}
}

// goal returns what the rival's licence still asks of it, if anything.
func (d *decider) goal() (licence.Goal, bool) {
	l, ok := d.Time.Licence(d.tag)
	return l.Grade.Terms().Goal, ok && !l.Met()
}

// winBonus is what a win in a race would be worth beyond its purse.
func (d *decider) winBonus(h *engine.Horse, ol *outlook) money.Cents {
	goal, ok := d.goal()
	if !ok {
		return 0
	}
	homeBred := goal.HomeBred && h.Owner == d.tag && d.Time.HomeBred(*h)
	if !goal.Counts(licence.Win{Purse: ol.Purse, HomeBred: homeBred, Classic: ol.classic}) {
		return 0
	}
	return ol.Purse.Percent(goalBonus)
}

// isHope reports whether the rival bred a horse, and it is good enough for whatever the licence asks.
func (d *decider) isHope(h *engine.Horse) bool {
	r, ok := d.Time.Racer(h.ID)
	if !ok || !d.Time.HomeBred(*h) {
		return false
	}
	l, _ := d.Time.Licence(d.tag)
	return l.Grade < licence.Top || d.Time.Showed(r, *h) >= classicTalent
}

func (d *decider) aimsAtClassic(h *engine.Horse) bool {
	goal, ok := d.goal()
	return ok && goal.Classic && d.Time.Age(h.ID) >= grownAge && d.isHope(h)
}

// mayEnter reports whether the rival's licence admits it to a race.
func (d *decider) mayEnter(c *engine.Conditions) bool {
	l, ok := d.Time.Licence(d.tag)
	return !ok || l.Grade.Admits(*c)
}

// mayBuy reports whether the rival's licence has a stall for a horse, and allows its class.
func (d *decider) mayBuy(h *engine.Horse) bool { return d.Time.MayBuy(d.tag, len(d.stable), *h) == nil }

// allRound returns a horse as it is at any distance. In a career it is kept for many
// cards, so it must not be judged by the distances of one. Elsewhere it is returned as it is.
func (d *decider) allRound(h *engine.Horse) *engine.Horse {
	if !d.inCareer() {
		return h
	}
	const furlongs = (engine.MinFurlongs + engine.MaxFurlongs) / 2
	point := handicap.RatingsMerit(engine.Summary{Start: 1, Middle: 1, Stretch: 1}, furlongs)
	level := int((handicap.RatingsMerit(h.Ratings.Summary(), furlongs) + point/2) / point)
	even := *h
	even.Ratings = engine.NewRatings(engine.Summary{Start: level, Middle: level, Stretch: level})
	return &even
}

// often is the percentage of a race's profit that can be counted on at the other meets of a career.
func (d *decider) often(ol *outlook) int {
	switch {
	case !d.inCareer():
	case ol.classic:
		return 50
	case ol.NonWinners || ol.Sexes != "":
		return 70
	}
	return 100
}

// surplus is how much more a horse should bring in, by the horizon, than cashing it in now would.
// A vain rival counts the pleasure of owning it too, and so keeps dear horses that do not pay.
func (d *decider) surplus(h *engine.Horse) money.Cents {
	return horizon * (d.meetProfit(h) + h.Value().Scale(int64(d.vanity), 1000))
}

// outlay is the most that the rival would pay for a horse in a career, if it had some more cash.
func (d *decider) outlay(more money.Cents) money.Cents {
	return min(d.Cash+more-d.reserve(), d.worth().Percent(d.dearest))
}

// bargain returns the horse on offer that should clear most over a price within the limit.
func (d *decider) bargain(limit money.Cents) (best prospect) {
	l, _ := d.Time.Licence(d.tag)
	for _, h := range d.offered() {
		if h.Class > l.Grade.Terms().Class || h.Value() > limit || d.Time.Asking(*h) > limit || d.isTaken(h.ID) {
			continue
		}
		gain := d.surplus(h) - d.markup(h)
		if gain > best.gain && gain > d.Time.Asking(*h).Percent(leastReturn) {
			best = prospect{h, gain}
		}
	}
	return best
}

// isTaken reports whether somebody has asked for a horse, or it has just been through the ring.
func (d *decider) isTaken(id engine.ID) bool {
	asked := slices.ContainsFunc(d.Requests, func(r game.Request) bool { return r.Horse == id })
	return asked || d.Gone != nil && d.Gone.Horse == id
}

// shop fills a stall, or empties one for a much better horse. With the Track's
// margin to earn back, a horse is bought for a season and not for a race.
func (d *decider) shop() game.Command {
	asked := slices.ContainsFunc(d.Requests, func(r game.Request) bool { return r.By == d.tag })
	if asked || !d.MayRequest || !d.isPosted(d.Race) {
		return nil
	}
	l, _ := d.Time.Licence(d.tag)
	free := l.Grade.Terms().Stalls - len(d.stable)
	if free > 0 {
		best := d.bargain(d.outlay(0))
		if best.Horse != nil {
			return game.RequestAuction{Horse: best.ID, For: d.tag}
		}
		return nil
	}
	spare := slices.DeleteFunc(d.dispensable(d.stable), func(h *engine.Horse) bool { return d.busy[h.ID] != 0 })
	poorest, _ := d.poorest(spare)
	if poorest == nil || free < 0 {
		return nil
	}
	// One card says little of the next, so the new horse must look far better.
	if d.bargain(d.outlay(poorest.CashIn())).gain > 2*max(d.surplus(poorest), 0)+poorest.Value().Percent(leastReturn) {
		return d.letGo(poorest)
	}
	return nil
}

// careerLimit is the most that the rival would bid for a horse in a career.
func (d *decider) careerLimit(h *engine.Horse) money.Cents {
	const share = 20 // the percentage of its gain that it will bid away, since there are other horses
	asking, gain := d.Time.Asking(*h), d.surplus(h)-d.markup(h)
	if gain <= asking.Percent(leastReturn) {
		return 0
	}
	excess := asking.Percent(d.random(ofPrice, int(h.ID)+d.today(), d.overbid+1))
	return min(asking+gain.Percent(share)+excess, d.outlay(0)).Floor(money.Dollar)
}
