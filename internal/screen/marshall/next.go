package marshall

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/market"
	"hhr/internal/text/english"
)

// nextStep says what the Marshall would most likely do now.
func (m *marshall) nextStep(v *game.View) string {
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
		return "A player at the table has an offer to answer. It is under M, then F."
	case v.Field != nil:
		return fmt.Sprintf("The field for race %d stands, with its bets. N or S goes back to the betting.", v.Race)
	case len(v.Requests) > 0 && !v.Automatic:
		return fmt.Sprintf("%s asks for %s to be put up: press A. Or S closes the entries for race %d.",
			v.Requests[0].By, name(v.Requests[0].Horse), v.Race)
	case v.Players == 0 && v.Last == nil:
		return "Press N for a race right now, or U to enter players who own horses. " +
			"On your own? Press F. New to the races? L takes you through one."
	case v.Players == 0:
		return fmt.Sprintf("Press N for race %d. Or press U to enter players, who can then own horses.", v.Race)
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

// recap says where a game that was left in the middle of a race stands, and goes back there.
func (m *marshall) recap() error {
	v := m.View()
	if v.Field == nil && !v.Paused {
		return nil
	}
	words := fmt.Sprintf("Meet %d, race %d: %s.\n\n", v.Meet, v.Race, v.Conditions().Name)
	switch f := v.Field; {
	case f == nil:
		words += "The clock was stopped when the game was left."
	case v.Phase == game.Running:
		frame := f.Frames[len(f.Frames)-1]
		words += fmt.Sprintf("They are off, with %d of %d sixteenths run", frame.Move, frame.Moves)
		if frame.Move > 0 {
			words += ", and " + f.Leader().Horse.Name + " in front"
		}
		words += ". The race is paused."
	case v.Phase == game.Slips:
		words += "The race is over, and waits for any claiming slips."
	default:
		words += fmt.Sprintf("Entries are closed, with %s. %s sold so far.",
			english.Count(f.Posts.Size(), "runner"), english.Count(f.Tickets, "ticket"))
	}
	key, err := m.C.Dialog("WELCOME BACK", words, "Enter Go on", "M Track Menu")
	if err != nil || key != crt.Enter && v.Phase == game.Running {
		return err
	}
	if err := m.Try(game.Pause{}); err != nil || key != crt.Enter {
		return err
	}
	return m.raceDay(v)
}
