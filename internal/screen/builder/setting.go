package builder

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/text/english"
)

// A setting is one line of an editor.
type setting struct {
	key   crt.Key
	label string
	note  string // if set, it replaces the one in the help file
	fixed string // if set, why it cannot be changed
	field
}

// A field is a setting's value, and the ways to change it: by typing, by steps, or both.
type field struct {
	value string // as shown

	text  string // as offered for editing
	limit int
	take  func(answer string) error // takes what was typed, or says why not

	step func(by int)
}

// prompt returns the question that types the field's value.
func (f field) prompt() crt.Prompt {
	return crt.Prompt{Text: f.text, Limit: f.limit, Check: func(answer string) error {
		if err := f.take(answer); err != nil {
			return errors.New(english.Sentence(err))
		}
		return nil
	}}
}

// to returns a function that stores its argument at p.
func to[T any](p *T) func(T) { return func(v T) { *p = v } }

// nameField takes a name that is not blank, and that free does not refuse.
func nameField(name *string, limit int, free func(string) error) field {
	return field{value: *name, text: *name, limit: limit, take: func(answer string) error {
		answer = strings.Join(strings.Fields(answer), " ")
		if answer == "" {
			return errors.New("a name cannot be blank")
		}
		if err := free(answer); err != nil {
			return err
		}
		*name = answer
		return nil
	}}
}

func anyName(string) error { return nil }

// A span is the whole numbers that a field takes, and the size of its step.
type span struct{ least, most, step int }

func (s span) clamp(n int) int { return min(max(n, s.least), s.most) }

const longestNumber = len("$1,000,000,000.00")

// numberField takes a whole number, with or without commas. A blank is zero.
func numberField[T ~int](n T, unit string, s span, set func(T)) field {
	return field{
		value: strings.TrimSpace(withCommas(int(n)) + " " + unit), text: fmt.Sprint(n), limit: longestNumber,
		take: func(answer string) error {
			sum, err := dollars(strings.TrimSuffix(answer, unit))
			typed := int(sum / money.Dollar)
			if err != nil || typed != s.clamp(typed) {
				return fmt.Errorf("give a whole number from %s to %s", withCommas(s.least), withCommas(s.most))
			}
			set(T(typed))
			return nil
		},
		step: func(by int) { set(T(s.clamp(int(n) + by*s.step))) },
	}
}

// moneyField takes whole dollars. A blank is none.
func moneyField(sum, least money.Cents, set func(money.Cents)) field {
	f := field{value: "none", limit: longestNumber, take: func(answer string) error {
		typed, err := dollars(answer)
		if err == nil && typed < least {
			err = fmt.Errorf("it must be at least %v", least)
		}
		if err == nil {
			set(typed)
		}
		return err
	}}
	if sum != 0 {
		f.value, f.text = sum.String(), sum.String()
	}
	return f
}

func dollars(text string) (money.Cents, error) {
	if text == "" || strings.EqualFold(text, "none") {
		return 0, nil
	}
	return money.ParseDollars(text)
}

func withCommas(n int) string {
	return strings.TrimPrefix((money.Cents(n) * money.Dollar).String(), "$")
}

// choiceField goes round some values.
func choiceField[T comparable](v *T, word func(T) string, values ...T) field {
	return field{value: word(*v), step: func(by int) {
		*v = values[(slices.Index(values, *v)+by+len(values))%len(values)]
	}}
}

// eitherField is a choice of two, with a word for each.
func eitherField(v *bool, no, yes string) field {
	words := map[bool]string{false: no, true: yes}
	return choiceField(v, func(v bool) string { return words[v] }, false, true)
}

func asString[T ~string](v T) string { return string(v) }
