package cp437

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

func TestEveryGlyph(t *testing.T) {
	if len(plain) != 256 {
		t.Fatalf("there are %d stand-ins", len(plain))
	}
	for code := 1; code < 256; code++ {
		b, r := byte(code), Rune(byte(code))
		if back, ok := Byte(r); !ok || back != b || unicode.IsControl(r) || Width(string(r)) != 1 {
			t.Errorf("%02X is %q, which is %02X and %d wide", b, r, back, Width(string(r)))
		}
		if want := charmap.CodePage437.DecodeByte(b); !isPicture(b) && r != want {
			t.Errorf("%02X is %q, want %q", b, r, want)
		}
		if p := Plain(b); p < ' ' || p > '~' || r < utf8.RuneSelf && rune(p) != r {
			t.Errorf("%q stands in for %q", p, r)
		}
	}
}

func TestText(t *testing.T) {
	for _, tc := range []struct{ text, folded, ascii string }{
		{"Man o’ War — “Big Red”", `Man o' War - "Big Red"`, `Man o' War - "Big Red"`},
		{"Cafe\u0301 Łódź", "Café Lódz", "Cafe Lodz"},
		{"\ufeffA\x1b[2J\u009b\u202e\tB\u00a0C", "A[2J B C", "A[2J B C"},
		{"←→ ﬁ… Ｘ 馬 말 \xff", "<> fi... X ? ? ?", "<> fi... X ? ? ?"},
		{"Straße 2½ ½", "Straße 2½ ½", "Strasse 2 1/2 1/2"},
	} {
		if got := Fold(tc.text); got != tc.folded {
			t.Errorf("Fold(%q) = %q, want %q", tc.text, got, tc.folded)
		}
		if got := ASCII(tc.text); got != tc.ascii {
			t.Errorf("ASCII(%q) = %q, want %q", tc.text, got, tc.ascii)
		}
	}
	if got := string(Encode("é←\x1b馬\r\n")); got != "\x82<??\r\n" {
		t.Errorf("Encode gave %q", got)
	}
}

func FuzzFold(f *testing.F) {
	f.Add("Cafe\u0301 \x1b[2J ← 馬 ¾ ﷺ \xff")
	f.Fuzz(func(t *testing.T, text string) {
		folded := Fold(text)
		if Fold(folded) != folded || Decode(Encode(folded)) != folded ||
			strings.ContainsFunc(folded, unicode.IsControl) || Width(folded) != utf8.RuneCountInString(folded) {
			t.Errorf("%q folds to %q, which is not safe and settled", text, folded)
		}
		if ascii := ASCII(text); !isPrintableASCII(ascii) {
			t.Errorf("%q in ASCII is %q", text, ascii)
		}
	})
}
