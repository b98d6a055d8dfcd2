package store

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/text/savefile"
)

// withoutLast cuts the last n lines off a file.
func withoutLast(text string, n int) string {
	lines := strings.SplitAfter(text, "\n")
	return strings.Join(lines[:len(lines)-1-n], "")
}

// stateWithoutLast is the digest of a track less its last n records.
func stateWithoutLast(t *testing.T, m *disk.Memory, n int) string {
	m = clone(m)
	rewrite(t, m, journalFile, func(text string) string { return withoutLast(text, n) })
	return digest(must.Get(Read(m).Load()))
}

// harm changes a file, or erases it if change is nil.
func harm(t *testing.T, f disk.Folder, name string, change func(string) string) {
	if change == nil {
		must.Do(t, f.Remove(name))
		return
	}
	rewrite(t, f, name, change)
}

func TestTornLastRecordIsDropped(t *testing.T) {
	start, whole := midMeetInMemory(t)
	journal, earlier := fileOf(start, journalFile), stateWithoutLast(t, start, 1)
	for size := len(withoutLast(journal, 1)); size < len(journal); size++ {
		m, want := clone(start), earlier
		torn := journal[:size]
		if size >= len(journal)-len(savefile.LineEnd) {
			want = whole // only the line end is missing
		} else if size%2 == 0 {
			torn += strings.Repeat("\x00", len(journal)-size) // the file grew, but its data never came
		}
		must.Do(t, m.Write(journalFile, 0, []byte(torn)))
		x := resume(t, m)
		if digest(x.State) != want {
			t.Fatalf("cut to %d bytes of %d: the wrong state", size, len(journal))
		}
		x.Do(game.OwnUp{})
		if digest(must.Get(x.Reader().Load())) != digest(x.State) {
			t.Fatalf("cut to %d bytes of %d: the next record is lost", size, len(journal))
		}
	}
}

func TestAnyChangedByteIsNoticed(t *testing.T) {
	start, want := midMeetInMemory(t)
	for _, name := range []string{stateFile, journalFile} {
		text := fileOf(start, name)
		for i := range text {
			// Every byte near the ends of a line, and a sample of the rest.
			near := text[max(0, i-12):min(len(text), i+3)]
			if i%101 != 0 && i > 40 && !strings.Contains(near, "\n") {
				continue
			}
			m := clone(start)
			must.Do(t, m.Write(name, 0, []byte(text[:i]+string(text[i]^1)+text[i+1:])))
			state, err := Read(m).Load()
			_, named := errors.AsType[*Damage](err)
			if i == len("HHR "+name+" ") { // the version, which becomes 3
				named = savefile.IsNewer(err)
			}
			if !named && (err != nil || digest(state) != want) {
				t.Fatalf("byte %d of %s is changed, and gives %v", i, name, err)
			}
		}
	}
}

