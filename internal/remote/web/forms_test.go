package web

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

var (
	anyForm   = regexp.MustCompile(`<form[^>]* action="([^"]*)".*?</form>`)
	anyHidden = regexp.MustCompile(`type="hidden" name="([^"]*)" value="([^"]*)"`)
)

// A form is one on a page, as it would be sent.
type form struct {
	path   string
	fields url.Values
}

// form asks for a page, and returns the form on it that has a button.
func (b *browser) form(path, button string) form {
	b.t.Helper()
	a := b.get(path)
	for _, found := range anyForm.FindAllStringSubmatch(a.body, -1) {
		if !strings.Contains(found[0], ` id="`+button+`"`) {
			continue
		}
		f := form{found[1], url.Values{}}
		for _, field := range anyHidden.FindAllStringSubmatch(found[0], -1) {
			f.fields.Set(field[1], html.UnescapeString(field[2]))
		}
		return f
	}
	b.t.Fatalf("no form has %s in:\n%s", button, a.body)
	return form{}
}

func (b *browser) submit(f form) answer { return b.send(b.request(http.MethodPost, f.path, f.fields)) }
