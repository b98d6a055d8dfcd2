package tote

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"hhr/engine/money"
)

// Pools holds the money on every result of a race. The zero value is empty.
type Pools struct {
	on    map[wagerKey]money.Cents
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
	for w := range b.Wagers(f) {
		p.Stake(w, b.Amount)
	}
}

// On returns the money on one result.
func (p Pools) On(w Wager) money.Cents { return p.on[w.key()] }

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
		for _, k := range slices.Sorted(maps.Keys(p.on)) {
			if !yield(k.wager(), p.on[k]) {
				return
			}
		}
	}
}

// Clone returns pools that share nothing with p.
func (p Pools) Clone() Pools { return Pools{maps.Clone(p.on), p.total} }

// MarshalJSON writes the pools as {"W7":10000,"X7+4":200}, in cents.
func (p Pools) MarshalJSON() ([]byte, error) {
	stakes := make(map[string]money.Cents, len(p.on))
	for k, amount := range p.on {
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
