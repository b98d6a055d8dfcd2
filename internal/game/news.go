package game

import (
	"fmt"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
)

// A player's news keeps MaxNews items, or fewer on a track so large that they would pass allNews.
const (
	MaxNews = 150
	allNews = 100_000
)

// An Item is one thing that happened to a remote player or, where time passes, to any person.
type Item struct {
	No    int       `json:"no,omitzero"` // among that player's
	At    time.Time `json:"at,omitzero"`
	Topic Topic     `json:"topic"`
	Words string    `json:"words"`         // whole sentences
	Seen  bool      `json:"seen,omitzero"` // by itself; see SeeNews

	Occasion Occasion `json:"occasion,omitzero"`

	// These are zero unless the words give away how a race ended.
	Meet  int    `json:"meet,omitzero"`
	Race  int    `json:"race,omitzero"`
	Horse string `json:"horse,omitzero"` // the player's runner

	Gain money.Cents `json:"gain,omitzero"` // a runner's purse, and the profit or loss on a bet or a claim
}

// A Topic is what an Item is about.
type Topic string

// The topics.
const (
	OfMeet   Topic = "meet" // the end of one, or of a season
	OfRunner Topic = "runner"
	OfBet    Topic = "bet"
	OfSale   Topic = "sale" // a bid, a claim, an offer or a gift
	OfBill   Topic = "bill"
	OfStable Topic = "stable"
	OfFarm   Topic = "farm" // a foal, a sire or the yearling sale
	OfTrack  Topic = "track"
)

// A newsFile is a player's latest items, and how things stood when they last read them.
type newsFile struct {
	Items []Item   `json:"items,omitempty"`
	Last  int      `json:"last,omitzero"` // the number of the latest
	Read  mark     `json:"read,omitzero"`
	Cash  cashFlow `json:"books,omitzero"` // since then
}

// A mark is how far a player has read, and how they stood at the time.
type mark struct {
	Through int         `json:"through,omitzero"`
	At      time.Time   `json:"at"`
	Rank    int         `json:"rank"`
	Worth   money.Cents `json:"worth"`
	Assets  assets      `json:"assets,omitzero"`
}

// A bulletin gathers the news of one step.
type bulletin []addressed

type addressed struct {
	To   []engine.Tag `json:"to"`
	Item Item         `json:"item"`
}

func (b *bulletin) add(to engine.Tag, item Item) { b.addAll([]engine.Tag{to}, item) }

func (b *bulletin) addAll(to []engine.Tag, item Item) { *b = append(*b, addressed{to, item}) }

// tell returns the event, if one is needed, that gives the players their news.
func (t *turn) tell(b bulletin) []Event {
	e := told{At: t.now}
	for _, a := range b {
		a.To = slices.DeleteFunc(slices.Clone(a.To), func(tag engine.Tag) bool { return !t.getsNews(tag) })
		if len(a.To) > 0 {
			e.News = append(e.News, a)
		}
	}
	if len(e.News) == 0 {
		return nil
	}
	return []Event{e}
}

func (s *State) getsNews(tag engine.Tag) bool {
	p := s.players[tag]
	return p != nil && !p.Retired && (p.Remote || s.time != nil && !p.Computer())
}

func newsKept(players int) int { return max(min(MaxNews, allNews/max(players, 1)), 1) }

// trimNews keeps the news within allNews once another player has joined.
func (s *State) trimNews() {
	keep := newsKept(len(s.active))
	if keep == newsKept(len(s.active)-1) {
		return
	}
	for _, p := range s.active {
		p.News.Items = latest(p.News.Items, keep)
	}
}

type told struct {
	At   time.Time   `json:"at"`
	News []addressed `json:"news"`
}

func (e told) apply(s *State) error {
	keep := newsKept(len(s.active))
	for _, a := range e.News {
		for _, tag := range a.To {
			p := s.players[tag]
			if p == nil {
				return fmt.Errorf("there is news for %.5q, who is not a player", tag)
			}
			p.News.Last++
			a.Item.No, a.Item.At = p.News.Last, e.At
			p.News.Items = append(latest(p.News.Items, keep-1), a.Item)
		}
	}
	return nil
}

// News is what has happened to a player since they last read it.
type News struct {
	Items   []Item // the earliest first
	Earlier []Item // read already, and still kept
	Dropped int    // unread, and too old to be kept
	Through int    // for ReadNews

	Since           time.Time // zero if they never have, and then so are WasRank and WasWorth
	Rank, WasRank   int
	Worth, WasWorth money.Cents
	Change          Change // from WasWorth to Worth, or zero if its causes are not known
}

// News returns the viewer's own.
func (q Query) News() News {
	tag := engine.Tag(q.by)
	owner, ok := q.Owner(tag)
	if !ok {
		return News{}
	}
	f := q.s.players[tag].News
	unread, read := f.split()
	return News{
		Items: unread, Earlier: read, Dropped: f.dropped(), Through: f.Last, Since: f.Read.At,
		Rank: q.Rank(tag), WasRank: f.Read.Rank, Worth: owner.Worth, WasWorth: f.Read.Worth,
		Change: q.s.changeSinceRead(owner),
	}
}

// Unread counts the viewer's items of news and letters that they have not read.
func (q Query) Unread() (news, letters int) {
	p := q.s.players[engine.Tag(q.by)]
	if p != nil {
		news = len(q.UnreadItems()) + p.News.dropped()
	}
	return news, q.s.unreadMail(q.by)
}

// ReadNews says that a player has seen their news, up to the item with a number.
type ReadNews struct{ Through int }

func (c ReadNews) decide(t *turn) ([]Event, error) {
	q := t.Query(t.by)
	p, err := t.player(engine.Tag(t.by))
	if err != nil {
		return nil, err
	}
	owner, _ := q.Owner(p.Tag)
	was := p.News.Read
	now := mark{min(max(c.Through, was.Through), p.News.Last), was.At, q.Rank(p.Tag), owner.Worth, t.assetsOf(owner)}
	if now == was && p.News.Cash == (cashFlow{}) {
		return nil, nil
	}
	now.At = t.now
	return []Event{newsRead{p.Tag, now}}, nil
}

type newsRead struct {
	Tag  engine.Tag `json:"tag"`
	Mark mark       `json:"mark"`
}

func (e newsRead) apply(s *State) error {
	p, err := s.player(e.Tag)
	if err != nil {
		return err
	}
	if e.Mark.Through > p.News.Last {
		return fmt.Errorf("%s has had no item %d of news", e.Tag, e.Mark.Through)
	}
	p.News.Read, p.News.Cash = e.Mark, cashFlow{}
	return nil
}

// newsCleared keeps the news of one career out of the next.
type newsCleared struct {
	Tag engine.Tag `json:"tag"`
}

func (e newsCleared) apply(s *State) error {
	p, err := s.player(e.Tag)
	if err != nil {
		return err
	}
	p.News.Items, p.News.Read, p.News.Cash = nil, mark{Through: p.News.Last}, cashFlow{}
	return nil
}
