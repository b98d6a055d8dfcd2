package page

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

// A sealedBid is the form for one of the Track's horses in a league.
type sealedBid struct {
	Horse  engine.ID
	Meet   int
	Most   string
	Least  string // in words
	Races  []raceOption
	Lodged string // the bid that it would replace
	Opened string // when, if that is known
}

// A raceOption is a race that a horse could be entered in, once it is bought.
type raceOption struct {
	Race   int
	Text   string
	Chosen bool
}

// sealedBid fills in the form from the address that was asked for, or else from the bid that is lodged.
func (v *visit) sealedBid(h verbs.Horse, asked url.Values) *sealedBid {
	l := v.now.League
	b := &sealedBid{Horse: h.ID, Meet: v.now.Meet, Most: dollars(h.Asking), Least: verbs.LeastPrice(v.now.View)}
	if !l.Day.Drawn {
		b.Opened = l.Zone.When(l.Day.Closes)
	}
	race, _ := strconv.Atoi(asked.Get("buy"))
	for _, was := range get(v, v.user.Lodged) {
		if was.Kind == game.LodgedBid && was.Horse == h.ID {
			b.Lodged, b.Most, race = was.String(), dollars(was.Max), cmp.Or(race, was.Race)
		}
	}
	b.Most = cmp.Or(limited(asked.Get("most")), b.Most)
	v.place.Set("buy", itoa(race))
	for i, option := range h.Options {
		if option.Refusal == "" && v.now.TakesEntries(i+1) {
			text := fmt.Sprintf("Enter it in race %d, for %v", i+1, option.Entry.Cost())
			if game.AtRisk(v.now.Card[i].Conditions, h.Horse) {
				text = fmt.Sprintf("Race %d, for %v: %s of a claim", i+1, option.Entry.Cost(), describe.AtRisk)
			}
			b.Races = append(b.Races, raceOption{i + 1, text, i+1 == race})
		}
	}
	return b
}

func lodgeBid(f sent) (string, error) {
	most, err := money.Parse(f.Get("most"))
	if err != nil {
		return "", err
	}
	if f.number("meet") != f.user.Now().Meet {
		return "", errLate
	}
	return f.user.LodgeBid(f.horse(), most, f.number("buy"), f.sure())
}

func bidUnlessDone(f sent, done bool) url.Values {
	if done {
		return tab(ticketsTab)
	}
	return fields("tab", stableTab, "horse", f.Get("horse"), "buy", f.Get("buy"), "most", f.Get("most"))
}

// orders are what a league's owner can tell a horse's jockey.
type orders struct {
	Horse engine.ID
	Plans []plan
}

type plan struct {
	riding.Plan
	Name   string
	Chosen bool
}

func (v *visit) orders(h verbs.Horse) *orders {
	if v.now.League == nil {
		return nil
	}
	o := &orders{Horse: h.ID}
	for _, p := range append([]riding.Plan{riding.NoPlan}, riding.Plans...) {
		o.Plans = append(o.Plans, plan{p, english.Capital(p.Name()), p == h.Orders})
	}
	return o
}

func giveOrders(f sent) (string, error) {
	return f.user.GiveOrders(f.horse(), riding.Plan(f.Get("plan")))
}
