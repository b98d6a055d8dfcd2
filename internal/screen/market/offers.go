package market

import (
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var offerTable = paper.Table{{Head: "STATUS", Width: 8, Whole: true}, {Head: "OFFER", Whole: true}}

// Offers lists the deals that have been put to or by this session, and answers them.
func Offers(s *session.Session) error {
	defer s.Open(help.Offers)()
	list := session.NewList(crt.Rows(2, 15), offerTable, func(o game.Offer) crt.Row {
		if speaksFor(s, o.Awaits()) != "" {
			return describe.Row(offerTable, widgets.Head, "ANSWER", o.Words)
		}
		return describe.Row(offerTable, widgets.Plain, o.Status, o.Words)
	})
	list.Empty = "There are no offers."
	list.About = func(o game.Offer) {
		words := o.Words + "."
		if awaits := o.Awaits(); len(awaits) > 0 {
			words += " Waiting for " + english.List(awaits) + "."
		}
		s.Explain(18, 5, widgets.Note, words)
	}
	return s.Pick(&list.List, func() {
		list.Items = latestOffers(s)
		s.Begin("OFFERS", "Y Agree", "N Decline or withdraw", "Esc Back")
	}, func(key crt.Key) error {
		o, ok := list.Chosen()
		who := speaksFor(s, slices.Concat(o.Awaits(), o.Agreed))
		switch {
		case !ok:
		case key == 'Y', key == crt.Enter:
			return payments.Confirm(s, "OFFER", o.Words+".", game.Answer{Offer: o.No, For: who, Yes: true})
		case key == 'N':
			return s.Try(game.Answer{Offer: o.No, For: who})
		}
		return nil
	})
}

// latestOffers lists this session's offers, the latest first.
func latestOffers(s *session.Session) []game.Offer {
	offers := office.Ask(s.Office, game.Query.Offers)
	slices.Reverse(offers)
	return offers
}

// OfferNews is what a session should be told of offers without asking.
type OfferNews struct {
	Waiting  int        // for its answer
	Answered game.Offer // the latest that it had agreed to and that is settled, if any
}

// CheckOffers sums up this session's offers.
func CheckOffers(s *session.Session) (news OfferNews) {
	for _, o := range latestOffers(s) {
		if speaksFor(s, o.Awaits()) != "" {
			news.Waiting++
		} else if news.Answered.No == 0 && o.Status != game.Waiting && slices.Contains(o.Agreed, s.Me()) {
			news.Answered = o
		}
	}
	return news
}

// speaksFor returns the first of some players for whom this session may answer, if any.
func speaksFor(s *session.Session, tags []engine.Tag) engine.Tag {
	for _, tag := range tags {
		if tag == s.Me() || s.IsMarshall() && s.Player(tag).AtTable() {
			return tag
		}
	}
	return ""
}
