package verbs

import (
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
)

// A Quote is what a slip would come to.
type Quote struct {
	Cost money.Cents
	Bets int         // of the slip's amount
	Pays money.Cents // for a Win bet only: about what it would bring, if nobody bet after it

	Lodged bool // it would be, so there is no pool yet, and Pays goes by the line
}

// Quote costs a slip, or says why it would be refused. Its From does not matter.
func (u User) Quote(slip Slip) (Quote, error) {
	field := u.Now().Field
	slip.From, slip.FromLodged = 0, 0
	receipt, err := u.quote(u.placing(slip))
	if err != nil {
		return Quote{}, err
	}
	if receipt.Lodged.No != 0 {
		return u.quoteLodged(receipt.Lodged)
	}
	q := Quote{Cost: receipt.Ticket.Cost, Bets: receipt.Ticket.Bets()}
	if slip.Bet.Type == tote.Win && field != nil {
		q.Pays = winPays(field, slip.Bet)
	}
	return q, nil
}

func (u User) quoteLodged(l game.Lodged) (Quote, error) {
	q := Quote{Cost: l.Held, Bets: int(l.Held / l.Bet.Amount), Lodged: true}
	if l.Bet.Type != tote.Win {
		return q, nil
	}
	field, err := u.Field(l.Race)
	if field != nil && field.LineUp {
		q.Pays = paysAt(l.Bet, field.Starters[l.Bet.Pick[0]-1].Line)
	}
	return q, err
}

// winPays goes by the odds that the bet itself would leave.
func winPays(f *game.Field, bet tote.Bet) money.Cents {
	var pools tote.Pools
	for post := range f.Posts.Posts() {
		pools.Stake(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(post)}}, f.Starters[post-1].Win)
	}
	pools.Add(bet, f.Posts)
	odds, _ := pools.Odds(int(bet.Pick[0]))
	return paysAt(bet, odds)
}

func paysAt(bet tote.Bet, odds tote.Odds) money.Cents {
	return (bet.Amount + bet.Amount.Percent(int(odds))).Floor(money.Dollar)
}
