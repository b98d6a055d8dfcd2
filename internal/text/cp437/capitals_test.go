package cp437

import (
	"strings"
	"testing"
	"unicode"
)

func TestEveryLetterHasACapital(t *testing.T) {
	if got := Decode(Encode(strings.ToUpper("Zoë, Chloé, Inês"))); got != "ZOE, CHLOÉ, INES" {
		t.Errorf("got %q", got)
	}
	for _, r := range glyphs {
		if b, _ := Byte(unicode.ToUpper(r)); b == '?' && r != '?' {
			t.Errorf("%c has no capital", r)
		}
	}
}
