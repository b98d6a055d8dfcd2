// Package glossary explains the words of the track, from data/phrases/glossary.txt.
package glossary

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

const maxSought = 20

// A term is one entry.
type term struct {
	name  string
	names []string // its own and any others, as words
	text  string
}

// The terms of a plain track, and of one where time passes.
var (
	plainTerms = sync.OnceValue(func() []term { return load("glossary") })
	timedTerms = sync.OnceValue(func() []term { return load("glossary", "glossary-breeding") })
)

func load(files ...string) (all []term) {
	entries := map[string][]string{}
	for _, file := range files {
		maps.Copy(entries, phrase.Load[string](file)())
	}
	for heading, paragraphs := range entries {
		names := strings.Split(heading, " | ")
		t := term{name: names[0], text: strings.Join(paragraphs, "\n\n")}
		for _, name := range names {
			t.names = append(t.names, words(name))
		}
		all = append(all, t)
	}
	slices.SortFunc(all, func(a, b term) int { return cmp.Compare(a.names[0], b.names[0]) })
	return all
}

// words returns the letters and digits of text in lower case, with one blank before and after each word.
func words(text string) string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	fields := strings.FieldsFunc(strings.ToLower(text), separates)
	return " " + strings.Join(fields, " ") + " "
}

// in reports whether the term is among some words, alone or in the plural.
func (t term) in(text string) bool {
	return slices.ContainsFunc(t.names, func(name string) bool {
		return strings.Contains(text, name) || strings.Contains(text, strings.TrimSuffix(name, " ")+"s ")
	})
}

// How well a term answers a search, the best first.
const (
	exactly = iota
	byName
	byOtherName
	byText
	notAtAll
)

func (t term) answers(sought string) int {
	start := strings.TrimSuffix(sought, " ")
	switch {
	case slices.Contains(t.names, sought) || slices.Contains(t.names, strings.TrimSuffix(start, "s")+" "):
		return exactly
	case strings.HasPrefix(t.names[0], start) || strings.HasPrefix(sought, t.names[0]):
		return byName
	case strings.Contains(strings.Join(t.names, ""), start) || t.in(sought):
		return byOtherName
	case strings.Contains(words(t.text), start):
		return byText
	}
	return notAtAll
}

// search lists the terms that answer what was typed. With nothing typed that is
// all of them, starting with those among the words of a screen.
func search(terms []term, typed, screen string) []term {
	sought, ranks := words(typed), map[string]int{}
	for _, t := range terms {
		if strings.TrimSpace(typed) != "" {
			ranks[t.name] = t.answers(sought)
		} else if !t.in(screen) {
			ranks[t.name] = byText
		}
	}
	found := slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return ranks[t.name] == notAtAll })
	slices.SortStableFunc(found, func(a, b term) int { return ranks[a.name] - ranks[b.name] })
	return found
}

// Offer puts the glossary on the console's help, until the end of the current Save.
// It has the breeding words while time passes in the view.
func Offer(c *crt.Console, view func() *game.View) {
	c.MoreHelp("G Glossary: any term or bet", func(c *crt.Console) error {
		if view().Time != nil {
			return show(c, timedTerms())
		}
		return show(c, plainTerms())
	})
}

// show shows some terms until Esc. Those that are on the screen behind it come first.
func show(c *crt.Console, terms []term) error {
	screen := words(c.String())
	defer widgets.Open(c, "", "")()
	var typed []rune
	found := search(terms, "", screen)
	list := &crt.List{Area: crt.Area(1, 4, 25, 18), Empty: "No such word."}
	list.Fetch = widgets.Rows(func() []term { return found }, func(t term) crt.Row {
		if t.in(screen) {
			return crt.Row{Text: t.name + " *", Attr: crt.White}
		}
		return crt.Row{Text: t.name}
	})
	list.Moved = func(at int) {
		in := c.DoubleBox(textBox, crt.Cyan, strings.ToUpper(found[at].name)).Inset(2, 1)
		c.Paragraph(in, crt.White, found[at].text)
		c.ShowCursor(c.Print(8, 2, crt.Yellow, string(typed)), 2)
	}
	return crt.SkipEsc(widgets.Pick(c, list, func() { drawFrame(c) }, func(key crt.Key) error {
		switch {
		case key == crt.Backspace:
			typed = typed[:max(len(typed)-1, 0)]
		case key == crt.Ctrl('U'):
			typed = nil
		case key.Printable() && len(typed) < maxSought:
			typed = append(typed, rune(key))
		default:
			return nil
		}
		found, list.At = search(terms, string(typed), screen), 0
		return nil
	}))
}

var textBox = crt.Area(27, 3, 53, 20)

func drawFrame(c *crt.Console) {
	c.Clear(crt.LightGray)
	c.Title("THE GLOSSARY", "The words of the track, in plain English")
	c.Print(2, 2, crt.LightCyan, "Find:")
	c.Right(crt.Width-1, 2, crt.LightGray, "* is on the screen that you came from")
	c.Box(crt.Area(0, 3, 27, 20), crt.Cyan, "")
	c.DoubleBox(textBox, crt.Cyan, "")
	c.Strip("Down Next", "Up Previous", "Esc Back")
	c.Status("Type a word to find it.")
}
