package crt

import (
	"io"
	"strings"
	"testing"
)

func TestAStreamOfLinesLosesNoKeysAndSwallowsSequences(t *testing.T) {
	script := strings.Repeat("x", 3*maxAhead) + "\x03\r"
	input := "\x1b]0;title\a\x1bPq\x1b\\\x1bb\x1b[99;9z\x1bOz" + script
	link := struct {
		io.Reader
		io.Writer
	}{strings.NewReader(input), io.Discard}
	s := NewStream(link, StreamOptions{Cols: 40, Rows: 20, Lines: true})
	var got []rune
	for {
		ev, err := s.Read(nil, nil)
		if err != nil {
			break
		}
		got = append(got, rune(ev.Key))
	}
	if string(got) != script {
		t.Errorf("got %d keys, beginning %.20q; want %d", len(got), string(got), len(script))
	}
}
