package wrap

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct{ text, words, lines string }{
		{"", "", ""},
		{"one two three", "one two|three", "one two|three"},
		{"  set in by two", "set in|by two", "  set in|  by two"},
		{"a unbreakableword ok", "a|unbreakableword|ok", "a|unbreaka|bleword|ok"},
		{"a\r\n\r\né  b  ", "a é b", "a||é  b"},
		{"競馬場 ab", "競馬場|ab", "競馬場 ab"},
	} {
		if got := strings.Join(Words(c.text, 8), "|"); got != c.words {
			t.Errorf("Words(%q) = %q, want %q", c.text, got, c.words)
		}
		if got := strings.Join(Lines(c.text, 8), "|"); got != c.lines {
			t.Errorf("Lines(%q) = %q, want %q", c.text, got, c.lines)
		}
	}
}
