package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/cp437"
)

// A Deal is business between players. Exactly one of its parts is set.
type Deal struct {
	Sales []Sale     `json:"sales,omitempty"` // one is a re-sale, and two are a swap
	Share *ShareSale `json:"share,omitempty"`
	Gift  *Gift      `json:"gift,omitempty"`
	Form  *Syndicate `json:"form,omitempty"`
}

// clone returns a deal that shares nothing with d.
func (d Deal) clone() Deal {
	d.Sales = slices.Clone(d.Sales)
	if d.Share != nil {
		d.Share = new(*d.Share)
	}
	if d.Gift != nil {
		d.Gift = new(*d.Gift)
	}
	if y := d.Form; y != nil {
		d.Form = &Syndicate{Tag: y.Tag, Name: cp437.Tidy(y.Name), Members: slices.Clone(y.Members)}
	}
	return d
}

// A Sale is a horse going from one owner to another.
type Sale struct {
	Horse  engine.ID   `json:"horse"`
	Seller engine.Tag  `json:"seller"`
	Buyer  engine.Tag  `json:"buyer"`
	Price  money.Cents `json:"price"`
}

// A ShareSale is shares of a syndicate going from one player to another.
type ShareSale struct {
	Syndicate engine.Tag  `json:"syndicate"`
	Shares    int         `json:"shares"`
	Seller    engine.Tag  `json:"seller"`
	Buyer     engine.Tag  `json:"buyer"`
	Price     money.Cents `json:"price"`
}

// A Gift is money given or lent. The track moves it, and enforces nothing.
type Gift struct {
	From   engine.Tag  `json:"from"`
	To     engine.Tag  `json:"to"`
	Amount money.Cents `json:"cents"`
	Loan   bool        `json:"loan,omitzero"`
}

// terms are a deal worked out: what would happen, and whose consent it needs.
type terms struct {
	events  []Event
	parties []engine.Tag
	words   string
}

func (t *turn) terms(d Deal) (terms, error) {
	sales, share, gift, form := len(d.Sales) > 0, d.Share != nil, d.Gift != nil, d.Form != nil
	switch {
	case t.meet.Night != nil && (sales || share || form):
		return terms{}, errLent
	case sales && !share && !gift && !form:
		return t.saleTerms(d.Sales)
	case share && !sales && !gift && !form:
		return t.shareTerms(*d.Share)
	case gift && !sales && !share && !form:
		return t.giftTerms(*d.Gift)
	case form && !sales && !share && !gift:
		return t.formTerms(*d.Form)
	}
	return terms{}, errors.New("a deal is one sale, swap, gift or syndicate")
}

func (t *turn) saleTerms(sales []Sale) (deal terms, err error) {
	if len(sales) > 2 || len(sales) == 2 && sales[0].Horse == sales[1].Horse {
		return deal, errors.New("a swap is of two different horses")
	}
	b := t.bill()
	for i, sale := range sales {
		h, err := t.horse(sale.Horse)
		switch {
		case err != nil:
			return deal, err
		case h.Owner == engine.Track:
			return deal, fmt.Errorf("%s belongs to the Track, which sells by auction", h.Name)
		case h.Owner != sale.Seller:
			return deal, fmt.Errorf("%s belongs to %s", h.Name, h.Owner)
		case sale.Buyer == engine.Track:
			return deal, errors.New("the Track buys only by cash-in")
		}
		parties, err := t.trade(b, sale.Seller, sale.Buyer, sale.Price, t.time.FairPrice(h), h.Name, h)
		if err := firstError(err, t.mayBuy(sale.Buyer, h, sales...), t.mayTakeEntry(sale.Buyer, h)); err != nil {
			return deal, err
		}
		deal.parties = append(deal.parties, parties...)
		deal.words += [...]string{"", ", and "}[i] + saleWords(sale.Seller, h.Name, sale.Buyer, sale.Price)
		deal.events = append(deal.events, handedOver{h.ID, sale.Buyer, sale.Price, t.date})
	}
	deal.events = append(deal.events, b.events()...)
	return deal, nil
}

func (t *turn) shareTerms(sale ShareSale) (deal terms, err error) {
	y, ok := t.syndicates[sale.Syndicate]
	if !ok {
		return deal, errors.New("there is no such syndicate")
	}
	if _, err := t.player(sale.Buyer); err != nil {
		return deal, err
	}
	own, all := y.Shares(sale.Seller)
	if sale.Shares < 1 || sale.Shares > own {
		return deal, fmt.Errorf("the seller has %d of %s's %d shares", own, y.Tag, all)
	}
	horses := t.stable(y.Tag)
	what := fmt.Sprintf("%d/%d of %s", sale.Shares, all, y.Tag)
	value := t.Query(t.by).ShareValue(y, sale.Shares)
	b := t.bill()
	deal.parties, err = t.trade(b, sale.Seller, sale.Buyer, sale.Price, value, what, horses...)
	y = y.with(sale.Buyer, sale.Shares).with(sale.Seller, -sale.Shares)
	deal.words = saleWords(sale.Seller, fmt.Sprintf("%s, worth %v,", what, value), sale.Buyer, sale.Price)
	deal.events = append(b.events(), syndicateSet{y})
	return deal, firstError(err, t.notBidding(y.Tag), t.checkSyndicate(y))
}

