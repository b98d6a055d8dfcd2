package bookie

import (
	"strings"

	"hhr/engine/money"
)

// Pound is the unit in which sums are written. A money.Cents counts pence here.
const Pound = money.Dollar

// Pounds writes a sum for people: £1,000, £6.40, -£50.
func Pounds(sum money.Cents) string { return strings.Replace(sum.String(), "$", "£", 1) }

// Signed is Pounds with a plus before a gain.
func Signed(sum money.Cents) string {
	if sum > 0 {
		return "+" + Pounds(sum)
	}
	return Pounds(sum)
}

// ParseStake reads whole pounds as people type them: 25, £1,000 or 50.00.
func ParseStake(text string) (sum money.Cents, ok bool) {
	sum, err := money.ParseDollars(strings.TrimPrefix(strings.TrimSpace(text), "£"))
	return sum, err == nil
}
