package doctest

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr"
	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// tree is the whole project.
var tree = os.DirFS("../../..")

func read(name string) string {
	text, _ := fs.ReadFile(tree, name) // a file that is missing lacks whatever is looked for
	return strings.ReplaceAll(string(text), "\r", "")
}

func glob(pattern string) []string {
	names, _ := fs.Glob(tree, pattern) // a bad pattern matches nothing
	return names
}

func markdown() []string { return append(glob("docs/*.md"), "README.md") }

// A quote is a piece of a page, and the file and line where it stands.
type quote struct{ where, text string }

// find returns the first group of each match in a page, on one line.
func find(page string, pattern *regexp.Regexp) []quote {
	var found []quote
	text := read(page)
	for _, m := range pattern.FindAllStringSubmatchIndex(text, -1) {
		where := fmt.Sprintf("%s:%d", page, 1+strings.Count(text[:m[2]], "\n"))
		found = append(found, quote{where, text[m[2]:m[3]]})
	}
	return found
}

var (
	span     = regexp.MustCompile("`+([^`]+)`+") // a fenced block too
	indented = regexp.MustCompile(`(?m)^(?: {2,}|\t)(\S.*)$`)
	block    = regexp.MustCompile(`(?m)^(?: {4,}|\t)(\S.*)$`)
	// What follows a command on its line: a comment, a redirection, or a column of explanation.
	tail = regexp.MustCompile(`\s{2,}.*|\s(#|>|<|\|\s).*`)
	next = regexp.MustCompile(`\n|&&|; `)
	// What may come before it.
	head = regexp.MustCompile(`^\s*(\$ |C:?\\?> ?)?(sudo (-u \w+ )?)?(\w+=\S+ )*`)
	word = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

// A command is the words of something that is set as code.
type command struct {
	where string
	words []string
}

// commands returns all the code in the documentation, cut into commands.
func commands() []command {
	quotes := find("README.HRI", indented)
	for _, page := range markdown() {
		quotes = slices.Concat(quotes, find(page, span), find(page, block))
	}
	var all []command
	for _, q := range quotes {
		for _, line := range next.Split(strings.ReplaceAll(q.text, `\|`, "|"), -1) {
			if words := split(line); len(words) > 0 {
				all = append(all, command{q.where, words})
			}
		}
	}
	return all
}

func split(line string) []string {
	words := word.FindAllString(tail.ReplaceAllString(head.ReplaceAllString(line, ""), ""), -1)
	for i, w := range words {
		words[i] = strings.Trim(w, `'"[]`)
	}
	return words
}

// checkAll applies check to each command that starts with one of the names. It
// wants to find some, so that a change of style cannot turn the test off.
func checkAll(t *testing.T, check func(words []string) error, names ...string) {
	t.Helper()
	checked := 0
	for _, c := range commands() {
		if slices.Contains(names, c.words[0]) {
			checked++
			if err := check(c.words); err != nil {
				t.Errorf("%s: %s: %v", c.where, strings.Join(c.words, " "), err)
			}
		}
	}
	t.Logf("checked %d commands", checked)
	if checked == 0 {
		t.Errorf("found no command that starts with one of %q", names)
	}
}

func TestTheManualSuitsAnyPrinter(t *testing.T) {
	plain, n := regexp.MustCompile(`^[ -~]{0,80}\r\n$`), 0
	for line := range strings.Lines(hhr.Manual) {
		n++
		if !plain.MatchString(line) {
			t.Errorf("README.HRI:%d is not up to 80 columns of ASCII and then CR LF: %q", n, line)
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):\s]+)\)`) // with no colon, and so not to the web
	for _, page := range markdown() {
		for _, q := range find(page, link) {
			file, anchor, _ := strings.Cut(q.text, "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if len(glob(target)) == 0 || anchor != "" && !slices.Contains(anchors(target), anchor) {
				t.Errorf("%s: there is no %s", q.where, q.text)
			}
		}
	}
}

func anchors(page string) []string {
	var all []string
	dropped := regexp.MustCompile(`[^\w -]`)
	for _, heading := range find(page, regexp.MustCompile(`(?m)^#+ (.*)$`)) {
		all = append(all, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(heading.text), ""), " ", "-"))
	}
	return all
}

func TestNamedSourceFilesExist(t *testing.T) {
	source := regexp.MustCompile(`\b((?:cmd|crt|data|docs|engine|internal)/[\w/*-]*(?:\.(?:[a-z]+|[A-Z]+)\b)?)`)
	for _, page := range append(markdown(), "README.HRI") {
		for _, q := range find(page, source) {
			if len(glob(strings.TrimSuffix(q.text, "/"))) == 0 {
				t.Errorf("%s: there is no %s", q.where, q.text)
			}
		}
	}
}

func TestTheReadmeLinksEveryPage(t *testing.T) {
	for _, page := range glob("docs/*") {
		if !strings.Contains(read("README.md"), "]("+page) && path.Ext(page) == ".md" {
			t.Errorf("README.md has no link to %s", page)
		}
	}
}