// trade bills a sale of some horses, or of a share in them, and returns who must agree.
func (t *turn) trade(
	b *bill, seller, buyer engine.Tag, price, value money.Cents, what string, horses ...engine.Horse,
) ([]engine.Tag, error) {
	from, fromErr := t.agent(seller)
	to, toErr := t.agent(buyer)
	if err := firstError(fromErr, toErr, checkDollars("a price", price, 0)); err != nil {
		return nil, err
	}
	if seller == buyer {
		return nil, errors.New("the buyer and the seller are the same")
	}
	for _, h := range horses {
		if err := t.free(h); err != nil {
			return nil, err
		}
		if _, _, ok := t.meet.entryOf(h.ID); ok && t.Mode.Open {
			return nil, fmt.Errorf("on an open track, %s must be scratched before it is sold", h.Name)
		}
	}
	// Within the commission of its value, a sale cannot pass money on at a profit.
	if slack := engine.Commission(value); t.Mode.Open && (price < value-slack || price > value+slack) {
		return nil, fmt.Errorf("on an open track the price must be within 5%% of the value, %v", value)
	}
	b.pay(buyer.Account(), seller.Account(), price, money.Sales, "Re-sale of "+what)
	b.pay(seller.Account(), money.Track, engine.Commission(max(price, value)), money.Sales, "Commission on "+what)
	if from == to {
		// A manager on both sides could name any price, at the other members' cost.
		return append(t.partners(seller), t.partners(buyer)...), nil
	}
	return []engine.Tag{from.Tag, to.Tag}, nil
}

func saleWords(seller engine.Tag, what string, buyer engine.Tag, price money.Cents) string {
	return fmt.Sprintf("%s sells %s to %s for %v", seller, what, buyer, price)
}

// ErrNoGifts refuses every gift and loan on an open track.
var ErrNoGifts = errors.New("an open track allows no gifts or loans")

func (t *turn) giftTerms(g Gift) (deal terms, err error) {
	_, fromErr := t.player(g.From)
	to, toErr := t.player(g.To)
	switch err := firstError(fromErr, toErr); {
	case err != nil:
		return deal, err
	case t.Mode.Open:
		return deal, ErrNoGifts
	case g.From == g.To:
		return deal, errors.New("the giver and the taker are the same")
	case g.Amount <= 0 || g.Amount > money.Max:
		return deal, fmt.Errorf("a gift or loan is from $0.01 to %v", money.Max)
	}
	deal.parties = []engine.Tag{g.From}
	if to.Chips {
		deal.parties = append(deal.parties, g.To) // the Marshall must count the chips out
	}
	noun, verb := "Gift", "gives"
	if g.Loan {
		noun, verb = "Loan", "lends"
	}
	b := t.bill()
	note := fmt.Sprintf("%s from %s to %s", noun, g.From, g.To)
	b.pay(g.From.Account(), g.To.Account(), g.Amount, money.Transfer, note)
	deal.events, deal.words = b.events(), fmt.Sprintf("%s %s %s %v", g.From, verb, g.To, g.Amount)
	return deal, nil
}

func (t *turn) formTerms(y Syndicate) (deal terms, err error) {
	y.Name, y.Members, y.InFull = cp437.Tidy(y.Name), slices.Clone(y.Members), false
	if err := firstError(t.checkSyndicate(y), t.tagFree(y.Tag)); err != nil {
		return deal, err
	}
	managed := t.selectSyndicates(func(other Syndicate) bool { return other.Manager() == y.Manager() })
	switch {
	case t.inCareer():
		return deal, errors.New("a career has no syndicates")
	case len(y.Members) < 2:
		return deal, errors.New("a syndicate needs at least two members")
	case len(t.syndicates) >= MaxSyndicates:
		return deal, fmt.Errorf("the track holds %d syndicates", MaxSyndicates)
	case len(managed) >= maxManaged && t.by != Marshall:
		return deal, fmt.Errorf("a player manages at most %d syndicates", maxManaged)
	}
	deal.words = fmt.Sprintf("%s forms %s (%s), with shares:", y.Manager(), y.Name, y.Tag)
	for _, m := range y.Members {
		deal.parties = append(deal.parties, m.Tag)
		deal.words += fmt.Sprintf(" %s %d", m.Tag, m.Shares)
	}
	deal.events = []Event{syndicateSet{y}}
	return deal, nil
}
