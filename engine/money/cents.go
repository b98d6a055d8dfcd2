// Package money counts whole cents, and moves them in a double-entry ledger.
package money

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
)

// Cents is a sum of money.
type Cents int64

const (
	// Dollar is the unit in which sums are written: 50 * money.Dollar.
	Dollar Cents = 100

	// Max is the largest sum that Parse reads. It leaves room to add up
	// millions of them without overflow.
	Max = 1_000_000_000 * Dollar
)

// Whole reports whether c is a whole number of dollars.
func (c Cents) Whole() bool { return c%Dollar == 0 }

// Floor drops whatever c has beyond a whole number of units.
func (c Cents) Floor(unit Cents) Cents { return c - c%unit }

// Scale returns c × num / den, rounded toward zero. The product may pass
// 64 bits so long as the result does not. Both num and den must be positive.
func (c Cents) Scale(num, den int64) Cents {
	if c < 0 {
		return -(-c).Scale(num, den)
	}
	hi, lo := bits.Mul64(uint64(c), uint64(num))
	quotient, _ := bits.Div64(hi, lo, uint64(den))
	return Cents(quotient)
}

// Percent returns n percent of c, rounded toward zero.
func (c Cents) Percent(n int) Cents { return c.Scale(int64(n), 100) }

// Split divides c in proportion to shares. The odd cents go to the first share.
func (c Cents) Split(shares []int) []Cents {
	var all int64
	for _, n := range shares {
		all += int64(n)
	}
	parts := make([]Cents, len(shares))
	left := c
	for i, n := range shares {
		parts[i] = c.Scale(int64(n), all)
		left -= parts[i]
	}
	if len(parts) > 0 {
		parts[0] += left
	}
	return parts
}

// String writes c for people: $1,000, $6.40, -$50.
func (c Cents) String() string {
	sign, dollars, cents := c.parts()
	text := strconv.FormatUint(dollars, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if cents != 0 {
		text += fmt.Sprintf(".%02d", cents)
	}
	return sign + "$" + text
}

// Plain writes c for spreadsheets and tote boards: 1000.00, 6.40, -50.00.
func (c Cents) Plain() string {
	sign, dollars, cents := c.parts()
	return fmt.Sprintf("%s%d.%02d", sign, dollars, cents)
}

func (c Cents) parts() (sign string, dollars, cents uint64) {
	size := uint64(c)
	if c < 0 {
		sign, size = "-", -size
	}
	return sign, size / 100, size % 100
}

// Commas must part thousands, so that 1,50 is never taken for 150.
var amount = regexp.MustCompile(`^(\d*|\d{1,3}(?:,\d{3})+)(?:\.(\d*))?$`)

// Parse reads a sum as people type it: 6.70, $1,000, or 25000. It refuses
// an empty one, a negative one, parts of a cent, and anything over Max.
func Parse(text string) (Cents, error) {
	text = strings.TrimSpace(text)
	figures := strings.TrimSpace(strings.TrimPrefix(text, "$"))
	if figures == "" {
		return 0, errors.New("no amount was given")
	}
	if strings.HasPrefix(figures, "-") {
		return 0, errors.New("an amount cannot be negative")
	}
	match := amount.FindStringSubmatch(figures)
	if match == nil || figures == "." {
		return 0, fmt.Errorf("%q is not an amount, such as 50 or $1,000", text)
	}
	fraction := strings.TrimRight(match[2], "0")
	if len(fraction) > 2 {
		return 0, errors.New("an amount cannot have parts of a cent")
	}
	digits := strings.ReplaceAll(match[1], ",", "") + (fraction + "00")[:2]
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || Cents(n) > Max {
		return 0, fmt.Errorf("an amount cannot be over %v", Max)
	}
	return Cents(n), nil
}

// ParseDollars is Parse for sums that must be whole dollars.
func ParseDollars(text string) (Cents, error) {
	c, err := Parse(text)
	if err == nil && !c.Whole() {
		return 0, errors.New("whole dollars only, no cents")
	}
	return c, err
}
