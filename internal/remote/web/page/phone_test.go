package page

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/must"
	"hhr/internal/remote/verbs"
)

// A phone is a browser with no script. It holds every page to the limit of size, and to the security policy.
type phone struct {
	t    *testing.T
	user verbs.User
	past Archive
	html string
}

// newPhone opens the first tab, for a watcher if there is no tag.
func newPhone(t *testing.T, k authtest.Track, tag engine.Tag) *phone {
	p := &phone{t: t, user: verbs.User{Track: k.Service}}
	if tag != "" {
		p.user.Grant = k.Admit(tag)
	}
	return p.open("/")
}

const maxBytes = 30_000

var staticBytes = sync.OnceValue(func() (sum int) {
	for _, content := range Static() {
		sum += len(content)
	}
	return sum
})

var (
	inline    = regexp.MustCompile(`<style|<script>|<[^>]* (style|on[a-z]+)=|ZgotmplZ`)
	anyID     = regexp.MustCompile(`<[^>]* id="([^"]*)"`)
	anyTag    = regexp.MustCompile(`<[^>]*>`)
	anyForm   = regexp.MustCompile(`<form[^>]* action="/do/([^"]*)".*?</form>`)
	anyHidden = regexp.MustCompile(`type="hidden" name="([^"]*)" value="([^"]*)"`)
)

func (p *phone) show(page Page) *phone {
	p.t.Helper()
	var out strings.Builder
	must.Do(p.t, page.Write(&out))
	p.html = out.String()
	if size := len(p.html) + staticBytes(); size >= maxBytes {
		p.t.Errorf("with its files, %s is %d bytes", p.attribute("<main", "id"), size)
	}
	if found := inline.FindString(p.html); found != "" {
		p.t.Errorf("the page has %s", found)
	}
	var ids []string
	for _, id := range anyID.FindAllStringSubmatch(p.html, -1) {
		if slices.Contains(ids, id[1]) {
			p.t.Errorf("the page has the id %s twice", id[1])
		}
		ids = append(ids, id[1])
	}
	return p
}

// attribute returns one of the first tag that has some text in it.
func (p *phone) attribute(in, name string) string {
	p.t.Helper()
	for _, tag := range anyTag.FindAllString(p.html, -1) {
		if strings.Contains(tag, in) {
			_, rest, _ := strings.Cut(tag, " "+name+`="`)
			value, _, _ := strings.Cut(rest, `"`)
			return html.UnescapeString(value)
		}
	}
	p.t.Fatalf("there is no %s in: %s", in, p.text())
	return ""
}

func withID(id string) string { return ` id="` + id + `"` }

func (p *phone) has(id string) bool { return strings.Contains(p.html, withID(id)) }

func (p *phone) open(address string) *phone {
	p.t.Helper()
	return p.show(Home{User: p.user, Past: p.past, Place: must.Get(url.Parse(address)).Query()})
}

func (p *phone) refresh() *phone {
	p.t.Helper()
	return p.open(p.attribute("<body", "data-place"))
}

// form returns a function that sends a button's form as it is now, with some more fields.
func (p *phone) form(button string, typed ...string) (send func() *phone) {
	p.t.Helper()
	for _, form := range anyForm.FindAllStringSubmatch(p.html, -1) {
		if !strings.Contains(form[0], withID(button)) {
			continue
		}
		values := fields(typed...)
		for _, field := range anyHidden.FindAllStringSubmatch(form[0], -1) {
			values.Set(field[1], html.UnescapeString(field[2]))
		}
		if name := p.attribute(withID(button), "name"); name != "" {
			values.Set(name, p.attribute(withID(button), "value"))
		}
		return func() *phone {
			next := Do(p.user, form[1], values)
			next.Past = p.past
			return p.show(next)
		}
	}
	p.t.Fatalf("no form has %s in: %s", button, p.text())
	return nil
}

// tap follows links and presses buttons, by their ids.
func (p *phone) tap(ids ...string) *phone {
	p.t.Helper()
	for _, id := range ids {
		if to := p.attribute(withID(id), "href"); to != "" {
			p.open(to)
		} else {
			p.form(id)()
		}
	}
	return p
}

// first returns the first id that a pattern matches.
func (p *phone) first(pattern string) string {
	p.t.Helper()
	found := regexp.MustCompile(withID("(" + pattern + ")")).FindStringSubmatch(p.html)
	if found == nil {
		p.t.Fatalf("there is no %s in: %s", pattern, p.text())
	}
	return found[1]
}

func (p *phone) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(p.html, " "))), " ")
}

func (p *phone) want(texts ...string) *phone {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.t.Errorf("%q is not in: %s", text, p.text())
		}
	}
	return p
}

func (p *phone) wantNo(texts ...string) *phone {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.text(), text) {
			p.t.Errorf("%q is in: %s", text, p.text())
		}
	}
	return p
}

func (p *phone) wantTickets(n int) {
	p.t.Helper()
	if open := must.Get(p.user.Tickets()).Open; len(open) != n {
		p.t.Errorf("the tickets are %v, want %d", open, n)
	}
}
