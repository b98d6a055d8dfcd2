package crttest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/crt"
	"hhr/internal/dev/must"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// Golden compares a screen, colours included, with testdata/NAME.golden. With
// -update it writes the file instead.
func Golden(t testing.TB, name string, s *crt.Screen) {
	t.Helper()
	path, got := filepath.Join("testdata", name+".golden"), Dump(s)
	if *update {
		must.Do(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must.Do(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v (go test -update writes it)", err)
	}
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("the screen differs from %s (-want +got):\n%s\nit shows:\n%s", path, diff, s)
	}
}

// Dump returns a screen's glyphs, and then its colours. Each row of those is a
// list of runs: 1e*12 is twelve cells on blue (1) in yellow (e), and a leading
// 1, as in 10c, is blink.
func Dump(s *crt.Screen) string {
	var out strings.Builder
	out.WriteString(s.String())
	for y := range crt.Height {
		fmt.Fprintf(&out, "%02d:", y)
		for x := 0; x < crt.Width; {
			a, n := s.Cell(x, y).Attr(), 1
			for x+n < crt.Width && continues(s.Cell(x+n, y), a) {
				n++
			}
			fmt.Fprintf(&out, " %02x*%d", uint16(a), n)
			x += n
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// continues reports whether the cell would look the same in the colours a.
func continues(c crt.Cell, a crt.Attr) bool {
	return c.Attr() == a || c.Rune() == ' ' && c.Attr().Bg() == a.Bg()
}
