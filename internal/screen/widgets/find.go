package widgets

import (
	"strings"

	"hhr/crt"
	"hhr/internal/text/cp437"
)

// CompareNames orders names by the alphabet, whatever their case and accents.
func CompareNames(a, b string) int { return strings.Compare(plainCapitals(a), plainCapitals(b)) }

// NextWithInitial returns the next item after at, going round, whose name begins with a key. With none it returns at.
func NextWithInitial[T any](items []T, at int, key crt.Key, name func(T) string) int {
	if !key.Printable() {
		return at
	}
	for step := range items {
		next := (at + 1 + step) % len(items)
		if strings.HasPrefix(plainCapitals(name(items[next])), plainCapitals(string(key))) {
			return next
		}
	}
	return at
}

func plainCapitals(name string) string { return strings.ToUpper(cp437.ASCII(name)) }
