package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

// An ownHorse is a row of a stable, or of the horses for sale.
type ownHorse struct {
	ID            engine.ID
	Name, Detail  string
	Aside, Opened string
}

func placeOf(horse engine.ID) string { return address(fields("tab", stableTab, "horse", itoa(horse))) }

func (v *visit) ownHorses() (list []ownHorse) {
	for _, h := range get(v, v.user.Stable) {
		row := ownHorse{ID: h.ID, Name: h.Name, Detail: v.aged(h.Horse), Aside: "idle", Opened: placeOf(h.ID)}
		switch {
		case h.Entered != 0:
			row.Aside = "race " + itoa(h.Entered)
		case h.Ran != 0:
			row.Aside = "has run"
		case h.Tired > 0:
			row.Aside = "tired"
		}
		list = append(list, row)
	}
	return list
}

// aged is form, after the horse's age where time passes.
func (v *visit) aged(h engine.Horse) string {
	age := v.now.Time.Age(h.ID)
	if age == 0 {
		return form(h)
	}
	return itoa(age) + "yo " + form(h)
}

// stable is the user's horses.
type stable struct {
	Night  bool
	Horses []ownHorse
	Turns  []link
	Rides  *button
	Buy    []link // for each race that is still open
	Farm   []link
}

func (stable) name() string { return "stable" }

func (v *visit) stable() view {
	id, _ := strconv.Atoi(v.place.Get("horse"))
	if _, ok := v.now.Register.Horse(engine.ID(id)); ok {
		return v.horse(engine.ID(id))
	}
	race, _ := strconv.Atoi(v.place.Get("buy"))
	if slices.Contains(v.openRaces(), race) {
		return v.forSale(race)
	}
	all, from := v.ownHorses(), v.turnTo()
	s := stable{Night: v.now.Night != nil, Horses: pageOf(all, from), Rides: v.wishToRide(), Farm: v.farmLinks()}
	s.Turns = v.turns(from, len(all), "tab", stableTab)
	for _, race := range v.openRaces() {
		s.Buy = append(s.Buy, *buyLink("buy-"+itoa(race), "Race "+itoa(race), race))
	}
	return s
}

// openRaces lists those whose entries have not closed. A race night has none.
func (v *visit) openRaces() (races []int) {
	for race := v.now.Race; race <= len(v.now.Card) && v.now.Night == nil; race++ {
		if v.takesEntries(race) {
			races = append(races, race)
		}
	}
	return races
}

// takesEntries counts a plain track's race as open while its entries wait on a debtor.
func (v *visit) takesEntries(race int) bool {
	return v.now.TakesEntries(race) || v.now.Phase == game.Closing && v.now.League == nil
}

// forSale lists the Track's horses that fit a race, the best first, but those that the user cannot afford last.
type forSale struct {
	Race   int
	Horses []ownHorse
	Turns  []link

	// In a league.
	Claiming, Advice string
	Better           *link
}

func (forSale) name() string { return "for-sale" }

func (v *visit) forSale(race int) view {
	fit, err := v.user.ForSale(race)
	v.check(err)
	fit = slices.SortedStableFunc(slices.Values(fit), func(a, b engine.Horse) int {
		if max(v.now.Time.Asking(a), v.now.Time.Asking(b)) > v.money.Free {
			return cmp.Compare(a.Class, b.Class)
		}
		return cmp.Compare(b.Class, a.Class)
	})
	from := v.turnTo()
	s := forSale{Race: race, Turns: v.turns(from, len(fit), "tab", stableTab, "buy", itoa(race))}
	for _, h := range pageOf(fit, from) {
		s.Horses = append(s.Horses, v.saleRow(h, race))
	}
	if v.now.League != nil {
		v.advise(&s, from == 0)
	}
	return s
}

func (v *visit) saleRow(h engine.Horse, race int) ownHorse {
	row := ownHorse{h.ID, h.Name, v.aged(h), v.now.Time.Asking(h).String(), placeOf(h.ID) + "&buy=" + itoa(race)}
	if v.now.League != nil && game.AtRisk(v.now.Card[race-1].Conditions, h) {
		row.Detail = describe.AtRisk + ": " + row.Detail
	}
	return row
}

