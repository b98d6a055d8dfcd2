package market

import (
	"slices"
	"time"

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

var leagueOfferTable = paper.Table{offerTable[0], {Head: "LAPSES IN", Width: 19}, offerTable[1]}

// Offers lists the deals that have been put to or by this session, and answers them.
func Offers(s *session.Session) error {
	league := s.View().League != nil
	defer s.Open(help.Offers.OrIf(league, help.LeagueOffers))()
	table := offerTable
	if league {
		table = leagueOfferTable
	}
	list := session.NewList(crt.Rows(2, 15), table, func(o game.Offer) crt.Row {
		status, attr := string(o.Status), widgets.Plain
		if speaksFor(s, o.Awaits()) != "" {
			status, attr = "ANSWER", widgets.Head
		}
		if !league {
			return describe.Row(table, attr, status, o.Words)
		}
		return describe.Row(table, attr, status, lapsesIn(s, o), o.Words)
	})
	list.Empty = "There are no offers."
	list.About = func(o game.Offer) {
		words := describeOffer(s, o)
		if awaits := o.Awaits(); len(awaits) > 0 {
			words += " Waiting for " + english.List(awaits) + "."
		}
		if v := s.View(); v.League != nil && o.Status == game.Waiting {
			words += " It lapses " + v.League.Zone.When(o.Made.Add(v.OfferLife)) + "."
		}
		s.Explain(18, 5, widgets.Note, words)
	}
	list.At = firstToAnswer(s, latestOffers(s))
	return s.Pick(&list.List, func() {
		list.Items = latestOffers(s)
		s.Begin("OFFERS", "Y Agree", "N Decline or withdraw", "O Make an offer", "Esc Back")
	}, func(key crt.Key) error {
		o, ok := list.Chosen()
		who := speaksFor(s, slices.Concat(o.Awaits(), o.Agreed))
		switch {
		case key == 'O':
			list.At = 0 // where the new one will be
			return Resale(s)
		case !ok:
		case key == 'Y', key == crt.Enter:
			return payments.Confirm(s, "OFFER", describeOffer(s, o), game.Answer{Offer: o.No, For: who, Yes: true})
		case key == 'N':
			return s.Try(game.Answer{Offer: o.No, For: who})
		}
		return nil
	})
}

func describeOffer(s *session.Session, o game.Offer) string {
	return o.Words + "." + office.Ask(s.Office, func(q game.Query) string { return describe.OfferState(q, o) })
}

// firstToAnswer returns the place of the first offer that waits for this session, or else for anyone, or zero.
func firstToAnswer(s *session.Session, offers []game.Offer) int {
	i := slices.IndexFunc(offers, func(o game.Offer) bool { return speaksFor(s, o.Awaits()) != "" })
	if i < 0 {
		i = slices.IndexFunc(offers, func(o game.Offer) bool { return o.Status == game.Waiting })
	}
	return max(i, 0)
}

// lapsesIn counts down to the end of an offer that is waiting.
func lapsesIn(s *session.Session, o game.Offer) string {
	if o.Status != game.Waiting {
		return ""
	}
	return s.Countdown(o.Made.Add(s.View().OfferLife))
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
	Oldest   time.Time  // when the first of those was made
	Answered game.Offer // the latest that it had agreed to and that is settled, if any
}

// CheckOffers sums up this session's offers.
func CheckOffers(s *session.Session) (news OfferNews) {
	for _, o := range latestOffers(s) {
		if speaksFor(s, o.Awaits()) != "" {
			news.Waiting++
			news.Oldest = o.Made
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
