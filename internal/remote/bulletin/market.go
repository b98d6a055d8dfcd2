package bulletin

import (
	"fmt"
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
)

// A market is what a user has been told of horses that change hands.
type market struct {
	lot     game.Auction
	leading bool
	gone    *game.Auction

	draftView *game.View // the last in which the pick was looked up
	pick      game.Pick
	picking   bool

	offerMark int
	offers    map[int]game.OfferStatus // nil before the first look
	debt      time.Time
}

func (r *Reader) tellMarket(m *shown.Moment) {
	r.tellLot(m)
	r.tellDraft(m)
	if r.user.Grant != nil {
		r.tellOffers(m)
		r.tellDebt()
	}
}

func (r *Reader) tellSale(m *shown.Moment) {
	was := r.market.gone
	r.market.gone = m.Gone
	if m.Gone == nil || was != nil && *was == *m.Gone {
		return
	}
	words := r.user.LastLot()
	if words != "" {
		r.add(Sold, "%s", words)
	}
}

func (r *Reader) tellLot(m *shown.Moment) {
	was := r.market
	if m.Auction == nil {
		r.market.lot, r.market.leading = game.Auction{}, false
		return
	}
	if *m.Auction == was.lot {
		return
	}
	lot, err := r.user.Lot()
	if err != nil { // it has just gone
		return
	}
	r.market.lot, r.market.leading = lot.Auction, lot.Leading
	switch {
	case lot.Horse != was.lot.Horse:
		about := fmt.Sprintf("class %d, worth %v", lot.Up.Class, lot.Up.Value())
		if lot.Line != "" {
			about = "at " + lot.Line
		}
		r.add(Lot, "IN THE RING: %s, %s. %s", lot.Up.Name, about, lot.Words)
	case was.leading && !lot.Leading:
		r.add(Outbid, "OUTBID: %s", lot.Words)
	case lot.Calls > was.lot.Calls && lot.Bidder == "":
		r.add(Bidding, "No bid yet. %s", describe.Call(lot.Auction))
	case lot.Calls > was.lot.Calls, lot.Bid != was.lot.Bid && !lot.Leading:
		r.add(Bidding, "%s", lot.Words)
	}
	if lot.Horse == was.lot.Horse && lot.Limit != was.lot.Limit && !m.RingCloses.IsZero() {
		r.add(Bidding, "%s", verbs.Countdown{What: "The ring closes in", At: m.RingCloses}.Sentence(r.now()))
	}
}

func (r *Reader) tellDraft(m *shown.Moment) {
	if m.Night == nil || m.Night.Sharing != game.Drafting {
		r.market.pick, r.market.picking, r.market.draftView = game.Pick{}, false, nil
		return
	}
	if m.View == r.market.draftView {
		return
	}
	r.market.draftView = m.View
	draft, err := r.user.Draft()
	if err != nil || draft.Pick == r.market.pick {
		return
	}
	r.market.pick, r.market.picking = draft.Pick, draft.Mine
	if !draft.Mine {
		r.add(Draft, "%s picks for race %d.", draft.Stable, draft.Race)
		return
	}
	lines := []string{fmt.Sprintf("YOUR PICK, for race %d:", draft.Race)}
	for _, runner := range draft.Options {
		lines = append(lines, r.runnerRow(" ", runner, runner.Line))
	}
	r.add(Pick, "%s", strings.Join(lines, "\n"))
}

func (r *Reader) tellOffers(m *shown.Moment) {
	if m.OfferMark == r.market.offerMark {
		return
	}
	offers, err := r.user.Offers()
	if err != nil {
		return
	}
	known := r.market.offers
	r.market.offerMark, r.market.offers = m.OfferMark, map[int]game.OfferStatus{}
	for _, o := range offers {
		r.market.offers[o.No] = o.Status
		switch {
		case known[o.No] == o.Status:
		case o.ToAnswer:
			lapses := o.Lapses(m.View, r.now())
			text := strings.TrimSpace(fmt.Sprintf("OFFER %d: %s.%s %s", o.No, o.Words, o.Notes, lapses))
			r.items = append(r.items, Item{Kind: Offer, Text: text, Offer: o.No})
		case o.Status == game.Void && known != nil:
			r.add(Deal, "Offer %d is void, since %s.", o.No, o.Why)
		case o.Status != game.Waiting && known != nil && o.By == game.As(r.user.Tag()):
			r.tellDeal(o.Offer)
		}
	}
}

func (r *Reader) tellDeal(o game.Offer) {
	if o.Status == game.Struck {
		r.add(Deal, "Offer %d is %s: %s.", o.No, o.Status, o.Words)
	} else {
		r.add(Deal, "Offer %d is %s, and nothing changes hands.", o.No, o.Status)
	}
}

func (r *Reader) tellDebt() {
	debt, owing := r.user.Debt()
	if !owing || debt.Since.Equal(r.market.debt) {
		return
	}
	r.market.debt = debt.Since
	text := fmt.Sprintf("DEBT: you are %v short, and must sell a horse.", debt.Owed)
	if !debt.Deadline.IsZero() {
		text += " " + verbs.Countdown{What: "The cheapest goes in", At: debt.Deadline}.Sentence(r.now())
	}
	r.add(Debt, "%s", text)
}
