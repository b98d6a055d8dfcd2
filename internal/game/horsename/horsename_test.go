package horsename

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
)

func free(string) bool { return false }

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

func draw(f Foal, n int) (names []string) {
	chance := seeded()
	for range n {
		names = append(names, Invent(f, free, chance))
	}
	return names
}

func percent(names []string, counts func(string) bool) int {
	others := slices.DeleteFunc(slices.Clone(names), counts)
	return 100 * (len(names) - len(others)) / len(names)
}

func hasWord(words ...string) func(string) bool {
	return func(name string) bool {
		return slices.ContainsFunc(wordsOf(name), func(word string) bool { return slices.Contains(words, word) })
	}
}

var readable = regexp.MustCompile(`^[A-Z][A-Za-z']*( [A-Za-z']+)*$`)

func TestEveryBlankHasWords(t *testing.T) {
	l := loadLexicon()
	for _, p := range slices.Concat(l.patterns[male], l.patterns[female], l.heirs[male], l.heirs[female]) {
		for _, blank := range p.blanks {
			words := l.lists[blank]
			if blank != "parent" && len(words) < 8 {
				t.Errorf("%s: {%s} has %d words", p.text, blank, len(words))
			}
			if len(slices.Compact(slices.Sorted(slices.Values(words)))) < len(words) {
				t.Errorf("{%s} has a word twice", blank)
			}
		}
	}
}

func TestEveryReadyMadeNameCanBeGiven(t *testing.T) {
	n := namer{lexicon: loadLexicon()}
	for _, theme := range n.themes {
		for _, name := range theme.names {
			if !n.fits(name) || !readable.MatchString(name) {
				t.Errorf("%q cannot", name)
			}
		}
	}
}

func TestANameDoesNotStammer(t *testing.T) {
	for _, name := range draw(Foal{engine.Colt, "Dancing Spy", "Sunday Dancer"}, 1000) {
		if name == "Dancing Dancer" {
			t.Fatal(name)
		}
	}
}

func TestNamesFitTheSex(t *testing.T) {
	lists := loadLexicon().lists
	his, hers := slices.Concat(lists["boy"], []string{"King", "Duke", "Uncle", "Mister"}), lists["girl"]
	hers = slices.Concat(hers, []string{"Queen", "Duchess", "Aunt", "Miss"})
	for sex, words := range map[engine.Sex][2][]string{
		engine.Colt: {his, hers}, engine.Gelding: {his, hers}, engine.Stallion: {his, hers},
		engine.Filly: {hers, his}, engine.Mare: {hers, his},
	} {
		names := draw(Foal{sex, "Duke of Reno", "Queen of Mischief"}, 500)
		if percent(names, hasWord(words[0]...)) < 10 {
			t.Errorf("%s: few names tell the sex", sex)
		}
		if i := slices.IndexFunc(names, hasWord(words[1]...)); i >= 0 {
			t.Errorf("%s: %s", sex, names[i])
		}
	}
}

func TestNamesEchoTheParents(t *testing.T) {
	names := draw(Foal{engine.Colt, "Bold Ruler", "Desert Song"}, 1000)
	sire, dam := hasWord("Bold", "Ruler"), hasWord("Desert", "Song")
	both := func(name string) bool { return sire(name) && dam(name) }
	if percent(names, sire) < 15 || percent(names, dam) < 15 || percent(names, both) < 3 {
		t.Errorf("%d%% echo the sire, %d%% the dam and %d%% both",
			percent(names, sire), percent(names, dam), percent(names, both))
	}
	if slices.Contains(names, "Bold Ruler") || slices.Contains(names, "Desert Song") {
		t.Error("a foal has its parent's name")
	}
	names = draw(Foal{engine.Filly, "Secretariat", "Rain or Shine"}, 2000)
	for _, want := range []string{"Typing Pool", "Puddle Jumper", "Secretariat's Girl"} {
		if !slices.Contains(names, want) {
			t.Errorf("no foal is called %s", want)
		}
	}
}

func TestNoFamousNameIsGiven(t *testing.T) {
	names := draw(Foal{engine.Colt, "Northern Gale", "Native Waltz Dancer"}, 2000)
	names = append(names, draw(Foal{engine.Colt, "Desert Rogue", "April Storm"}, 2000)...)
	for _, famous := range []string{"Northern Dancer", "Native Dancer", "Desert Storm"} {
		if slices.Contains(names, famous) {
			t.Errorf("a foal is called %s", famous)
		}
	}
}

func TestOddParentsLeaveANameReadable(t *testing.T) {
	for _, parent := range []string{"", "7", "{mood}", "'s", "Zoë", "lower", "Wwwwwwwwwwwwwwwwwwwwwwww", "J. O."} {
		for _, name := range draw(Foal{engine.Filly, parent, parent}, 200) {
			if !readable.MatchString(name) || len(name) > engine.MaxNameLen {
				t.Errorf("%q has a foal called %q", parent, name)
			}
		}
	}
}

func TestANumberIsTheLastResort(t *testing.T) {
	plain := func(name string) bool { return !strings.ContainsAny(name, "0123456789") }
	name := Invent(Foal{Sex: engine.Colt}, plain, seeded())
	if plain(name) || len(name) > engine.MaxNameLen || !readable.MatchString(strings.TrimRight(name, " 0123456789")) {
		t.Errorf("the name is %q", name)
	}
}

func TestNoWordRunsThroughAStud(t *testing.T) {
	names, counts := draw(Foal{Sex: engine.Mare}, 500), map[string]int{}
	for _, name := range names {
		for _, word := range wordsOf(name) {
			counts[word]++
		}
	}
	for word, n := range counts {
		if word != strings.ToLower(word) && n > len(names)/20 {
			t.Errorf("%d of %d names have %s", n, len(names), word)
		}
	}
}
