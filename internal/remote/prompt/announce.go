package prompt

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/remote/bulletin"
)

// maxLag is how long a line of the call, or a bid, may wait its turn on a slow line.
const maxLag = 2 * time.Second

// ringing are the kinds of news that ask something of a player.
var ringing = []bulletin.Kind{
	bulletin.Betting, bulletin.Outbid, bulletin.Pick, bulletin.Offer, bulletin.Debt, bulletin.Ride,
}

// hinted are the kinds of news after which the next step may be a new one.
var hinted = []bulletin.Kind{
	bulletin.Status, bulletin.Betting, bulletin.Lot, bulletin.Sold, bulletin.Pick, bulletin.Debt,
}

// follow begins the news afresh, for a user who has just come in.
func (p *prompt) follow() {
	if p.Call.Grant != nil {
		visit := p.Call.Grant.Visit
		p.out.print(fmt.Sprintf("You are %s, %s.", visit.Name, visit.Tag))
	}
	p.out.print("? lists the commands. Enter alone says what is going on.")
	p.news = bulletin.NewReader(p.user())
}

// announce tells the news, and returns an alarm for when more is due.
func (p *prompt) announce() <-chan time.Time {
	if p.news == nil {
		return nil
	}
	items := p.news.Next(p.out.width)
	for _, item := range p.dropStale(items) {
		p.tell(item)
	}
	if slices.ContainsFunc(items, func(item bulletin.Item) bool { return slices.Contains(hinted, item.Kind) }) {
		p.hint()
	}
	return p.alarmAt(p.news.Due())
}

// dropStale takes out the lines of the call, and the bids, that a slow line could not carry in time.
// The earlier ones go first. On a line that is clear the last one stays, however long it is.
func (p *prompt) dropStale(items []bulletin.Item) []bulletin.Item {
	size, kept := 0, false
	for i, item := range slices.Backward(items) {
		if item.Kind != bulletin.Call && item.Kind != bulletin.Bidding {
			continue
		}
		size += len(item.Text)
		if p.out.backlog(size) > maxLag && (kept || p.out.backlog(0) > maxLag/2) {
			items = slices.Delete(items, i, i+1)
		}
		kept = true
	}
	return items
}

func (p *prompt) tell(item bulletin.Item) {
	switch item.Kind {
	case bulletin.Betting, bulletin.Result, bulletin.Prizes, bulletin.Pick:
		p.out.print("\n")
	}
	p.out.print(item.Text)
	if p.Call.Grant == nil {
		return
	}
	switch item.Kind {
	case bulletin.Ride:
		p.offerRide(item.Mount)
	case bulletin.Offer:
		p.out.print(fmt.Sprintf("'accept %d' or 'decline %[1]d'", item.Offer))
	case bulletin.Result:
		p.riding.end(time.Now())
	}
	if slices.Contains(ringing, item.Kind) {
		p.out.bell()
	}
}
