package format

import "hhr/internal/clubhouse/baron"

// pendingEntries are the lines of a game saved in the middle of something.
func pendingEntries(g *baron.Game) []entry {
	return []entry{
		{
			keyword: "face-up",
			present: func(int) bool { return g.Stage == baron.Reading },
			code:    func(f *fields, _ int) { ordinal(f, &g.Card, "the card") },
		},
		{
			keyword: "sent-by",
			present: func(int) bool { return g.SentBy != baron.Cash },
			code: func(f *fields, _ int) {
				utility := g.SentBy == baron.ToUtility
				f.flag(&utility, "the action", "tR", "tU")
				if g.SentBy = baron.ToRailroad; utility {
					g.SentBy = baron.ToUtility
				}
			},
		},
		{
			keyword: "debt", first: 1, count: len(g.Debts.List),
			present: func(i int) bool { return i < g.Debts.Len },
			code: func(f *fields, i int) {
				d := &g.Debts.List[i]
				g.Debts.Len = max(g.Debts.Len, i+1)
				f.seat(&d.From, "the debtor", 0)
				f.seat(&d.To, "the creditor", baron.Pot)
				number(f, &d.Amount, "the debt", 0, maxFortune)
				choice(f, &d.Reason, "the reason", namesOf(baron.Reasons)...)
				f.square(&d.Square)
			},
		},
		{
			keyword: "auction",
			present: func(int) bool { return g.Auction.Goods != baron.Nothing },
			code: func(f *fields, _ int) {
				a := &g.Auction
				goods := max(a.Goods, baron.OneLot) - baron.OneLot
				choice(f, &goods, "what is for sale", "lot", "house", "hotel")
				a.Goods = baron.OneLot + goods
				f.square(&a.Square)
				f.amount(&a.High, "the high bid")
				f.seat(&a.Leader, "the high bidder", baron.Bank)
				f.seat(&a.Turn, "the next bidder", 0)
				for s := range a.Passed {
					f.flag(&a.Passed[s], "a bidder", "-", "passed")
				}
			},
		},
		{
			keyword: "estate",
			present: func(int) bool { return g.Estate != 0 },
			code:    func(f *fields, _ int) { f.set(&g.Estate) },
		},
		{
			keyword: "offer",
			present: func(int) bool { return g.Offer != baron.Deal{} },
			code: func(f *fields, _ int) {
				f.seat(&g.Offer.From, "the proposer", 0)
				f.deal(&g.Offer)
			},
		},
		{
			keyword: "winner",
			present: func(int) bool { return g.Winner != baron.Bank },
			code:    func(f *fields, _ int) { f.seat(&g.Winner, "the winner", 0) },
		},
	}
}
