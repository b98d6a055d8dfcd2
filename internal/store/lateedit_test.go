package store

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
)

// betweenRenames leaves a track whose fold has renamed STATE, and could not rename REGISTER.
func betweenRenames(t *testing.T) (*disk.Memory, fixture) {
	m, _ := midMeetInMemory(t)
	x := resume(t, m)
	m.SetFault(func(step, name string) error {
		return map[string]error{"rename " + registerFile + newSuffix: fs.ErrInvalid}[step+" "+name]
	})
	wantError(t, x.Fold(x.State), registerFile)
	m.SetFault(nil)
	must.Do(t, m.Flush())
	return m, x
}

func TestEditBetweenAFoldsRenamesIsKept(t *testing.T) {
	for _, edit := range []string{"900 Latecomer F 700\r\n", "a line that does not parse\r\n"} {
		m, x := betweenRenames(t)
		rewrite(t, m, registerFile, appending(edit))
		edited := fileOf(m, registerFile)
		findings := must.Get(Read(m).Check(nil)).Findings
		if !slices.ContainsFunc(findings, func(f Finding) bool { return strings.Contains(f.Advice, editedFile) }) {
			t.Errorf("the audit finds %+v", findings)
		}
		open := func(f disk.Folder) error {
			s, err := Open(f)
			if err != nil {
				return err
			}
			return s.Close()
		}
		everyCrash(t, m, open, func(left *disk.Memory, _ bool) {
			if digest(resume(t, left).State) != digest(x.State) || fileOf(left, editedFile) != edited {
				t.Fatal("the track or the edit is lost")
			}
		})

		must.Do(t, x.Close()) // the writer that did not crash finishes the fold here
		if fileOf(m, editedFile) != edited {
			t.Error("the writer has lost the edit")
		}
	}
}

func TestSecondLateEditDoesNotDisplaceTheFirst(t *testing.T) {
	m, x := betweenRenames(t)
	must.Do(t, m.Replace(editedFile, []byte("first")))
	rewrite(t, m, registerFile, appending("second"))
	must.Do(t, x.Close())
	if fileOf(m, "BACKUPS/00000001.EDT") != "first" || !strings.HasSuffix(fileOf(m, editedFile), "second") {
		t.Error("an edit is lost")
	}
}
