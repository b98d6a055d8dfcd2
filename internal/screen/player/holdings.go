package player

import (
	"time"

	"hhr/engine/money"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/report/recap"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/market"
)

// staleAfter is how long a remote screen goes on with what it last looked up,
// while only other people's bets are changing the view. Without it, ten
// thousand screens would query the office at every change.
const staleAfter = 3 * time.Second

// shownHorses is how many of the stable the home screen has room for.
const shownHorses = 4

// holdings are the player's private affairs, as last looked up.
type holdings struct {
	view *game.View
	at   time.Time

	owner   game.Owner
	plans   []game.Prospects // of the first few horses
	free    money.Cents
	tickets int
	claim   int
	offers  market.OfferNews
	gift    game.Line // or loan, lately received
	lost    game.ForcedSale
	won     money.Cents // by their tickets on the last race
	unread  []game.Item
	guest   guest // at a race night

	// Where time passes.
	trainees []entries.Trainee // the first few
	hints    []trainer.Hint
	bills    bills
	latest   []game.Item // in a career, read or not

	// In a league.
	lodged  []game.Lodged
	held    money.Cents
	arrears game.DebtDue
	orders  []riding.Plan // of the same horses as plans
}

func (h *holdings) forget() { h.view = nil }

// sameStep reports whether two views differ by no more than routine business.
func sameStep(a, b *game.View) bool {
	return a.AtHand() == b.AtHand() && a.Phase == b.Phase && a.Gone == b.Gone && a.Night == b.Night
}

func (p *player) holdings(v *game.View) *holdings {
	h := &p.mine
	age := p.C.Now().Sub(h.at)
	switch {
	case h.view == v:
		return h
	case h.view != nil && v.Players > smallTrack && sameStep(h.view, v) && age < staleAfter:
		p.C.WakeIn(staleAfter - age)
		return h
	}
	me, offers := p.Me(), h.offers
	if h.view == nil || h.view.OfferMark != v.OfferMark {
		offers = market.CheckOffers(p.Session)
	}
	was := *h
	*h = holdings{view: v, at: p.C.Now(), offers: offers}
	_ = p.Office.Look(func(q game.Query) { // it fails only as the track closes
		h.owner, _ = q.Owner(me)
		if v.Night != nil {
			h.guest = lookUpGuest(q, &h.owner)
		}
		for _, horse := range h.owner.Stable[:min(len(h.owner.Stable), shownHorses)] {
			h.plans = append(h.plans, q.Prospects(horse.ID))
			h.orders = append(h.orders, q.Orders(horse.ID))
		}
		if v.Time != nil {
			h.lookUpTimed(q, &was, p.inCareer(v))
		}
		h.gift, h.lost, h.unread = q.RecentGift(), q.ForcedSale(), q.UnreadItems()
		h.lodged, h.held = q.Lodged(), q.Held()
		h.arrears, _ = q.Arrears()
		h.free, h.claim, h.tickets = q.Available(), q.Claim(), q.Tickets(me, 0, 0).Total
		for _, t := range q.Winners(me, 0, 2*game.MaxTicketsEach).Items {
			h.won += t.Worth
		}
	})
	return h
}

// lookUpTimed asks the trainer, which is slow. So outside a career it does not ask again during the same step.
func (h *holdings) lookUpTimed(q game.Query, was *holdings, career bool) {
	const newsKept = 10
	if !career && was.view != nil && sameStep(was.view, h.view) && was.owner.Cash == h.owner.Cash {
		h.trainees, h.hints = was.trainees, was.hints
		return
	}
	h.trainees = entries.Trainees(q, h.owner, 0, careerHorses).Items
	h.hints = trainer.Hints(q, h.owner.Player.Tag)
	if career {
		all := recap.Recap{News: q.News()}.All()
		h.bills, h.latest = lookUpBills(q, h.owner), all[max(len(all)-newsKept, 0):]
	}
}

// smallTrack is the most players for whom every change is looked up at once.
const smallTrack = 100
