// Package market has the screens on which horses, shares and money change
// hands: auctions, re-sales, cash-ins, loans, offers, syndicates and forced sales.
package market

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Auction goes to the sale ring. If no horse is up, it asks which one is wanted.
// A league has no ring, so its player lodges a sealed bid.
func Auction(s *session.Session) error {
	if s.PlaysLeague() {
		return chooseAndBid(s)
	}
	v := s.View()
	if v.Auction != nil {
		return followAuction(s)
	}
	if len(v.Requests) > 0 && s.IsMarshall() {
		return answerRequest(s, v.Requests[0])
	}
	const intro = "Any of the Track's horses can be put up. The program lists those that fit each race."
	h, err := ask.Horse(s, "AUCTION", intro, tracksHorses(v))
	if err != nil {
		return crt.SkipEsc(err)
	}
	return PutUp(s, h)
}

// tracksHorses lists those that it would sell at this meet.
func tracksHorses(v *game.View) engine.Register {
	return v.Register.Select(func(h engine.Horse) bool { return h.Owner == engine.Track && v.Time.Offers(h.ID) })
}

// howSold says how the Track's horses are sold, at the end of a sentence.
func howSold(v *game.View) string {
	if v.League != nil {
		return "by sealed bid."
	}
	return "at auction."
}

func answerRequest(s *session.Session, r game.Request) error {
	h, _ := s.View().Register.Horse(r.Horse)
	request := fmt.Sprintf("%s asks for %s, class %d, worth %v.", r.By, h.Name, h.Class, h.Value())
	request += describe.Asks(s.View().Time, h)
	key, err := s.C.Dialog("AUCTION", request, "Y Put it up", "N Turn it down")
	if err != nil || key == crt.Esc {
		return err
	}
	if key == 'Y' {
		why := s.Allowed(game.OpenAuction{Horse: h.ID})
		if why == nil {
			return PutUp(s, h)
		}
		if err := s.Refuse(why); err != nil {
			return err
		}
	}
	if done, err := s.Do(game.DropRequest{Horse: h.ID}); !done {
		return err
	}
	return Auction(s)
}

// PutUp has a horse put up for auction, and goes to the ring.
func PutUp(s *session.Session, h engine.Horse) error {
	putUp := requestAuction
	if s.IsMarshall() {
		putUp = openAuction
	}
	if up, err := putUp(s, h); !up {
		return crt.SkipEsc(err)
	}
	return followAuction(s)
}

// openAuction asks the Marshall for the minimum bid, and puts a horse up.
func openAuction(s *session.Session, h engine.Horse) (up bool, err error) {
	if s.View().League != nil { // which refuses any minimum, so there is none to ask for
		return s.Do(game.OpenAuction{Horse: h.ID})
	}
	intro := fmt.Sprintf("%s, class %d, is worth %v. The Track must buy it back for %v.",
		h.Name, h.Class, h.Value(), h.CashIn())
	intro += describe.Asks(s.View().Time, h)
	asking, usual := s.View().Time.Asking(h), "its value"
	if asking != h.Value() {
		usual = "the asking price"
	}
	for {
		f := ask.NewForm(s, "AUCTION", intro, 1)
		minimum := max(f.Dollars("Minimum bid", asking), money.Dollar)
		err := f.End()
		sure := minimum >= asking
		if err == nil && !sure {
			question := fmt.Sprintf("%v is %v under %s. Take so low a bid?", minimum, asking-minimum, usual)
			sure, err = s.C.Confirm(question)
		}
		if err != nil {
			return false, err
		}
		if sure {
			return s.Do(game.OpenAuction{Horse: h.ID, Minimum: minimum})
		}
	}
}

// requestAuction asks for a horse on a player's behalf, and waits until it is in the ring.
func requestAuction(s *session.Session, h engine.Horse) (up bool, err error) {
	if done, err := s.Do(game.RequestAuction{Horse: h.ID, For: s.Me()}); !done {
		return false, err
	}
	defer s.C.Save()()
	for {
		v := s.View()
		if v.Auction != nil && v.Auction.Horse == h.ID {
			return true, nil
		}
		ahead := slices.IndexFunc(v.Requests, func(r game.Request) bool { return r.Horse == h.ID })
		if ahead < 0 {
			return false, s.C.Alert("AUCTION", h.Name+" is no longer waiting to be sold.")
		}
		s.Begin("AUCTION", "Esc Back, and leave the request in")
		register.DrawHorse(s, h.ID)
		s.C.Center(15, widgets.Bright, fmt.Sprintf("%s is number %d in line for the ring.", h.Name, ahead+1))
		if v.Field != nil && !v.Field.OffAt.IsZero() {
			s.C.Center(16, widgets.Plain, "If the off is too near, it goes up after the race.")
		}
		if ev, err := s.C.Wait(); err != nil || ev.Key == crt.Esc {
			return false, err
		}
	}
}
