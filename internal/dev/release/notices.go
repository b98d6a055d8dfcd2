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
const fontModule, fontFolder = "golang.org/x/image", "font/gofont/ttfs"

var fontNotice = regexp.MustCompile(`^README$`)

// A part is someone else's work.
type part struct {
	name, dir string
	files     *regexp.Regexp // matches those in dir that hold its terms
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
		terms, err := part.terms()
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n%[3]s", strings.Repeat("=", 79), part.name, terms)
	}
	return text, nil
}

// parts lists Go itself, the modules that the programs import, and the fonts.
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
	all := []part{{"Go, and its standard library", root, noticeName}}
	if _, err := all[0].terms(); err != nil {
		// Some systems package Go without its licence. Its own modules have the same one.
		all[0].dir = filepath.Join(root, "src", "vendor", "golang.org", "x", "crypto")
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		name, dir, ok := strings.Cut(line, "\t")
		if !ok {
			continue
		}
		all = append(all, part{name, dir, noticeName})
		if strings.HasPrefix(name, fontModule+" ") {
			all = append(all, part{"The Go Mono font", filepath.Join(dir, fontFolder), fontNotice})
		}
	}
	project, err := output(nil, "go", "list", "-m", "-f", "{{.Dir}}", "hhr")
	if err != nil {
		return nil, err
	}
	return append(all, part{"The phone page's font", filepath.Join(project, "internal/dev/webfont"), noticeName}), nil
}

// terms returns the text of the part's notices. To find none is an error, for
// nothing may be shipped on unknown terms.
func (p part) terms() (text []byte, err error) {
	entries, err := os.ReadDir(p.dir)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		if p.files.MatchString(e.Name()) {
			notice, err := os.ReadFile(filepath.Join(p.dir, e.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n", bytes.Trim(bytes.ReplaceAll(notice, []byte("\r"), nil), "\n"))
		}
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file", p.dir)
	}
	return text, nil
}
