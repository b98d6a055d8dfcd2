package store

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

func FuzzRegister(f *testing.F) {
	f.Add(encodeRegister(sampleHeader, awkwardHorses()))
	f.Add([]byte("HHR REGISTER 1 RECORD 0 MEET 1\n1 A f 500\n2 B C 900 80 90 100\nEND\x1A"))
	f.Fuzz(func(t *testing.T, data []byte) {
		h, horses, err := decodeRegister("REGISTER", data)
		if err != nil {
			if _, named := errors.AsType[*textfile.Error](err); !named {
				t.Fatalf("%v does not name the file", err)
			}
			return
		}
		_, again, err := decodeRegister("REGISTER", encodeRegister(h, horses))
		if err != nil || !slices.Equal(horses, again) {
			t.Fatalf("wrote %+v, and read %+v, %v", horses, again, err)
		}
	})
}

// FuzzLines gives raw bytes to the readers of STATE and JOURNAL.
func FuzzLines(f *testing.F) {
	end := stateEnd{header{game.Format, 3, 1}, checksumOf(nil)}
	f.Add(appendChecked(end.line(stateFile), 1, end.text()))
	f.Add(appendChecked(end.line(journalFile), 4, []byte("pause {}\tpause {}")))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := checkState("STATE", disk.FileOf(data))
		if err == nil && !bytes.Contains(data, []byte("END RECORD")) {
			t.Error("a STATE with no end is taken")
		}
		j, err := openJournal("JOURNAL", bytes.NewReader(data))
		if err != nil {
			return
		}
		for j.next() {
		}
		// What is left after the cut must be the same records, and no more.
		kept := must.Get(openJournal("JOURNAL", bytes.NewReader(data[:j.size])))
		for kept.next() {
		}
		if kept.err != nil || kept.last != j.last || kept.excess {
			t.Errorf("read to %+v, but after a cut to %+v, %v", j.position, kept.position, kept.err)
		}
	})
}

// FuzzEvents gets past the checksums, to the events themselves: it puts a line
// of its own in STATE or JOURNAL. A track must be refused, or else be usable.
func FuzzEvents(f *testing.F) {
	start, _ := midMeetInMemory(f)
	names := []string{stateFile, journalFile}
	for which, name := range names {
		for i, line := range strings.Split(fileOf(start, name), savefile.LineEnd) {
			if _, text, err := parseChecked([]byte(line)); err == nil && !bytes.HasPrefix(text, []byte("form")) {
				f.Add(uint8(which), uint8(i), text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, which, at uint8, text []byte) {
		m, name := clone(start), names[which%2]
		lines := strings.SplitAfter(fileOf(m, name), savefile.LineEnd)
		i := int(at) % len(lines)
		number, _, _ := parseChecked([]byte(strings.TrimSpace(lines[i])))
		lines[i] = string(appendChecked(nil, number, text))
		must.Do(t, m.Write(name, 0, []byte(strings.Join(lines, ""))))
		if state, err := Read(m).Load(); err == nil {
			state.View()
			digest(state)
		}
	})
}

func FuzzRestore(f *testing.F) {
	state := meettest.Thinned(f, 400)
	f.Add(backupOf(f, must.Get(InMemory(state)).Reader(), false))
	f.Add(zipOf(f, "a/", map[string]string{"STATE": "", "CLUB/../X": ""}))
	f.Fuzz(func(t *testing.T, backup []byte) {
		m := new(disk.Memory)
		if _, err := restore(m, "backup", backup); err == nil {
			resume(t, m)
		} else if names := must.Get(m.List("")); len(names) > 0 {
			t.Errorf("a refused backup leaves %v", names)
		}
	})
}
