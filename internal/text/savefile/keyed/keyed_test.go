package keyed_test

import (
	"cmp"
	"fmt"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
)

var format = keyed.Format{Format: savefile.Format{Name: "HHR TEST", Version: 2}}

type stable struct {
	name  string
	open  bool
	fees  [2]int
	prize int
}

func (s *stable) entries() []keyed.Entry {
	return []keyed.Entry{
		{Key: "name", Code: func(l *keyed.Line, _ int) {
			keyed.Flag(l, &s.open, "the door", "shut", "open")
			l.Rest(savefile.Text(&s.name, 20))
		}},
		{Key: "fee", First: 1, Count: 2, Comment: "By stall.", Code: func(l *keyed.Line, i int) {
			keyed.Number(l, &s.fees[i], "the fee", 0, 5000)
		}},
		{Key: "prize", Present: func(int) bool { return s.prize > 0 }, Code: func(l *keyed.Line, _ int) {
			keyed.Number(l, &s.prize, "the prize", 0, 9)
		}},
	}
}

func read(f keyed.Format, text string) (s stable, version int, err error) {
	r, err := f.NewReader("X", text)
	if err != nil {
		return s, 0, err
	}
	err = cmp.Or(r.Read(s.entries(), "end"), r.Require(s.entries()), r.End())
	return s, r.Version, err
}

var oakHill = stable{name: "Oak Hill", open: true, fees: [2]int{5, 1500}}

func TestWrite(t *testing.T) {
	w := format.NewWriter()
	w.Write(oakHill.entries())
	const want = "HHR TEST 2\r\nname open Oak Hill\r\n\r\n# By stall.\r\nfee 1 5\r\nfee 2 1500\r\n"
	if got := string(w.Bytes()); got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

func TestAnEditedFileIsReadWithItsVersion(t *testing.T) {
	s, version, err := read(format, "; mine\nhhr  test 1\n FEE\t2  $1,500.00\n\nfee 1 5\nName OPEN Oak Hill \nEnd\n")
	must.Do(t, err)
	if s != oakHill || version != 1 {
		t.Errorf("read %+v in version %d", s, version)
	}
}

func TestKeysThatEndAtAColon(t *testing.T) {
	f := keyed.Format{Format: format.Format, Colon: true}
	n := 7
	entries := []keyed.Entry{{Key: "best count", Code: func(l *keyed.Line, _ int) { l.Rest(savefile.Int(&n, 0, 29)) }}}
	w := f.NewWriter()
	w.Write(entries)
	if got := string(w.Bytes()); got != "HHR TEST 2\r\nbest count: 7\r\n" {
		t.Errorf("wrote %q", got)
	}
	must.Do(t, must.Get(f.NewReader("X", "HHR TEST 2\nBest \t count :24")).Read(entries, ""))
	if n != 24 {
		t.Errorf("read %d, want 24", n)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const whole = "name shut A\nfee 1 1\nfee 2 2\n"
	for lines, want := range map[string]string{
		"colour red":           `line 2: no line begins with "colour"`,
		"prize 1 2":            `line 2: "2" is more than this line takes`,
		"prize":                "line 2: the prize is missing",
		"prize 10":             `line 2: the prize should be a whole number from 0 to 9, not "10"`,
		"name ajar A":          `line 2: the door should be one of shut, open, not "ajar"`,
		"fee 3 1":              `line 2: the fee number should be a whole number from 1 to 2, not "3"`,
		"fee 1 1\nfee 1 2":     "line 3: fee 1 is on line 2 already",
		"name shut A\nend":     "line 3: there is no line for fee 1",
		whole:                  "line 4: " + keyed.ErrCutShort.Error(),
		whole + "end\nprize 1": "line 6: there is more after the end line",
	} {
		if _, _, err := read(format, "HHR TEST 2\n"+lines); fmt.Sprint(err) != "X, "+want {
			t.Errorf("%q: got %v, want %s", lines, err, want)
		}
	}
	if _, _, err := read(format, "HHR TEST 3\n"); !savefile.IsNewer(err) {
		t.Errorf("a newer file: got %v", err)
	}
}
