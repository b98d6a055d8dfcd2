package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

// recap says where a race night, or a game that was left in the middle of a race, stands, and goes back there.
// It adds any news of the phones. A league has gone on by itself, and its pause is not for this to end.
func (m *marshall) recap(phones string) error {
	v := m.View()
	if v.League != nil || v.Night == nil && v.Field == nil && !v.Paused {
		return nil
	}
	words := describe.Paragraphs(whereItStands(v), phones)
	key, err := m.C.Dialog("WELCOME BACK", words, "Enter Go on", "M Track Menu")
	if err != nil || key != crt.Enter && v.Phase == game.Running {
		return err
	}
	if err := m.Try(game.Pause{}); err != nil || key != crt.Enter {
		return err
	}
	if v.Night == nil {
		return m.raceDay(v)
	}
	if err := m.offerLastReckoning(v); err != nil {
		return err
	}
	return m.nightFrom(v)
}

// offerLastReckoning is for a night that was left between races, perhaps before its chips were paid.
func (m *marshall) offerLastReckoning(v *game.View) error {
	r := toHandOver(m.reckoning())
	if v.Field != nil || v.Race == 1 || len(r.Dues) == 0 {
		return nil
	}
	question := fmt.Sprintf("Has race %d been paid out?", v.Race-1)
	key, err := m.C.Dialog("CHIPS", question, "Enter Yes, go on", "N No: show who pays whom")
	if key != 'N' {
		return err
	}
	return m.showReckoning(r)
}

func whereItStands(v *game.View) string {
	words := fmt.Sprintf("Meet %d, race %d: %s.\n\n", v.Meet, v.Race, v.Conditions().Name)
	if v.Night != nil {
		words = fmt.Sprintf("Race night, race %d of %d: %s.\n\n", v.Race, len(v.Card), v.Conditions().Name)
	}
	switch f := v.Field; {
	case f == nil && v.Night != nil:
		words += "It is the next to be run."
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
	return words
}
