package desk

import (
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
)

const auctionHelp = `The Track sells any of its horses to the highest bidder. The least bid is the horse's value. A bid is whole dollars, must beat the last, is backed by the bidder's cash, and cannot be taken back.

The Marshall types each bid as it is called: JH 12000. A tag alone bids the least that will do, and JH +500 goes that much over the last bid. Enter alone calls going, going, gone.

A player at their own screen types an amount, or +500, or B for the least. A syndicate's manager puts its tag first.`

// Auction goes to the sale ring. If no horse is up, it asks which one is wanted.
func (d *Desk) Auction() error {
	v := d.View()
	if v.Auction != nil {
		return d.Ring()
	}
	forSale := v.Register.Select(func(h engine.Horse) bool { return h.Owner == engine.Track })
	if len(v.Requests) > 0 && d.Marshall() {
		return d.takeRequest(v.Requests[0])
	}
	f := d.Form("AUCTION", "Any of the Track's horses can be put up. The program lists those that fit each race.", 1)
	h := f.Horse("Horse", forSale)
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	return d.PutUp(h)
}

func (d *Desk) takeRequest(r game.Request) error {
	h, _ := d.View().Register.Horse(r.Horse)
	key, err := d.C.Dialog("AUCTION", fmt.Sprintf("%s asks for %s, class %d, worth %v.", r.By, h.Name, h.Class, h.Value()), "Y Put it up", "N Turn it down")
	if err != nil || key == crt.Esc {
		return err
	}
	if key == 'Y' {
		why := d.Allowed(game.OpenAuction{Horse: h.ID})
		if why == nil {
			return d.PutUp(h)
		}
		if err := d.Refuse(why); err != nil {
			return err
		}
	}
	if done, err := d.Do(game.DropRequest{Horse: h.ID}); !done {
		return err
	}
	return d.Auction()
}

// PutUp has a horse put up for auction, and goes to the ring.
func (d *Desk) PutUp(h engine.Horse) error {
	var command game.Command = game.RequestAuction{Horse: h.ID, For: d.Me()}
	if d.Marshall() {
		minimum, err := d.askMinimum(h)
		if err != nil {
			return crt.SkipEsc(err)
		}
		command = game.OpenAuction{Horse: h.ID, Minimum: minimum}
	}
	if done, err := d.Do(command); !done {
		return err
	}
	if !d.Marshall() {
		if up, err := d.awaitLot(h); !up {
			return err
		}
	}
	return d.Ring()
}

func (d *Desk) askMinimum(h engine.Horse) (money.Cents, error) {
	for {
		f := d.Form("AUCTION", fmt.Sprintf("%s, class %d, is worth %v. The Track must buy it back for %v.", h.Name, h.Class, h.Value(), h.CashIn()), 1)
		minimum := max(f.Dollars("Minimum bid", h.Value()), money.Dollar)
		if err := f.End(); err != nil || minimum >= h.Value() {
			return minimum, err
		}
		if sure, err := d.C.Confirm(fmt.Sprintf("%v is %v under its value. Take so low a bid?", minimum, h.Value()-minimum)); sure || err != nil {
			return minimum, err
		}
	}
}

// awaitLot waits until a horse that was asked for is in the ring.
func (d *Desk) awaitLot(h engine.Horse) (up bool, err error) {
	defer d.C.Save()()
	for {
		v, waiting := d.View(), 0
		if v.Auction != nil && v.Auction.Horse == h.ID {
			return true, nil
		}
		for i, r := range v.Requests {
			if r.Horse == h.ID && waiting == 0 {
				waiting = i + 1
			}
		}
		if waiting == 0 {
			return false, d.C.Alert("AUCTION", h.Name+" is no longer waiting to be sold.")
		}
		d.Begin("AUCTION", "Esc Back, and leave the request in")
		d.DrawHorse(h.ID)
		d.C.Center(15, Bright, fmt.Sprintf("%s is number %d in line for the ring.", h.Name, waiting))
		if ev, err := d.C.Wait(); err != nil || ev.Key == crt.Esc {
			return false, err
		}
	}
}

var errGone = errors.New("the horse has left the ring")

// Ring follows the auction that is going on, and takes bids.
func (d *Desk) Ring() error {
	lot := d.View().Auction
	if lot == nil {
		return nil
	}
	defer d.C.Save()()
	d.C.Help("The auction", auctionHelp)
	receipt, err := d.bidding(lot.Horse)
	if !errors.Is(err, errGone) {
		return crt.SkipEsc(err)
	}
	v := d.View()
	h, _ := v.Register.Horse(lot.Horse)
	d.Begin("AUCTION")
	d.DrawHorse(h.ID)
	words := h.Name + " goes back to the Track's stable, unsold."
	if gone := v.Gone; gone != nil && gone.Horse == h.ID && gone.Bidder != "" {
		words = fmt.Sprintf("GONE! %s is sold to %s for %v.", h.Name, gone.Bidder, gone.Bid)
		d.C.Bell()
	}
	d.C.Center(19, Head, words)
	if len(receipt.Dues) > 0 {
		return d.ShowPaid("SALE", receipt)
	}
	d.Keys("Enter Go on")
	d.C.Drain()
	_, err = d.C.Choose(crt.Enter, crt.Space)
	return err
}

