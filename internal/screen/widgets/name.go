package widgets

import (
	"strings"
	"unicode/utf8"

	"hhr/crt"
)

// Abridge is like [crt.Abridge], but marks every cut with a full stop. A horse's
// name that ended unmarked at a whole word would read as another horse's.
func Abridge(name string, width int) string {
	short := strings.TrimRight(crt.Abridge(name, width), " ")
	whole := short == name || short == strings.TrimPrefix(name, "The ")
	switch {
	case whole, width < 2, strings.HasSuffix(short, "."):
		return crt.Fit(short, width)
	case utf8.RuneCountInString(short) == width:
		short = strings.TrimRight(crt.Fit(short, width-1), " ")
	}
	return crt.Fit(short+".", width)
}
