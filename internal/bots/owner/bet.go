package owner

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
)

const (
	// longestShot is the odds beyond which a plunger likes a horse no better for them.
	longestShot tote.Odds = 2000

	evens tote.Odds = 100

	// openLimit is the most that an open track takes from a player on one race.
	openLimit = 10_000 * money.Dollar
)

// bets returns all of the rival's bets on the race at hand.
func (d *decider) bets() []game.Command {
	cash := d.Cash - d.reserve()
	if d.longShots { // a plunger bets the feed money too
		cash = d.Cash
	}
	if d.Mode.Open {
		cash = min(cash, openLimit)
	}
	var commands []game.Command
	for _, b := range append(d.overlays(), d.hunches()...) {
		b.Amount = dollars(min(b.Amount, cash, tote.MaxBet))
		if cost := b.Cost(d.Field.Posts); b.Check(d.Field.Posts) == nil && cost <= cash {
			commands = append(commands, game.Bet{For: d.tag, Bet: b, Race: d.Race})
			cash -= cost
		}
	}
	return commands
}

// overlays backs the horse that a form student would. Only a Sharp and a student look for one.
func (d *decider) overlays() []tote.Bet {
	if level := levelOf(d.Me.Rival); level == Greenhorn || level == Regular && d.Me.Rival.Temperament != Student {
		return nil
	}
	best, ok := d.Field.Form.BestBet(func(post int) tote.Odds { return d.Field.Starters[post-1].Odds })
	if !ok {
		return nil
	}
	// A stake shortens its own odds. This one leaves most of the edge standing.
	s := &d.Field.Starters[best.Post-1]
	stake := s.Win.Percent(min(best.Edge, 100)) / 6
	return []tote.Bet{bet(tote.Win, min(stake, d.Cash/100), s)}
}

// hunches are the bets that the rival makes for the fun of it, on the horses that it likes best.
func (d *decider) hunches() []tote.Bet {
	ol, picks := d.outlook(d.Race), d.runners()
	liking := func(s *game.Starter) handicap.Strength {
		liking := d.opinion(&s.Horse, ol)
		if d.longShots {
			liking *= handicap.Strength(min(s.Odds, longestShot))
		}
		if s.Horse.Owner == d.tag {
			liking *= 2
		}
		return liking
	}
	slices.SortStableFunc(picks, func(a, b *game.Starter) int { return cmp.Compare(liking(b), liking(a)) })

	stake := d.usualStake().Percent(50 + d.random(ofBet, d.today(), 100))
	// Where the pool is small, a big bet would only win its own money back.
	stake = min(stake, d.Field.Handle[tote.Win]/8+100*money.Dollar)
	if d.Rules.Crowd == tote.NoCrowd && d.Night == nil {
		stake = min(stake, 200*money.Dollar)
	}

	switch kind := d.random(ofBet, -d.today(), 10); {
	case picks[0].Odds < evens: // it would pay next to nothing for a place
	case kind < 2:
		return []tote.Bet{bet(tote.Win, stake*3/4, picks[0]), bet(tote.Exacta, stake/4, picks[:2]...)}
	case kind < 4 && d.longShots && len(picks) >= 3:
		return []tote.Bet{bet(tote.Win, stake*9/10, picks[0]), bet(tote.Trifecta, stake/10, picks[:3]...)}
	case kind < 4:
		return []tote.Bet{bet(tote.Place, stake, picks[0])}
	case kind < 5:
		return []tote.Bet{bet(tote.Across, stake/3, picks[0])}
	case kind < 8 && d.Field.Double:
		wheeled := money.Cents(cmp.Or(len(d.Field.SecondLeg), engine.MaxField))
		double := bet(tote.DailyDouble, stake/2/wheeled, picks[0])
		double.Pick[1] = tote.Wheel
		return []tote.Bet{bet(tote.Win, stake/2, picks[0]), d.Field.AsSold(double)}
	}
	return []tote.Bet{bet(tote.Win, stake, picks[0])}
}

// usualStake is about what the rival puts on a hunch.
func (d *decider) usualStake() money.Cents {
	if d.Night != nil { // where it plays for the fun of it, as guests do
		return d.Cash.Percent(d.partyBet)
	}
	cash := d.Cash
	if d.longShots { // it bets as if it had never lost, and so can lose it all
		cash = max(cash, d.Rules.Stake)
	}
	return cash.Scale(int64(d.stake), 10_000).Percent(d.hunch)
}

func bet(kind tote.Type, amount money.Cents, on ...*game.Starter) tote.Bet {
	b := tote.Bet{Type: kind, Amount: amount}
	for i, s := range on {
		b.Pick[i] = uint8(s.Post)
	}
	return b
}
