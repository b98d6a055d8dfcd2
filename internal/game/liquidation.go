package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/engine"
	"hhr/engine/money"
)

// LiquidationWait is how long a debtor has to choose, before the cheapest horse goes.
const LiquidationWait = time.Minute

// ForcedSales is the title of the reckoning for what was sold unasked to meet a debt in chips.
// Such sales for a feed bill go on the reckoning of that close of entries.
const ForcedSales = "Sold to meet a debt"

// A Debt is what a player must raise by cashing in horses. No entries close while there is one.
type Debt struct {
	Tag   engine.Tag  `json:"tag"`
	Owed  money.Cents `json:"owed"`
	Chips bool        `json:"chips,omitzero"` // the Marshall declared it; other debts are for feed
	Since time.Time   `json:"since"`
}

// DemandDebt starts the liquidation of a player who is out of chips, between races.
// An amount of zero calls it off.
type DemandDebt struct {
	Tag  engine.Tag
	Owed money.Cents
}

func (c DemandDebt) decide(t *turn) ([]Event, error) {
	p, err := t.player(c.Tag)
	if err := firstError(t.marshallOnly(), err, t.betweenRaces(), checkDollars("a debt", c.Owed, 0)); err != nil {
		return nil, err
	}
	if t.meet.Night != nil {
		return nil, errLent
	}
	if t.league != nil {
		return nil, errByCalendar
	}
	debts := slices.DeleteFunc(slices.Clone(t.debts), func(d Debt) bool { return d.Tag == c.Tag })
	switch {
	case !p.Chips:
		return nil, fmt.Errorf("%s has an account, so the computer knows what they can pay", c.Tag)
	case c.Owed == 0:
		return []Event{debtsSet{debts}}, nil
	case len(t.stable(c.Tag)) == 0 && len(t.stakesOf(c.Tag)) == 0:
		return nil, fmt.Errorf("%s has no horse to cash in", c.Tag)
	}
	return []Event{debtsSet{append(debts, Debt{c.Tag, c.Owed, true, t.now})}}, nil
}

// Foreclose cashes in a debtor's cheapest horse now, as the clock would when their time is up.
type Foreclose struct{ Tag engine.Tag }

func (c Foreclose) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.betweenRaces()); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(t.debts, func(d Debt) bool { return d.Tag == c.Tag }) {
		return nil, fmt.Errorf("%s is not in debt", c.Tag)
	}
	return t.repossess(c.Tag), nil
}

type debtsSet struct {
	Debts []Debt `json:"debts"`
}

func (e debtsSet) apply(s *State) error {
	if len(s.debts) == 0 && len(e.Debts) > 0 && s.reckoning.Title == ForcedSales {
		s.reckoning = reckoning{} // the last debt's sales must not be paid again
	}
	s.debts = e.Debts
	return nil
}

// reduceDebt sets what a sale brings a player against a debt in chips.
func (s *State) reduceDebt(e money.Entry) {
	if e.Reason != money.Sales {
		return
	}
	if i := slices.IndexFunc(s.debts, func(d Debt) bool { return d.Chips && d.Tag.Account() == e.To }); i >= 0 {
		s.debts = slices.Clone(s.debts)
		s.debts[i].Owed -= e.Amount
	}
}

// collectDebts brings the debts up to date, and closes the entries once there are none.
func (t *turn) collectDebts() []Event {
	debts := t.owing()
	if !slices.Equal(debts, t.debts) {
		return []Event{debtsSet{debts}}
	}
	for _, d := range debts {
		if len(t.stable(d.Tag)) == 0 {
			return t.forfeit(d.Tag)
		}
	}
	if len(debts) == 0 && t.closing != nil {
		return t.draw()
	}
	return nil
}

// owing lists the debts that still stand, and that there is something to sell for.
func (t *turn) owing() []Debt {
	var debts []Debt
	since := map[engine.Tag]time.Time{}
	for _, d := range t.debts {
		since[d.Tag] = d.Since
		if d.Chips && d.Owed > 0 && t.players[d.Tag].Chips && len(t.stable(d.Tag))+len(t.stakesOf(d.Tag)) > 0 {
			debts = append(debts, d)
		}
	}
	if t.closing == nil || t.meet.Night != nil {
		return debts
	}
	gains := net(t.feed().entries)
	for _, tag := range t.joined {
		if due := -gains[tag.Account()]; t.cover(tag, due) != nil {
			start := cmp.Or(since[tag], t.feedDueSince())
			debts = append(debts, Debt{Tag: tag, Owed: due - t.available(tag), Since: start})
		}
	}
	return debts
}

