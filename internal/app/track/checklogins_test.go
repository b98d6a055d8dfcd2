package track

import (
	"errors"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"testing"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
	"hhr/internal/store"
)

// servedTrack points $HHR_DIR at a track where AMY and BOB have keys. CAT has retired, and DAN is banned.
func servedTrack(t *testing.T) disk.Folder {
	t.Helper()
	folder := disk.At(t.TempDir())
	t.Setenv("HHR_DIR", folder.Path(""))
	s := must.Get(store.Create(folder, meettest.Thinned(t, 12)))
	o := must.Get(office.Open(s, office.Options{}))
	marshall := o.Client(game.Marshall)
	for _, tag := range []engine.Tag{"AMY", "BOB", "CAT", "DAN"} {
		must.Get(marshall.Do(game.Join{Player: game.Player{Tag: tag, Name: "Player", Remote: true}}))
	}
	must.Get(marshall.Do(game.Retire{Tag: "CAT"}))
	ids := office.Ask(marshall, logins.RemotePlayers)
	known := must.Get(logins.Open(folder, nil, slog.New(slog.DiscardHandler)))
	must.Do(t, errors.Join(known.Ban(ids[2], netip.Prefix{}), known.AddKey(ids[0], "a"), known.AddKey(ids[1], "b")))
	must.Get(sshd.HostKey(folder.Path(sshd.HostKeyFile)))
	must.Do(t, errors.Join(o.Close(), s.Close()))
	track(t, "", "check").want(t, cli.ExitOK, "zero.\n")
	return folder
}

func TestCheckNamesLostLoginsAndRepairPutsThemBack(t *testing.T) {
	for _, c := range []struct {
		harm  func(text []byte) []byte // nil to erase it
		wants []string
	}{
		{nil, []string{"LOGINS is missing", "AMY, BOB and DAN"}},
		{func([]byte) []byte { return nil }, []string{"LOGINS has been cut short", "AMY, BOB and DAN"}},
		{func(text []byte) []byte { return text[:len(text)-4] }, []string{"LOGINS has been cut short", ": BOB."}},
		{func(text []byte) []byte { return append(text, "junk\r\n"...) }, []string{"LOGINS: line 6", "LOGINS.BAD"}},
	} {
		folder := servedTrack(t)
		text := must.Get(os.ReadFile(folder.Path(logins.File)))
		must.Do(t, folder.Remove(logins.File))
		if c.harm != nil {
			must.Do(t, folder.Replace(logins.File, c.harm(text)))
		}
		track(t, "", "check").want(t, cli.ExitFailure, append(c.wants, "--repair", "1 fault")...)
		track(t, "", "check", "--repair").want(t, cli.ExitOK, "put back the logins in LOGINS.BAK", "OK")
		known := must.Get(logins.Open(folder, nil, slog.New(slog.DiscardHandler)))
		if id, _ := known.ByKey("b"); id.Tag() != "BOB" || len(known.Banned()) != 1 {
			t.Errorf("%s: BOB's key lets in %q, and %v are banned", c.wants[0], id, known.Banned())
		}
	}
}

func TestCheckAfterARestoreWithoutSecrets(t *testing.T) {
	servedTrack(t)
	backup := filepath.Join(t.TempDir(), "B.ZIP")
	track(t, "", "backup", backup).want(t, cli.ExitOK)
	t.Setenv("HHR_DIR", t.TempDir())
	track(t, "", "restore", backup).want(t, cli.ExitOK, "no login here")
	track(t, "", "check").want(t, cli.ExitFailure,
		"LOGINS is missing", "Can no longer sign in: AMY, BOB and DAN.",
		"MARSHALL.KEY", "HOST.KEY is missing", "2 faults")
	track(t, "", "check", "--repair").want(t, cli.ExitOK, "make a new HOST.KEY, SHA256:")
	track(t, "", "check").want(t, cli.ExitOK, "NOTE", "Cannot sign in: AMY, BOB and DAN.", "OK")
}
