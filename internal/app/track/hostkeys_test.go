package track

import (
	"os"
	"path/filepath"
	"testing"

	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/remote/sshd"
)

func TestTheOlderHostKeysAreCheckedAndKeptSecret(t *testing.T) {
	folder := disk.At(closedTrack(t))
	must.Get(sshd.HostKey(folder.Path(sshd.ECDSAKeyFile)))
	must.Do(t, os.WriteFile(folder.Path(sshd.RSAKeyFile), []byte("junk"), 0o600))
	track(t, "", "check").want(t, cli.ExitFailure,
		"HOSTEC.KEY should hold a key of type ecdsa", "HOSTRSA.KEY is not a usable host key", "2 faults")

	for flag, want := range map[string]bool{"--secrets=false": false, "--secrets": true} {
		backup, restored := filepath.Join(t.TempDir(), "B.ZIP"), disk.At(t.TempDir())
		track(t, "", "backup", backup, flag).want(t, cli.ExitOK)
		track(t, "", "restore", backup, "--dir", restored.Path("")).want(t, cli.ExitOK)
		if restored.Has(sshd.ECDSAKeyFile) != want || restored.Has(sshd.RSAKeyFile) != want {
			t.Errorf("with %s the backup has %v", flag, must.Get(restored.List("")))
		}
	}
}
