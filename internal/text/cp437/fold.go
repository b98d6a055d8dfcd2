package cp437

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"
)

// lookalikes spells the runes that do not decompose into glyphs of the PC.
var lookalikes = map[rune]string{
	'‘': "'", '’': "'", '‚': "'", '′': "'", '´': "'", 'ʼ': "'",
	'“': `"`, '”': `"`, '„': `"`, '″': `"`, '‹': "<", '›': ">",
	'‐': "-", '‑': "-", '‒': "-", '–': "-", '—': "-", '―': "-", '−': "-",
	'×': "x", '⁄': "/", '•': "∙", '€': "EUR", '©': "(c)", '®': "(R)",
	'Ø': "O", 'ø': "o", 'Œ': "OE", 'œ': "oe", 'Ł': "L", 'ł': "l", 'ı': "i",
	'Ð': "D", 'Đ': "D", 'ð': "d", 'đ': "d", 'Þ': "Th", 'þ': "th",
	'β': "ß", 'μ': "µ", 'ẞ': "SS",
}

// Fold returns one line of text that is safe to store, show and print.
// Accents that the PC lacks are dropped, typographer's marks become plain
// ones, every kind of white space becomes a space, controls and invisible
// runes vanish, and anything else becomes '?'. The result survives [Encode]
// and [Decode] unchanged.
func Fold(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	var out strings.Builder
	for _, r := range norm.NFC.String(text) {
		fold(&out, r)
	}
	return out.String()
}

// Tidy is [Fold] for a name or a remark: it also leaves one blank between words, and none round them.
func Tidy(text string) string { return strings.Join(strings.Fields(Fold(text)), " ") }

func fold(out *strings.Builder, r rune) {
	b, known := Byte(r)
	switch {
	case unicode.IsSpace(r):
		out.WriteByte(' ')
	case known && !isPicture(b):
		out.WriteRune(r)
	case lookalikes[r] != "":
		out.WriteString(lookalikes[r])
	case known:
		out.WriteByte(Plain(b))
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.M):
		// It takes no room of its own.
	default:
		parts := norm.NFKD.String(string(r))
		if parts == string(r) || unicode.Is(unicode.Hangul, r) {
			out.WriteByte('?')
			return
		}
		for _, part := range parts {
			fold(out, part)
		}
	}
}

// spelled holds the glyphs that need more than one ASCII character.
var spelled = map[rune]string{
	'æ': "ae", 'Æ': "AE", 'ß': "ss", '½': "1/2", '¼': "1/4",
	'«': "<<", '»': ">>", '≥': ">=", '≤': "<=", '±': "+/-",
}

// ASCII returns text in printable 7-bit ASCII, spelling out what it must: æ
// becomes ae, and 2½ becomes 2 1/2.
func ASCII(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	var out strings.Builder
	var last rune
	for _, r := range Fold(text) {
		if (r == '½' || r == '¼') && unicode.IsDigit(last) {
			out.WriteByte(' ')
		}
		if word, ok := spelled[r]; ok {
			out.WriteString(word)
		} else {
			b, _ := Byte(r)
			out.WriteByte(Plain(b))
		}
		last = r
	}
	return out.String()
}

// narrow ignores the locale: under a CJK one, box lines would count double.
var narrow = &runewidth.Condition{StrictEmojiNeutral: true}

// Width returns the number of columns that text takes.
func Width(text string) int {
	if isPrintableASCII(text) {
		return len(text)
	}
	return narrow.StringWidth(text)
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if b := text[i]; b >= utf8.RuneSelf || isPicture(b) {
			return false
		}
	}
	return true
}
