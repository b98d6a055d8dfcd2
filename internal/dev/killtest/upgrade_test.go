package killtest

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

const format1 = "../../store/testdata/v1"

func TestKilledUpgradeKeepsTheOldFiles(t *testing.T) {
	const colt, filly = "name,sex,class\nColt,C,500\n", "name,sex,class\nFilly,F,500\n"
	r := trackRunner{T: t, program: ptytest.Build(t, "hhr/cmd/track")}
	startAgain := func() {
		r.dir = t.TempDir()
		must.Do(t, os.CopyFS(r.dir, os.DirFS(format1)))
	}

	startAgain()
	kept := filepath.Join("BACKUPS", "FORMAT1")
	for i, rows := range []string{colt, filly} {
		out := string(must.Get(r.command(rows, "import", "-").CombinedOutput()))
		if told := strings.Contains(out, "kept in "+filepath.Join(r.dir, kept)); told != (i == 0) {
			t.Errorf("import %d says %q", i+1, out)
		}
	}
	total := len(r.horses()) - 2

	startAgain()
	span := r.run(colt, "import", "-")
	for range *kills {
		startAgain()
		done := r.killWithin(span, colt, "import", "-")
		r.run(filly, "import", "-")
		if names := r.horses(); len(names) != total+1+names["Colt"] || done && names["Colt"] != 1 {
			t.Fatalf("after an import (confirmed: %v), the horses are %v", done, names)
		}
		for _, name := range []string{"REGISTER", "STATE", "JOURNAL"} {
			old := must.Get(os.ReadFile(filepath.Join(format1, name)))
			if !bytes.Equal(must.Get(os.ReadFile(filepath.Join(r.dir, kept, name))), old) {
				t.Fatalf("the old %s has not been kept", name)
			}
		}
	}
}
