package chart

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
)

func encode(t testing.TB, r game.Result) []byte {
	t.Helper()
	data, err := Encode(r)
	must.Do(t, err)
	return data
}

func roundTrip(t *testing.T, r game.Result) {
	t.Helper()
	got, err := Decode("A.RCE", encode(t, r))
	must.Do(t, err)
	if diff := cmp.Diff(r, got); diff != "" {
		t.Errorf("race %d (-saved +read):\n%s", r.Race, diff)
	}
}

func TestAWholeMeetIsChartedAndSaved(t *testing.T) {
	k := meettest.New(t)
	for _, size := range []int{2, 16, 3, 4, 5, 6, 7, 16, 9, 10} {
		k.Draw(size)
		r := k.Run()
		roundTrip(t, r)
		for i := range r.Finishers {
			r.Finishers[i].Horse.Name = strings.Repeat("W", 24)
		}
		for _, l := range slices.Concat(runningLines(r), summary(r), prices(r), trips(r), footnotes(r)) {
			if l.Width() > 80 {
				t.Errorf("too wide: %s", l)
			}
		}
		for _, l := range runningLinesWithTrips(r) {
			if l.Width() > 132 {
				t.Errorf("too wide for small type: %s", l)
			}
		}
	}
}

func TestFileIsTextThatSurvivesAnEditor(t *testing.T) {
	data := encode(t, sprint())
	headed := bytes.HasPrefix(data, []byte("HHR RACE 1\r\n\r\nRACE 3"))
	if !headed || !bytes.Contains(data, []byte("Se\xa4or Caf\x82")) || FileName(12, 3) != "M0012R03.RCE" {
		t.Errorf("%s begins %.400q", FileName(12, 3), data)
	}
	text := cp437.Decode(data)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must.Do(t, err)
	for name, edited := range map[string]string{
		"UTF-8": "\ufeff" + text, "UTF-16": utf16, "LF": strings.ReplaceAll(text, "\r\n", " \n\n"),
		"a note": strings.Replace(text, "Scratched", "What a race! Scratched", 1) + "\x1a",
	} {
		if got, err := Decode(name, []byte(edited)); err != nil || !cmp.Equal(got, sprint()) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFileHoldsNobodysBets(t *testing.T) {
	r := sprint()
	r.Highlights.Best = []game.Ticket{{No: 1, Owner: "JH"}}
	if !bytes.Equal(encode(t, r), encode(t, sprint())) {
		t.Error("a winning ticket has gone into the file")
	}
}

func TestDamageIsNamed(t *testing.T) {
	good := string(encode(t, sprint()))
	spoilt := func(spoil func(*game.Result)) string {
		r := sprint()
		spoil(&r)
		records, err := toRecords(r)
		must.Do(t, err)
		return withChecksum(records)
	}
	for _, tt := range []struct{ file, want string }{
		{"", "not a saved race"},
		{strings.Replace(good, "RACE 1", "RACE 2", 1), "newer version"},
		{good[:len(good)-15], "cut short"},
		{strings.Replace(good, "move 5840", "move 5841", 1), "changed or damaged"},
		{strings.Replace(good, "move 5840", "mov 5840", 1), "line 38: the line is damaged"},
		{withChecksum([]string{`race {"Going":"soft"}`}), `line 3: the line is damaged: json: unknown field "Going"`},
		{withChecksum([]string{`race {} {}`}), "line 3: the line is damaged: there is more text"},
		{strings.Repeat("x", MaxSize+1), "A.RCE"},
		{spoilt(func(r *game.Result) { r.Frames = r.Frames[:5] }), "4 moves are not 5 furlongs"},
		{spoilt(func(r *game.Result) { r.Frames[3].Horses[0].Lane = 99 }), "move 3 is impossible"},
		{spoilt(func(r *game.Result) { r.Finishers[0].Post = 2 }), "post 2"},
		{spoilt(func(r *game.Result) { r.Finishers[0].Horse.Name = "\x1b[2J" }), "makes no sense"},
	} {
		_, err := Decode("A.RCE", []byte(tt.file))
		if err == nil || !strings.Contains(err.Error(), tt.want) || !strings.Contains(err.Error(), "A.RCE") {
			t.Errorf("got %v, want %q", err, tt.want)
		}
	}
}

// withChecksum returns a file of the given records, with a true checksum.
func withChecksum(records []string) string {
	return strings.Join([]string{"HHR RACE 1", divider, strings.Join(records, "\n"), checksumLine(records)}, "\n")
}

func FuzzDecode(f *testing.F) {
	records, err := toRecords(sprint())
	must.Do(f, err)
	f.Add(string(encode(f, sprint())))
	f.Add(strings.Join(records, "\n"))
	f.Fuzz(func(t *testing.T, text string) {
		// Sealing lets the fuzzer past the checksum.
		for _, file := range []string{text, withChecksum(strings.Split(text, "\n"))} {
			r, err := Decode("A.RCE", []byte(file))
			if err != nil {
				continue
			}
			if again, err := Decode("B.RCE", encode(t, r)); err != nil || !bytes.Equal(encode(t, again), encode(t, r)) {
				t.Errorf("it does not come back the same: %v", err)
			}
		}
	})
}
