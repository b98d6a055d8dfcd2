package desk

import (
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// Short writes a sum in at most five characters, cut and not rounded: 800, 1.6K, 250K, 1.2M.
func Short(sum money.Cents) string {
	dollars := int64(sum / money.Dollar)
	for _, unit := range []struct {
		size   int64
		letter string
	}{{1e9, "B"}, {1e6, "M"}, {1e3, "K"}} {
		switch whole, tenths := dollars/unit.size, dollars%unit.size*10/unit.size; {
		case whole == 0:
		case whole < 10 && tenths > 0:
			return fmt.Sprintf("%d.%d%s", whole, tenths, unit.letter)
		default:
			return fmt.Sprint(whole, unit.letter)
		}
	}
	return figure(sum.Floor(money.Dollar))
}

// Terms spells out who may enter a race, and for what.
func Terms(c engine.Conditions) string {
	terms := []string{"Class " + c.Band()}
	add := func(has bool, term string) {
		if has {
			terms = append(terms, term)
		}
	}
	add(c.Sexes != "", strings.Join(strings.Split(c.Sexes, ""), "/")+" only")
	add(c.NonWinners, "no win in last five")
	add(true, "entry "+c.EntryFee.String())
	add(c.Supplement > 0, fmt.Sprintf("+%v if below class", c.Supplement))
	add(c.Claiming > 0, "claiming "+c.Claiming.String())
	add(c.Added > 0, fmt.Sprintf("%v added for the winner", c.Added))
	add(c.SupplementsToWinner, "supplements to the winner")
	return strings.Join(terms, ", ") + "."
}

// Headline names a race, with its distance and its purse.
func Headline(number int, c engine.Conditions) string {
	return fmt.Sprintf("RACE %d  %s   %d furlongs   %v", number, c.Name, c.Furlongs, Purse(c))
}

// Purse writes a race's purse, with a plus if a sum is added for the winner, which is no part of it.
func Purse(c engine.Conditions) string {
	if c.Added > 0 {
		return c.Purse.String() + "+"
	}
	return c.Purse.String()
}

// styleWords says what a horse's ratings mean.
func styleWords(h engine.Horse) string {
	const marked = 5
	switch r := h.Ratings.Summary(); {
	case r.Start >= r.Stretch+marked:
		return "Likes to lead."
	case r.Stretch >= r.Start+marked:
		return "Comes from behind."
	}
	return "Runs evenly."
}

// Countdown writes the time left until a deadline, and has the screen woken to write it again.
func (d *Desk) Countdown(deadline time.Time) string {
	if deadline.IsZero() {
		return "paused"
	}
	left := max(deadline.Sub(d.C.Now()), 0)
	if left > 0 {
		d.C.WakeIn((left-1)%time.Second + 1)
	}
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// SilksAttr paints text in an owner's colours.
func SilksAttr(s game.Silks) crt.Attr { return crt.Attr(s.Trim).On(crt.Attr(s.Body)) }