func TestDamageIsNamedAndCanBeRepaired(t *testing.T) {
	start, whole := midMeetInMemory(t)
	records := strings.Count(fileOf(start, journalFile), "\n") - 1
	dropLine := func(n int) func(string) string {
		return func(text string) string { return strings.Replace(text, strings.SplitAfter(text, "\n")[n-1], "", 1) }
	}
	spoilLast := func(text string) string { return text[:len(text)-4] + "!!\r\n" }
	for _, c := range []struct {
		file   string
		change func(string) string // nil erases the file
		named  string
		lost   int // records
	}{
		{journalFile, replacing(t, `"ZOE"`, `"ZOO"`), "JOURNAL, line 6: the line does not match its checksum", 2},
		{journalFile, spoilLast, fmt.Sprint("JOURNAL, line ", records+1), 1},
		{journalFile, dropLine(5), "JOURNAL, line 5: record", 3},
		{journalFile, replacing(t, "HHR", "???"), "JOURNAL, line 1: the first line should be", 0},
		{journalFile, func(string) string { return "" }, "JOURNAL: the first line should be", records},
		{journalFile, nil, "JOURNAL: the file is missing", records},
		{stateFile, replacing(t, `"stake":1`, `"stake":9`), "STATE, line 2: the line does not match", 0},
		{stateFile, dropLine(3), "STATE, line 3: part 3 stands where part 2 should", 0},
		{stateFile, func(s string) string { return withoutLast(s, 1) }, "cut short", 0},
		{stateFile, nil, "STATE: the file is missing", 0},
		{registerFile, func(s string) string { return withoutLast(s, 5) }, `stops without its "END" line`, 0},
		{registerFile, replacing(t, " JH ", " XX "), "REGISTER, line 5", 0},
		{registerFile, replacing(t, "RECORD ", "RECORD 1"), "REGISTER: it is from another time", 0},
		{registerFile, nil, "REGISTER: the file is missing", 0},
	} {
		t.Run(c.named, func(t *testing.T) {
			m := clone(start)
			harm(t, m, c.file, c.change)
			damaged := allFiles(m)
			_, err := OpenOrCreate(m)
			wantError(t, err, c.named, "track check")
			f := must.Get(Read(m).Check(nil)).Findings
			if len(f) != 1 || !f[0].Fault || !strings.Contains(f[0].Advice, "--repair") {
				t.Errorf("the audit finds %+v", f)
			}
			if diff := cmp.Diff(damaged, allFiles(m)); diff != "" {
				t.Errorf("files were touched: %s", diff)
			}
			must.Get(Repair(m, nil))
			want := whole
			if c.lost > 0 {
				want = stateWithoutLast(t, start, c.lost)
			}
			wantState(t, m, want)
			kept := strings.NewReader(fileOf(m, "BACKUPS/00000001.ZIP"))
			data, _ := fs.ReadFile(must.Get(zip.NewReader(kept, kept.Size())), c.file)
			if string(data) != damaged[c.file] {
				t.Error("the damaged file was not kept")
			}
		})
	}
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	start, _ := midMeetInMemory(t)
	for _, name := range []string{registerFile, stateFile, journalFile} {
		m := clone(start)
		rewrite(t, m, name, replacing(t, name+" 2 ", name+" 3 "))
		before := allFiles(m)
		_, err := Open(m)
		wantError(t, err, name+", line 1", "newer version")
		if _, err := Repair(m, nil); !savefile.IsNewer(err) || !cmp.Equal(before, allFiles(m)) {
			t.Errorf("%s: Repair gives %v", name, err)
		}
	}
}

func TestUnknownFieldIsDamage(t *testing.T) {
	m, _ := midMeetInMemory(t)
	x := resume(t, m)
	must.Do(t, x.Close())
	rewrite(t, m, journalFile, appending(string(appendChecked(nil, x.journal.last+1, []byte(`pause {"snow":1}`)))))
	_, err := Open(m)
	wantError(t, err, "JOURNAL, line ", `"snow"`, "track check")
}

func TestNoRepairWithoutSpares(t *testing.T) {
	m, _ := midMeetInMemory(t)
	must.Do(t, errors.Join(m.Remove(stateFile), m.Remove(stateFile+spareSuffix)))
	_, err := Repair(m, nil)
	wantError(t, err, "track restore")
}

func TestAuditOfThePast(t *testing.T) {
	start, _ := midMeetInMemory(t)
	const archived = "ARCHIVE/M0001/00000001.JNL"
	forge := func(text string) string {
		lines := strings.SplitAfter(text, savefile.LineEnd)
		number, record, _ := parseChecked([]byte(strings.TrimSpace(lines[1])))
		lines[1] = string(appendChecked(nil, number, []byte(replacing(t, `"cents":1`, `"cents":2`)(string(record)))))
		return strings.Join(lines, "")
	}
	for _, c := range []struct {
		file   string
		change func(string) string // nil erases the file
		want   string              // whether it is a fault, and the finding
	}{
		{archived, replacing(t, "JH", "JX"), "true " + archived + ", line 2"},
		{"M0001R01.RCE", func(string) string { return "junk" }, "true M0001R01.RCE"},
		{archived, forge, "true JH has $"},
		{stateFile + spareSuffix, func(string) string { return "" }, "false STATE.BAK or"},
		{archived, nil, "false JOURNAL: records 1 to"},
		{journalFile, appending("12"), "false JOURNAL ends in a record that "},
	} {
		m := clone(start)
		harm(t, m, c.file, c.change)
		f := must.Get(Read(m).Check(nil)).Findings
		if len(f) == 0 || !strings.HasPrefix(fmt.Sprint(f[0].Fault, " ", f[0].Text), c.want) || f[0].Advice == "" {
			t.Errorf("got %+v, want %q", f, c.want)
		}
		resume(t, m) // none of them keeps the game from opening
	}
}
