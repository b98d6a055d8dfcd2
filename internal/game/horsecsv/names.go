package horsecsv

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"hhr/engine"
	"hhr/internal/text/english"
)

// A nameIndex finds horses by name, however that is spelt.
type nameIndex struct{ byLowerCase, byKey map[string][]engine.ID }

func indexNames(horses engine.Register) nameIndex {
	index := nameIndex{map[string][]engine.ID{}, map[string][]engine.ID{}}
	for _, h := range horses {
		lower, key := strings.ToLower(h.Name), nameKey(h.Name)
		index.byLowerCase[lower] = append(index.byLowerCase[lower], h.ID)
		index.byKey[key] = append(index.byKey[key], h.ID)
	}
	return index
}

func (index nameIndex) has(name string) bool { return index.byLowerCase[strings.ToLower(name)] != nil }

// find returns the horses that a name may mean. Of near twins, one that differs only in case comes before the rest.
func (index nameIndex) find(name string) []engine.ID {
	if same := index.byLowerCase[strings.ToLower(name)]; same != nil {
		return same
	}
	return index.byKey[nameKey(name)]
}

// nameKey is the same for names that differ only in case, accents, blanks, punctuation or a country suffix.
func nameKey(name string) string {
	key := english.Key(norm.NFD.String(withoutCountry(name)))
	if key == "" {
		return name // "?" is not "!"
	}
	return key
}

// studBookCountries are the suffixes that are not also ISO codes.
var studBookCountries = strings.Fields(
	"BAR BRZ CHI DEN ENG GER HOL IRE ITY KSA MOR PHI POR SAF SIN SPA SWI UAE UK URU ZIM")

// withoutCountry takes off a suffix such as (IRE) or [USA].
func withoutCountry(name string) string {
	start := strings.LastIndexAny(name, "([")
	if start < 1 {
		return name
	}
	code := strings.ToUpper(strings.Trim(name[start:], "([ .])"))
	region, err := language.ParseRegion(code)
	isISO := err == nil && region.IsCountry() && unicode.IsLetter(rune(code[0]))
	if isISO || slices.Contains(studBookCountries, code) {
		return name[:start]
	}
	return name
}
