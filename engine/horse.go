// Package engine holds the lasting rules of Handicap Horse Racing: horses and
// their class, the Register, programs, eligibility and purses.
//
// Nothing here touches a screen, a file or a clock, and all chance comes from
// the caller. The packages below it run a race (race), take bets on it (tote)
// and count the money (money).
package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hhr/engine/money"
)

// Limits on a horse.
const (
	MaxID      ID    = 99_999
	MaxNameLen       = 24
	MinClass   Class = 100
	MaxClass   Class = 999_999
)

// ID is a horse's number in the Register, from 1 to MaxID.
type ID int

// Class ranks a horse against the others: higher is better.
type Class int

// A Horse is one line of the Register.
type Horse struct {
	ID       ID          `json:"id"`
	Name     string      `json:"name"`
	Sex      Sex         `json:"sex"`
	Class    Class       `json:"class"`
	Ratings  Ratings     `json:"ratings"`
	Owner    Tag         `json:"owner"`
	Price    money.Cents `json:"price,omitzero"` // what its owner paid
	Bought   Date        `json:"bought,omitzero"`
	Earnings money.Cents `json:"earnings,omitzero"`
	Outings  Outings     `json:"outings,omitzero"`
	Starts   int         `json:"starts,omitzero"` // its experience
}

// Value is what the horse is worth: ten dollars a point of class.
func (h Horse) Value() money.Cents { return money.Cents(h.Class) * 10 * money.Dollar }

// CashIn is what the Track will pay for the horse at any time.
func (h Horse) CashIn() money.Cents { return h.Value().Percent(100 - commission).Floor(money.Dollar) }

// Validate says what, if anything, keeps the horse out of a Register.
func (h Horse) Validate() error {
	switch {
	case h.ID < 1 || h.ID > MaxID:
		return fmt.Errorf("an ID# is from 1 to %d, not %d", MaxID, h.ID)
	case h.Class < MinClass || h.Class > MaxClass:
		return fmt.Errorf("class is from %d to %d, not %d", MinClass, MaxClass, h.Class)
	case h.Price < 0 || h.Earnings < 0 || h.Starts < 0:
		return errors.New("price, earnings and starts cannot be negative")
	case h.Owner == "":
		return errors.New("a horse needs an owner, if only the Track")
	}
	_, sexErr := ParseSex(string(h.Sex))
	return cmp.Or(checkName("a horse's name", h.Name, MaxNameLen), sexErr, h.Ratings.validate())
}

func checkName(what, name string, limit int) error {
	switch n := utf8.RuneCountInString(name); {
	case strings.TrimSpace(name) == "":
		return fmt.Errorf("%s cannot be blank", what)
	case n > limit:
		return fmt.Errorf("%s has at most %d characters, not %d", what, limit, n)
	case strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("%s cannot have control characters", what)
	}
	return nil
}

// Sex is a horse's letter in the Register.
type Sex string

// The five sexes.
const (
	Stallion Sex = "H" // a Horse, in the Register's words
	Colt     Sex = "C"
	Gelding  Sex = "G"
	Mare     Sex = "M"
	Filly    Sex = "F"
)

var sexWords = map[Sex]string{Stallion: "Horse", Colt: "Colt", Gelding: "Gelding", Mare: "Mare", Filly: "Filly"}

// Word spells the sex out: Filly for F.
func (s Sex) Word() string { return sexWords[s] }

// ParseSex reads a sex as its letter or its word, in any case.
func ParseSex(text string) (Sex, error) {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, "stallion") {
		return Stallion, nil
	}
	for sex, word := range sexWords {
		if strings.EqualFold(text, string(sex)) || strings.EqualFold(text, word) {
			return sex, nil
		}
	}
	return "", fmt.Errorf("sex is H, C, G, M or F, not %q", text)
}

// Outings are a horse's last five finishing positions, latest first.
// Zero stands for a start not yet made.
type Outings [5]uint8

// After returns the outings with one more finish at their head.
func (o Outings) After(place int) Outings {
	copy(o[1:], o[:])
	o[0] = uint8(place)
	return o
}

// String writes the outings as 3-1-12, or nothing for an unraced horse.
func (o Outings) String() string {
	var places []string
	for _, place := range o {
		if place != 0 {
			places = append(places, strconv.Itoa(int(place)))
		}
	}
	return strings.Join(places, "-")
}

// ParseOutings reads what [Outings.String] writes. Blanks, commas or slashes
// may stand for its dashes.
func ParseOutings(text string) (Outings, error) {
	var o Outings
	for i, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("- ,/", r) }) {
		place, err := strconv.Atoi(word)
		if err != nil || place < 1 || place > MaxField || i >= len(o) {
			const want = "outings are up to %d places from 1 to %d, such as 3-1-12, not %.20q"
			return Outings{}, fmt.Errorf(want, len(o), MaxField, text)
		}
		o[i] = uint8(place)
	}
	return o, nil
}
