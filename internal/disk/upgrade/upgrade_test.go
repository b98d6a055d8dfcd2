package upgrade

import (
	"io/fs"
	"math/rand/v2"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/text/savefile"
)

const (
	name    = "GAME.SAV"
	limit   = 100
	oldText = "# edited\r\nhhr game  1\r\nold\r\n"
	newText = "HHR GAME 2\r\nnew\r\n"
)

func folderWith(t *testing.T, text string) *disk.Memory {
	m := new(disk.Memory)
	must.Do(t, m.Replace(name, []byte(text)))
	return m
}

func textOf(f disk.Folder, name string) string {
	data, _ := f.Read(name, limit)
	return string(data)
}

func TestOldFileIsNeverLost(t *testing.T) {
	const backup = "BACKUPS/FORMAT1/" + name
	for failing := 1; ; failing++ {
		m := folderWith(t, oldText)
		steps := 0
		m.SetFault(func(string, string) error {
			steps++
			if steps >= failing {
				return fs.ErrInvalid
			}
			return nil
		})
		_, err := Replace(m, name, []byte(newText), limit)
		if steps < failing {
			must.Do(t, err)
			return
		}
		for seed := range uint64(10) {
			left := m.PowerCut(rand.New(rand.NewPCG(seed, 0)))
			if found := textOf(left, name); found != oldText && found != newText {
				t.Fatalf("a crash at step %d leaves %q", failing, found)
			}
			must.Get(Replace(left, name, []byte(newText), limit))
			if textOf(left, name) != newText || textOf(left, backup) != oldText {
				t.Fatalf("after a crash at step %d, the backup has %q", failing, textOf(left, backup))
			}
		}
	}
}

func TestEachOldFileIsKeptAndReportedOnce(t *testing.T) {
	m := new(disk.Memory)
	for _, c := range [][2]string{
		{oldText, ""},
		{newText, "BACKUPS/FORMAT1"},
		{newText + "more", ""},
	} {
		if kept := must.Get(Replace(m, name, []byte(c[0]), limit)); kept != c[1] {
			t.Errorf("writing %q keeps %q, want %q", c[0], kept, c[1])
		}
	}
	must.Do(t, m.Replace(name, []byte(oldText+"another")))
	kept := must.Get(Replace(m, name, []byte(newText), limit))
	first, second := textOf(m, "BACKUPS/FORMAT1/"+name), textOf(m, kept+"/"+name)
	if kept != "BACKUPS/FORMAT1.2" || first != oldText || second != oldText+"another" {
		t.Errorf("kept %q, and then %q in %s", first, second, kept)
	}
}

func TestNewerFileIsNotReplaced(t *testing.T) {
	m := folderWith(t, newText)
	if _, err := Replace(m, name, []byte(oldText), limit); !savefile.IsNewer(err) || textOf(m, name) != newText {
		t.Errorf("got %v, and the file has %q", err, textOf(m, name))
	}
}

func TestFileOfUnknownVersionIsKept(t *testing.T) {
	for _, text := range []string{oldText + "\x00", "H\x00H\x00R\x00", "no first line"} {
		m := folderWith(t, text)
		must.Get(Replace(m, name, []byte(newText), limit))
		if kept := textOf(m, "BACKUPS/FORMAT1/"+name); kept != text {
			t.Errorf("of %q, the backup has %q", text, kept)
		}
	}
}
