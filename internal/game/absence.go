package game

import (
	"errors"
	"slices"
	"time"

	"hhr/engine"
)

// A league marks a remote player as away when its entries close, if they have
// not been for AbsentFor, and AbsentDays race days have been drawn since.
const (
	AbsentFor  = 7 * 24 * time.Hour
	AbsentDays = 2
)

// visitStep is how closely a player's last visit is kept, so that most visits write nothing.
const visitStep = time.Hour

// A visit is when a league last saw a player.
type visit struct {
	At     time.Time `json:"at"`
	Day    int       `json:"day,omitzero"`    // how many race days had been drawn
	Lapsed bool      `json:"lapsed,omitzero"` // they have been marked away for not coming
}

func (t *turn) visit() visit {
	if t.league == nil {
		return visit{At: t.now}
	}
	return visit{At: t.now, Day: t.league.Days}
}

// Attend says that a player has come to a league. One who was marked away for not coming is back.
type Attend struct{}

func (Attend) decide(t *turn) ([]Event, error) {
	p, err := t.player(engine.Tag(t.by))
	if err != nil {
		return nil, errors.New("only a player can attend")
	}
	last, now := p.Visit, t.visit()
	if !last.Lapsed && (t.league == nil || last.Day == now.Day && t.now.Sub(last.At) < visitStep) {
		return nil, nil
	}
	events := []Event{visited{p.Tag, now}}
	if !last.Lapsed {
		return events, nil
	}
	back := p.Player
	back.Away = false
	return slices.Concat(events, []Event{playerSet{back}}, t.restartArrears(p.Tag)), nil
}

type visited struct {
	Tag   engine.Tag `json:"tag"`
	Visit visit      `json:"visit"`
}

func (e visited) apply(s *State) error {
	p, err := s.player(e.Tag)
	if err == nil {
		p.Visit = e.Visit
	}
	return err
}

// markAbsent marks as away those who have stopped coming, so that they pay no more feed or fees.
func (t *turn) markAbsent() (events []Event) {
	const words = "You were marked as away, and have paid no feed since. Coming back undoes that."
	var news bulletin
	for _, p := range t.active {
		last := p.Visit
		if last.At.Before(t.league.Began) {
			last = visit{At: latestOf(t.league.Began, time.Unix(0, p.Serial).UTC())}
		}
		if !p.Remote || p.Away || t.league.Days-last.Day < AbsentDays || t.now.Sub(last.At) < AbsentFor {
			continue
		}
		away := p.Player
		away.Away, last.Lapsed = true, true
		events = append(events, playerSet{away}, visited{p.Tag, last})
		events = append(events, t.withdrawAll(p.Tag)...)
		news.add(p.Tag, Item{Topic: OfStable, Words: words})
	}
	return append(events, t.tell(news)...)
}
