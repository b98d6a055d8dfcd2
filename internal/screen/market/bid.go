package market

import (
	"errors"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/signup"
)

// answerRing acts on a line typed in the ring. A blank is the Marshall's next call or, in a career, the least bid.
func answerRing(s *session.Session, text string) (game.Receipt, error) {
	lot := s.View().Auction
	switch {
	case lot != nil && text == "" && enterBids(s, *lot):
		return s.Office.Do(game.Bid{Horse: lot.Horse, For: s.Me(), Amount: lot.Least()})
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
		return game.Receipt{}, ask.RefuseStranger(s, bid.For)
	}
	return placeBid(s, *lot, bid)
}

// inCareer reports whether the session is that of a career's player.
func inCareer(s *session.Session) bool {
	c := s.View().Career()
	return c != nil && !s.IsMarshall() && !s.IsWatcher()
}

// enterBids reports whether Enter alone makes the least bid. It never raises the player's own.
func enterBids(s *session.Session, lot game.Auction) bool { return inCareer(s) && lot.Bidder != s.Me() }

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
	bid := game.Bid{Horse: lot.Horse}
	cut := cutTag
	if s.View().Night != nil && s.IsMarshall() {
		cut = cutGuest
	}
	bidder, words, err := cut(s, strings.Fields(text))
	if err != nil {
		return bid, err
	}
	bid.For = bidder
	bid.Amount, err = s.View().ReadBid(lot, strings.Join(words, ""))
	return bid, err
}

// cutTag parts the words of a bid into the bidder's tag and the amount.
func cutTag(s *session.Session, words []string) (bidder engine.Tag, amount []string, err error) {
	if _, err := engine.ParseTag(words[len(words)-1]); err == nil && len(words) == 2 {
		slices.Reverse(words)
	}
	if tag, err := engine.ParseTag(words[0]); err == nil {
		return tag, words[1:], nil
	}
	if s.IsMarshall() {
		return "", nil, errors.New("start with the bidder's tag, such as JH 12000")
	}
	return s.Me(), words, nil
}

// cutGuest is cutTag for the host of a race night, who may type a name.
func cutGuest(s *session.Session, words []string) (bidder engine.Tag, amount []string, err error) {
	isGuest := func(name []string) bool { return len(ask.GuestsCalled(s, strings.Join(name, " "))) > 0 }
	var name []string
	for _, word := range words {
		if ask.IsWord(word) && (word != "B" || isGuest(append(name, word))) {
			name = append(name, word)
		} else {
			amount = append(amount, word)
		}
	}
	if len(name) == 0 {
		return "", nil, errors.New("start with the bidder's name")
	}
	bidder, err = ask.TagFor(s, strings.Join(name, " "))
	return bidder, amount, err
}

// placeBid makes a bid. It cannot be withdrawn, so one that most likely has a zero too many is asked about first.
func placeBid(s *session.Session, lot game.Auction, bid game.Bid) (game.Receipt, error) {
	question := describe.Overbid(s.View(), lot, bid.Amount)
	if question != "" {
		if reply, _ := ask.Sure(s, question); reply != ask.Yes {
			return game.Receipt{}, errors.New("that bid was not made")
		}
	}
	return s.Office.Do(bid)
}
