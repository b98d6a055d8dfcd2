package csv

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Why a cell is not a sum of money. Each reads on from the cell's text.
var (
	errNotNumber = errors.New("is not a number")
	errTooLarge  = errors.New("is too large")
	errTooFine   = errors.New("has a fraction of a cent")
	ErrAmbiguous = errors.New("could be read in two ways")
)

// maxDigits keeps every amount, in cents, well inside an int64.
const maxDigits = 16

// Cents reads a sum of money such as 12500, $12,500.00, 12.500,00 or (5.00).
// A mark before exactly three digits is judged by the table's other
// numbers. If they do not tell, 12,500 is thousands and 12.500 is [ErrAmbiguous].
func (r Row) Cents(column string) (int64, error) {
	text := r.Text(column)
	n, comma := readNumber(text, '.'), readNumber(text, ',')
	switch {
	case n == comma || errors.Is(comma.err, errNotNumber):
	case errors.Is(n.err, errNotNumber):
		n = comma
	case strings.Contains(text, ",") && (strings.ContainsAny(text, "$£") || !r.table.onlyComma()):
	case strings.Contains(text, ".") && r.table.onlyComma():
		n = comma
	default:
		n.err = fmt.Errorf("%w; write it without a thousands mark, or with two decimals", ErrAmbiguous)
	}
	if n.err != nil {
		return 0, r.Refuse(column, n.err)
	}
	return n.cents, nil
}

// Whole reads a whole number from low to high. The range settles most doubts
// about a mark: as a class, 12.500 can only be 12500.
func (r Row) Whole(column string, low, high int) (int, error) {
	var fits []int64
	for _, mark := range []byte(".,") {
		n := readNumber(r.Text(column), mark)
		if n.err == nil && n.cents%100 == 0 && int64(low) <= n.cents/100 && n.cents/100 <= int64(high) {
			fits = append(fits, n.cents)
		}
	}
	switch {
	case len(fits) == 0:
		return 0, r.Refuse(column, fmt.Errorf("is not a whole number from %d to %d", low, high))
	case len(fits) == 2 && fits[0] != fits[1]:
		cents, err := r.Cents(column)
		return int(cents / 100), err
	}
	return int(fits[0] / 100), nil
}

// usesDecimalComma reports whether some of a table's numbers must have a decimal comma, and none a point.
func (t *Table) usesDecimalComma() bool {
	var somePoint, someComma bool
	for _, row := range t.Rows {
		for _, i := range t.index {
			if text := row.cells[i]; strings.ContainsAny(text, ".,") {
				point, comma := readNumber(text, '.').err, readNumber(text, ',').err
				somePoint = somePoint || point == nil && errors.Is(comma, errNotNumber)
				someComma = someComma || comma == nil && errors.Is(point, errNotNumber)
			}
		}
	}
	return someComma && !somePoint
}

type number struct {
	cents int64
	err   error
}

var (
	// grouped is a whole part in thousands, or in India's lakhs.
	grouped  = regexp.MustCompile(`^[1-9]\d{0,2}(_\d{2,3})*_\d{3}$`)
	exponent = regexp.MustCompile(`[eE][-+]?\d{1,3}$`)
	// accountantsZero is how a spreadsheet's accounting format writes nothing.
	accountantsZero = regexp.MustCompile(`^[\s\p{Z}]*([$£€][\s\p{Z}]*-|-[\s\p{Z}]+€)[\s\p{Z}]*$`)
	groupers        = strings.NewReplacer(",", "_", ".", "_", "'", "_", "’", "_",
		" ", "_", "\u00A0", "_", "\u202F", "_", "\u2009", "_")
)

// readNumber reads text on the assumption that mark is its decimal mark.
func readNumber(text string, mark byte) number {
	if len(text) <= maxDigits && text != "" && isDigits(text) {
		n, err := strconv.ParseInt(text, 10, 64)
		return number{n * 100, err}
	}
	if accountantsZero.MatchString(text) {
		return number{}
	}
	text, negative := stripSigns(width.Fold.String(text))
	shift := 2
	e := exponent.FindString(text)
	if e != "" {
		power, _ := strconv.Atoi(e[1:]) // the pattern admits only a number
		text, shift = strings.TrimSuffix(text, e), shift+power
	}
	whole, fraction, _ := strings.Cut(text, string(mark))
	whole = groupers.Replace(whole)
	if e == "" && grouped.MatchString(whole) {
		whole = strings.ReplaceAll(whole, "_", "")
	}
	if whole+fraction == "" || !isDigits(whole+fraction) {
		return number{err: errNotNumber}
	}
	n := scale(whole+fraction, shift-len(fraction))
	if negative {
		n.cents = -n.cents
	}
	return n
}

// scale returns digits times ten to the given power, if that is whole.
func scale(digits string, power int) number {
	significant := strings.TrimRight(digits, "0")
	power += len(digits) - len(significant)
	significant = strings.TrimLeft(significant, "0")
	switch {
	case significant == "":
		return number{}
	case power < 0:
		return number{err: errTooFine}
	case len(significant)+power > maxDigits+2:
		return number{err: errTooLarge}
	}
	n, err := strconv.ParseInt(significant+strings.Repeat("0", power), 10, 64)
	return number{n, err}
}

// stripSigns takes off the sign of dollars, pounds or euros, and a minus in any of its positions.
func stripSigns(text string) (bare string, negative bool) {
	text = strings.Replace(text, "−", "-", 1)
	for _, currency := range []string{"US$", "USD", "$", "GBP", "£", "EUR", "€"} {
		text = strings.Replace(text, currency, "", 1)
	}
	text = strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")"):
		text, negative = text[1:len(text)-1], true
	case strings.HasPrefix(text, "-"):
		text, negative = text[1:], true
	case strings.HasSuffix(text, "-"):
		text, negative = text[:len(text)-1], true
	default:
		text = strings.TrimPrefix(text, "+")
	}
	return strings.TrimSpace(text), negative
}

func isDigits(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
