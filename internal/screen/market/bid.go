package market

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/signup"
)

// answerRing acts on a line typed in the ring. A blank is the Marshall's next call.
func answerRing(s *session.Session, text string) (game.Receipt, error) {
	lot := s.View().Auction
	switch {
	case lot == nil || text == "" && !s.IsMarshall():
		return game.Receipt{}, nil
	case text == "":
		return s.Office.Do(game.Gavel{})
	}
	bid, err := parseBid(s, *lot, text)
	switch {
	case err != nil:
		return game.Receipt{}, err
	case ask.Stranger(s, bid.For):
		return game.Receipt{}, ask.RefuseStranger(bid.For)
	}
	return placeBid(s, *lot, bid)
}

// signUpBidder signs up the stranger whose bid has been typed, and makes the bid. It returns what is left to mend.
func signUpBidder(s *session.Session, text string) (left string, err error) {
	lot := s.View().Auction
	if lot == nil || text == "" {
		return text, nil
	}
	bid, mistyped := parseBid(s, *lot, text)
	if mistyped != nil || !ask.Stranger(s, bid.For) {
		return text, nil
	}
	p, err := signup.Tagged(s, bid.For)
	if err != nil {
		return text, crt.SkipEsc(err)
	}
	bid.For = p.Tag
	if _, why := placeBid(s, *lot, bid); why != nil {
		return "", s.Refuse(why)
	}
	return "", nil
}

// parseBid reads [TAG] [AMOUNT | +AMOUNT], which is not blank.
func parseBid(s *session.Session, lot game.Auction, text string) (game.Bid, error) {
	words := strings.Fields(text)
	bid := game.Bid{Horse: lot.Horse, For: s.Me(), Amount: s.View().UsualBid(lot)}
	if _, err := engine.ParseTag(words[len(words)-1]); err == nil && len(words) == 2 {
		slices.Reverse(words)
	}
	if tag, err := engine.ParseTag(words[0]); err == nil {
		bid.For, words = tag, words[1:]
	} else if s.IsMarshall() {
		return bid, errors.New("start with the bidder's tag, such as JH 12000")
	}
	amount := strings.Join(words, "")
	if amount == "" || amount == "B" {
		return bid, nil
	}
	figures, raise := strings.CutPrefix(amount, "+")
	sum, err := money.ParseDollars(figures)
	bid.Amount = sum
	if raise {
		bid.Amount += max(lot.Bid, lot.Minimum)
	}
	return bid, err
}

// placeBid makes a bid. It cannot be withdrawn, so one that most likely has a zero too many is asked about first.
func placeBid(s *session.Session, lot game.Auction, bid game.Bid) (game.Receipt, error) {
	h, _ := s.View().Register.Horse(lot.Horse)
	likely, horse := h.Value(), "a horse worth "+h.Value().String()
	if s.View().Night != nil { // when a horse is only lent
		likely, horse = night.Stake/10, "one horse"
	}
	if bid.Amount > lot.Least() && bid.Amount >= 5*max(likely, lot.Bid) {
		question := fmt.Sprintf("%v for %s? A bid cannot be taken back.", bid.Amount, horse)
		if reply, _ := ask.Sure(s, question); reply != ask.Yes {
			return game.Receipt{}, errors.New("that bid was not made")
		}
	}
	return s.Office.Do(bid)
}
