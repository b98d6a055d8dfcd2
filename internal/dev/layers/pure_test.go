package layers

import (
	"go/ast"
	"path"
	"slices"
	"strings"
	"testing"
)

// Rules may not import screens, files, clocks or true chance.
var (
	impureOfOurs = []string{"crt", "internal/disk", "internal/printer", "internal/screen", "internal/store"}
	impure       = append([]string{"os", "net", "syscall", "log", "crypto/rand", "golang.org/x/sys"}, impureOfOurs...)
)

// isRules reports whether pkg holds rules: the engine, the track's game, or a
// Clubhouse game, whose screens are in a package below it.
func isRules(pkg string) bool {
	return within(pkg, "engine", "internal/game") ||
		path.Dir(pkg) == "internal/clubhouse" && path.Base(pkg) != "games"
}

func TestRulesArePure(t *testing.T) {
	for _, s := range sources(t, project) {
		if !isRules(s.pkg) {
			continue
		}
		for _, spec := range s.file.Imports {
			if pkg, _ := imported(spec); within(pkg, impure...) || pkg == "internal/clubhouse" {
				t.Errorf("%s holds rules, but imports %s", s.name, pkg)
			}
		}
		for node := range ast.Preorder(s.file) {
			if pkg, name := callee(node); usesClockOrChance(pkg, name) {
				t.Errorf("%s holds rules, but calls %s.%s", s.name, pkg, name)
			}
		}
	}
}

// callee returns the two names in a call of the form pkg.name().
func callee(node ast.Node) (pkg, name string) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return "", ""
	}
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok {
		if id, ok := sel.X.(*ast.Ident); ok {
			return id.Name, sel.Sel.Name
		}
	}
	return "", ""
}

// usesClockOrChance reports whether a function uses the clock or the global random source.
func usesClockOrChance(pkg, name string) bool {
	clock := []string{"Now", "Since", "Until", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker"}
	return pkg == "time" && slices.Contains(clock, name) ||
		pkg == "rand" && !strings.HasPrefix(name, "New")
}
