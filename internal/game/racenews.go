package game

import (
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/english"
)

// maxTicketNews is how many of a player's tickets on one race are told one by one.
const maxTicketNews = 5

// raceNews tells the owners and the claimants how a race went for them.
func (t *turn) raceNews(r Result) (news bulletin) {
	for i, f := range r.Finishers {
		item := Item{Topic: OfRunner, Meet: r.Meet, Race: r.Race, Horse: f.Horse.Name, Gain: f.Purse}
		item.Words = runnerWords(r, i)
		if f.ClaimedBy != "" {
			price, value := f.ClaimPrice(r.Conditions), f.Horse.Value()
			gain := price - engine.Commission(price) - value
			const format = " %s claimed it, for %v less 5%%: %s on its value of %v."
			item.Words += fmt.Sprintf(format, f.ClaimedBy, price, gainWords(gain), value)
			item.Gain += gain
		}
		news.addAll(t.partners(f.Horse.Owner), item)
	}
	for _, tag := range slices.Sorted(maps.Keys(t.field.Claims)) {
		at := slices.IndexFunc(r.Finishers, func(f Finisher) bool { return f.Post == t.field.Claims[tag] })
		news.add(tag, claimItem(r, r.Finishers[at], tag))
	}
	return news
}

func runnerWords(r Result, i int) string {
	f := r.Finishers[i]
	words := fmt.Sprintf("%s won race %d, at %v", f.Horse.Name, r.Race, f.Odds)
	if i > 0 {
		words = fmt.Sprintf("%s was %s of %d in race %d", f.Horse.Name, english.Ordinal(i+1), len(r.Finishers), r.Race)
	}
	if f.Purse > 0 {
		words += fmt.Sprintf(", and earned %v", f.Purse)
	}
	return words + fmt.Sprintf(". Class %d, from %d.", f.NewClass, f.Horse.Class)
}

func gainWords(gain money.Cents) string {
	switch {
	case gain > 0:
		return "a gain of " + gain.String()
	case gain < 0:
		return "a loss of " + (-gain).String()
	}
	return "no gain or loss"
}

func claimItem(r Result, f Finisher, claimant engine.Tag) Item {
	item, name := Item{Topic: OfSale, Meet: r.Meet, Race: r.Race}, f.Horse.Name
	switch f.ClaimedBy {
	case claimant:
		price, value := f.ClaimPrice(r.Conditions), engine.Horse{Class: f.NewClass}.Value()
		item.Words = fmt.Sprintf("You claimed %s in race %d, for %v. It came out worth %v.", name, r.Race, price, value)
		item.Gain = value - price
	case "":
		item.Words = fmt.Sprintf("%s won race %d, so your claim on it cost nothing.", name, r.Race)
	default:
		const format = "%s won the lot for %s in race %d. Your claim cost nothing."
		item.Words = fmt.Sprintf(format, f.ClaimedBy, name, r.Race)
	}
	return item
}

// voidNews tells the owner of a runner that was left alone.
func (t *turn) voidNews() (news bulletin) {
	for post := range t.field.posts().Posts() {
		h := t.field.Runners[post-1].Horse
		words := fmt.Sprintf("Race %d was void, and the fees for %s are back.", t.meet.Race, h.Name)
		news.addAll(t.partners(h.Owner), Item{Topic: OfStable, Words: words})
	}
	return news
}

// tellOfTickets tells the bettors of a league or a career what came of their tickets.
func (p *payout) tellOfTickets(l openList, worth func(Ticket) money.Cents) {
	s := p.s
	if s.league == nil && !s.inCareer() {
		return
	}
	for _, owner := range slices.Sorted(maps.Keys(l.byOwner)) {
		if !s.getsNews(owner) {
			continue
		}
		var tickets []Ticket
		for _, i := range l.byOwner[owner] {
			t := l.ticket(int(i))
			t.Worth = worth(t)
			tickets = append(tickets, t)
		}
		for _, item := range s.ticketNews(tickets) {
			item.Topic, item.Meet, item.Race = OfBet, s.meet.Number, s.meet.Race
			p.news.add(owner, item)
		}
	}
}

func (s *State) ticketNews(tickets []Ticket) (items []Item) {
	if len(tickets) > maxTicketNews {
		cost := sum(tickets, func(t Ticket) money.Cents { return t.Cost })
		paid := sum(tickets, func(t Ticket) money.Cents { return t.Worth })
		words := fmt.Sprintf("Race %d: %d tickets cost %v, and paid %v.", tickets[0].Race, len(tickets), cost, paid)
		return []Item{{Words: words, Gain: paid - cost}}
	}
	for _, t := range tickets {
		bet := Lodged{Race: t.Race, Bet: t.Bet}
		if s.field != nil {
			bet.Name = horseOn(t.Bet, s.field.Runners)
		}
		what := bet.String()
		if bet.Name != "" {
			what += ","
		}
		words := what + " lost."
		if t.Worth > 0 {
			words = fmt.Sprintf("%s paid %v.", what, t.Worth)
		}
		items = append(items, Item{Words: words, Gain: t.Profit()})
	}
	return items
}
