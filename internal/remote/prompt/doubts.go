package prompt

import "hhr/engine"

// A situation is what a post or a sum of money is taken to be for.
type situation struct {
	meet, race int
	lot        engine.ID
}

func (p *prompt) situation() situation {
	m := p.user().Now()
	s := situation{meet: m.Meet, race: m.Race}
	if m.Auction != nil {
		s.lot = m.Auction.Horse
	}
	return s
}

// changesMeaning reports whether an order that was begun in s could buy something else now.
func (s situation) changesMeaning(o order, now situation) bool {
	if o.name != "bid" {
		s.lot = now.lot
	}
	return s != now && !o.onlyLooks() && o.name != "say"
}

// makeSure asks for a yes, which does not count if it comes for another race or another lot.
func (p *prompt) makeSure() (bool, error) {
	asked := p.situation()
	sure, err := p.confirm()
	if sure && p.situation() == asked {
		return true, nil
	}
	if sure {
		p.out.print("Things have moved on.")
	}
	if p.typedAhead != "" {
		p.out.print("That is taken as a no.")
	} else {
		p.out.print("Nothing was done.")
	}
	return false, err
}
