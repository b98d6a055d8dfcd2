// Package horsename invents names for horses, from the patterns and words in data/horses.
package horsename

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/text/english"
)

// A Foal is what a name may draw on. Its parents' names are empty if they are unknown.
type Foal struct {
	Sex       engine.Sex
	Sire, Dam string
}

// Invent returns a name that the Register can hold, and that is not taken.
// It has a number only if nearly every name is.
func Invent(f Foal, taken func(name string) bool, chance *rand.Rand) string {
	const plainTries = 200
	n := namer{f, loadLexicon(), chance}
	for try := 0; ; try++ {
		name := n.draw()
		if name != "" && try >= plainTries {
			name = fmt.Sprint(name, " ", try)
		}
		if n.fits(name) && !taken(name) {
			return name
		}
	}
}

// A namer draws names for one foal.
type namer struct {
	Foal
	*lexicon
	chance *rand.Rand
}

// draw returns a name made in one of several ways, or nothing if the parents' names give that way no start.
func (n namer) draw() string {
	percent := n.chance.IntN(100)
	switch {
	case percent < 40:
		return n.echo()
	case percent < 52:
		return n.onParentsTheme()
	case percent < 60:
		return n.heir()
	case percent < 62:
		return n.pick(n.themes[n.chance.IntN(len(n.themes))].names)
	}
	return n.fill(n.pickPattern(n.patterns[n.sex()], pattern.weight), nil)
}

func (n namer) sex() string {
	if n.Sex == engine.Filly || n.Sex == engine.Mare {
		return female
	}
	return male
}

// echo uses a word of the sire's name or the dam's where a pattern has a place for it, and for choice one of each.
func (n namer) echo() string {
	const both = 10 // times as likely
	parents := [][]string{wordsOf(n.Sire), wordsOf(n.Dam)}
	n.chance.Shuffle(len(parents), func(i, j int) { parents[i], parents[j] = parents[j], parents[i] })
	p := n.pickPattern(n.patterns[n.sex()], func(p pattern) int {
		return [...]int{0, 1, both}[len(n.borrow(p, parents))] * p.weight()
	})
	return n.fill(p, n.borrow(p, parents))
}

// borrow fills what blanks it can with the parents' words, at most one from each.
func (n namer) borrow(p pattern, parents [][]string) map[string]string {
	borrowed := map[string]string{}
	for _, words := range parents {
		for _, blank := range p.blanks {
			i := slices.IndexFunc(words, func(word string) bool { return n.listed[entry{blank, word}] })
			if i >= 0 && borrowed[blank] == "" {
				borrowed[blank] = words[i]
				break
			}
		}
	}
	return borrowed
}

// onParentsTheme returns a ready-made name that plays on the sire's or the dam's.
func (n namer) onParentsTheme() string {
	var names []string
	for _, t := range n.themes {
		if t.suits(n.Sire) || t.suits(n.Dam) {
			names = append(names, t.names...)
		}
	}
	return n.pick(names)
}

// heir names the foal for a parent whose name is one plain word.
func (n namer) heir() string {
	parent := n.pick([]string{n.Sire, n.Dam})
	if !plainWord.MatchString(parent) {
		return ""
	}
	patterns := n.heirs[n.sex()]
	return n.fill(patterns[n.chance.IntN(len(patterns))], map[string]string{"parent": parent})
}

var plainWord = regexp.MustCompile(`^[A-Z][a-z]+$`)

func (n namer) pick(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return list[n.chance.IntN(len(list))]
}

// pickPattern returns the zero pattern if none has any weight.
func (n namer) pickPattern(patterns []pattern, weight func(pattern) int) (picked pattern) {
	total := 0
	for _, p := range patterns {
		w := weight(p)
		total += w
		if w > 0 && n.chance.IntN(total) < w {
			picked = p
		}
	}
	return picked
}

// fill draws a word for each blank that has not been given one. It returns nothing for a name that stammers.
func (n namer) fill(p pattern, given map[string]string) string {
	name, last := p.text, ""
	for _, blank := range p.blanks {
		word, ok := given[blank]
		if !ok {
			word = n.pickAfter(last, n.lists[blank])
		}
		name, last = strings.Replace(name, "{"+blank+"}", word, 1), word
	}
	if stammers(name) {
		return ""
	}
	return name
}

// pickAfter often picks a word that begins as the last one did, since such a name is good to call.
func (n namer) pickAfter(last string, list []string) string {
	const tries = 6
	word := n.pick(list)
	for try := 1; try < tries && last != "" && word[0] != last[0]; try++ {
		word = n.pick(list)
	}
	return word
}

func (n namer) fits(name string) bool {
	key := english.Key(name)
	parents := key == english.Key(n.Sire) || key == english.Key(n.Dam)
	return name != "" && len(name) <= engine.MaxNameLen && !n.barred[key] && !parents
}

// stammers reports whether two words of a name begin alike, as in Sunday Sunday or Dancing Dancer.
func stammers(name string) bool {
	const stem = 4
	seen := map[string]bool{}
	for _, word := range wordsOf(name) {
		if len(word) < stem {
			continue
		}
		if seen[word[:stem]] {
			return true
		}
		seen[word[:stem]] = true
	}
	return false
}
