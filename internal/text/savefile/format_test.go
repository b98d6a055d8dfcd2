package savefile

import (
	"fmt"
	"slices"
	"testing"
)

func TestFirstLine(t *testing.T) {
	const mismatch = "0 the file should begin with HHR TEST 2"
	for line, want := range map[string]string{
		"HHR TEST 2":            "2 <nil>",
		"\uFEFF hhr  Test\t1 ":  "1 <nil>",
		"HHR TEST 3":            "0 it is in format 3, from a newer version of the game",
		"HHR TEST 3 more words": "0 it is in format 3, from a newer version of the game",
		"HHR TEST 2 more words": mismatch,
		"HHR TEST 0":            mismatch,
		"HHR TEST":              mismatch,
		"HHR TESTS 3":           mismatch,
		"":                      mismatch,
	} {
		version, err := Format{"HHR TEST", 2}.Check(line)
		if got := fmt.Sprint(version, " ", err); got != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
}

func TestLayoutIsToldTheVersion(t *testing.T) {
	for text, want := range map[string]int{"TEST\t1\nend\n": 0, "TEST\t2\nadded\t7\nend\n": 7} {
		var added int
		err := Format{"TEST", 2}.Decode([]byte(text), func(c *Codec) {
			if c.Version >= 2 {
				c.Row("added", Int(&added, 0, 9))
			}
		})
		if err != nil || added != want {
			t.Errorf("%q: read %d, %v", text, added, err)
		}
	}
}

func TestScanner(t *testing.T) {
	const text = "one \r\n\r\n ; two\n three\x1A"
	for comments, want := range map[bool][]string{
		false: {`1 "one" true 6`, `3 " ; two" true 15`, `4 " three" false 21`},
		true:  {`1 "one" true 6`, `4 "three" false 21`},
	} {
		s := NewScanner("", []byte(text))
		s.Comments = comments
		var got []string
		for s.Scan() {
			got = append(got, fmt.Sprintf("%d %q %v %d", s.Line(), s.Text(), s.Ended(), s.Offset()))
		}
		if !slices.Equal(got, want) {
			t.Errorf("with comments %v: got %q", comments, got)
		}
	}
}
