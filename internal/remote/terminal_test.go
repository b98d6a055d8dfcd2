package remote

import (
	"testing"

	"hhr/crt"
)

func TestCharsetOf(t *testing.T) {
	for _, tt := range []struct {
		env  map[string]string
		want crt.Charset
	}{
		{map[string]string{"TERM": "xterm"}, crt.UTF8},
		{map[string]string{"TERM": "vt100", "LANG": "de_DE.utf8@euro"}, crt.UTF8},
		{map[string]string{"LC_CTYPE": "UTF-8"}, crt.UTF8},
		{map[string]string{"LANG": "en_US.UTF-8", "LC_ALL": "C"}, crt.ASCII},
		{map[string]string{"LANG": "fr_FR.ISO-8859-1"}, crt.ASCII},
		{map[string]string{"LANG": "en_US.IBM437"}, crt.CP437},
		{map[string]string{"TERM": "xterm", "LANG": "en_IN"}, crt.UTF8},
		{map[string]string{"TERM": "xterm", "LANG": "de_DE@euro"}, crt.ASCII},
		{map[string]string{"TERM": "ansi", "LANG": "en_US"}, crt.CP437},
		{map[string]string{"TERM": "syncterm"}, crt.CP437},
		{map[string]string{"TERM": "vt100"}, crt.ASCII},
	} {
		if got := charsetOf(tt.env); got != tt.want {
			t.Errorf("%v gives %v, want %v", tt.env, got, tt.want)
		}
	}
}
