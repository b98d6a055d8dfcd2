//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"hhr/internal/dev/must"
)

var someone, someoneElse = owner{4001, 4002}, owner{4003, 4004}

// folderFor makes a folder that is an ordinary user's, which only root can do.
func folderFor(t *testing.T, o owner) string {
	dir := t.TempDir()
	if os.Geteuid() != superuser || os.Chown(dir, o.user, o.group) != nil {
		t.Skip("only root can work in another user's folder")
	}
	return dir
}

func TestWhatRootMakesBelongsToTheFoldersOwner(t *testing.T) {
	dir := folderFor(t, someone)
	f := At(filepath.Join(dir, "new", "track"))
	lock := must.Get(f.Lock("root"))
	must.Do(t, errors.Join(f.Write("A", 0, []byte("a")), f.Write("A", 1, []byte("b")), f.Rename("A", "B/C/D")))
	must.Do(t, errors.Join(f.Replace("E/F", nil), At(f.Path("CLUB/GAME")).Replace("SAVE", nil)))
	must.Do(t, errors.Join(WriteFile(f.Path("LOGINS"), nil, Private), MakeFolder(f.Path("PRINTS"), 0o777)))
	must.Do(t, must.Get(OpenFile(f.Path("LOG"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, Private)).Close())
	must.Do(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && ownerOf(must.Get(d.Info())) != someone {
			t.Errorf("%s is not the user's", path)
		}
		return err
	}))
	must.Do(t, lock.Release())
}

func TestReplacedFileKeepsItsOwner(t *testing.T) {
	for _, dir := range []string{folderFor(t, someone), t.TempDir()} {
		path := filepath.Join(dir, "file")
		must.Do(t, errors.Join(os.WriteFile(path, nil, Private), os.Chown(path, someoneElse.user, someoneElse.group)))
		must.Do(t, WriteFile(path, []byte("new"), Private))
		if got := ownerOf(must.Get(os.Stat(path))); got != someoneElse {
			t.Errorf("it belongs to %v", got)
		}
	}
}

func TestRootFollowsNoLinkOutOfAUsersFolder(t *testing.T) {
	for _, outside := range []string{t.TempDir(), folderFor(t, someoneElse)} {
		dir, secret := folderFor(t, someone), filepath.Join(outside, "SECRET")
		must.Do(t, os.WriteFile(secret, []byte("secret"), Private))
		f := At(dir)
		for name, target := range map[string]string{"FILE": secret, "DIR": outside, "LOCK": secret + ".NEW"} {
			must.Do(t, errors.Join(os.Symlink(target, f.Path(name)), os.Lchown(f.Path(name), someone.user, -1)))
		}
		must.Do(t, errors.Join(os.Link(secret, f.Path("HARD")), f.Write("OWN", 0, nil)))
		_, locking := f.Lock("root")
		refusals := []error{
			locking, WriteFile(f.Path("FILE"), nil, Private), f.Rename("OWN", "DIR/SECRET"), f.Remove("DIR/SECRET"),
			f.Write("DIR/A/B", 0, nil), At(f.Path("DIR/GAME")).Replace("SAVE", nil),
			At(f.Path("DIR")).Replace("A", nil),
		}
		for _, name := range []string{"FILE", "HARD", "DIR/SECRET"} {
			_, reading := f.Read(name, 99)
			refusals = append(refusals, reading, f.Write(name, 0, nil), f.Write(name, 6, []byte("!")), f.Cut(name, 1))
		}
		for i, err := range refusals {
			if !errors.As(err, new(*Refusal)) {
				t.Errorf("call %d gives %v", i, err)
			}
		}
		entries, text := must.Get(os.ReadDir(outside)), string(must.Get(os.ReadFile(secret)))
		if len(entries) != 1 || text != "secret" || ownerOf(must.Get(os.Stat(secret))).user != superuser {
			t.Errorf("the other folder has %v, and its file %q", entries, text)
		}
	}
}

func TestRootFollowsAUsersLinkToTheirOwnTrack(t *testing.T) {
	home, track := folderFor(t, someone), folderFor(t, someone)
	link := filepath.Join(home, "track")
	must.Do(t, errors.Join(os.Symlink(track, link), os.Lchown(link, someone.user, -1)))
	must.Do(t, At(link).Replace("A", nil))
	if got := ownerOf(must.Get(os.Stat(filepath.Join(track, "A")))); got != someone {
		t.Errorf("the file belongs to %v", got)
	}
}
