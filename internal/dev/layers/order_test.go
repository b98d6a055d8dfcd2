package layers

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
)

// order lists the entries of the tree. An entry covers the packages beneath it,
// and they import only from it and from the entries before it.
var order = []string{
	".", "data", "internal/text", "engine", "crt",
	"internal/disk", "internal/cli", "internal/printer", "internal/game", "internal/store", "internal/office",
	"internal/bots", "internal/report", "internal/screen", "internal/clubhouse", "internal/remote", "internal/app",
	"cmd", "internal/dev",
}

// apart lists what a package and those beneath it may not import, though the order would allow it.
var apart = map[string][]string{
	"crt":                      {"engine"},
	"internal/screen/widgets":  {"internal/game", "internal/office", "internal/store"},
	"internal/screen/raceview": {"internal/office", "internal/store"},
	"internal/clubhouse":       {"internal/game", "internal/office", "internal/store", "internal/screen/session"},
	"internal/remote/sshd":     {"engine", "internal/game", "internal/office", "internal/screen"},
}

// rank returns the place in the order of the entry that covers pkg, or -1.
func rank(pkg string) int {
	return slices.IndexFunc(order, func(entry string) bool { return within(pkg, entry) })
}

// faults lists the files that are in no entry, or that import what they may not.
func faults(all []source) (found []string) {
	report := func(format, name, pkg string) { found = append(found, fmt.Sprintf(format, name, pkg)) }
	for _, s := range all {
		if rank(s.pkg) < 0 {
			report("%s is in %s, which is not in the order", s.name, s.pkg)
			continue
		}
		for _, spec := range s.file.Imports {
			pkg, ours := imported(spec)
			switch {
			case ours && rank(pkg) > rank(s.pkg):
				report("%s imports %s, which comes after it", s.name, pkg)
			case ours && keptApart(s.pkg, pkg):
				report("%s imports %s, of which it must know nothing", s.name, pkg)
			case strings.Contains(pkg, "/tcell") && !within(s.pkg, "crt"):
				report("%s imports %s, which only crt may know", s.name, pkg)
			}
		}
	}
	return found
}

func keptApart(importer, pkg string) bool {
	for root, barred := range apart {
		if within(importer, root) && within(pkg, barred...) {
			return true
		}
	}
	return false
}

func TestImportsRunOneWay(t *testing.T) {
	for _, fault := range faults(sources(t, project)) {
		t.Error(fault)
	}
}

func TestEachKindOfFaultIsFound(t *testing.T) {
	importing := func(pkg string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "package p\nimport _ %q", pkg)}
	}
	tree := fstest.MapFS{
		"crt/a.go":             importing("hhr/engine/money"),
		"internal/game/b.go":   importing("hhr/internal/store"),
		"internal/misc/c.go":   importing("fmt"),
		"internal/screen/d.go": importing("github.com/gdamore/tcell/v2"),
		"internal/store/e.go":  importing("hhr/internal/game/chart"),
	}
	want := []string{
		"crt/a.go imports engine/money, of which it must know nothing",
		"internal/game/b.go imports internal/store, which comes after it",
		"internal/misc/c.go is in internal/misc, which is not in the order",
		"internal/screen/d.go imports github.com/gdamore/tcell/v2, which only crt may know",
	}
	if diff := cmp.Diff(want, faults(sources(t, tree))); diff != "" {
		t.Error(diff)
	}
}

// A rule about a package that has been renamed would hold nothing.
func TestEveryNameHereExists(t *testing.T) {
	names := slices.Clone(order)
	for root, barred := range apart {
		names = append(append(names, root), barred...)
	}
	for _, name := range append(names, impureOfOurs...) {
		if _, err := fs.Stat(project, name); err != nil {
			t.Error(err)
		}
	}
}

func TestTheArchitecturePageHasTheEntriesInOrder(t *testing.T) {
	page := string(must.Get(fs.ReadFile(project, "docs/architecture.md")))
	for _, entry := range order {
		_, rest, found := strings.Cut(page, "\n| `"+entry+"` |")
		if !found {
			t.Fatalf("docs/architecture.md has no row for %s, or has it too early", entry)
		}
		page = rest
	}
}