// advise warns a league's buyer of a claiming race, and on the first page puts the horse that is suggested on top.
func (v *visit) advise(s *forSale, firstPage bool) {
	l, err := v.user.Shortlist(s.Race)
	v.check(err)
	s.Claiming = describe.ClaimingRace(l.Shortlist)
	if !firstPage {
		return
	}
	s.Advice = describe.Advice(l.Shortlist)
	if l.Better != 0 {
		s.Better = buyLink("better", fmt.Sprintf("Race %d is a better one to buy for", l.Better), l.Better)
	}
	if l.Pick.ID != 0 {
		others := slices.DeleteFunc(s.Horses, func(h ownHorse) bool { return h.ID == l.Pick.ID })
		s.Horses = slices.Insert(others, 0, v.saleRow(l.Pick, s.Race))
	}
}

func buyLink(id, text string, race int) *link {
	return &link{ID: id, Text: text, To: address(fields("tab", stableTab, "buy", itoa(race)))}
}

// horse is one horse, with what the user can do about it.
type horse struct {
	Name    string
	Lines   []string
	Buttons []button
	Links   []link
	Orders  *orders    // in a league, for the user's own
	Bid     *sealedBid // in a league, for the Track's
}

func (horse) name() string { return "horse" }

func (v *visit) horse(id engine.ID) view {
	h, err := v.user.Horse(id)
	v.check(err)
	asked := v.place
	v.place = fields("tab", stableTab, "horse", itoa(id))
	s := horse{Name: h.Name, Lines: []string{
		fmt.Sprintf("%s, worth %v", h.Sex.Word(), h.Value()),
		english.Capital(form(h.Horse)),
		ratings(h),
		h.Plans(),
	}}
	switch {
	case v.now.Night != nil: // its horses are only lent
	case h.Managed:
		s.Orders = v.orders(h)
		if !v.now.HasDrawn(h.Entered) {
			s.Buttons = append(v.entryButtons(h), sellButton(h))
		}
	case h.Owner == engine.Track && v.now.League != nil:
		s.Bid = v.sealedBid(h, asked)
	case h.Owner == engine.Track:
		s.Buttons = []button{{
			ID: "put-up", Text: "Ask to bid on it", Help: "it is sold by auction", Main: true,
			Verb: "put-up", Fields: fields("horse", itoa(id)),
		}}
	}
	v.addCareer(&s, h)
	return s
}

func (v *visit) entryButtons(h verbs.Horse) (buttons []button) {
	in := func(race int) []string {
		return []string{"horse", itoa(h.ID), "race", v.nameOf(race)}
	}
	if h.Entered != 0 {
		text := "Scratch from race " + itoa(h.Entered)
		return []button{{ID: "scratch", Text: text, Verb: "scratch", Fields: fields(in(h.Entered)...)}}
	}
	for i, option := range h.Options[:min(len(h.Options), len(v.now.Card))] {
		c := v.now.Card[i]
		if option.Refusal == "" {
			buttons = append(buttons, button{
				ID: "enter-" + itoa(i+1), Text: fmt.Sprintf("Enter in race %d, for %v", i+1, option.Entry.Cost()),
				Help: fmt.Sprintf("%s, purse %v", notation.Furlongs(c.Furlongs), c.Purse) + claiming(c.Conditions),
				Verb: "enter", Fields: fields(in(i + 1)...),
			})
		}
	}
	return buttons
}

// claiming ends the terms of a claiming race. For any other it is empty.
func claiming(c engine.Conditions) string {
	if c.Claiming == 0 {
		return ""
	}
	return ", claiming " + c.Claiming.String()
}

func sellButton(h verbs.Horse) button {
	return button{
		ID: "sell-" + itoa(h.ID), Text: "Sell " + h.Name, Help: "to the Track, for " + h.CashIn().String(),
		Verb: "sell", Fields: fields("horse", itoa(h.ID)),
	}
}
