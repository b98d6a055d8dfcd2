package sound

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// declared returns the constants of type Tune, from the source.
func declared(t *testing.T) []Tune {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "sound.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var names []Tune
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if ok && spec.Type != nil {
			name, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			names = append(names, Tune(name))
		}
	}
	slices.Sort(names)
	return names
}

func TestEveryTuneHasMusicAndEveryHeadingATune(t *testing.T) {
	if diff := cmp.Diff(declared(t), slices.Sorted(maps.Keys(tunes()))); diff != "" {
		t.Errorf("(-constants +headings):\n%s", diff)
	}
}
