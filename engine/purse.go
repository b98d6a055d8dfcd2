package engine

import "hhr/engine/money"

// Shares divides a purse among the paid places of a field, the winner's first.
// With two or three runners, the part that the winner does not get is not paid.
func Shares(purse money.Cents, runners int) []money.Cents {
	paid := min(5, runners/2)
	if paid == 0 {
		return nil
	}
	shares := make([]money.Cents, paid)
	shares[0] = purse.Percent(51 + runners)
	rest := purse - shares[0]
	if paid == 1 {
		return shares
	}
	ratio := []int64{8, 4, 2, 1}[:paid-1]
	var whole int64
	for _, part := range ratio {
		whole += part
	}
	shares[0] = purse
	for i, part := range ratio {
		shares[i+1] = rest.Scale(part, whole).Floor(money.Dollar)
		shares[0] -= shares[i+1]
	}
	return shares
}
