package page

import (
	"slices"

	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/recap"
)

// business is what a player must answer before the day goes on.
type business struct {
	Debt    *debt
	Arrears string // for a league's feed
	Offers  []offer
}

type debt struct {
	Owed  string
	Clock clock
	Sell  []button
}

type offer struct {
	No              int
	Words, Notes    string
	Lapses          clock // in a league
	Accept, Decline button
}

func (v *visit) business() (b business) {
	if !v.plays() {
		return b
	}
	if due, owing := v.user.Debt(); owing {
		b.Debt = v.debt(due)
	}
	if v.now.League != nil {
		b.Arrears = recap.Recap{View: v.now.View, Arrears: get(v, v.user.Arrears)}.Owing()
	}
	const most = 3
	for _, o := range get(v, v.user.Offers) {
		if o.ToAnswer && len(b.Offers) < most {
			no := fields("offer", itoa(o.No))
			accept := button{ID: "accept-" + itoa(o.No), Text: "Accept", Verb: "accept", Fields: no}
			decline := button{ID: "decline-" + itoa(o.No), Text: "Decline", Verb: "decline", Fields: no}
			b.Offers = append(b.Offers, offer{o.No, o.Words, o.Notes, v.lapseOf(o), accept, decline})
		}
	}
	return b
}

func (v *visit) lapseOf(o verbs.Offer) clock {
	if v.now.League == nil {
		return clock{}
	}
	return v.clock(verbs.Countdown{What: "It lapses in", At: o.Made.Add(v.now.OfferLife)})
}

// debt offers the cheapest few horses for sale. The stable has the rest.
func (v *visit) debt(due game.DebtDue) *debt {
	const most = 4
	d := &debt{Owed: due.Owed.String(), Clock: v.clock(verbs.Countdown{What: "The cheapest goes in", At: due.Deadline})}
	horses := slices.DeleteFunc(get(v, v.user.Stable), func(h verbs.Horse) bool { return !h.Managed })
	slices.SortStableFunc(horses, func(a, b verbs.Horse) int { return int(a.Class - b.Class) })
	for _, h := range horses[:min(len(horses), most)] {
		sell := sellButton(h)
		sell.Fields.Set("debt", "yes")
		d.Sell = append(d.Sell, sell)
	}
	return d
}
