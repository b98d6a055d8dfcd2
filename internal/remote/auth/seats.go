package auth

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/office"
	"hhr/internal/remote/logins"
)

// Limits on requests for seats.
const (
	SeatRequestLife = 10 * time.Minute
	maxSeatRequests = 200
	maxRequestsFrom = 20 // one address, which may be a proxy's
)

// A SeatRequest is a caller's wish to play as somebody who has an account already. It is not saved.
type SeatRequest struct {
	Caller
	Player  game.Player
	Number  int // on the caller's screen too, so that the Marshall can tell who is asking
	Refused bool

	made time.Time
}

type seatRequests struct {
	mu   sync.Mutex
	list []SeatRequest // the oldest first
	mark atomic.Int64
}

// SeatMark changes whenever a request is answered.
func (s *Service) SeatMark() int { return int(s.seats.mark.Load()) }

// Seats lists the people whose seats may be asked for, as many as a race night holds: those at the table first.
func (s *Service) Seats() []game.Player {
	all := office.Ask(s.Office.Client(game.Office), func(q game.Query) []game.Player {
		return q.Players(0, night.MaxGuests).Items
	})
	var atTable, remote []game.Player
	for _, p := range all {
		if p.AtTable() {
			atTable = append(atTable, p)
		} else if p.Remote {
			remote = append(remote, p)
		}
	}
	return append(atTable, remote...)
}

// requests calls edit with those that have not lapsed, and keeps what it returns.
func (s *Service) requests(edit func([]SeatRequest) []SeatRequest) {
	now := s.Office.Now()
	lapsed := func(r SeatRequest) bool { return now.Sub(r.made) > SeatRequestLife }
	s.seats.mu.Lock()
	defer s.seats.mu.Unlock()
	s.seats.list = edit(slices.DeleteFunc(s.seats.list, lapsed))
}

// AskForSeat asks the Marshall to let the caller's key in as a player, in place of any earlier request.
func (s *Service) AskForSeat(c Caller, word, tag string) error {
	if err := s.MayWatch(c, word); err != nil {
		return err
	}
	if err := s.keyIsFree(c); err != nil {
		return err
	}
	p, err := s.player(tag)
	if err != nil {
		return s.Refuse(c, err)
	}
	if s.logins.Account(logins.IDOf(p)).Banned {
		return s.Refuse(c, errBanned)
	}
	defer s.Office.Notify()
	s.requests(func(list []SeatRequest) []SeatRequest {
		same := func(r SeatRequest) bool { return r.Key == c.Key && r.Player.Tag == p.Tag && !r.Refused }
		if slices.ContainsFunc(list, same) {
			return list
		}
		list = withoutKey(list, c.Key)
		err = roomForRequest(list, c)
		if err != nil {
			return list
		}
		return append(list, SeatRequest{Caller: c, Player: p, Number: freeNumber(list), made: s.Office.Now()})
	})
	return s.Refuse(c, err)
}

func withoutKey(list []SeatRequest, key string) []SeatRequest {
	return slices.DeleteFunc(list, func(r SeatRequest) bool { return r.Key == key })
}

func roomForRequest(list []SeatRequest, c Caller) error {
	from := 0
	for _, r := range list {
		if r.From == c.From {
			from++
		}
	}
	if len(list) >= maxSeatRequests || from >= maxRequestsFrom {
		return errors.New("too many are waiting for the Marshall: try again in a moment")
	}
	return nil
}

// freeNumber returns one of three figures that no request has.
func freeNumber(list []SeatRequest) int {
	for {
		number := 100 + rand.IntN(900)
		if !slices.ContainsFunc(list, func(r SeatRequest) bool { return r.Number == number }) {
			return number
		}
	}
}

// SeatRequest returns the caller's request, until it is granted, withdrawn or lapses.
func (s *Service) SeatRequest(c Caller) (request SeatRequest, ok bool) {
	s.requests(func(list []SeatRequest) []SeatRequest {
		i := slices.IndexFunc(list, func(r SeatRequest) bool { return r.Key == c.Key })
		if i >= 0 {
			request, ok = list[i], true
		}
		return list
	})
	return request, ok
}

// WithdrawSeatRequest forgets the caller's request, if there is one.
func (s *Service) WithdrawSeatRequest(c Caller) {
	defer s.Office.Notify()
	s.requests(func(list []SeatRequest) []SeatRequest { return withoutKey(list, c.Key) })
}

// SeatRequests lists those that await an answer, the oldest first.
func (a Admin) SeatRequests() (waiting []SeatRequest) {
	a.requests(func(list []SeatRequest) []SeatRequest {
		waiting = slices.DeleteFunc(slices.Clone(list), func(r SeatRequest) bool { return r.Refused })
		return list
	})
	return waiting
}

// AnswerSeatRequest grants or refuses the request with a number, and returns it.
// A player who is let in keeps their money in an account from then on, and no longer in chips.
func (a Admin) AnswerSeatRequest(number int, yes bool) (SeatRequest, error) {
	waiting := a.SeatRequests()
	i := slices.IndexFunc(waiting, func(r SeatRequest) bool { return r.Number == number })
	if i < 0 {
		return SeatRequest{}, fmt.Errorf("nobody with the number %d is asking for a seat", number)
	}
	request := waiting[i]
	defer a.Office.Notify()
	defer a.seats.mark.Add(1)
	if !yes {
		a.refuseSeat(request.Key)
		return request, nil
	}
	p, ok := a.byID(logins.IDOf(request.Player))
	if !ok {
		a.refuseSeat(request.Key)
		return request, fmt.Errorf("%s has left the track", request.Player.Name)
	}
	_, err := a.takeOver(request.Caller, p, "")
	return request, err
}

func (s *Service) refuseSeat(key string) {
	s.requests(func(list []SeatRequest) []SeatRequest {
		for i := range list {
			list[i].Refused = list[i].Refused || list[i].Key == key
		}
		return list
	})
}
