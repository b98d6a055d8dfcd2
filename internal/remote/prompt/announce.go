package prompt

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/remote/bulletin"
	"hhr/internal/remote/line"
)

// maxLag is how long a line of the call, or a bid, may wait its turn on a slow line.
const maxLag = time.Second

// ringing are the kinds of news that ask something of a player.
var ringing = []bulletin.Kind{
	bulletin.Draw, bulletin.Betting, bulletin.Outbid, bulletin.Pick, bulletin.Offer, bulletin.Debt, bulletin.Ride,
}

// newSteps are the kinds of news after which the next step may be a new one.
var newSteps = []bulletin.Kind{
	bulletin.Status, bulletin.Draw, bulletin.Betting, bulletin.Lot, bulletin.Sold, bulletin.Pick, bulletin.Debt,
}

// follow begins the news afresh, for a user who has just come in.
func (p *prompt) follow() {
	if p.Call.Grant != nil {
		visit := p.Call.Grant.Visit
		p.out.print(fmt.Sprintf("You are %s, %s.", visit.Name, visit.Tag))
	}
	p.out.print("? lists the commands. Enter alone says what is going on.")
	p.news = bulletin.NewReader(p.user())
	p.watchMail()
}

// announce tells the news, and returns an alarm for when more is due.
func (p *prompt) announce() <-chan time.Time {
	if p.news == nil {
		return nil
	}
	items := dropStale(p.news.Next(p.out.width), p.out.Baud)
	for _, item := range items {
		p.tell(item)
	}
	p.tellMail()
	if slices.ContainsFunc(items, func(item bulletin.Item) bool { return slices.Contains(newSteps, item.Kind) }) {
		p.hint()
	}
	return p.alarmAt(p.news.Due())
}

// dropStale takes out the earlier lines of the call, and bids, that a slow line could not carry in time.
// The last one stays, however long it is.
func dropStale(items []bulletin.Item, baud line.Baud) []bulletin.Item {
	if baud == line.Automatic {
		return items
	}
	room, isLast := baud.Bytes()*int(maxLag/time.Second), true
	for i, item := range slices.Backward(items) {
		if item.Kind != bulletin.Call && item.Kind != bulletin.Bidding {
			continue
		}
		room -= len(item.Text)
		if room < 0 && !isLast {
			items = slices.Delete(items, i, i+1)
		}
		isLast = false
	}
	return items
}

func (p *prompt) tell(item bulletin.Item) {
	p.cutList()
	switch item.Kind {
	case bulletin.Draw, bulletin.Betting, bulletin.Result, bulletin.Prizes, bulletin.Pick:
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
	case bulletin.Draw, bulletin.Betting:
		clear(p.hinted)
	case bulletin.Result:
		p.riding.end(time.Now())
		p.live.Add(item.Race, p.Call.Auth.Office.Now())
	}
	if slices.Contains(ringing, item.Kind) {
		p.out.bell()
	}
}
