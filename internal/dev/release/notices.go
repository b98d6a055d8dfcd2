package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticeName matches the files whose text must go with a compiled copy.
var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md)?$`)

// The font of the PDF print-outs has terms of its own, deep in its module.
const fontModule, fontTerms = "golang.org/x/image", "font/gofont/ttfs/README"

// A part is someone else's work, and the files that hold its terms.
type part struct {
	name  string
	terms []string
}

// notices returns the terms of all that is compiled into a platform's programs.
func notices(p platform) ([]byte, error) {
	all, err := parts(p)
	if err != nil {
		return nil, err
	}
	text := []byte("Handicap Horse Racing includes the work of others, under the terms below.\n" +
		"These terms cover that work, and say nothing of the game itself.\n")
	for _, part := range all {
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 79), part.name)
		for _, name := range part.terms {
			terms, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n", bytes.Trim(bytes.ReplaceAll(terms, []byte("\r"), nil), "\n"))
		}
	}
	return text, nil
}

// parts lists Go itself, the modules that the programs import, and the font.
func parts(p platform) ([]part, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules, err := output(p.env(), "go", "list", "-deps", "-f", format, "hhr/cmd/...")
	if err != nil {
		return nil, err
	}
	root, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	goTerms, err := termsIn(root)
	if err != nil {
		// Some systems package Go without its licence. Its own modules have the same one.
		goTerms, err = termsIn(filepath.Join(root, "src", "vendor", "golang.org", "x", "crypto"))
	}
	if err != nil {
		return nil, err
	}
	all := []part{{"Go, and its standard library", goTerms}}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		name, dir, ok := strings.Cut(line, "\t")
		if !ok {
			continue
		}
		terms, err := termsIn(dir)
		if err != nil {
			return nil, err
		}
		all = append(all, part{name, terms})
		if strings.HasPrefix(name, fontModule+" ") {
			all = append(all, part{"The Go Mono font", []string{filepath.Join(dir, fontTerms)}})
		}
	}
	return all, nil
}

// termsIn returns the notices in a folder. To find none is an error, for
// nothing may be shipped on unknown terms.
func termsIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var terms []string
	for _, e := range entries {
		if noticeName.MatchString(e.Name()) {
			terms = append(terms, filepath.Join(dir, e.Name()))
		}
	}
	if len(terms) == 0 {
		return nil, fmt.Errorf("%s has no licence file", dir)
	}
	return terms, nil
}
