package game

import (
	"cmp"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// A Query looks up what one actor may know. It is good only on the goroutine
// that has the state, but whatever it returns may be kept, and must not be changed.
type Query struct {
	s  *State
	by Actor
}

// Query returns a query for an actor.
func (s *State) Query(by Actor) Query { return Query{s, by} }

// A Page is part of a long list.
type Page[T any] struct {
	Items []T
	Total int
}

// page makes up to n items of a list of total, from the given index on.
func page[T any](total, from, n int, item func(int) T) Page[T] {
	p := Page[T]{Total: total}
	for i := max(from, 0); i < total && len(p.Items) < n; i++ {
		p.Items = append(p.Items, item(i))
	}
	return p
}

// private reports whether the viewer may look into a player's affairs.
func (q Query) private(tag engine.Tag) bool { return q.by == Marshall || q.by == As(tag) }

// View returns what everyone may know, in the viewer's time zone.
func (q Query) View() *View { return q.s.View().For(q.by) }

// later is the time of a quote, by which every wait is over.
var later = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// Quote says what a command would pay and to whom, or why it would be refused, and does nothing.
func (q Query) Quote(c Command) (Receipt, error) {
	events, err := q.s.turn(q.by, Env{Now: later}).check(c)
	return q.s.receipt(q.by, events, false), err
}

// Player finds a player who has not retired.
func (q Query) Player(tag engine.Tag) (Player, bool) {
	p, err := q.s.player(tag)
	if err != nil {
		return Player{}, false
	}
	return p.Player, true
}

// Players lists those who have not retired, in order of joining.
func (q Query) Players(from, n int) Page[Player] {
	return page(len(q.s.active), from, n, func(i int) Player { return q.s.active[i].Player })
}

// TagFree says why a tag cannot be given to a new player or syndicate, or returns nil.
func (q Query) TagFree(tag engine.Tag) error { return q.s.tagFree(tag) }

// Syndicate finds a syndicate.
func (q Query) Syndicate(tag engine.Tag) (Syndicate, bool) {
	y, ok := q.s.syndicates[tag]
	return y, ok
}

// Syndicates lists them all, in order of tag.
func (q Query) Syndicates() []Syndicate {
	return q.s.selectSyndicates(func(Syndicate) bool { return true })
}

// Rivals lists the computer players, in order of joining.
func (q Query) Rivals() []Player {
	var rivals []Player
	for _, p := range q.s.active {
		if p.Computer() {
			rivals = append(rivals, p.Player)
		}
	}
	return rivals
}

// Claim returns the post on which the viewer has lodged a claim, or zero.
// Not even the Marshall, whose screen the room can see, may ask about another's.
func (q Query) Claim() int {
	if q.s.field == nil {
		return 0
	}
	return q.s.field.Claims[engine.Tag(q.by)]
}

// Available is what the viewer can spend: cash, less what backs a claim, a bid or anything lodged.
func (q Query) Available() money.Cents { return q.s.available(engine.Tag(q.by)) }

// A Statement is a player's account for this meet and the last, up to MaxLines.
type Statement struct {
	Player  Player
	Forward money.Cents // the balance before the first line
	Lines   []Line
	Cash    money.Cents
}

// RecentGift returns the latest gift or loan to the actor among the last few lines of their statement.
func (q Query) RecentGift() Line {
	const recent = 5
	if p := q.s.players[engine.Tag(q.by)]; p != nil {
		for _, l := range slices.Backward(latest(p.Lines, recent)) {
			if l.Gift && l.Amount > 0 {
				return l
			}
		}
	}
	return Line{}
}

// Statement returns a player's statement, to that player or to the Marshall.
func (q Query) Statement(tag engine.Tag) (Statement, bool) {
	p := q.s.players[tag]
	if p == nil || !q.private(tag) {
		return Statement{}, false
	}
	cash := q.s.cash(tag)
	forward := cash - sum(p.Lines, func(l Line) money.Cents { return l.Amount })
	return Statement{p.Player, forward, slices.Clone(p.Lines), cash}, true
}

// Reckoning returns what was owed and collected at the last close of entries or finish.
// The Marshall gets every player's row, those with chips first, and a player their own.
func (q Query) Reckoning() Reckoning {
	r := q.s.reckoning
	if q.by == Marshall {
		r.Dues = slices.Clone(r.Dues)
		kind := map[bool]int{true: 0, false: 1}
		slices.SortFunc(r.Dues, func(a, b Due) int {
			return cmp.Or(kind[a.Chips]-kind[b.Chips], cmp.Compare(a.Tag, b.Tag))
		})
		return r.Reckoning
	}
	if i, ok := r.row[engine.Tag(q.by)]; ok {
		return Reckoning{r.Title, []Due{r.Dues[i]}}
	}
	return Reckoning{Title: r.Title}
}

// Offers lists the offers that have not lapsed, to which the viewer is a party.
// For the Marshall, those are the ones with a party at the table.
func (q Query) Offers() []Offer {
	var list []Offer
	for _, o := range q.s.offers {
		if slices.ContainsFunc(o.Parties, func(tag engine.Tag) bool {
			p := q.s.players[tag]
			return q.by == As(tag) || q.by == Marshall && p != nil && p.AtTable()
		}) {
			list = append(list, o)
		}
	}
	return list
}

// TrackBooks are the Track's accounts.
type TrackBooks struct {
	Meet, Ever Books
	Stock      money.Cents // the value of its horses
	Held       money.Cents // bets and fees for races not yet settled
	Uncashed   money.Cents // winning bearer tickets
}

// Books returns the Track's books.
func (q Query) Books() TrackBooks {
	b := TrackBooks{Meet: q.s.meet.Books, Ever: q.s.books, Held: q.s.ledger[money.Stakes]}
	for _, h := range q.s.Horses {
		if h.Owner == engine.Track {
			b.Stock += h.Value()
		}
	}
	for _, t := range q.s.bearer {
		if !t.Cashed {
			b.Uncashed += t.Worth
		}
	}
	return b
}

// Pools returns the money on every result of the race at hand, and of the Daily Double.
func (q Query) Pools() (race, double tote.Pools) {
	if q.s.field != nil {
		race = q.s.field.pools.Clone()
	}
	if q.s.double != nil {
		double = q.s.double.pools.Clone()
	}
	return race, double
}

// Programs lists the programs kept by name, and says which is in use.
func (q Query) Programs() (kept []engine.Program, inUse string) {
	return q.s.programs.Kept, q.s.programs.InUse.Name
}

// Form returns a horse's record at this track.
func (q Query) Form(id engine.ID) Form { return q.s.form[id] }

// Almanac returns the track records, the biggest pay-offs and the hall of fame.
func (q Query) Almanac() Almanac { return q.s.almanac }

// Leaders returns the first n owners, bettors and horses of the season so far.
func (q Query) Leaders(n int) Honours { return q.s.leaders(q.s.meet.Number, n) }

// LastTicket returns the number of the last ticket sold.
func (q Query) LastTicket() int { return q.s.lastTicket }
