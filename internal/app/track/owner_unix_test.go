//go:build unix

package track

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/remote"
)

func TestRootLeavesATrackToItsOwner(t *testing.T) {
	const user = 4001
	dir := t.TempDir()
	if os.Geteuid() != 0 || os.Chown(dir, user, user) != nil {
		t.Skip("only root can work in another user's folder")
	}
	t.Setenv("HHR_DIR", dir)
	track(t, "", "init").want(t, cli.ExitOK)
	track(t, "Tin Tack", "import", "-").want(t, cli.ExitOK)
	track(t, "", "print", "books", "--to", filepath.Join(dir, "PRINTS")+"/", "--remember").want(t, cli.ExitOK)
	track(t, "", "reset", "--yes").want(t, cli.ExitOK)
	must.Do(t, must.Get(remote.OpenLog(dir)).Close())
	must.Do(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && must.Get(d.Info()).Sys().(*syscall.Stat_t).Uid != user {
			t.Errorf("%s is not the user's", path)
		}
		return err
	}))
	must.Do(t, os.Chown(filepath.Join(dir, "STATE"), 0, 0))
	track(t, "", "check").want(t, cli.ExitOK, "NOTE", "cannot open its STATE", "chown -R")
}
