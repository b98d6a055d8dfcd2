package owner

import (
	"cmp"
	"slices"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
)

const (
	// leastEdge is the percentage by which the board must pay more than the line, for a bet to be good value.
	leastEdge = 4

	// longestLine is the longest line that is written finely enough to tell good value by.
	longestLine tote.Odds = 1000

	evens tote.Odds = 100

	// openLimit is the most that an open track takes from a player on one race.
	openLimit = 10_000 * money.Dollar
)

// bets returns all of the rival's bets on the race at hand.
func (m *mind) bets() []game.Command {
	purse := m.Cash - m.reserve()
	if m.longShots { // a plunger bets the feed money too
		purse = m.Cash
	}
	if m.Mode.Open {
		purse = min(purse, openLimit)
	}
	var commands []game.Command
	for _, b := range append(m.overlays(), m.fancies()...) {
		b.Amount = dollars(min(b.Amount, purse, tote.MaxBet))
		if cost := b.Cost(m.Field.Posts); b.Check(m.Field.Posts) == nil && cost <= purse {
			commands, purse = append(commands, game.Bet{For: m.tag, Bet: b, Race: m.Race}), purse-cost
		}
	}
	return commands
}

// overlays backs the horses that the crowd has let go at better odds than the line,
// with no more than leaves some of the value standing. Only a Sharp and a student look for them.
func (m *mind) overlays() []tote.Bet {
	if level := levelOf(m.Me.Rival); level == Greenhorn || level == Regular && m.Me.Rival.Temperament != Student {
		return nil
	}
	var bets []tote.Bet
	for _, s := range m.runners() {
		if edge := int(100*int64(s.Odds+100)/int64(s.Line+100)) - 100; edge >= leastEdge && s.Line <= longestLine {
			bets = append(bets, bet(tote.Win, min(s.Win.Percent(min(edge, 100))/3, m.Cash/100), s))
		}
	}
	return bets
}

// fancies are the bets that the rival makes for the fun of it, on the horses that it likes best.
func (m *mind) fancies() []tote.Bet {
	ol, picks := m.outlook(m.Race), m.runners()
	liking := func(s *game.Starter) strength {
		liking := m.opinion(&s.Horse, ol)
		if m.longShots {
			liking *= strength(min(s.Odds, 2*longestLine))
		}
		if s.Horse.Owner == m.tag {
			liking *= 2
		}
		return liking
	}
	slices.SortStableFunc(picks, func(a, b *game.Starter) int { return cmp.Compare(liking(b), liking(a)) })

	stake := m.Cash
	if m.longShots { // it bets as if it had never lost, and so can lose it all
		stake = max(stake, m.Rules.Stake)
	}
	stake = stake.Scale(int64(m.stake), 10_000).Percent(m.flutter).Percent(50 + m.whim(ofBet, m.today(), 100))
	// Where the pool is small, a big bet would only win its own money back.
	stake = min(stake, m.Field.Handle[tote.Win]/8+100*money.Dollar)
	if m.Rules.Crowd == tote.NoCrowd {
		stake = min(stake, 200*money.Dollar)
	}

	switch kind := m.whim(ofBet, -m.today(), 10); {
	case picks[0].Odds < evens: // it would pay next to nothing for a place
	case kind < 2:
		return []tote.Bet{bet(tote.Win, stake*3/4, picks[0]), bet(tote.Exacta, stake/4, picks[:2]...)}
	case kind < 4 && m.longShots && len(picks) >= 3:
		return []tote.Bet{bet(tote.Win, stake*9/10, picks[0]), bet(tote.Trifecta, stake/10, picks[:3]...)}
	case kind < 4:
		return []tote.Bet{bet(tote.Place, stake, picks[0])}
	case kind < 5:
		return []tote.Bet{bet(tote.Across, stake/3, picks[0])}
	case kind < 8 && m.Field.Double:
		double := bet(tote.DailyDouble, stake/32, picks[0])
		double.Pick[1] = tote.Wheel
		return []tote.Bet{bet(tote.Win, stake/2, picks[0]), double}
	}
	return []tote.Bet{bet(tote.Win, stake, picks[0])}
}

func bet(kind tote.Type, amount money.Cents, on ...*game.Starter) tote.Bet {
	b := tote.Bet{Type: kind, Amount: amount}
	for i, s := range on {
		b.Pick[i] = uint8(s.Post)
	}
	return b
}
