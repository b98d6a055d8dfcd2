package locale

import "testing"

func TestCharset(t *testing.T) {
	for _, tc := range []struct{ all, ctype, lang, want string }{
		{"", "", "", ""},
		{"", "", "en_IN", ""},
		{"", "", "eo", ""},
		{"", "", "en-US", ""},
		{"", "", "fil_PH", ""},
		{"", "", "sr_RS@latin", ""},
		{"", "", "de_DE@euro", "iso885915"},
		{"", "", "de_DE.utf8@euro", "utf8"},
		{"", "", "ja_JP.eucJP", "eucjp"},
		{"", "", "C.UTF-8", "utf8"},
		{"", "", "POSIX", "ascii"},
		{"", "UTF-8", "C", "utf8"},
		{"C", "UTF-8", "en_US.UTF-8", "ascii"},
	} {
		env := map[string]string{"LC_ALL": tc.all, "LC_CTYPE": tc.ctype, "LANG": tc.lang}
		if got := Charset(func(name string) string { return env[name] }); got != tc.want {
			t.Errorf("%v gives %q, want %q", env, got, tc.want)
		}
	}
}
