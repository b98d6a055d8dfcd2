package marshall

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// offersPhones reports whether phones are served, or could be for the night that is going on.
func (m *marshall) offersPhones() bool {
	return m.HasPhones() || m.ServePhones != nil && m.View().Night != nil
}

// phones shows the phones screen, having first offered to serve them if need be.
func (m *marshall) phones() error {
	if m.HasPhones() || !m.offersPhones() {
		return m.ShowPhones()
	}
	if err := m.underHeadline("PHONES", m.askToServe); err != nil || !m.HasPhones() {
		return err
	}
	m.OfferChat()
	m.notePhones()
	return m.ShowPhones()
}

func (m *marshall) askToServe() error {
	const words = "Guests can bet and ride from their own phones. " +
		"This computer then serves a page on the home network. Start that now?"
	key, err := m.C.Dialog("BETTING BY PHONE", words, "Y Yes", "N No")
	if key != 'Y' {
		return err
	}
	if err := m.startPhones(""); err != nil {
		return m.Refuse(err)
	}
	return nil
}

// startPhones serves them, which makes the track one with remote players.
func (m *marshall) startPhones(address string) error {
	admin, err := m.ServePhones(address)
	if err != nil {
		return fmt.Errorf("phones cannot be served: %w", err)
	}
	m.Admin, m.Chat, m.Phones = admin, admin, admin
	m.OfferChat()
	return nil
}

// stopPhones leaves the guests to the Marshall, and has the night forget that it served them.
func (m *marshall) stopPhones() error {
	if m.View().Night != nil {
		if err := m.DoAll(game.OfferPhones{}); err != nil {
			return err
		}
	}
	admin, err := m.ClosePhones()
	m.Admin, m.Chat, m.Phones = admin, admin, admin
	return err
}

// gatehouse is Admin.Show, which ends if the phones were all that was served, and are turned off.
func (m *marshall) gatehouse() error {
	defer m.Until(crt.ErrEsc, func(*game.View) bool { return m.Admin == nil })()
	return crt.SkipEsc(m.Admin.Show(m.Session))
}

// notePhones saves with the night where phones are served.
func (m *marshall) notePhones() {
	n := m.View().Night
	if n != nil && m.HasPhones() && n.Phones != m.Phones.PhoneAddress() {
		// A track that cannot save says so itself, and the phones are served all the same.
		_ = m.DoAll(game.OfferPhones{Address: m.Phones.PhoneAddress()})
	}
}

// resumePhones serves a night's phones again after a restart, and returns what to say of that.
func (m *marshall) resumePhones() string {
	defer m.notePhones()
	n := m.View().Night
	if n == nil || n.Phones == "" || m.HasPhones() || m.ServePhones == nil {
		return ""
	}
	if err := m.startPhones(n.Phones); err != nil {
		return english.Sentence(err) + " F6 tries afresh."
	}
	if m.Phones.PhoneAddress() != n.Phones {
		return "Phones are served again, but their port was taken: guests must scan the new code, under F6."
	}
	return "Phones are served again, as before. Guests need only wake theirs."
}

// network tells a night's set-up how guests can join meanwhile.
func (m *marshall) network() (n nightsetup.Network) {
	if m.Admin != nil {
		n.DrawNotice, n.Phones = m.Admin.DrawNotice, m.Admin.PhoneAddress()
	}
	n.Now = m.network
	if m.ServePhones != nil {
		n.ServePhones = func() (nightsetup.Network, error) {
			err := m.startPhones("")
			return m.network(), err
		}
	}
	return n
}

// awaitGuests keeps the phones screen on show until a night has a guest. It returns crt.ErrEsc for Esc.
func (m *marshall) awaitGuests() error {
	for v := m.View(); v.Night != nil && v.Players == 0 && v.Field == nil && m.HasPhones(); v = m.View() {
		if err := m.ShowPhones(); err != nil {
			return err
		}
	}
	return nil
}

// A turnout is how far a race night's guests have got with their bets.
type turnout struct {
	awaited []game.Player // who have neither bet nor said that they are ready
	guests  int
}

// turnout has no guests unless some of a night's could be betting out of the Marshall's sight.
func (m *marshall) turnout() (t turnout) {
	if m.Admin == nil || m.View().Night == nil {
		return t
	}
	_ = m.Office.Look(func(q game.Query) { t.awaited, t.guests = q.YetToBet() }) // it fails only as the track closes
	t.awaited = slices.DeleteFunc(t.awaited, func(p game.Player) bool { return m.Admin.Ready(p.Tag) })
	return t
}

func (t turnout) count() crt.Row {
	row := crt.Row{Text: fmt.Sprintf("%d/%d bet or ready", t.guests-len(t.awaited), t.guests), Attr: widgets.Bright}
	if len(t.awaited) == 0 {
		row.Attr = widgets.Good
	}
	return row
}

func (t turnout) step() string {
	if len(t.awaited) == 0 {
		return "EVERYONE HAS BET OR IS READY. R races."
	}
	return "Bets are open. Yet to bet: " + ask.SomeTags(t.awaited) + "."
}
