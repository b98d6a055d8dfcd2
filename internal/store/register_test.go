package store

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
)

var sampleHeader = header{version: game.Format, record: 7, meet: 2}

func awkwardHorses() engine.Register {
	ratings := engine.NewRatings(engine.Summary{Start: 100, Middle: 90, Stretch: 110})
	ratings[0] = 1033
	return engine.Register{
		{ID: 1, Name: "Crème Brûlée à la Señora", Sex: "M", Class: 999999, Ratings: ratings, Owner: "JH", Price: 12345,
			Bought: engine.Date{Year: 1989, Month: time.May, Day: 6}, Earnings: 1 << 45,
			Outings: engine.Outings{16, 16, 16, 16, 16}, Starts: 7},
		{ID: 99999, Name: "; END C 500 - F", Sex: "G", Class: 100, Ratings: ratings, Owner: engine.Track},
	}
}

func TestOwnRegisterReadsWithoutGuessing(t *testing.T) {
	// In CP437, the second name's bytes are also the UTF-8 for "Café".
	for _, name := range []string{"Plain", "Caf├⌐", "Señora"} {
		want := awkwardHorses()
		want[0].Name = name
		h, got, err := decodeOwnRegister("REGISTER", encodeRegister(sampleHeader, want))
		if diff := cmp.Diff(want, got); err != nil || h != sampleHeader || diff != "" {
			t.Errorf("%s: %v, %v\n%s", name, h, err, diff)
		}
	}
}

func TestRegisterSurvivesEditors(t *testing.T) {
	want := awkwardHorses()
	saved := string(encodeRegister(sampleHeader, want))
	text := cp437.Decode([]byte(saved))
	for name, data := range map[string]string{
		"as written":     saved,
		"LF":             strings.ReplaceAll(saved, "\r\n", "\n"),
		"CR":             strings.ReplaceAll(saved, "\r\n", "\r"),
		"empty lines":    "\r\n" + strings.ReplaceAll(saved, "\r\n", " \r\n\r\n"),
		"Ctrl-Z":         strings.TrimSpace(saved) + "\x1A",
		"tabs":           regexp.MustCompile(`  +`).ReplaceAllString(text, "\t"),
		"UTF-8":          "\uFEFF" + text,
		"UTF-16":         must.Get(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"taken for 1252": must.Get(charmap.Windows1252.NewDecoder().String(saved)),
	} {
		h, got, err := decodeRegister("REGISTER", []byte(data))
		if diff := cmp.Diff(want, got); err != nil || h != sampleHeader || diff != "" {
			t.Errorf("%s: %v, %v\n%s", name, h, err, diff)
		}
	}
	if lines := strings.Split(saved, savefile.LineEnd); len(lines[5]) != len(lines[6]) {
		t.Errorf("lines differ in width:\n%s\n%s", lines[5], lines[6])
	}
}

func TestAccentsTypedIntoAPlainRegister(t *testing.T) {
	for _, name := range []string{"Café", "Caf\xE9", "Caf\x82"} {
		_, got, err := decodeRegister("REGISTER", []byte("HHR REGISTER 1 RECORD 0 MEET 1\n1 "+name+" f 5000\nEND"))
		if err != nil || got[0].Name != "Café" || got[0].Ratings.Summary().Middle != 100 {
			t.Errorf("%q: got %+v, %v", name, got, err)
		}
	}
}

func TestBadRegisterLinesAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"2 No Sex 500":                           "starts with its ID#, name, sex",
		"2 Odd X 500":                            "sex is H, C, G, M or F",
		"1 Twin C 500":                           "ID# 1 is on line 2 too",
		"two Name C 500":                         `ID# is a whole number up to 99999, in plain digits, not "two"`,
		"2 Low C 99":                             "class is from 100",
		"2 Short C 500 100":                      "2 columns follow the sex",
		"2 Slow C 500 100 5 100":                 "mid is from 10 to 200",
		"2 A Name Of Twenty Five Lts C 500":      "at most 24",
		"2 Dear C 500 99 99 99 JH 1.234 - 0 - 0": "price is in plain dollars",
		"2 Lost C 500 99 99 99 J! 0 - 0 - 0":     "a tag is 2 to 5",
		"2 Late C 500 99 99 99 JH 0 5/6 0 - 0":   "not a date",
		"2 Last C 500 99 99 99 JH 0 - 0 17 0":    "outings are up to 5 places",
	} {
		_, _, err := decodeRegister("REGISTER", []byte("HHR REGISTER 1 RECORD 0 MEET 1\n1 First C 500\n"+line+"\nEND"))
		wantError(t, err, "REGISTER, line 3: ", want)
	}
}

func TestEditsAndAnUnfoldedJournalBothCount(t *testing.T) {
	m := new(disk.Memory)
	x := play(t, m, meettest.Thinned(t, thin))
	x.Seat()
	keyed := engine.Horse{ID: 900, Name: "By Key", Sex: "C", Class: 500, Ratings: x.State.Horses[0].Ratings}
	x.Do(game.SetHorses{Horses: []engine.Horse{keyed}})
	must.Do(t, x.Close())
	gone := x.State.Horses[1]
	rewrite(t, m, registerFile, func(string) string {
		edited := meettest.Thinned(t, thin).Horses
		text := string(encodeRegister(header{game.Format, 0, 1}, slices.Delete(edited, 1, 2)))
		s := edited[0].Ratings.Summary()
		summary := fmt.Sprintf("%3d %3d %3d", s.Start, s.Middle, s.Stretch)
		text = replacing(t, summary, fmt.Sprint("61 ", s.Middle, " ", s.Stretch))(text)
		return replacing(t, edited[0].Name, "Renamed")(text) + "900 By Hand F 700\r\n"
	})
	want := x.State.Horses.Select(func(h engine.Horse) bool { return h != gone })
	s := want[0].Ratings.Summary()
	s.Start = 61
	want[0].Name, want[0].Ratings = "Renamed", want[0].Ratings.Rescale(s)
	added := engine.Horse{ID: 901, Name: "By Hand", Sex: "F", Class: 700, Owner: engine.Track}
	added.Ratings = engine.NewRatings(starter.Typical(700))
	want = append(want, added)

	x = resume(t, m)
	if diff := cmp.Diff(want, x.State.Horses); diff != "" || want[0].Owner != "JH" {
		t.Fatal(diff)
	}
	// The edit has been taken once, and does not come back over a later change.
	want[0].Name = "Renamed Again"
	x.Do(game.SetHorses{Horses: want[:1]})
	must.Do(t, x.Close())
	wantState(t, m, digest(x.State))
}

func TestEditWhileOpenIsSetAside(t *testing.T) {
	m := new(disk.Memory)
	x := play(t, m, meettest.Thinned(t, thin))
	x.Seat()
	rewrite(t, m, registerFile, replacing(t, "END", "900 Too Soon F 700\r\nEND"))
	must.Do(t, x.Fold(x.State))
	f := must.Get(x.Reader().Check(nil)).Findings
	if !strings.Contains(fileOf(m, editedFile), "Too Soon") || len(f) != 1 || !strings.Contains(f[0].Text, editedFile) {
		t.Errorf("the audit finds %+v", f)
	}
}
