package store

import (
	"os"
	"syscall"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
)

// refusedUntilMended gives a live office a command while its folder is broken, and again after.
func refusedUntilMended(t *testing.T, f disk.Folder, harm, mend func(), why string) {
	x := play(t, f, meettest.Thinned(t, thin))
	o := must.Get(office.Open(x.Store, office.Options{}))
	marshall, join := o.Client(game.Marshall), game.Join{Player: game.Player{Tag: "JH", Name: "Jo"}}
	harm()
	_, err := marshall.Do(join)
	players := marshall.View().Players
	mend()
	wantError(t, err, "not done", why)
	must.Get(marshall.Do(join))
	must.Do(t, o.Close())
	if after := must.Get(Read(f).Load()).View().Players; players != 0 || after != 1 {
		t.Errorf("%d players while it was broken, and %d after", players, after)
	}
}

func TestFullDiskRefusesUntilMended(t *testing.T) {
	m := new(disk.Memory)
	fill := func() { m.SetFault(func(string, string) error { return syscall.ENOSPC }) }
	refusedUntilMended(t, m, fill, func() { m.SetFault(nil) }, "the disk is full")
}

func TestReadOnlyFolderRefusesUntilMended(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("a folder's mode binds neither root nor Windows")
	}
	dir := t.TempDir()
	mode := func(m os.FileMode) func() { return func() { must.Do(t, os.Chmod(dir, m)) } }
	refusedUntilMended(t, disk.At(dir), mode(0o500), mode(0o700), "read-only")
}