// bidding takes bids until the horse has gone, and returns the receipt if this desk knocked it down.
func (d *Desk) bidding(horse engine.ID) (receipt game.Receipt, err error) {
	defer d.C.Guard(func() error {
		if lot := d.View().Auction; lot == nil || lot.Horse != horse {
			return errGone
		}
		return nil
	})()
	defer d.C.Live(d.drawRing)()
	for {
		_, err := d.C.Ask(crt.Prompt{X: 2, Y: 20, Label: "Bid:", Limit: 24, Upper: true, Note: crt.Area(2, 21, 76, 2),
			Check: func(text string) error {
				command, err := d.parseBid(text)
				if err == nil && command != nil {
					receipt, err = d.Office.Do(command)
				}
				return err
			}})
		if lot := d.View().Auction; errors.Is(err, crt.ErrEsc) && d.Marshall() && lot != nil && lot.Bidder == "" {
			err = errors.Join(d.Try(game.PassLot{}), crt.ErrEsc)
		}
		if err != nil {
			return receipt, err
		}
		d.drawRing()
	}
}

func (d *Desk) drawRing() {
	c, v := d.C, d.View()
	lot := v.Auction
	if lot == nil {
		return
	}
	d.Begin("AUCTION", "Esc Leave the ring")
	d.DrawHorse(lot.Horse)
	in := c.DoubleBox(crt.Area(14, 12, 52, 6), Head, "THE RING")
	bid, call := fmt.Sprintf("Who will start at %v?", lot.Minimum), [...]string{"", "Going once ...", "Going twice ..."}[min(lot.Calls, 2)]
	if lot.Bidder != "" {
		bid = fmt.Sprintf("%v from %s", lot.Bid, lot.Bidder)
		c.Center(in.Y+1, Plain, fmt.Sprintf("The next bid is %v or more", lot.Least()))
	}
	if lot.Every > 0 {
		call += "  " + d.Countdown(v.NextCall)
	}
	c.Center(in.Y, Bright, bid)
	c.Center(in.Y+3, Head, strings.TrimSpace(call))

	how := "Type a tag and an amount (JH 12000), or a tag alone for the least bid."
	next := [...]string{"Enter alone calls going once.", "Enter alone calls going twice.", "Enter alone passes the horse, unsold."}[min(lot.Calls, 2)]
	if lot.Calls == 2 && lot.Bidder != "" {
		next = fmt.Sprintf("Enter alone SELLS it: %s pays the Track %v.", lot.Bidder, lot.Bid)
	}
	if !d.Marshall() {
		how = fmt.Sprintf("Type an amount, +500 to raise by that, or B to bid %v; then Enter.", lot.Least())
		next = fmt.Sprintf("You can spend %v.", office.Ask(d.Office, game.Sight.Available))
		if me, _ := d.Owner(d.Me()); len(me.Syndicates) > 0 && me.Syndicates[0].Manager() == d.Me() {
			next += fmt.Sprintf(" For a syndicate, put its tag first: %s B.", me.Syndicates[0].Tag)
		}
	}
	c.Print(2, 18, Plain, how)
	c.Print(2, 19, Note, next)
}

// parseBid reads [TAG] [AMOUNT | +AMOUNT]. A blank is the Marshall's next call.
func (d *Desk) parseBid(text string) (game.Command, error) {
	lot, words := d.View().Auction, strings.Fields(text)
	switch {
	case lot == nil || len(words) == 0 && !d.Marshall():
		return nil, nil
	case len(words) == 0:
		return game.Gavel{}, nil
	}
	bid := game.Bid{Horse: lot.Horse, For: d.Me(), Amount: lot.Least()}
	if _, err := engine.ParseTag(words[len(words)-1]); err == nil && len(words) == 2 {
		words[0], words[1] = words[1], words[0]
	}
	if tag, err := engine.ParseTag(words[0]); err == nil {
		bid.For, words = tag, words[1:]
	} else if d.Marshall() {
		return nil, errors.New("start with the bidder's tag, such as JH 12000")
	}
	amount := strings.Join(words, "")
	if amount == "" || amount == "B" {
		return bid, nil
	}
	figures, raise := strings.CutPrefix(amount, "+")
	sum, err := money.ParseDollars(figures)
	if bid.Amount = sum; raise {
		bid.Amount += max(lot.Bid, lot.Minimum)
	}
	if h, _ := d.View().Register.Horse(lot.Horse); err == nil && bid.Amount >= 5*max(h.Value(), lot.Bid) {
		// A bid cannot be withdrawn, and one this high is most likely a slipped zero.
		if sure, _ := d.C.Confirm(fmt.Sprintf("%v for a horse worth %v? A bid cannot be taken back.", bid.Amount, h.Value())); !sure {
			return nil, errors.New("that bid was not made")
		}
	}
	return bid, err
}
