package savefile

import (
	"reflect"
	"strings"
	"testing"
)

type sample struct {
	seed  uint64
	level int
	over  bool
	names []string
}

func (v *sample) layout(s *Codec) {
	s.Row("game", Seed(&v.seed), Choice(&v.level, "easy", "hard"), Flag(&v.over))
	List(s, "names", &v.names, 0, 2, func(name *string) { s.Row("name", Text(name, 4)) })
}

var format = Format{"TEST", 1}

const file = "TEST\t1\r\ngame\t7\thard\tyes\r\nnames\t2\r\nname\tZo\x89\r\nname\t\r\nend\r\n"

func TestBothWays(t *testing.T) {
	want := sample{7, 1, true, []string{"Zoë", ""}}
	if got := string(format.Encode(want.layout)); got != file {
		t.Errorf("wrote %q", got)
	}
	marked := "\uFEFF" + strings.Replace(file, "\x89", "ë", 1)
	onlyLF, onlyCR := strings.ReplaceAll(file, "\r", ""), strings.ReplaceAll(file, "\n", "")
	for _, text := range []string{file, onlyLF, onlyCR, marked} {
		var got sample
		if err := format.Decode([]byte(text), got.layout); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("read %+v, %v", got, err)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"TEST\t1", "TEST\t2", "newer version"},
		{"TEST", "BEST", "line 1"},
		{"\t7", "\t-7", "line 2: game: \"-7\" is not a seed"},
		{"hard", "pro", "line 2: game: \"pro\" is not one of easy, hard"},
		{"\tyes", "", "line 2: expected"},
		{"names\t2", "names\t3", "line 3: names: \"3\" is not a number from 0 to 2"},
		{"Zo", "Zo\x1b", "line 4"},
		{"Zo", "Zooo", "line 4"},
		{"end\r\n", "", "line 6"},
		{"end\r\n", "end\r\nmore", "after the end"},
	} {
		err := format.Decode([]byte(strings.Replace(file, c[0], c[1], 1)), new(sample).layout)
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: %v, want %q", c[1], err, c[2])
		}
	}
}
