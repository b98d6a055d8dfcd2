package market

import (
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

var errAuctionOver = errors.New("the auction is over")

// A Ring takes bids at the foot of a screen, in rows 20 to 22.
type Ring struct {
	// Draw draws the screen. It is given the hint for the key that talks, if there is one.
	Draw func(s *session.Session, talk []string)

	// Key, unless it is zero, runs OnKey, which may close the sale.
	Key   crt.Key
	OnKey func(*session.Session) (game.Receipt, error)
}

// TakeBids runs until a horse's auction is over, and returns the receipt if this session closed the sale.
// Esc leaves the auction going on, and gives crt.ErrEsc.
func (r Ring) TakeBids(s *session.Session, horse engine.ID) (receipt game.Receipt, err error) {
	defer s.Until(errAuctionOver, func(v *game.View) bool { return v.Auction == nil || v.Auction.Horse != horse })()
	prompt := crt.Prompt{X: 2, Y: 20, Label: "Bid:", Limit: 24, Upper: true, Note: crt.Area(2, 21, 76, 2)}
	prompt.AllowAside = s.Chat != nil && !ask.Begins(ask.Tags(s), "K")
	if s.View().Night != nil && s.IsMarshall() { // who may type any name
		prompt.Limit += game.MaxPlayerName
		prompt.AllowAside = false
	}
	talk := s.WithTalk()
	if s.Chat != nil && !prompt.AllowAside {
		talk = []string{session.TalkKey.String() + " Talk"}
	}
	draw := func() { r.Draw(s, talk) }
	defer s.C.Live(draw)()
	prompt.Until = []crt.Key{ask.SignUpKey}
	if r.Key != 0 {
		prompt.Until = append(prompt.Until, r.Key)
	}
	prompt.Check = func(text string) (err error) {
		receipt, err = answerRing(s, text)
		return err
	}
	for {
		text, ended, err := widgets.AskUntil(s.C, prompt)
		prompt.Text = ""
		switch {
		case err != nil:
		case ended.Key == ask.SignUpKey:
			prompt.Text, err = signUpBidder(s, text)
		case ended.Key == r.Key:
			receipt, err = r.OnKey(s)
		}
		if errors.Is(err, errAuctionOver) {
			return receipt, nil
		}
		if err != nil {
			return receipt, err
		}
		draw()
	}
}

// Call returns the auctioneer's last call, with the time until the next if the clock makes them.
func Call(s *session.Session, lot game.Auction) string {
	call := describe.Call(lot)
	if lot.Every > 0 {
		call += "  " + s.Countdown(s.View().NextCall)
	}
	return strings.TrimSpace(call)
}

// EnterHint says what Enter does in the ring. With no bid typed, the Marshall's makes the next call.
func EnterHint(s *session.Session, lot game.Auction) string {
	switch {
	case enterBids(s, lot):
		return fmt.Sprint("Enter Bid ", lot.Least())
	case !s.IsMarshall():
		return "Enter Bid"
	case lot.Calls == 0:
		return "Enter Going once"
	case lot.Calls == 1:
		return "Enter Going twice"
	case lot.Bidder == "":
		return "Enter Pass it"
	}
	return "Enter Sell it to " + string(lot.Bidder)
}
