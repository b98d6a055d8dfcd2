package player

import (
	"fmt"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// fewMeets is how soon the cash must run out for a career's home screen to warn of it.
const fewMeets = 3

// bills are what a meet costs an owner, before any entry fee.
type bills struct{ training, feed, keep money.Cents }

func lookUpBills(q game.Query, owner game.Owner) (b bills) {
	b.training, b.keep = q.Upkeep(owner.Player.Tag)
	b.feed = q.Feed(owner.Player.Tag)
	return b
}

func (b bills) total() money.Cents { return b.training + b.feed + b.keep }

// words gives the bills, and how long some cash will pay them if that is under a year.
func (b bills) words(cash money.Cents) string {
	if b.total() == 0 {
		return "None, with no horse to keep."
	}
	words := fmt.Sprintf("%v a meet: training %v, feed %v", b.total(), b.training, b.feed)
	if b.keep > 0 {
		words += fmt.Sprint(", farm ", b.keep)
	}
	meets := int(cash / b.total())
	if meets >= fewMeets && meets < game.SeasonMeets {
		words += fmt.Sprintf(". Cash for %d meets", meets)
	}
	return words + "."
}

// warning tells an owner that they are close to a forced sale, or to going broke. Otherwise it is empty.
func (b bills) warning(owner game.Owner, c *game.Career) string {
	canGoBroke := c != nil && c.Tag == owner.Player.Tag && !c.Over()
	switch {
	case canGoBroke && owner.Worth < game.BrokeBelow+max(fewMeets*b.total(), game.BrokeBelow):
		const format = "NEARLY BROKE: you are worth %v, and under %v the career is over."
		return fmt.Sprintf(format, owner.Worth, game.BrokeBelow)
	case owner.Cash < b.total():
		return "NO CASH for a meet's bills. Unless a purse comes in, a horse will be sold."
	case owner.Cash < fewMeets*b.total():
		meets := english.Count(int(owner.Cash/b.total()), "more meet")
		return fmt.Sprintf("CASH IS LOW: it pays for %s, and then a horse will be sold.", meets)
	}
	return ""
}
