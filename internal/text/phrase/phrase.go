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
// phrases/NAME.txt, which it reads once. The files are part of the program, and
// tested with it, so it panics if there is no such file.
func Load[Heading ~string](name string) func() map[Heading][]string {
	return sync.OnceValue(func() map[Heading][]string {
		text, err := fs.ReadFile(data.FS, "phrases/"+name+".txt")
		if err != nil {
			panic(err)
		}
		return parse[Heading](string(text))
	})
}

func parse[Heading ~string](text string) map[Heading][]string {
	all := map[Heading][]string{}
	var heading Heading
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			heading = Heading(strings.Trim(line, "[]"))
		default:
			all[heading] = append(all[heading], line)
		}
	}
	return all
}

// Blanks are what goes in place of each {name}.
type Blanks map[string]string

// Fill fills the blanks in text. Braces in what it puts there stay as they are.
func (b Blanks) Fill(text string) string {
	return blank.ReplaceAllStringFunc(text, func(name string) string {
		if words, ok := b[name[1:len(name)-1]]; ok {
			return words
		}
		return name
	})
}

var blank = regexp.MustCompile(`\{[^{}]*\}`)
