package engine

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"hhr/engine/money"
)

// A Tag names an owner: the initials on a betting slip, in upper case.
type Tag string

// Track owns every horse that nobody else does.
const Track Tag = "TRACK"

var tagPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]{1,4}$`)

// ParseTag reads the tag of a player or syndicate, in any case.
func ParseTag(text string) (Tag, error) {
	text = strings.TrimSpace(text)
	if !tagPattern.MatchString(text) {
		return "", errors.New("a tag is 2 to 5 letters and digits, a letter first")
	}
	tag := Tag(strings.ToUpper(text))
	if tag == Track {
		return "", errors.New("TRACK is the Track's own tag")
	}
	return tag, nil
}

// Account is the owner's account in the ledger.
func (t Tag) Account() money.Account { return money.Account(t) }

// commission is the Track's percentage whenever a horse changes hands.
const commission = 5

// Commission is the Track's cut of a sale, given the price or the value.
func Commission(of money.Cents) money.Cents { return of.Percent(commission) }

// A Date is a day of the calendar. The zero Date is no day at all.
type Date struct {
	Year  int
	Month time.Month
	Day   int
}

// DateOf returns the day on which t falls.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{year, month, day}
}

// String writes the date as 1989-05-06, or nothing for the zero Date.
func (d Date) String() string {
	if d == (Date{}) {
		return ""
	}
	return fmt.Sprintf("%04d-%02d-%02d", d.Year, int(d.Month), d.Day)
}

// MarshalText writes what String does.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what String writes.
func (d *Date) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*d = Date{}
		return nil
	}
	t, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a date, such as 1989-05-06", text)
	}
	*d = DateOf(t)
	return nil
}
