// Package english does the small jobs of grammar: plurals, ordinals and sentences.
package english

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count writes a number of things: "1 horse", "3 horses".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// Ordinal writes a place: 1st, 12th, 23rd.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// YesNo writes "yes" or "no".
func YesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Capital begins text with a capital letter. That may be one that the PC lacks, such as Ë.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives an error a capital and a full stop.
func Sentence(err error) string { return Capital(strings.TrimSuffix(err.Error(), ".")) + "." }

// List writes some things as a sentence has them: "A, B and C".
func List[T ~string](things []T) string { return join(things, " and ") }

// Either is List for a choice: "A, B or C".
func Either[T ~string](things []T) string { return join(things, " or ") }

func join[T ~string](things []T, beforeLast string) string {
	var text strings.Builder
	for i, thing := range things {
		switch {
		case i == 0:
		case i == len(things)-1:
			text.WriteString(beforeLast)
		default:
			text.WriteString(", ")
		}
		text.WriteString(string(thing))
	}
	return text.String()
}

// Key keeps the letters and digits of a text, in lower case, so that spellings can be compared.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// Some is List for at most so many parts, two or more, of which the last counts the rest: "A, B and 5 others".
func Some(names []string, most int) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d others", len(names)-most+1))
	}
	return List(names)
}
