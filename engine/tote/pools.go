package tote

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/money"
)

// Pools holds the money on every result of a race. The zero value is empty.
type Pools struct {
	on map[wagerKey]money.Cents
	// boxed is the money on every order of some posts, kept once under the
	// sorted order. The largest box then makes 560 entries, and not 3,360.
	boxed map[wagerKey]money.Cents
	total [len(poolLetters)]money.Cents
}

const poolLetters = "WPSXTD"

// A wagerKey is a Wager in one word, which hashes quickly and sorts in board order.
type wagerKey uint32

func (w Wager) key() wagerKey {
	return wagerKey(w.Pool.index())<<24 | wagerKey(w.Pick[0])<<16 | wagerKey(w.Pick[1])<<8 | wagerKey(w.Pick[2])
}

func (k wagerKey) wager() Wager {
	return Wager{Type(poolLetters[k>>24 : k>>24+1]), Pick{uint8(k >> 16), uint8(k >> 8), uint8(k)}}
}

func (t Type) index() int { return strings.Index(poolLetters, string(t)) }

// Stake puts money on one result.
func (p *Pools) Stake(w Wager, amount money.Cents) {
	if p.on == nil {
		p.on = map[wagerKey]money.Cents{}
	}
	p.on[w.key()] += amount
	p.total[w.Pool.index()] += amount
}

// Add puts a checked bet into its pools.
func (p *Pools) Add(b Bet, f Field) {
	if b.Box != 0 {
		p.addBox(b)
		return
	}
	for w := range b.Wagers(f) {
		p.Stake(w, b.Amount)
	}
}

func (p *Pools) addBox(b Bet) {
	if p.boxed == nil {
		p.boxed = map[wagerKey]money.Cents{}
	}
	for _, set := range b.Box.sets(b.Type.Posts()) {
		p.boxed[Wager{b.Type, set}.key()] += b.Amount
	}
	p.total[b.Type.index()] += b.boxCost()
}

// On returns the money on one result.
func (p Pools) On(w Wager) money.Cents {
	on := p.on[w.key()]
	if len(p.boxed) > 0 {
		on += p.boxed[Wager{w.Pool, w.Pick.sorted()}.key()]
	}
	return on
}

// stakes returns the money on each result, with the boxes written out. It is only for reading.
func (p Pools) stakes() map[wagerKey]money.Cents {
	if len(p.boxed) == 0 {
		return p.on
	}
	stakes := map[wagerKey]money.Cents{}
	maps.Copy(stakes, p.on)
	for k, amount := range p.boxed {
		set := k.wager()
		for _, pick := range set.Pick.orders() {
			stakes[Wager{set.Pool, pick}.key()] += amount
		}
	}
	return stakes
}

// Total returns the money in one pool.
func (p Pools) Total(pool Type) money.Cents {
	if i := pool.index(); i >= 0 {
		return p.total[i]
	}
	return 0
}

// All lists every result that has money on it, by pool and then by post.
func (p Pools) All() iter.Seq2[Wager, money.Cents] {
	return func(yield func(Wager, money.Cents) bool) {
		stakes := p.stakes()
		for _, k := range slices.Sorted(maps.Keys(stakes)) {
			if !yield(k.wager(), stakes[k]) {
				return
			}
		}
	}
}

// Clone returns pools that share nothing with p.
func (p Pools) Clone() Pools { return Pools{maps.Clone(p.on), maps.Clone(p.boxed), p.total} }

// MarshalJSON writes the pools as {"W7":10000,"X7+4":200}, in cents.
func (p Pools) MarshalJSON() ([]byte, error) {
	stakes := make(map[string]money.Cents, len(p.on))
	for k, amount := range p.stakes() {
		w := k.wager()
		stakes[string(w.Pool)+w.Pick.String()] = amount
	}
	return json.Marshal(stakes)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Pools) UnmarshalJSON(text []byte) error {
	var stakes map[string]money.Cents
	if err := json.Unmarshal(text, &stakes); err != nil {
		return err
	}
	*p = Pools{}
	for name, amount := range stakes {
		if name == "" || Type(name[:1]).index() < 0 || amount < 0 {
			return fmt.Errorf("%v on %q is not a stake in a pool", amount, name)
		}
		pick, err := ParsePick(name[1:])
		if err != nil {
			return err
		}
		p.Stake(Wager{Type(name[:1]), pick}, amount)
	}
	return nil
}

// Odds are the profit on a winning stake of one, in hundredths: 250 is 5-2.
type Odds int

// shortOdds are the steps that a tote board shows below 5-1.
var shortOdds = []struct {
	odds Odds
	text string
}{
	{11, "1-9"}, {20, "1-5"}, {40, "2-5"}, {50, "1-2"}, {60, "3-5"}, {80, "4-5"},
	{100, "1-1"}, {120, "6-5"}, {140, "7-5"}, {150, "3-2"}, {160, "8-5"}, {180, "9-5"},
	{200, "2-1"}, {250, "5-2"}, {300, "3-1"}, {350, "7-2"}, {400, "4-1"}, {450, "9-2"},
}

// String writes the odds as a tote board does, rounded down to a step from 1-9 to 99-1.
func (o Odds) String() string {
	if o >= 500 {
		return strconv.Itoa(int(min(o/100, 99))) + "-1"
	}
	text := shortOdds[0].text
	for _, step := range shortOdds {
		if step.odds <= o {
			text = step.text
		}
	}
	return text
}

// Odds returns what the Win pool would pay on a post as it stands.
// It reports false if the post has no money on it.
func (p Pools) Odds(post int) (Odds, bool) {
	on := p.On(Wager{Win, Pick{uint8(post)}})
	if on == 0 {
		return 0, false
	}
	const longest = 1 << 30 // fits an int everywhere
	return Odds(min((price(on, p.Total(Win)-on, 1)-MinBet)/2, longest)), true
}
