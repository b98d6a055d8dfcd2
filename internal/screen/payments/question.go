package payments

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/session"
)

// question asks whether to give a command, and says if there is no way back.
func question(s *session.Session, command game.Command, quote game.Receipt) string {
	_, entry := command.(game.Enter)
	_, answer := command.(game.Answer)
	switch {
	case entry:
		return "A scratch would give only half back. Go ahead?"
	case quote.Offer != 0 && answer:
		return "Others have still to answer. Do you agree?"
	case quote.Offer != 0:
		return "The others must agree to this. Put it to them?"
	case isFinal(s, command, quote):
		return "This cannot be undone. Go ahead?"
	}
	return "Go ahead?"
}

// isFinal reports whether no later command of this session's could put things back as they were.
func isFinal(s *session.Session, command game.Command, quote game.Receipt) bool {
	paysOut := len(quote.Payments) > 0
	switch c := command.(type) {
	case game.Retire, game.CloseMeet, game.EatTicket, game.OwnUp, game.CashIn, game.Announce, game.RaisePurse:
		return true
	case game.Scratch: // a free entry can be made again, until the posts are drawn
		f := s.View().Field
		isIt := func(starter game.Starter) bool { return starter.Horse.ID == c.Horse }
		return paysOut || f != nil && slices.ContainsFunc(f.Starters, isIt)
	case game.Propose, game.Answer: // the Marshall can deal the other way, but the Track keeps its commission
		toTrack := func(e money.Entry) bool { return e.To == money.Track }
		return paysOut && !s.IsMarshall() || slices.ContainsFunc(quote.Payments, toTrack)
	}
	return false
}
