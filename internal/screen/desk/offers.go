package desk

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/text/english"
)

const offersHelp = `A deal needs the consent of everyone in it. These are the offers of the last five minutes. Y agrees to the one chosen, and N declines or withdraws it.

The Marshall answers for players at the table.`

// Offers lists the deals that have been put to or by this desk, and answers them.
func (d *Desk) Offers() error {
	defer d.C.Save()()
	d.C.Help("Offers", offersHelp)
	var offers []game.Offer
	list := &crt.List{Area: crt.Area(0, 2, crt.Width, 15), Header: "STATUS   OFFER", Empty: "There are no offers.",
		Fetch: Rows(func() []game.Offer { return offers }, func(o game.Offer) crt.Row {
			row := crt.Row{Text: fmt.Sprintf("%-8s %s", o.Status, o.Words)}
			if d.answerer(o) != "" {
				row = crt.Row{Text: "ANSWER   " + o.Words, Attr: Head}
			}
			return row
		}),
		Moved: func(at int) {
			words := offers[at].Words + "."
			if awaits := offers[at].Awaits(); len(awaits) > 0 {
				words += " Waiting for " + english.List(awaits) + "."
			}
			d.C.Fill(crt.Rows(18, 5), Plain, ' ')
			d.C.Paragraph(crt.Area(1, 18, crt.Width-2, 5), Note, words)
		},
	}
	return d.Pick(list, func() {
		offers = d.offers()
		d.Begin("OFFERS", "Y Agree", "N Decline or withdraw", "Esc Back")
	}, func(key crt.Key) error {
		if len(offers) == 0 {
			return nil
		}
		o := offers[list.At]
		answer := game.Answer{Offer: o.No, For: d.answerer(o), Yes: key != 'N'}
		if answer.For == "" {
			answer.For = d.speaker(o.Agreed)
		}
		switch key {
		case 'Y', crt.Enter:
			_, err := d.Transact("OFFER", o.Words+".", answer)
			return err
		case 'N':
			return d.Try(answer)
		}
		return nil
	})
}

// offers lists this desk's offers, the latest first.
func (d *Desk) offers() []game.Offer {
	offers := office.Ask(d.Office, game.Sight.Offers)
	slices.Reverse(offers)
	return offers
}

// OfferNews is what a desk should be told of offers without asking.
type OfferNews struct {
	Waiting  int        // for its answer
	Answered game.Offer // the latest that it had agreed to and that is now settled, if any
}

// OfferNews sums up this desk's offers.
func (d *Desk) OfferNews() (news OfferNews) {
	for _, o := range d.offers() {
		if d.answerer(o) != "" {
			news.Waiting++
		} else if news.Answered.No == 0 && o.Status != game.Waiting && slices.Contains(o.Agreed, d.Me()) {
			news.Answered = o
		}
	}
	return news
}

func (d *Desk) answerer(o game.Offer) engine.Tag { return d.speaker(o.Awaits()) }

// speaker returns the first of some players for whom this desk speaks, if any.
func (d *Desk) speaker(tags []engine.Tag) engine.Tag {
	for _, tag := range tags {
		if tag == d.Me() || d.Marshall() && d.player(tag).AtTable() {
			return tag
		}
	}
	return ""
}

func (d *Desk) player(tag engine.Tag) game.Player {
	return office.Ask(d.Office, func(s game.Sight) game.Player {
		p, _ := s.Player(tag)
		return p
	})
}
