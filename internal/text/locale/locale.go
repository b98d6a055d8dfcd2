// Package locale reads a terminal's character set from its environment.
package locale

import (
	"cmp"
	"regexp"
	"strings"
)

// language matches a locale's name that has no character set, such as en_IN or eo.
var language = regexp.MustCompile(`^[a-z]{2,3}([_-][A-Za-z]{2})?$`)

// Charset returns the character set that LC_ALL, LC_CTYPE or LANG names, in lower
// case and without hyphens: utf8, iso88591, ascii. It returns "" if they name none.
//
// A bare language names none. All such locales are UTF-8 on macOS and with musl,
// and so are glibc's newer ones.
func Charset(getenv func(string) string) string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"))
	name, modifier, _ := strings.Cut(locale, "@")
	_, charset, named := strings.Cut(name, ".")
	switch {
	case named:
	case name == "C", name == "POSIX":
		charset = "ASCII"
	case modifier == "euro":
		charset = "ISO-8859-15"
	case !language.MatchString(name):
		charset = name // as in macOS's LC_CTYPE=UTF-8
	}
	return strings.ReplaceAll(strings.ToLower(charset), "-", "")
}
