package nightsetup

import (
	"slices"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// A Network is how guests can join from elsewhere. The zero value is that they cannot.
type Network struct {
	DrawNotice func(*crt.Console) // draws on rows 1 to 3 how to join; optional
	Phones     string             // the address at which they are served, if they are
	// ServePhones begins to serve them, and returns how things then stand; optional.
	ServePhones func() (Network, error)
	// Now returns how things stand, for the phones can be turned off during the set-up; optional.
	Now func() Network
}

// followNetwork takes note if the phones have been turned off.
func (f *form) followNetwork() {
	if f.network.Phones != "" && f.network.Now != nil {
		f.network = f.network.Now()
		f.phones = f.network.Phones != ""
	}
}

func (f *form) mayHavePhones() bool { return f.network.Phones != "" || f.network.ServePhones != nil }

// askPhones serves them at a yes. After a no with nobody on the list, it goes back to the names.
func (f *form) askPhones() error {
	if f.network.Phones != "" {
		return f.choose([]crt.Key{'Y'}, 0, func(int) {})
	}
	for {
		err := f.choose([]crt.Key{'N', 'Y'}, slices.Index([]bool{false, true}, f.phones), func(at int) {
			f.phones = at == 1
		})
		switch {
		case err != nil:
			return err
		case !f.phones && f.isReady(false):
			return nil
		case !f.phones:
			return crt.ErrEsc
		}
		network, refusal := f.network.ServePhones()
		if refusal == nil {
			f.network = network
			return nil
		}
		if err := f.Refuse(refusal); err != nil {
			return err
		}
	}
}

func (f *form) drawPhones() {
	const width, step = 7, 8
	if !f.mayHavePhones() {
		return
	}
	f.drawQuestion(byPhone, phonesRow, "PHONES?")
	served := f.network.Phones != ""
	meaning := "You type in everybody's bets."
	switch {
	case served:
		meaning = "They are served. The QR code comes next."
	case f.phones:
		meaning = "Guests scan a code, and bet over the Wi-Fi."
	}
	if !served {
		f.drawAnswer(byPhone, crt.Area(answerX, phonesRow, width, 1), 'N', "No", !f.phones)
	}
	f.drawAnswer(byPhone, crt.Area(answerX+step, phonesRow, width, 1), 'Y', "Yes", f.phones || served)
	f.C.Print(answerX+2*step, phonesRow, widgets.Plain, meaning)
}
