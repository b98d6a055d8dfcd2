package marshall

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/market"
	"hhr/internal/text/english"
)

const offerWaits = "A player at the table has an offer to answer. It is under M, then F."

// nextStep says what the Marshall would most likely do now.
func (m *marshall) nextStep(v *game.View) string {
	if v.League != nil {
		return m.nextInLeague(v)
	}
	if v.Night != nil {
		return nextAtNight(v)
	}
	name := func(id engine.ID) string {
		h, _ := v.Register.Horse(id)
		return h.Name
	}
	owned := slices.ContainsFunc(v.Register, func(h engine.Horse) bool { return h.Owner != engine.Track })
	switch entered := len(v.Card[v.Race-1].Entries); {
	case v.Phase == game.Running || v.Phase == game.Slips:
		return fmt.Sprintf("Race %d is under way. N or S goes back to it.", v.Race)
	case v.Auction != nil:
		return name(v.Auction.Horse) + " is in the ring. A goes back to the auction."
	case len(v.Debts) > 0:
		return fmt.Sprintf("%s owes the Track money, and must sell a horse. N or S goes on with that.", v.Debts[0].Tag)
	case market.CheckOffers(m.Session).Waiting > 0:
		return offerWaits
	case v.Field != nil:
		return fmt.Sprintf("The field for race %d stands, with its bets. N or S goes back to the betting.", v.Race)
	case len(v.Requests) > 0 && !v.Automatic:
		return fmt.Sprintf("%s asks for %s to be put up: press A. Or S closes the entries for race %d.",
			v.Requests[0].By, name(v.Requests[0].Horse), v.Race)
	case office.Ask(m.Office, game.Query.AfterNight) && v.HasPrizes():
		return "The night is over. M, then G, shows its prize-giving. * starts another race night."
	case v.Players == 0 && v.Last == nil:
		return "Press * for a race night with friends. Or N for a race right now, " +
			"U to enter players for a season, F to play alone, or L to learn how."
	case v.Players == 0:
		return fmt.Sprintf("Press N for race %d. Or press U to enter players, who can then own horses.", v.Race)
	case saleIsOpen(v):
		return fmt.Sprintf("The yearling sale is held as this meet closes: & takes the players' bids. "+
			"E takes entries for race %d, and S closes them.", v.Race)
	case !owned && !m.inSeason():
		return "The players need horses: * deals them out for a race night, and E shows those for sale for a season. " +
			"Or N races the Track's, to just bet."
	case !owned:
		return "The players need horses: E shows today's races, and the horses for sale that fit each. " +
			"Or press N to race the Track's horses, and just bet."
	case entered == 0:
		return fmt.Sprintf("Nobody has entered race %d. E takes entries, and U shows what each stable can enter. "+
			"N runs it with the Track's horses.", v.Race)
	default:
		return fmt.Sprintf("Race %d has %s entered. When all are in, S closes the entries and opens the betting.",
			v.Race, english.Count(entered, "horse"))
	}
}

func nextAtNight(v *game.View) string {
	switch {
	case v.Phase == game.Running:
		return fmt.Sprintf("Race %d is under way. Enter or * goes back to it.", v.Race)
	case v.Field != nil:
		return fmt.Sprintf("Enter or * goes back to the betting on race %d. Its bets stand.", v.Race)
	case v.Night.Sharing != game.Shared:
		return fmt.Sprintf("The %s of the horses is not over. Enter or * goes back to it.", v.Night.Sharing)
	case v.Race == 1:
		return "Enter or * shows tonight's stables, and then comes race 1."
	}
	return fmt.Sprintf("Enter or * goes back to the leader board, and on to race %d.", v.Race)
}
