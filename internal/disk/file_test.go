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

func TestWriteFileFollowsALinkAndNeverWidensPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must.Do(t, os.WriteFile(file, nil, Private))
	must.Do(t, os.Chmod(file, 0o664))
	must.Do(t, os.Symlink(file, link))
	for _, c := range []struct{ mode, want fs.FileMode }{{Public, 0o664}, {Private, 0o600}, {Public, 0o600}} {
		must.Do(t, WriteFile(link, []byte(c.mode.String()), c.mode))
		text, mode := string(must.Get(os.ReadFile(file))), must.Get(os.Stat(file)).Mode()
		if text != c.mode.String() || mode != c.want {
			t.Errorf("written as %v, the file is %v and has %q", c.mode, mode, text)
		}
	}
}

func TestWriteFileNamesThePathThatItWasGiven(t *testing.T) {
	dir := must.Get(filepath.EvalSymlinks(t.TempDir()))
	for path, want := range map[string]error{dir: errIrregular, filepath.Join(dir, "no", "file"): fs.ErrNotExist} {
		err := WriteFile(path, nil, Public)
		if fault, ok := errors.AsType[*fs.PathError](err); !ok || fault.Path != path || !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
}
