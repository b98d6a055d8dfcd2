package csv

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A DateOrder says which comes first in a date such as 01/02/1989. A pointer to
// one serves as a command-line flag.
type DateOrder int

// The orders. Both together mean that a column has dates of each kind.
const (
	MonthFirst DateOrder = 1 << iota
	DayFirst
)

func (o DateOrder) String() string {
	return [...]string{"", "mdy", "dmy", ""}[o]
}

// Type names the flag's value.
func (DateOrder) Type() string { return "ORDER" }

// Set chooses an order: "mdy" or "dmy".
func (o *DateOrder) Set(name string) error {
	switch strings.ToLower(name) {
	case "mdy":
		*o = MonthFirst
	case "dmy":
		*o = DayFirst
	default:
		return errors.New("choose mdy or dmy")
	}
	return nil
}

// Date reads a day, and gives its midnight in UTC. It takes 1989-05-06,
// 5/6/89, 6.5.1989, May 6th, 1989, 06-May-89, 19890506 and a spreadsheet's
// serial number, and ignores a weekday or a time. Whether the day or the month
// comes first is settled by the table's Order, or else by the column's other dates.
func (r Row) Date(column string) (time.Time, error) {
	monthFirst, dayFirst := readDate(r.Text(column))
	switch {
	case monthFirst.IsZero() && dayFirst.IsZero():
		return time.Time{}, r.Refuse(column, errors.New("is not a date; write it like 1989-05-06"))
	case monthFirst.IsZero() || monthFirst.Equal(dayFirst):
		return dayFirst, nil
	case dayFirst.IsZero():
		return monthFirst, nil
	}
	switch r.table.dateOrder(column) {
	case MonthFirst:
		return monthFirst, nil
	case DayFirst:
		return dayFirst, nil
	}
	return time.Time{}, r.Refuse(column, fmt.Errorf("%w: say --dates mdy for %s, or --dates dmy for %s",
		ErrAmbiguous, monthFirst.Format("January 2"), dayFirst.Format("2 January")))
}

func (t *Table) dateOrder(column string) DateOrder {
	if t.Order != 0 {
		return t.Order
	}
	order, known := t.orders[column]
	if known {
		return order
	}
	for _, row := range t.Rows {
		switch monthFirst, dayFirst := readDate(row.Text(column)); {
		case dayFirst.IsZero() && !monthFirst.IsZero():
			order |= MonthFirst
		case monthFirst.IsZero() && !dayFirst.IsZero():
			order |= DayFirst
		}
	}
	t.orders[column] = order
	return order
}

var (
	timeOfDay = regexp.MustCompile(`[t ]\d{1,2}:\d\d.*$`)
	datePart  = regexp.MustCompile(`\d+|\pL+`)
	dotted    = regexp.MustCompile(`^\d{1,2}\. ?\d{1,2}\. ?\d+$`)
	serial    = regexp.MustCompile(`^\d{5}([.,]\d+)?$`)
)

// readDate gives both readings of a date, and the zero time for one that is impossible.
func readDate(text string) (monthFirst, dayFirst time.Time) {
	if day, err := time.Parse(time.DateOnly, text); err == nil && day.Year() >= firstYear {
		return day, day
	}
	text = strings.TrimSpace(timeOfDay.ReplaceAllString(strings.ToLower(text), ""))
	if serial.MatchString(text) {
		days, _ := strconv.Atoi(text[:5]) // the pattern admits only digits
		day := time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC)
		return day, day
	}
	if len(text) == 8 && isDigits(text) {
		text = text[:4] + "-" + text[4:6] + "-" + text[6:]
	}
	n, month, ok := dateParts(text)
	var day time.Time
	switch {
	case !ok:
	case month != 0 && len(n) == 2 && n[0] > 31:
		day = calendar(n[0], month, n[1])
	case month != 0 && len(n) == 2:
		day = calendar(n[1], month, n[0])
	case month != 0 || len(n) != 3:
	case n[0] > 31:
		day = calendar(n[0], n[1], n[2])
	case dotted.MatchString(text) && n[1] <= 12: // dots are the custom of countries that put the day first
		day = calendar(n[2], n[1], n[0])
	default:
		return calendar(n[2], n[0], n[1]), calendar(n[2], n[1], n[0])
	}
	return day, day
}

// dateParts picks out a date's numbers, and its month if that is spelt.
func dateParts(text string) (numbers []int, month int, ok bool) {
	const mostParts = 8
	for _, part := range datePart.FindAllString(text, mostParts) {
		if n, err := strconv.Atoi(part); err == nil {
			numbers = append(numbers, n)
		} else if m := spelt(part, monthNames); m != 0 && month == 0 {
			month = m
		} else if spelt(part, dayNames) == 0 && !strings.Contains(" st nd rd th of ", " "+part+" ") {
			return nil, 0, false
		}
	}
	return numbers, month, true
}

var (
	monthNames = strings.Fields("january february march april may june july august september october november december")
	dayNames   = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")
)

// spelt returns the position, from 1, of the name that word is or abbreviates.
func spelt(word string, names []string) int {
	for i, name := range names {
		if len(word) >= 3 && strings.HasPrefix(name, word) {
			return i + 1
		}
	}
	return 0
}

const firstYear = 1800

// calendar returns the given day, or the zero time if there is no such day.
func calendar(year, month, day int) time.Time {
	switch {
	case year < 69: // the pivot of POSIX, and of package time
		year += 2000
	case year < 100:
		year += 1900
	}
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < firstYear || year > 9999 || int(t.Month()) != month || t.Day() != day {
		return time.Time{}
	}
	return t
}
