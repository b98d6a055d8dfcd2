// Package phrase reads the game's wording from data/phrases.
//
// A file there lists lines under headings in [brackets]. A line that starts
// with # is a comment, and a word in {braces} is a blank to be filled in.
package phrase

import (
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"hhr/data"
)

// Load returns a function that gives the lines under each heading of
// phrases/NAME.txt, which it reads once.
func Load[Heading ~string](name string) func() map[Heading][]string {
	return LoadFile[Heading]("phrases/" + name + ".txt")
}

// LoadFile is Load for a file of the same form anywhere in the data.
func LoadFile[Heading ~string](path string) func() map[Heading][]string {
	return sync.OnceValue(func() map[Heading][]string { return parse[Heading](read(path)) })
}

// Help returns a function that gives the text under some headings of
// phrases/help/NAME.txt, with a blank line between them. Each text is as
// written, with its own blank lines and indents. A missing heading has none.
func Help(name string) func(headings ...string) string {
	topics := sections(read("phrases/help/" + name + ".txt"))
	return func(headings ...string) string {
		var texts []string
		for _, heading := range headings {
			texts = append(texts, strings.TrimSpace(topics[heading]))
		}
		return strings.Join(texts, "\n\n")
	}
}

// read panics if there is no such file: they are part of the program, and tested with it.
func read(path string) string {
	text, err := fs.ReadFile(data.FS, path)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// sections returns the text under each heading, without the comments.
func sections(text string) map[string]string {
	all := map[string]string{}
	heading := ""
	for line := range strings.Lines(text) {
		switch line[0] {
		case '#':
		case '[':
			heading = strings.Trim(line, "[]\r\n")
		default:
			all[heading] += line
		}
	}
	return all
}

// parse returns the lines under each heading, without the blank ones.
func parse[Heading ~string](text string) map[Heading][]string {
	all := map[Heading][]string{}
	for heading, section := range sections(text) {
		for line := range strings.Lines(section) {
			line = strings.TrimSpace(line)
			if line != "" {
				all[Heading(heading)] = append(all[Heading(heading)], line)
			}
		}
	}
	return all
}

// Blanks are what goes in place of each {name}.
type Blanks map[string]string

// Fill fills the blanks in text. Braces in what it puts there stay as they are.
func (b Blanks) Fill(text string) string {
	return blank.ReplaceAllStringFunc(text, func(match string) string {
		name, stop, _ := strings.Cut(match[1:], "}")
		words, ok := b[name]
		if !ok {
			return match
		}
		return words + After(words, stop)
	})
}

// blank takes in a full stop that follows.
var blank = regexp.MustCompile(`\{[^{}]*\}\.?`)

// After returns the rest of a phrase as it is to follow some words. A name
// such as Hoop Jr. brings its own full stop, which then ends the sentence too.
func After(words, rest string) string {
	if strings.HasSuffix(words, ".") {
		return strings.TrimPrefix(rest, ".")
	}
	return rest
}