// feedDueSince is when the time for a new feed debt starts. Under the computer Marshall it has only
// what is left of the others' time, or two players could pass a debt to and fro for ever.
func (t *turn) feedDueSince() time.Time {
	i := slices.IndexFunc(t.debts, func(d Debt) bool { return !d.Chips })
	if i < 0 || !t.automatic() {
		return t.now
	}
	return t.debts[i].Since
}

// stakesOf lists a player's syndicates that have horses.
func (s *State) stakesOf(tag engine.Tag) []Syndicate {
	return slices.DeleteFunc(s.syndicatesOf(tag), func(y Syndicate) bool { return len(s.stable(y.Tag)) == 0 })
}

// forfeit raises money for a debtor who has only shares. The other members buy
// them at their cash-in value, or if they cannot, the Track takes a horse.
func (t *turn) forfeit(tag engine.Tag) []Event {
	y := t.stakesOf(tag)[0]
	rest, price := t.buyOut(y, tag)
	if len(rest.Members) > 0 && t.notBidding(y.Tag) == nil && t.afford(price.entries) == nil {
		words := fmt.Sprintf("%s gave up a share of %s to the other members, to meet a debt.", tag, y.Tag)
		news := bulletin{{t.partners(y.Tag), Item{Topic: OfBill, Words: words}}}
		return append(t.unasked(append(price.events(), syndicateSet{rest})), t.tell(news)...)
	}
	return t.repossess(y.Tag)
}

// buyOut returns a syndicate without one member, and bills the rest for that share at its cash-in value.
func (s *State) buyOut(y Syndicate, tag engine.Tag) (rest Syndicate, price *bill) {
	own, all := y.Shares(tag)
	rest, price = y.with(tag, -own), s.bill()
	if len(rest.Members) == 0 {
		return rest, price
	}
	worth := sum(s.stable(y.Tag), engine.Horse.CashIn).Scale(int64(own), int64(all))
	note := fmt.Sprintf("%s gives up a share of %s", tag, y.Tag)
	for member, part := range rest.split(worth) {
		price.pay(member.Account(), tag.Account(), part, money.Sales, note)
	}
	return rest, price
}

// repossess cashes in an owner's cheapest horse.
func (t *turn) repossess(owner engine.Tag) []Event {
	cheapest := slices.MinFunc(t.stable(owner), func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
	words := fmt.Sprintf("%s was cashed in for %v, to meet a debt.", cheapest.Name, cheapest.CashIn())
	news := bulletin{{t.partners(owner), Item{Topic: OfBill, Words: words}}}
	story := t.noteForcedSale(owner, t.meet.Number, cheapest.Name)
	return slices.Concat(t.unasked(t.cashIn(cheapest)), t.tell(news), story)
}

// unasked puts the payments of a sale on a reckoning, since nobody gets a receipt for it.
func (t *turn) unasked(sale []Event) []Event {
	title := ForcedSales
	if t.closing != nil {
		title = t.closingTitle()
	}
	return onReckoning(title, sale)
}

// A ForcedSale is what was sold unasked, so that an owner could pay for feed.
type ForcedSale struct {
	Horses []string // none if only shares went
	Raised money.Cents
}

// ForcedSale returns what the actor lost at the close of entries for the race at hand, if anything.
func (q Query) ForcedSale() (sale ForcedSale) {
	tag := engine.Tag(q.by)
	row, reckoned := q.s.reckoning.row[tag]
	if !reckoned || q.s.field == nil || q.s.reckoning.Title != q.s.closingTitle() {
		return sale
	}
	sale.Raised = max(q.s.reckoning.Dues[row].Books.Sales, 0)
	left := sale.Raised
	for _, line := range slices.Backward(q.s.players[tag].Lines) {
		name, isCashIn := strings.CutPrefix(line.Note, cashInNote)
		if isCashIn && line.Amount <= left {
			sale.Horses = append(sale.Horses, name)
			left -= line.Amount
		}
		if left == 0 {
			break
		}
	}
	return sale
}
