package game

import (
	"fmt"
	"slices"

	"hhr/engine"
)

// RaceID names the race whose end the item gives away. It is zero for any other item.
func (i Item) RaceID() RaceID { return RaceID{i.Meet, i.Race} }

// split divides the items that are kept into those that the player has yet to see, and the rest.
func (f *newsFile) split() (unread, read []Item) {
	for _, item := range f.Items {
		if f.isUnread(item) {
			unread = append(unread, item)
		} else {
			read = append(read, item)
		}
	}
	return unread, read
}

func (f *newsFile) isUnread(item Item) bool { return item.No > f.Read.Through && !item.Seen }

// dropped counts the items that were let go before they were read.
func (f *newsFile) dropped() int { return max(f.Last-f.Read.Through-len(f.Items), 0) }

// UnreadItems returns the Items of the viewer's News, without the work of ranking the players.
func (q Query) UnreadItems() []Item {
	p := q.s.players[engine.Tag(q.by)]
	if p == nil {
		return nil
	}
	unread, _ := p.News.split()
	return unread
}

// SeeNews says that a player has seen some items, such as those of a race that they watched.
// Any others stay unread, and their place and worth are still compared with the last ReadNews.
type SeeNews struct{ Items []int }

func (c SeeNews) decide(t *turn) ([]Event, error) {
	p, err := t.player(engine.Tag(t.by))
	if err != nil {
		return nil, err
	}
	e := newsSeen{Tag: p.Tag}
	for _, item := range p.News.Items {
		if p.News.isUnread(item) && slices.Contains(c.Items, item.No) {
			e.Items = append(e.Items, item.No)
		}
	}
	if len(e.Items) == 0 {
		return nil, nil
	}
	return []Event{e}, nil
}

type newsSeen struct {
	Tag   engine.Tag `json:"tag"`
	Items []int      `json:"items"`
}

func (e newsSeen) apply(s *State) error {
	p, err := s.player(e.Tag)
	if err != nil {
		return err
	}
	f := &p.News
	for _, no := range e.Items {
		i := slices.IndexFunc(f.Items, func(item Item) bool { return item.No == no })
		if i < 0 {
			return fmt.Errorf("%s has no item %d of news", e.Tag, no)
		}
		f.Items[i].Seen = true
	}
	// The mark moves up, or these would count as dropped once they are too old to be kept.
	for _, item := range f.Items {
		if item.Seen && item.No == f.Read.Through+1 {
			f.Read.Through++
		}
	}
	return nil
}
