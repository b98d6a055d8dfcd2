package money

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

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
