package cribbage

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxTotal bounds a saved total, well within a 32-bit int.
const maxTotal = 999_999_999

// field ties a line of a save to the values that it holds.
type field struct {
	name   string
	format func() string
	parse  func(string) error
}

func oneOf[T comparable](name string, p *T, values []T, words ...string) field {
	return field{name, func() string { return words[slices.Index(values, *p)] }, func(text string) error {
		i := slices.Index(words, text)
		if i < 0 {
			return fmt.Errorf("%.20q is not one of: %s", text, strings.Join(words, ", "))
		}
		*p = values[i]
		return nil
	}}
}

func yesNo(name string, p *bool) field { return oneOf(name, p, []bool{true, false}, "yes", "no") }

func numbers(name string, most int, ps ...*int) field {
	format := func() string {
		words := make([]string, len(ps))
		for i, p := range ps {
			words[i] = strconv.Itoa(min(*p, most))
		}
		return strings.Join(words, " ")
	}
	return field{name, format, func(text string) error {
		words := strings.Fields(text)
		if len(words) != len(ps) {
			return fmt.Errorf("it has %d numbers, and should have %d", len(words), len(ps))
		}
		for i, word := range words {
			n, err := strconv.Atoi(word)
			if err != nil || n < 0 || n > most {
				return fmt.Errorf("%.20q is not a number from 0 to %d", word, most)
			}
			*ps[i] = n
		}
		return nil
	}}
}

func cardList(name string, p *[]Card) field {
	format := func() string {
		words := make([]string, len(*p))
		for i, c := range *p {
			words[i] = c.String()
		}
		return strings.Join(words, " ")
	}
	return field{name, format, func(text string) (err error) {
		*p, err = ParseCards(text)
		return err
	}}
}

func oneCard(name string, p *Card) field {
	format := func() string {
		if *p == 0 {
			return ""
		}
		return p.String()
	}
	return field{name, format, func(text string) error {
		cards, err := ParseCards(text)
		if len(cards) > 1 {
			return errors.New("it should be one card")
		}
		if len(cards) == 1 {
			*p = cards[0]
		}
		return err
	}}
}
