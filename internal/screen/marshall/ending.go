package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/payments"
	"hhr/internal/text/english"
)

func (m *marshall) closeMeet() error {
	v := m.View()
	left := english.Count(len(v.Card)-v.Race+1, "race")
	what := fmt.Sprintf("Close meet %d now, with %s not run, and open the next.", v.Meet, left)
	return m.closeEarly("CLOSE THE MEET", what)
}

// closeEarly says what closing the meet now would do, and closes it if the Marshall agrees.
func (m *marshall) closeEarly(title, what string) error {
	if m.View().Race == 2 {
		what += " With no race 2, a Daily Double pays on its first leg alone."
	}
	defer m.Room.LeadUpTo(presence.Outcome{Meet: m.View().Meet})()
	done, err := payments.TransactWith(m.Session, title, what, game.CloseMeet{}, m.showSale)
	if !done || err != nil {
		return err
	}
	return m.afterMeet()
}

// afterMeet shows all that the close of a meet brings.
func (m *marshall) afterMeet() error {
	if err := crt.SkipEsc(m.endMeet()); err != nil {
		return err
	}
	return m.showTimePassing()
}

// endMeet gives out the prizes of the meet that has just closed, and then shows the books.
func (m *marshall) endMeet() error {
	defer m.LookBack()()
	if err := crt.SkipEsc(leaders.PrizeGiving(m.Session)); err != nil {
		return err
	}
	last := m.View().LastMeet
	if last.Night {
		return nightOver(m.Session, last)
	}
	return meetOver(m.Session, last)
}

// prizesAgain is for a prize-giving that was missed, or is wanted once more.
func (m *marshall) prizesAgain() error {
	if !m.View().HasPrizes() {
		return m.C.Alert("NO PRIZES YET", "They are given at the close of a race night, or of a meet that had players.")
	}
	return m.endMeet()
}

func (m *marshall) endNight() error {
	v := m.View()
	what := fmt.Sprintf("End the night now, after %d of its %d races, and give out the prizes.", v.Race-1, len(v.Card))
	if v.Race == 1 {
		what = "Call the night off before its first race. The guests stay signed up."
	}
	return m.closeEarly("END THE NIGHT", what)
}
