package keyed_test

import (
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

func (s *stable) layout(c *keyed.Codec) {
	c.Row("name", func(l *keyed.Line) {
		l.Word("the door", savefile.Either(&s.open, "shut", "open"))
		l.Rest(savefile.Text(&s.name, 20))
	})
	c.Comment("By stall.")
	for i := range s.fees {
		c.Numbered("fee", i+1, func(l *keyed.Line) { l.Word("the fee", keyed.Number(&s.fees[i], 0, 5000)) })
	}
	c.If(s.prize > 0).Word("prize", "the prize", keyed.Number(&s.prize, 0, 9))
}

func read(f keyed.Format, text string) (s stable, version int, err error) {
	r, err := f.Decode("X", text, func(c *keyed.Codec) {
		version = c.Version
		s.layout(c)
		c.Stop("end")
	})
	if err != nil {
		return s, 0, err
	}
	return s, version, r.End()
}

var oakHill = stable{name: "Oak Hill", open: true, fees: [2]int{5, 1500}}

func TestWrite(t *testing.T) {
	const want = "HHR TEST 2\r\nname open Oak Hill\r\n\r\n# By stall.\r\nfee 1 5\r\nfee 2 1500\r\n"
	if got := string(format.Encode(oakHill.layout)); got != want {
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
	layout := func(c *keyed.Codec) { c.Rest("best count", savefile.Int(&n, 0, 29)) }
	if got := string(f.Encode(layout)); got != "HHR TEST 2\r\nbest count: 7\r\n" {
		t.Errorf("wrote %q", got)
	}
	must.Get(f.Decode("X", "HHR TEST 2\nBest \t count :24", layout))
	if n != 24 {
		t.Errorf("read %d, want 24", n)
	}
}

func TestOptionalRowsComeAllTogetherOrNotAtAll(t *testing.T) {
	layout := func(c *keyed.Codec) { new(stable).layout(c.If(false)) }
	must.Get(format.Decode("X", "HHR TEST 2", layout))
	_, err := format.Decode("X", "HHR TEST 2\nfee 2 5", layout)
	if want := "X, line 2: there is no line for name"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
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
