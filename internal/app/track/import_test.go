package track

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/store"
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

func TestImportOfAnotherSystemsList(t *testing.T) {
	closedTrack(t)
	before := track(t, "", "export", "horses").stdout
	const rows = "horse_id,horse_name,gender,class\n1,Tin Tack,colt,5000\n13,Wet Sock,b f,5000\n"
	track(t, rows, "import", "-").want(t, cli.ExitFailure, "nothing has been imported", "--ignore id", "--by-id")
	track(t, rows, "import", "-", "--ignore", "id").
		want(t, cli.ExitOK, "not used: horse_id", "Added 2 horses, changed 0")
	if after := track(t, "", "export", "horses").stdout; !strings.HasPrefix(after, before) {
		t.Errorf("the horses that were there have changed:\n%s", after)
	}
}

func TestImportKeepsABackup(t *testing.T) {
	kept := filepath.Join(closedTrack(t), "BACKUPS", "00000001.ZIP")
	before := track(t, "", "export", "horses").stdout
	const rows = "id,name,sex,class\n1,Tin Tack,F,100\n"
	track(t, rows, "import", "-", "--dry-run").want(t, cli.ExitOK)
	track(t, before, "import", "-").want(t, cli.ExitOK)
	track(t, rows, "import", "-").want(t, cli.ExitOK, "renames 1 horse by id", kept)
	track(t, "Wet Sock", "import", "-", "--no-backup").want(t, cli.ExitOK, "Added 1 horse")
	if backups := must.Get(os.ReadDir(filepath.Dir(kept))); len(backups) != 1 {
		t.Errorf("the backups are %v", backups)
	}
	track(t, "", "restore", kept).want(t, cli.ExitOK)
	if track(t, "", "export", "horses").stdout != before {
		t.Error("the backup is not of the track as it was")
	}
}

func TestImportSaysWhatItAssumed(t *testing.T) {
	closedTrack(t)
	track(t, "Tin Tack\nWet Sock\nTin Tack\n", "import", "-", "--sex", "mare", "--class", "750").want(t, cli.ExitOK,
		"no header", "Passed over 1 repeated row.", "Sex is M for 2 new horses", "Class is 750 for 2 new horses")
	track(t, "", "export", "horses").want(t, cli.ExitOK, ",Tin Tack,M,750,", ",Wet Sock,M,750,")
	track(t, "Ours\n\nname,gender\nA,M\nB,F\n", "import", "-", "--dry-run").
		want(t, cli.ExitOK, "2 lines above the header", "M is read as Mare")
	track(t, "A", "import", "-", "--sex", "X").want(t, cli.ExitUsage, "--sex is H, C, G, M or F")
	track(t, "A", "import", "-", "--class", "5").want(t, cli.ExitUsage, "--class is from 100")
}

func TestImportNamesEveryRowThatTheRulesRefuse(t *testing.T) {
	dir := closedTrack(t)
	runner := must.Get(store.Read(disk.At(dir)).Load()).View().Field.Starters[0].Horse
	rows := "name,class,owner\nTin Tack,500,Mill Lane Stud\nWet Sock,500,Pond Farm\n"
	track(t, rows+runner.Name+",101\n", "import", "-").want(t, cli.ExitFailure,
		`line 2: owner "Mill Lane Stud"`, `line 3: owner "Pond Farm"`, "line 4: "+runner.Name, "--ignore owner")
	track(t, rows, "import", "-", "--ignore", "owner").want(t, cli.ExitOK, "Added 2 horses")
}

func TestImportTellsOfAGuessedCharacterSet(t *testing.T) {
	closedTrack(t)
	const rows = "cost \xa3,name\n5,Tin Tack\n5,\xce\xf0\xeb\xe8\xea\n"
	track(t, rows, "import", "-", "--dry-run").
		want(t, cli.ExitOK, `Windows-1252, which gives "Îðëèê" on line 3`, "--encoding")
	got := track(t, rows, "import", "-", "--encoding", "windows-1251").
		want(t, cli.ExitFailure, `"Орлик" has characters`)
	if strings.Contains(got.stderr, "guessed") {
		t.Errorf("with --encoding it says:\n%s", got.stderr)
	}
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
				track(b, files[i%2], "import", "-", "--no-backup").want(b, cli.ExitOK, fmt.Sprint("changed ", n))
				track(b, "", "export", "horses").want(b, cli.ExitOK)
			}
		})
	}
}
