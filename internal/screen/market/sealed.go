package market

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

const sealedTitle = "A SEALED BID"

func sealedHelp(s *session.Session) help.Topic {
	return help.SealedBid.ThenIf(s.View().Time != nil, help.AskedPrice)
}

func secondPrice(t *game.Time, h engine.Horse) string {
	least := "the value"
	if t.Asking(h) != h.Value() {
		least = "what is asked"
	}
	return "The highest bidder pays $1 over the next, and at least " + least + "."
}

// chooseAndBid asks for one of the Track's horses, and lodges a sealed bid for it.
func chooseAndBid(s *session.Session) error {
	defer s.Open(sealedHelp(s))()
	const intro = "Bid for any of the Track's horses. The meet's races (E) lists those that fit each race."
	h, err := ask.Horse(s, sealedTitle, intro, tracksHorses(s.View()))
	if err != nil {
		return crt.SkipEsc(err)
	}
	return SealedBid(s, h, 0)
}

// SealedBid asks a league's player for the most that they would pay for a horse, and for the race
// to enter it in. It suggests the given race, or if that is zero the one that fits the horse best.
func SealedBid(s *session.Session, h engine.Horse, race int) error {
	if h.Owner != engine.Track {
		return s.Refuse(fmt.Errorf("%s is %s's, and changes hands only by a re-sale or a claim", h.Name, h.Owner))
	}
	defer s.Open(sealedHelp(s))()
	prospects := office.Ask(s.Office, func(q game.Query) game.Prospects { return q.Prospects(h.ID) })
	t := s.View().Time
	intro := fmt.Sprintf("%s, class %d, is worth %v.%s %s",
		h.Name, h.Class, h.Value(), describe.Asks(t, h), describe.Prospects(prospects))
	usual := t.Asking(h)
	if was, ok := bidFor(s, h.ID); ok {
		intro += fmt.Sprintf(" This takes the place of your bid of %v.", was.Max)
		usual = was.Max
	}
	f := ask.NewForm(s, sealedTitle, describe.Paragraphs(intro, secondPrice(t, h)), 2)
	bid := game.LodgeBid{For: s.Me(), Horse: h.ID}
	bid.Max = askMost(s, f, bid, usual)
	best := bestRace(s.View(), h, prospects)
	if best != 0 {
		bid.Race = askRace(s, f, bid, cmp.Or(race, best))
	}
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	caution := describe.BidCaution(s.View(), bid, prospects)
	if caution != "" {
		key, err := s.C.Dialog(sealedTitle, describe.Paragraphs(caution, "Lodge the bid?"), "Y Yes", "N No")
		if err != nil || key != 'Y' {
			return err
		}
	}
	receipt, err := s.Office.Do(bid)
	if err != nil {
		return s.Refuse(err)
	}
	return s.C.Alert("YOUR BID IS LODGED", describeBid(s.View(), h, receipt.Lodged))
}

func bidFor(s *session.Session, horse engine.ID) (game.Lodged, bool) {
	for _, l := range office.Ask(s.Office, game.Query.Lodged) {
		if l.Kind == game.LodgedBid && l.Horse == horse {
			return l, true
		}
	}
	return game.Lodged{}, false
}

// bestRace returns the first race that a horse fits with no risk of a cheap claim. Failing that it returns
// the first that it fits, or the first that it can enter, or zero.
func bestRace(v *game.View, h engine.Horse, p game.Prospects) int {
	var fits, enters int
	for i, o := range p.Options[:min(len(p.Options), len(v.Card))] {
		switch {
		case o.Refusal != "":
		case o.Entry.Supplement > 0:
			enters = cmp.Or(enters, i+1)
		case game.AtRisk(v.Card[i].Conditions, h):
			fits = cmp.Or(fits, i+1)
		default:
			return i + 1
		}
	}
	return cmp.Or(fits, enters)
}

func askMost(s *session.Session, f ask.Form, bid game.LodgeBid, usual money.Cents) money.Cents {
	spare := fmt.Sprintf("Whole dollars. You have %v to spare.", office.Ask(s.Office, game.Query.Available))
	prompt := crt.Prompt{Label: "The most you'd pay", Limit: 18, Default: usual.String()}
	prompt.Hint = func(string) (note, completion string) { return spare, "" }
	return widgets.Parse(f.Form, prompt, func(text string) (most money.Cents, err error) {
		bid.Max, err = money.ParseDollars(text)
		if err != nil {
			return 0, err
		}
		return bid.Max, s.Allowed(bid)
	})
}

func askRace(s *session.Session, f ask.Form, bid game.LodgeBid, usual int) int {
	prompt := crt.Prompt{Label: "To run in race", Limit: 2, Default: strconv.Itoa(usual)}
	prompt.Hint = func(typed string) (note, completion string) {
		race, _ := strconv.Atoi(cmp.Or(typed, prompt.Default))
		return aboutRace(s.View(), race, bid.Horse), ""
	}
	return widgets.Parse(f.Form, prompt, func(text string) (race int, err error) {
		bid.Race, err = strconv.Atoi(text)
		if err != nil {
			return 0, errors.New("give the number of a race, or 0 for none")
		}
		return bid.Race, s.Allowed(bid)
	})
}

// aboutRace warns of a claiming race while there is time to choose another.
func aboutRace(v *game.View, race int, horse engine.ID) string {
	note := "It is entered there once it is yours. 0 is for no race."
	if race >= 1 && race <= len(v.Card) && v.Card[race-1].Claiming > 0 {
		h, _ := v.Register.Horse(horse)
		price := v.Time.OwnersClaimPrice(v.Card[race-1].Conditions, h)
		note += fmt.Sprintf("\nA CLAIMING RACE: unless it wins, anyone may take it for %v.", price)
	}
	return note
}

func describeBid(v *game.View, h engine.Horse, l game.Lodged) string {
	when := "when the next race day's entries close"
	if v.League != nil && !v.League.Day.Drawn {
		when = "at " + v.League.Zone.When(v.League.Day.Closes)
	}
	what := l.String() + "." + describe.EntryRisks(v, l.Race, h)
	if l.Race == 0 { // and the entries close as the bids are opened
		what += " With no race named, it cannot run on the day that it is sold. You can bid again, to name one."
	}
	return describe.Paragraphs(
		what,
		fmt.Sprintf("The bids are opened %s. Until then %v is held, and U at home withdraws the bid.", when, l.Held),
	)
}
