package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Register lists horses in order of ID#. No method changes it,
// so any number of readers may share one.
type Register []Horse

// Horse finds a horse by its ID#.
func (r Register) Horse(id ID) (Horse, bool) {
	if i, ok := r.index(id); ok {
		return r[i], true
	}
	return Horse{}, false
}

// With returns a copy of the Register in which the given horses
// are added, or take the place of those with the same ID#.
func (r Register) With(horses ...Horse) Register {
	next := slices.Clone(r)
	added := map[ID]Horse{}
	for _, h := range horses {
		if i, ok := r.index(h.ID); ok {
			next[i] = h
		} else {
			added[h.ID] = h
		}
	}
	if len(added) > 0 {
		next = slices.AppendSeq(next, maps.Values(added))
		slices.SortFunc(next, func(a, b Horse) int { return cmp.Compare(a.ID, b.ID) })
	}
	return next
}

// Select returns the horses that keep accepts.
func (r Register) Select(keep func(Horse) bool) Register {
	var kept Register
	for _, h := range r {
		if keep(h) {
			kept = append(kept, h)
		}
	}
	return kept
}

// Search returns the horses with text in their names, whatever the case,
// accents, spaces and punctuation: "man owar" finds Man o' War.
func (r Register) Search(text string) Register {
	want := searchKey(text)
	if want == "" {
		return r.Select(func(h Horse) bool { return strings.Contains(h.Name, strings.TrimSpace(text)) })
	}
	return r.Select(func(h Horse) bool { return strings.Contains(searchKey(h.Name), want) })
}

func (r Register) index(id ID) (int, bool) {
	return slices.BinarySearchFunc(r, id, func(h Horse, id ID) int { return cmp.Compare(h.ID, id) })
}

func searchKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}
