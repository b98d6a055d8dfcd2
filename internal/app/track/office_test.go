package track

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

// openTrack points $HHR_DIR at a track with two players, one race run and bets
// down on the next. It returns the folder, and the store, which is still open.
func openTrack(t *testing.T) (string, *store.Store) {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("HHR_DIR", dir)
	state := meettest.Thinned(t, 12)
	s := must.Get(store.Create(disk.At(dir), state))
	t.Cleanup(func() { must.Do(t, s.Close()) })
	keep := func(events []game.Event) { must.Do(t, s.Append([][]game.Event{events})) }
	m := meettest.Marshall{T: t, State: state, Keep: keep}
	m.Seat()
	m.Open()
	m.Run()
	must.Do(t, s.Fold(state))
	m.Open()
	return dir, s
}

func closedTrack(t *testing.T) string {
	t.Helper()
	dir, s := openTrack(t)
	must.Do(t, s.Close())
	return dir
}

// exported returns the rows of an export, by heading.
func exported(t *testing.T, what string) (rows []map[string]string) {
	t.Helper()
	text := track(t, "", "export", what).want(t, cli.ExitOK).stdout
	records := must.Get(csv.NewReader(strings.NewReader(text)).ReadAll())
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, heading := range records[0] {
			row[heading] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func TestInitBuildsOnce(t *testing.T) {
	t.Setenv("HHR_DIR", filepath.Join(t.TempDir(), "new"))
	backup := filepath.Join(t.TempDir(), "B.ZIP")
	for _, args := range [][]string{{"check"}, {"export", "horses"}, {"reset", "-y"}, {"backup", backup}} {
		track(t, "", args...).want(t, cli.ExitFailure, "there is no track", "track init")
	}
	track(t, "", "init").want(t, cli.ExitOK, "Built a track")
	track(t, "", "init").want(t, cli.ExitFailure, "already a track", "track reset")
	track(t, "", "check").want(t, cli.ExitOK, "meet 1, race 1", "OK")
	const headings = "id,name,sex,class,st,mid,str,owner,price,date,earnings,outings"
	track(t, "", "export", "horses").want(t, cli.ExitOK, headings, ",Secretariat,C,")
	track(t, "", "export", "jockeys").want(t, cli.ExitUsage, "not \"jockeys\"")
}

func TestReadersWorkBesideAGameAndWritersAreTold(t *testing.T) {
	openTrack(t)
	track(t, "", "check").want(t, cli.ExitOK, "meet 1, race 2", "2 players")
	track(t, "", "backup", filepath.Join(t.TempDir(), "B.ZIP")).want(t, cli.ExitOK)
	track(t, "name,sex,class\nA,C,100", "import", "-").want(t, cli.ExitFailure, "in use by", "--listen")
	track(t, "name,sex,class\nA,C,100", "import", "-", "--dry-run").want(t, cli.ExitOK, "would add 1 horse")
	track(t, "", "reset", "--yes").want(t, cli.ExitFailure, "in use by")
}

func TestLedgerAddsUpToThePlayersCash(t *testing.T) {
	openTrack(t)
	ledger := money.Ledger{}
	for _, row := range exported(t, "ledger") {
		from, to := money.Account(row["from"]), money.Account(row["to"])
		ledger.Post(money.Entry{From: from, To: to, Amount: must.Get(money.Parse(row["amount"]))})
	}
	players := exported(t, "players")
	if len(players) != 2 {
		t.Fatalf("got %v", players)
	}
	for _, p := range players {
		want := map[string]string{"JH": "'=Jo", "ZOE": "Zoë"}[p["tag"]]
		if sum := ledger[money.Account(p["tag"])].Plain(); p["cash"] != sum || p["name"] != want {
			t.Errorf("%v has entries of %s", p, sum)
		}
	}
}

func TestResultsHaveARowForEachFinisher(t *testing.T) {
	_, s := openTrack(t)
	result := must.Get(s.Reader().Load()).View().Last
	rows := exported(t, "results")
	if len(rows) != 4 || rows[0]["behind"] != "0.00" || rows[0]["purse"] != "5500.00" || rows[1]["purse"] != "4500.00" {
		t.Fatalf("got %v", rows)
	}
	for i, row := range rows {
		f := result.Finishers[i]
		paid := i == 0 && f.Post <= 2 // the only posts that were backed
		if row["name"] != f.Horse.Name || row["date"] != "1989-05-06" || (row["win"] != "") != paid {
			t.Errorf("finisher %d: %v", i+1, row)
		}
	}
}

func TestExportWithAGapSaysSo(t *testing.T) {
	must.Do(t, os.RemoveAll(filepath.Join(closedTrack(t), "ARCHIVE")))
	track(t, "", "export", "ledger").
		want(t, cli.ExitFailure, "missing from the archive", "not complete", ",JH,STAKES,10.00,")
}

func TestExportThenImportChangesNothing(t *testing.T) {
	dir := closedTrack(t)
	horses := track(t, "", "export", "horses", "--bom").stdout
	journal := must.Get(os.ReadFile(filepath.Join(dir, "JOURNAL")))
	track(t, horses, "import", "-").want(t, cli.ExitOK, "Added 0 horses, changed 0")
	if string(must.Get(os.ReadFile(filepath.Join(dir, "JOURNAL")))) != string(journal) {
		t.Error("the journal has changed")
	}
}

func TestImportIsAllOrNothing(t *testing.T) {
	closedTrack(t)
	before := track(t, "", "export", "horses").stdout
	const rows = "id,name,sex,class,owner,colour\n,'=1+1,Filly,\"12,500\",zoe,bay\n1,Old Red,H,900\n"
	track(t, rows+",Stray,C,100,NOONE\n", "import", "-").
		want(t, cli.ExitFailure, "line 4", "NOONE", "nothing has been imported")
	track(t, rows+",Stray,C,1\n", "import", "-").want(t, cli.ExitFailure, "line 4: class")
	track(t, rows, "import", "-", "--dry-run").want(t, cli.ExitOK, "would add 1 horse, change 1")
	if track(t, "", "export", "horses").stdout != before {
		t.Fatal("the horses have changed")
	}
	track(t, rows, "import", "-").
		want(t, cli.ExitOK, "=1+1: added", " to Old Red, ", "not used: colour", "Added 1 horse, changed 1")
	track(t, "", "export", "horses").want(t, cli.ExitOK, ",'=1+1,F,12500,103,103,103,ZOE,", "\n1,Old Red,H,900,")
	track(t, "", "check").want(t, cli.ExitOK)
}

func TestResetAsksAndKeepsABackup(t *testing.T) {
	dir := closedTrack(t)
	for _, answer := range []string{"", "\n", "no\n"} {
		track(t, answer, "reset").want(t, cli.ExitFailure, "[y/N]", "has not been reset")
	}
	track(t, "", "check").want(t, cli.ExitOK, "race 2")
	kept := filepath.Join(dir, "BACKUPS", "00000001.ZIP")
	track(t, "Y\n", "reset").want(t, cli.ExitOK, kept)
	track(t, "", "check").want(t, cli.ExitOK, "race 1", "0 players")
	track(t, "", "restore", kept).want(t, cli.ExitOK, "00000002.ZIP")
	track(t, "", "check").want(t, cli.ExitOK, "race 2", "2 players")
}

func TestBackupReplacesOnlyABackup(t *testing.T) {
	dir := closedTrack(t)
	name := filepath.Join(t.TempDir(), "B.ZIP")
	track(t, "", "backup", name).want(t, cli.ExitOK)
	track(t, "", "backup", name).want(t, cli.ExitOK)
	track(t, "", "backup", filepath.Join(dir, "REGISTER")).want(t, cli.ExitFailure, "is not a backup")
	track(t, "", "backup", filepath.Join(dir, "nowhere", "B.ZIP")).want(t, cli.ExitFailure, "cannot write")
	track(t, "", "restore", filepath.Join(dir, "REGISTER")).want(t, cli.ExitFailure, "is not a backup")
	track(t, "", "restore", name, "--dir", filepath.Join(t.TempDir(), "elsewhere")).want(t, cli.ExitOK, "Restored")
}

func TestProgressIsDrawnOnlyForALongJobOnATerminal(t *testing.T) {
	var screen strings.Builder
	piped := newProgressBar(&screen)
	piped.due = time.Time{}
	piped.show("Piped", 1, 2)
	(&progressBar{w: &screen, due: time.Now().Add(time.Hour)}).show("Short", 1, 2)
	long := &progressBar{w: &screen}
	long.show("Long", 1, 2)
	long.clear()
	got := strings.Join(strings.Fields(screen.String()), " ")
	if got != "Long [############### ] 50%" || !strings.HasSuffix(screen.String(), " \r") {
		t.Errorf("got %q", screen.String())
	}
}
