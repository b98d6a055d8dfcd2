package page

import (
	"net/url"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

func (f sent) book() studbook.No { return studbook.No(f.number("book")) }

func retire(f sent) (string, error) { return f.user.Retire(f.horse(), f.sure()) }

func mate(f sent) (string, error) {
	return f.user.Mate(studbook.No(f.number("mare")), f.book(), f.sure())
}

func nameFoal(f sent) (string, error) { return f.user.NameFoal(f.book(), f.Get("typed")) }

func sellStock(f sent) (string, error) { return f.user.SellStock(f.book(), f.sure()) }

func bidForYearling(f sent) (string, error) {
	most, err := money.ParseDollars(f.Get("typed"))
	if err != nil {
		return "", err
	}
	return f.user.BidForYearling(f.book(), most, f.sure())
}

func consign(f sent) (string, error) {
	reserve, err := money.ParseDollars(f.Get("typed"))
	if err != nil {
		return "", err
	}
	return f.user.Consign(game.Consign{Horse: f.book(), Reserve: reserve})
}

func unconsign(f sent) (string, error) {
	return f.user.Consign(game.Consign{Horse: f.book(), Withdraw: true})
}

func enterAll(f sent) (string, error) {
	if f.number("meet") != f.user.Now().Meet {
		return "", errLate
	}
	return f.user.EnterAsAdvised()
}

func toTrainer(sent, bool) url.Values { return fields("tab", farmTab, "trainer", "1") }

func farmOnceRetired(f sent, done bool) url.Values {
	if done {
		return tab(farmTab)
	}
	return sameHorse(f, done)
}

func studUnlessDone(f sent, done bool) url.Values {
	if done {
		return tab(farmTab)
	}
	return fields("tab", farmTab, "mare", f.Get("mare"), "from", f.Get("from"))
}

// recordUnlessDone keeps what was typed in a form that is refused.
func recordUnlessDone(f sent, done bool) url.Values {
	if done {
		return tab(farmTab)
	}
	return fields("tab", farmTab, "book", f.Get("book"), "form", f.Get("form"), "typed", f.Get("typed"))
}

func saleOnceDone(f sent, done bool) url.Values {
	if done {
		return fields("tab", farmTab, "sale", "1")
	}
	return recordUnlessDone(f, done)
}
