package format

import (
	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile/keyed"
)

// pendingEntries are the lines of a game saved in the middle of something.
func pendingEntries(g *baron.Game) []keyed.Entry {
	return []keyed.Entry{
		{
			Key:     "face-up",
			Present: func(int) bool { return g.Stage == baron.Reading },
			Code:    func(l *keyed.Line, _ int) { ordinal(l, &g.Card, "the card") },
		},
		{
			Key:     "sent-by",
			Present: func(int) bool { return g.SentBy != baron.Cash },
			Code: func(l *keyed.Line, _ int) {
				utility := g.SentBy == baron.ToUtility
				keyed.Flag(l, &utility, "the action", "tR", "tU")
				g.SentBy = baron.ToRailroad
				if utility {
					g.SentBy = baron.ToUtility
				}
			},
		},
		{
			Key: "debt", First: 1, Count: len(g.Debts.List),
			Present: func(i int) bool { return i < g.Debts.Len },
			Code: func(l *keyed.Line, i int) {
				d := &g.Debts.List[i]
				g.Debts.Len = max(g.Debts.Len, i+1)
				seat(l, &d.From, "the debtor", 0)
				seat(l, &d.To, "the creditor", baron.Pot)
				keyed.Number(l, &d.Amount, "the debt", 0, maxFortune)
				keyed.Choice(l, &d.Reason, "the reason", namesOf(baron.Reasons, baron.Reason.String)...)
				squareNumber(l, &d.Square)
			},
		},
		{
			Key:     "auction",
			Present: func(int) bool { return g.Auction.Goods != baron.Nothing },
			Code: func(l *keyed.Line, _ int) {
				a := &g.Auction
				goods := max(a.Goods, baron.OneLot) - baron.OneLot
				keyed.Choice(l, &goods, "what is for sale", "lot", "house", "hotel")
				a.Goods = baron.OneLot + goods
				squareNumber(l, &a.Square)
				amount(l, &a.High, "the high bid")
				seat(l, &a.Leader, "the high bidder", baron.Bank)
				seat(l, &a.Turn, "the next bidder", 0)
				for s := range a.Passed {
					keyed.Flag(l, &a.Passed[s], "a bidder", "-", "passed")
				}
			},
		},
		{
			Key:     "estate",
			Present: func(int) bool { return g.Estate != 0 },
			Code:    func(l *keyed.Line, _ int) { squareSet(l, &g.Estate) },
		},
		{
			Key:     "offer",
			Present: func(int) bool { return g.Offer != baron.Deal{} },
			Code: func(l *keyed.Line, _ int) {
				seat(l, &g.Offer.From, "the proposer", 0)
				deal(l, &g.Offer)
			},
		},
		{
			Key:     "winner",
			Present: func(int) bool { return g.Winner != baron.Bank },
			Code:    func(l *keyed.Line, _ int) { seat(l, &g.Winner, "the winner", 0) },
		},
	}
}
