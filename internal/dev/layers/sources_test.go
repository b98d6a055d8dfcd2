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

	"hhr/internal/dev/must"
)

var project = os.DirFS("../../..")

// A source is one file of the product, not of its tests.
type source struct {
	name, pkg string
	file      *ast.File
}

func sources(t *testing.T, root fs.FS) []source {
	t.Helper()
	var all []source
	must.Do(t, fs.WalkDir(root, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (d.Name()[0] == '.' || d.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text := must.Get(fs.ReadFile(root, name))
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		all = append(all, source{name, path.Dir(name), file})
		return err
	}))
	if len(all) == 0 {
		t.Fatal("there are no source files")
	}
	return all
}

// imported returns the path of an import, less the module's name if it is ours.
func imported(spec *ast.ImportSpec) (pkg string, ours bool) {
	pkg = strings.Trim(spec.Path.Value, `"`)
	if pkg == "hhr" {
		return ".", true
	}
	return strings.CutPrefix(pkg, "hhr/")
}

// within reports whether pkg is one of the roots, or beneath one.
func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		return pkg == root || strings.HasPrefix(pkg, root+"/")
	})
}
