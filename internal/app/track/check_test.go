package track

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/remote/logins"
)

func TestCheckSaysWhatToDoAndRepairDoesIt(t *testing.T) {
	must.Do(t, os.WriteFile(filepath.Join(closedTrack(t), "STATE"), []byte("junk"), 0o600))
	track(t, "", "export", "players").want(t, cli.ExitFailure, "STATE, line 1", "track check")
	track(t, "", "check").want(t, cli.ExitFailure, "FAULT", "track check --repair", "1 fault")
	track(t, "", "check", "--repair").want(t, cli.ExitOK, "spare copy of STATE", "race 2", "OK")
}

func TestCheckReadsThePrinterAndTheLogins(t *testing.T) {
	dir := closedTrack(t)
	for _, name := range []string{"PRINTER", "LOGINS", "HOST.KEY", "MARSHALL.KEY"} {
		must.Do(t, os.WriteFile(filepath.Join(dir, name), []byte("junk\r\n"), 0o600))
	}
	track(t, "", "check").want(t, cli.ExitFailure, "PRINTER", "LOGINS", "HOST.KEY", "MARSHALL.KEY", "4 faults")
	backup := filepath.Join(t.TempDir(), "B.ZIP")
	track(t, "", "backup", backup, "--secrets").want(t, cli.ExitOK)
	track(t, "", "restore", backup).want(t, cli.ExitOK, "keys or passwords")
}

func TestCheckNotesAGuessedCharacterSet(t *testing.T) {
	dir := t.TempDir()
	track(t, "", "init", "--dir", dir).want(t, cli.ExitOK)
	folder := disk.At(dir)
	const name = "\xce\xf0\xeb\xe8\xea"
	must.Do(t, folder.Replace("CLUB/STEWARDS/FILES/CRUMPET.TXT", []byte(name)))
	must.Do(t, folder.Replace("PRINTER", []byte("HHR PRINTER 1\nto = Caf\x82.txt\n")))
	register := string(must.Get(folder.Read("REGISTER", 1<<20)))
	must.Do(t, folder.Replace("REGISTER", []byte(strings.Replace(register, "Secretariat", "Caf\xe9", 1))))
	track(t, "", "check", "--dir", dir).want(t, cli.ExitOK, "NOTE", "save the file as UTF-8",
		`CRUMPET.TXT: its character set was guessed to be Windows-1252, which gives "Îðëèê"`,
		"PRINTER: its character set was guessed to be code page 437",
		"REGISTER: its character set was guessed to be Windows-1252")
}

func TestCheckPassesATrackOfFormat1(t *testing.T) {
	track(t, "", "check", "--dir", "../../store/testdata/v1").want(t, cli.ExitOK, "meet 1, race 2", "3 players", "OK")
}

func TestCheckReadsTheClubhouse(t *testing.T) {
	club := filepath.Join(closedTrack(t), "CLUB")
	write := func(name string, text []byte) {
		path := filepath.Join(club, name)
		must.Do(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, text, 0o600)))
	}
	sound := map[string]string{
		"PUNTER/SAVES/GAME.SAV":           "../../clubhouse/punter/testdata/format1.sav",
		"STEWARDS/SAVES/GAME.SAV":         "../../clubhouse/stewards/testdata/format1.sav",
		"STEWARDS/FILES/CRUMPET.TXT":      "../../../data/stewards/CRUMPET.TXT",
		"CRIBBAGE/GUESTS/JH/CRIBBAGE.SAV": "../../clubhouse/cribbage/testdata/midhand-v1.sav",
		"BARON/SAVES/V1.SAV":              "../../clubhouse/baron/format/testdata/V1.SAV",
		"BARON/SAVES/V1.LOG":              "../../clubhouse/baron/format/testdata/V1.LOG",
		"BARON/SAVES/MINE.BRD":            "../../../data/baron/TURF.BRD",
	}
	for name, fixture := range sound {
		write(name, must.Get(os.ReadFile(fixture)))
	}
	write("PUNTER/SAVES/NOTES.TXT", []byte("not the game's"))
	track(t, "", "check").want(t, cli.ExitOK, "OK")

	for name, fixture := range sound {
		write(name, nil)
		track(t, "", "check").want(t, cli.ExitFailure, filepath.Join(club, name), "1 fault")
		write(name, must.Get(os.ReadFile(fixture)))
	}
	write("PUNTER/BEST", []byte("junk"))
	write("BARON/SAVES/BARON.CFG", []byte("junk"))
	track(t, "", "check").want(t, cli.ExitFailure, "BEST", "BARON.CFG", "2 faults")
}

// Even a file put back with the same bytes would be lost to a game that has it open.
func TestCommandsThatWorkBesideAGameTouchNoFile(t *testing.T) {
	dir, _ := openTrack(t)
	must.Get(logins.Open(disk.At(dir), nil, slog.New(slog.DiscardHandler)))
	horses := track(t, "", "export", "horses").stdout

	before := statAll(t, dir)
	for _, args := range [][]string{
		{"check"}, {"export", "ledger"}, {"import", "-", "--dry-run"}, {"print", "program", "--to", "-"},
		{"simulate", "--meets", "1"}, {"backup", filepath.Join(t.TempDir(), "B.ZIP"), "--secrets"},
	} {
		track(t, horses, args...).want(t, cli.ExitOK)
		for path, now := range statAll(t, dir) {
			if was, ok := before[path]; !ok || !os.SameFile(was, now) || !was.ModTime().Equal(now.ModTime()) {
				t.Fatalf("%s touched %s", args[0], path)
			}
		}
	}
}

func statAll(t *testing.T, dir string) map[string]fs.FileInfo {
	t.Helper()
	found := map[string]fs.FileInfo{}
	err := filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		found[path] = info
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}
