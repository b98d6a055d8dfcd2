package horsename

import (
	"bytes"
	"encoding/csv"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hhr/data"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// The headings of the patterns.
const (
	either = "any"
	male   = "male"
	female = "female"
)

// A lexicon is all that names are made from.
type lexicon struct {
	patterns, heirs map[string][]pattern // for males and for females
	lists           map[string][]string  // the words for each blank
	listed          map[entry]bool
	themes          []theme
	barred          map[string]bool // by english.Key
}

// An entry is a word in a list.
type entry struct{ list, word string }

// A pattern is a name with blanks in it.
type pattern struct {
	text   string
	blanks []string
	size   int // how many names it makes
}

// weight uses a small pattern less, so that its names do not keep coming back, but lets no large one take over.
func (p pattern) weight() int {
	const most = 3_000
	return min(p.size, most)
}

// A theme is some ready-made names, and the words in a parent's name that call for them.
type theme struct{ cues, names []string }

func (t theme) suits(parent string) bool {
	isCue := func(word string) bool { return slices.Contains(t.cues, word) }
	return slices.Contains(t.names, parent) || slices.ContainsFunc(wordsOf(strings.ToLower(parent)), isCue)
}

var loadLexicon = sync.OnceValue(func() *lexicon {
	file := phrase.LoadFile[string]("horses/names.txt")()
	l := &lexicon{
		patterns: map[string][]pattern{}, heirs: map[string][]pattern{}, lists: map[string][]string{},
		listed: map[entry]bool{}, themes: loadThemes(), barred: map[string]bool{},
	}
	for heading, lines := range file {
		l.lists[heading] = entries(lines...)
		for _, word := range l.lists[heading] {
			l.listed[entry{heading, word}] = true
		}
	}
	for _, sex := range []string{male, female} {
		l.patterns[sex] = l.parse(slices.Concat(file[either], file[sex]))
		l.heirs[sex] = l.parse(slices.Concat(file[either+" heir"], file[sex+" heir"]))
	}
	for _, name := range slices.Concat(l.lists["barred"], startingNames()) {
		l.barred[english.Key(name)] = true
	}
	return l
})

func loadThemes() (themes []theme) {
	file := phrase.LoadFile[string]("horses/themes.txt")()
	for _, heading := range slices.Sorted(maps.Keys(file)) {
		themes = append(themes, theme{entries(heading), entries(file[heading]...)})
	}
	return themes
}

// startingNames panics if the starting Register cannot be read: it is part of the program, and tested with it.
func startingNames() (names []string) {
	text, err := fs.ReadFile(data.FS, "horses/register.csv")
	if err != nil {
		panic(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		panic(err)
	}
	for _, row := range rows[1:] {
		names = append(names, row[0])
	}
	return names
}

func entries(lines ...string) []string { return strings.Split(strings.Join(lines, ", "), ", ") }

var blank = regexp.MustCompile(`\{(\w+)\}`)

func (l *lexicon) parse(texts []string) (patterns []pattern) {
	for _, text := range texts {
		p := pattern{text: text, size: 1}
		for _, match := range blank.FindAllStringSubmatch(text, -1) {
			p.blanks = append(p.blanks, match[1])
			p.size *= max(len(l.lists[match[1]]), 1)
		}
		patterns = append(patterns, p)
	}
	return patterns
}

// wordsOf splits a name at all but its letters, and leaves out any 's.
func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(name, "'s", ""), func(r rune) bool { return !unicode.IsLetter(r) })
}
