package store

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

// A streamingFolder refuses to give STATE, a journal or a backup whole, or to take one so.
type streamingFolder struct {
	disk.Folder
	t *testing.T
}

func (f streamingFolder) refuse(name string) {
	if name == journalFile || name == stateFile || strings.HasSuffix(name, ".JNL") || strings.HasSuffix(name, ".ZIP") {
		f.t.Errorf("%s is in memory whole", name)
	}
}

func (f streamingFolder) Read(name string, limit int64) ([]byte, error) {
	f.refuse(name)
	return f.Folder.Read(name, limit)
}

func (f streamingFolder) Write(name string, offset int64, data []byte) error {
	if offset == 0 {
		f.refuse(name)
	}
	return f.Folder.Write(name, offset, data)
}

func TestNoJobHoldsAJournalWhole(t *testing.T) {
	m := format1(t)
	f := streamingFolder{m, t}
	must.Do(t, openAndUpgrade(f))
	want := digest(must.Get(Read(f).Load()))
	must.Get(restore(f, "backup", backupOf(t, Read(f), false)))
	rewrite(t, m, journalFile, appending("junk\r\n"))
	must.Get(Read(f).Check(nil))
	must.Get(Repair(f, nil))
	wantState(t, f, want)
}

func TestEndlessLineIsDamageAndCanBeRepaired(t *testing.T) {
	f := disk.At(t.TempDir())
	want := midMeet(t, f)
	journal := fileOf(f, journalFile)
	must.Do(t, f.Write(journalFile, int64(len(journal)), make([]byte, maxLineSize+1)))
	_, err := Open(f)
	wantError(t, err, fmt.Sprint("JOURNAL, line ", strings.Count(journal, "\n")+1), "limit of 64 MB", "track check")
	must.Get(Repair(f, nil))
	wantState(t, f, want)
}

func TestFailureToReadAJournalIsNeitherItsEndNorDamage(t *testing.T) {
	m, _ := midMeetInMemory(t)
	journal := fileOf(m, journalFile)
	for _, size := range []int{0, 5, len(withoutLast(journal, 1)), len(journal) - 5} {
		r := io.MultiReader(strings.NewReader(journal[:size]), iotest.ErrReader(iotest.ErrTimeout))
		err := must.Get(readFolded(m)).build(m, r)
		wantError(t, err, iotest.ErrTimeout.Error())
		if isDamage(err) {
			t.Errorf("after %d bytes, %v passes for damage", size, err)
		}
	}
}

// widestImport is a record that sets n horses, each with every column at its widest.
func widestImport(n int) [][]game.Event {
	h := engine.Horse{
		ID: engine.MaxID, Name: strings.Repeat("é", 24), Sex: "C", Class: engine.MaxClass, Owner: engine.Track,
		Price: money.Cents(math.MaxInt64), Earnings: money.Cents(math.MaxInt64), Starts: math.MaxInt32,
		Bought: engine.Date{Year: 1989, Month: time.December, Day: 31}, Outings: engine.Outings{16, 16, 16, 16, 16},
		Ratings: engine.NewRatings(engine.Summary{Start: 200, Middle: 200, Stretch: 200}),
	}
	body := must.Get(json.Marshal(map[string][]engine.Horse{"horses": slices.Repeat([]engine.Horse{h}, n)}))
	return [][]game.Event{{must.Get(game.ParseEvent(append([]byte("horses "), body...), game.Format))}}
}

func TestLargestImportIsUnderTheLimitOnARecord(t *testing.T) {
	size := func(n int) int { return len(must.Get(appendRecords(nil, 0, widestImport(n)))) }
	each := size(2) - size(1)
	if largest := size(1) + each*int(engine.MaxID); largest > maxLineSize {
		t.Errorf("it has %d bytes", largest)
	}
	m, want := midMeetInMemory(t)
	x := resume(t, m)
	tooMany := slices.Repeat(widestImport(1000)[0], maxLineSize/each/1000+1)
	wantError(t, x.Append([][]game.Event{tooMany}), "limit of 64 MB")
	must.Do(t, x.Close())
	wantState(t, m, want)
}
