package cp437

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"hhr/internal/dev/must"
)

// These pictures reach a CP437 or ASCII terminal as letters, which name a card but spoil any scenery.
func TestOnlyCribbageDrawsSuits(t *testing.T) {
	const shownAsLetters = "♥♦♣♠♂♀∟¶§"
	source := os.DirFS("../..")
	must.Do(t, fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		isProgram := path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if !isProgram || strings.HasPrefix(name, "text/") || strings.HasPrefix(name, "clubhouse/cribbage/") {
			return err
		}
		if strings.ContainsAny(string(must.Get(fs.ReadFile(source, name))), shownAsLetters) {
			t.Errorf("internal/%s draws one of %s", name, shownAsLetters)
		}
		return err
	}))
}
