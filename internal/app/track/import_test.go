package track

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/cli"
)

// manyHorses is a file of horses with the ID#s from 1 to n.
func manyHorses(n, class int) string {
	var text strings.Builder
	text.WriteString("id,name,sex,class\n")
	for id := 1; id <= n; id++ {
		fmt.Fprintf(&text, "%d,Horse No. %d,F,%d\n", id, id, class)
	}
	return text.String()
}

func TestImportRefusesMoreRowsThanARegisterHolds(t *testing.T) {
	track(t, manyHorses(int(engine.MaxID)+1, 100), "import", "-", "--dir", t.TempDir()).
		want(t, cli.ExitFailure, "line 100001: more rows than the limit of 99999")
}

func TestImportReadsAnyNamedEncoding(t *testing.T) {
	closedTrack(t)
	for encoding, name := range map[string]string{"cp850": "\x90lan", "macintosh": "\x83lan", "ISO-8859-2": "\xc9lan"} {
		track(t, "name,sex,class\n"+name+",C,100\n", "import", "-", "--dry-run", "--encoding", encoding).
			want(t, cli.ExitOK, "Élan: added")
	}
	track(t, "", "import", "-", "--encoding", "morse").want(t, cli.ExitUsage, "morse", "IANA name")
}

// BenchmarkImportAndExport changes every horse, and writes them all out again.
func BenchmarkImportAndExport(b *testing.B) {
	for _, n := range []int{1000, 10_000, int(engine.MaxID)} {
		b.Run(fmt.Sprint("horses=", n), func(b *testing.B) {
			b.Setenv("HHR_DIR", b.TempDir())
			files := []string{manyHorses(n, 100), manyHorses(n, 200)}
			track(b, "", "init").want(b, cli.ExitOK)
			track(b, files[1], "import", "-").want(b, cli.ExitOK)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				track(b, files[i%2], "import", "-").want(b, cli.ExitOK, fmt.Sprint("changed ", n))
				track(b, "", "export", "horses").want(b, cli.ExitOK)
			}
		})
	}
}
