package savefile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func scanAll(s *Scanner) (lines []string) {
	for s.Scan() {
		lines = append(lines, fmt.Sprint(s.Line(), s.Offset(), s.Ended(), s.TooLong(), s.Text()))
	}
	return append(lines, fmt.Sprint(s.Offset(), s.Err()))
}

func TestStreamScansAsBytesDo(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	gap := strings.Repeat("\r\n\n", 50_000)
	for _, text := range []string{"", "\n", "a\r\n\r\nb \x1A", "a\n" + long + "\r\nb\n\n", long, "a" + gap + "\rb"} {
		want := scanAll(NewScanner("", []byte(text)))
		got := scanAll(NewStreamScanner("", iotest.HalfReader(strings.NewReader(text)), len(long)+2))
		if !slices.Equal(got, want) {
			t.Errorf("got %.40q, want %.40q", got, want)
		}
	}
}

func TestStreamKeepsOnlyTheStartOfALongLine(t *testing.T) {
	for _, size := range []int{4, 100_000} {
		s := NewStreamScanner("", strings.NewReader(strings.Repeat("x", size)+"\nabc\n"), 4)
		if !s.Scan() || !s.TooLong() || s.Text() != "xxxx" {
			t.Errorf("a line of %d gives %.20q", size, s.Text())
		}
		if !s.Scan() || s.TooLong() || s.Text() != "abc" || s.Line() != 2 || s.Offset() != size+5 {
			t.Errorf("the line after one of %d is %.20q, to %d", size, s.Text(), s.Offset())
		}
	}
}
