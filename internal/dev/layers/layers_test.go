package layers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// order lists the layers from the bottom up. A package may import from its own
// layer and those below. A name covers the packages beneath it, and the longest
// name wins. A package that no name covers is a helper, in the bottom layer.
var order = [][]string{
	{"engine", "data", "crt", "internal/cp437"},
	{"internal/game", "internal/starter", "internal/horsecsv", "internal/chart", "internal/news", "internal/meettest"},
	{"internal/store"},
	{"internal/office"},
	{"internal/rivals", "internal/report", "internal/sim"},
	{"internal/hall"},
	{"internal/screen", "internal/remote", "internal/clubhouse", "internal/trackcmd", "internal/racescmd"},
	{"cmd", "internal/release", "internal/screenshot"},
}

// apart lists what a package and those beneath it may not import, even from below.
var apart = map[string][]string{
	"internal/clubhouse":    {"internal/game", "internal/office", "internal/remote", "internal/screen/marshall"},
	"internal/remote/sshd":  {"engine", "internal/game", "internal/office", "internal/screen"},
	"internal/screen/board": {"internal/office", "internal/store"},
	"crt":                   {"engine"},
}

// impure lists what rules may not import: screens, files, clocks and true chance.
var impure = []string{
	"crt", "internal/screen", "internal/store", "internal/printer/port",
	"os", "net", "syscall", "log", "crypto/rand", "golang.org/x/sys",
}

// A source is one file of the product, not of its tests.
type source struct {
	name, pkg string
	file      *ast.File
}

func sources(t *testing.T) []source {
	t.Helper()
	var all []source
	root := os.DirFS("../../..")
	err := fs.WalkDir(root, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (d.Name()[0] == '.' || d.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		all = append(all, source{name, path.Dir(name), file})
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("read %d files: %v", len(all), err)
	}
	return all
}

// imported returns the path of an import, less the module's name if it is ours.
func imported(spec *ast.ImportSpec) (pkg string, ours bool) {
	return strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "hhr/")
}

func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		return pkg == root || strings.HasPrefix(pkg, root+"/")
	})
}

func layer(pkg string) int {
	best, longest := 0, 0
	for i, names := range order {
		for _, name := range names {
			if within(pkg, name) && len(name) > longest {
				best, longest = i, len(name)
			}
		}
	}
	return best
}

// isRules reports whether pkg holds rules: the engine, the track's game, or a
// Clubhouse game, whose screens are in a package below it.
func isRules(pkg string) bool {
	return within(pkg, "engine", "internal/game") && !strings.HasSuffix(pkg, "test") ||
		path.Dir(pkg) == "internal/clubhouse" && path.Base(pkg) != "games" && !strings.HasSuffix(pkg, "test")
}

func TestImportsRunOneWay(t *testing.T) {
	for _, s := range sources(t) {
		if strings.HasSuffix(s.pkg, "test") { // helpers for tests stand outside the order
			continue
		}
		for _, spec := range s.file.Imports {
			pkg, ours := imported(spec)
			if ours && layer(pkg) > layer(s.pkg) {
				t.Errorf("%s imports %s, which is above it", s.name, pkg)
			}
			for root, barred := range apart {
				if ours && within(s.pkg, root) && within(pkg, barred...) {
					t.Errorf("%s imports %s, of which %s must know nothing", s.name, pkg, root)
				}
			}
			if strings.Contains(pkg, "/tcell") && !within(s.pkg, "crt") {
				t.Errorf("%s imports tcell, which only crt may know", s.name)
			}
		}
	}
}

func TestRulesArePure(t *testing.T) {
	for _, s := range sources(t) {
		if !isRules(s.pkg) {
			continue
		}
		for _, spec := range s.file.Imports {
			if pkg, _ := imported(spec); within(pkg, impure...) || pkg == "internal/clubhouse" {
				t.Errorf("%s holds rules, but imports %s", s.name, pkg)
			}
		}
		for node := range ast.Preorder(s.file) {
			if call, ok := node.(*ast.CallExpr); ok {
				if pkg, name := callee(call); readsTheWorld(pkg, name) {
					t.Errorf("%s holds rules, but calls %s.%s", s.name, pkg, name)
				}
			}
		}
	}
}

func callee(call *ast.CallExpr) (pkg, name string) {
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok {
		if id, ok := sel.X.(*ast.Ident); ok {
			return id.Name, sel.Sel.Name
		}
	}
	return "", ""
}

// readsTheWorld reports whether a function uses the clock or the global random source.
func readsTheWorld(pkg, name string) bool {
	clock := []string{"Now", "Since", "Until", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker"}
	return pkg == "time" && slices.Contains(clock, name) ||
		pkg == "rand" && !strings.HasPrefix(name, "New")
}
