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
}

// Quote costs a slip, or says why it would be refused. Its From does not matter.
func (u User) Quote(slip Slip) (Quote, error) {
	field := u.Now().Field
	receipt, err := u.quote(game.Bet{For: u.Tag(), Bet: slip.Bet, Meet: slip.Meet, Race: slip.Race})
	if err != nil {
		return Quote{}, err
	}
	q := Quote{Cost: receipt.Ticket.Cost, Bets: receipt.Ticket.Bets()}
	if slip.Bet.Type == tote.Win && field != nil {
		q.Pays = winPays(field, slip.Bet)
	}
	return q, nil
}

// winPays goes by the odds that the bet itself would leave.
func winPays(f *game.Field, bet tote.Bet) money.Cents {
	var pools tote.Pools
	for post := range f.Posts.Posts() {
		pools.Stake(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(post)}}, f.Starters[post-1].Win)
	}
	pools.Add(bet, f.Posts)
	odds, _ := pools.Odds(int(bet.Pick[0]))
	return (bet.Amount + bet.Amount.Percent(int(odds))).Floor(money.Dollar)
}
