package describe

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/game/night"
	"hhr/internal/text/english"
)

// styleWords say what each style of running means.
var styleWords = map[handicap.Style]string{
	handicap.FrontRunner: "A front-runner: likes to lead.",
	handicap.Stalker:     "A stalker: runs evenly.",
	handicap.Closer:      "A closer: comes from behind.",
}

// Style says how a horse likes to run.
func Style(h engine.Horse) string { return styleWords[handicap.StyleOf(h.Ratings.Summary())] }

// Call returns the auctioneer's last call. It is empty if there has been none since the last bid.
func Call(lot game.Auction) string {
	return [...]string{"", "Going once ...", "Going twice ..."}[min(lot.Calls, 2)]
}

// Gone says how a horse's auction ended.
func Gone(h engine.Horse, lot game.Auction) string {
	if lot.Bidder == "" {
		return h.Name + " goes back to the Track's stable, unsold."
	}
	return fmt.Sprintf("GONE! %s is sold to %s for %v.", h.Name, lot.Bidder, lot.Bid)
}

// SlipFactor is how many times the likely sum one must be, to be taken for a zero too many.
const SlipFactor = 5

// Overbid returns the question to ask about a bid that most likely has a zero too many, and otherwise nothing.
func Overbid(v *game.View, lot game.Auction, bid money.Cents) string {
	h, _ := v.Register.Horse(lot.Horse)
	likely, horse := v.Time.Asking(h), "a horse worth "+h.Value().String()
	if v.Night != nil { // when a horse is only lent
		likely, horse = night.Stake/10, "one horse"
	}
	if bid <= lot.Least() || bid < SlipFactor*max(likely, lot.Bid) {
		return ""
	}
	return fmt.Sprintf("%v for %s? A bid cannot be taken back.", bid, horse)
}

// CashIn says what it means to sell a horse back, which is entered in a race unless that is zero.
func CashIn(h engine.Horse, race int) string {
	what := fmt.Sprintf("Sell %s back to the Track, for 95%% of its value of %v.", h.Name, h.Value())
	if race != 0 {
		what += fmt.Sprintf(" That scratches it from race %d.", race)
	}
	return what
}

// EntryRisks warns of a claim and of a full field, if there is need. Each sentence has a blank before it.
func EntryRisks(v *game.View, race int, h engine.Horse) (risks string) {
	if race < 1 || race > len(v.Card) {
		return ""
	}
	r := v.Card[race-1]
	if r.Claiming > 0 {
		risks += claimRisk(v.Time, r.Conditions, h)
	}
	if len(r.Entries) >= engine.MaxField {
		risks += fmt.Sprintf(" It has %d entries already, and only %d can run.", len(r.Entries), engine.MaxField)
		risks += " Those shut out get their fees back."
	}
	return risks
}

// Scratch says what it means to scratch a horse.
func Scratch(v *game.View, h engine.Horse) string {
	what := "Scratch " + h.Name + ". Half of any fees go back."
	running := func(starter game.Starter) bool { return starter.Horse.ID == h.ID && !starter.Scratched }
	f := v.Field
	if f != nil && f.Posts.Size() == 2 && slices.ContainsFunc(f.Starters, running) {
		what += " That leaves one runner, so THE RACE WILL BE VOID."
	}
	return what
}

// Claim is the question to ask before a claim is lodged.
func Claim(s game.Starter, terms engine.Conditions) string {
	return claimPrice(s, terms) +
		" It is yours after the race, unless it wins. Nobody else is told, and a claim cannot be taken back."
}

// LodgedClaim is Claim for a league's race whose windows have not opened.
func LodgedClaim(s game.Starter, terms engine.Conditions, race int) string {
	return claimPrice(s, terms) + fmt.Sprintf(" It is yours after race %d, unless it wins. "+
		"Nobody else is told, and you can withdraw the claim until that race's windows open.", race)
}

func claimPrice(s game.Starter, terms engine.Conditions) string {
	return fmt.Sprintf("Claim %s, worth %v, for %v?", s.Horse.Name, s.Horse.Value(), s.ClaimPrice(terms))
}

// Loss tells a player what went unasked to pay for feed, if anything did.
func Loss(sale game.ForcedSale) string {
	if sale.Raised == 0 {
		return ""
	}
	return fmt.Sprintf("SOLD to pay for feed, for %v: %s.", sale.Raised, cmp.Or(english.List(sale.Horses), "a share"))
}

// Fortunes says what the last race did for the horses that a player ran in it, or claimed from it.
func Fortunes(v *game.View, me engine.Tag) (lines []string) {
	r := v.Last
	if r == nil {
		return nil
	}
	endedNight := v.LastMeet != nil && v.LastMeet.Night && r.Meet == v.LastMeet.Number
	atNight := endedNight || v.Night != nil && r.Meet == v.Meet
	for i, f := range r.Finishers {
		switch {
		case f.ClaimedBy == me:
			price := f.ClaimPrice(r.Conditions)
			lines = append(lines, fmt.Sprintf("Your claim stands: %s is yours, for %v.", f.Horse.Name, price))
		case f.Horse.Owner == me:
			text := f.Horse.Name + " was " + english.Ordinal(i+1)
			if f.Purse > 0 {
				text += fmt.Sprint(", earning ", f.Purse)
			}
			switch {
			case f.ClaimedBy != "":
				text += fmt.Sprintf(". %s claimed it.", f.ClaimedBy)
			case atNight: // where a horse runs once, so its class is of no account
				text += "."
			default:
				text += fmt.Sprintf(". Class %d to %d.", f.Horse.Class, f.NewClass)
			}
			lines = append(lines, text)
		}
	}
	return lines
}
