// Package browsertest drives headless Chromium as a phone, through chromedriver.
//
//	amy := browsertest.Start(t, "amy", browsertest.Small)
//	amy.Open("http://127.0.0.1:1989/")
//	amy.Type("#name", "Amy")
//	amy.Tap("#join")
//	amy.WaitFor("#my-name", "Amy")
//
// Elements are named by CSS selectors. Tests that use it are skipped unless both programs are on PATH.
// With -pictures FOLDER, a picture of each step is saved there.
package browsertest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
)

var pictures = flag.String("pictures", "", "save a picture of each step in a browser to this `folder`")

// A Screen is a phone's, in CSS pixels.
type Screen struct{ Width, Height int }

// The screens of the smallest phones, and of usual ones.
var (
	Small = Screen{320, 568}
	Usual = Screen{390, 844}
)

const (
	maxWait  = 60 * time.Second // how long anything may take, on a very busy machine
	pollTime = 25 * time.Millisecond
)

// A Phone is a browser with cookies of its own. It fails the test if a page that it waits on scrolls sideways.
type Phone struct {
	t       testing.TB
	name    string
	session string // the address of its commands
	width   int
	steps   int

	tapped   point // where the last tap was
	tappedAt time.Time
}

// Start returns a phone that lasts until the test ends. If the test has failed, its page is then logged.
func Start(t testing.TB, name string, screen Screen) *Phone {
	t.Helper()
	wanted := capabilities(t, screen)
	sessions := startDriver(t) + "/session"
	opened, err := post[struct{ SessionID string }](sessions, wanted)
	must.Do(t, err)
	p := &Phone{t: t, name: name, width: screen.Width, session: sessions + "/" + opened.SessionID}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%s's phone shows:\n%s", name, p.Text("body"))
			p.picture()
		}
	})
	return p
}

// Open goes to an address.
func (p *Phone) Open(url string) {
	p.t.Helper()
	p.do("/url", object{"url": url})
}

// Reload loads the page again.
func (p *Phone) Reload() {
	p.t.Helper()
	p.do("/refresh", object{})
}

// Stall keeps the answers to the page's script from it until resume is called, as a slow line would.
func (p *Phone) Stall() (resume func()) {
	p.t.Helper()
	p.do("/execute/sync", script(`const real = fetch, resumed = new Promise(done => window.resume = done);
		window.fetch = (...request) => real(...request).finally(() => resumed);
		resumed.then(() => window.fetch = real)`))
	return func() { p.do("/execute/sync", script("resume()")) }
}

// LoseForm has the script's next form get no further than the phone.
func (p *Phone) LoseForm() {
	p.t.Helper()
	p.do("/execute/sync", script(`const real = fetch;
		window.fetch = (url, request) => {
			if (!request.body) return real(url, request);
			window.fetch = real;
			return Promise.reject(new TypeError("lost"));
		}`))
}

// Sleep hides the page and stops its script, as a phone does when its screen goes off.
func (p *Phone) Sleep() {
	p.t.Helper()
	p.do("/window/minimize", object{})
	p.Until("the page to be hidden", func() bool { return run[bool](p, "return document.hidden") })
	p.devTools("Page.setWebLifecycleState", object{"state": "frozen"})
}

// Wake undoes Sleep.
func (p *Phone) Wake() {
	p.t.Helper()
	p.devTools("Page.setWebLifecycleState", object{"state": "active"})
	p.do("/window/maximize", object{})
	p.Until("the page to be shown", func() bool { return run[bool](p, "return !document.hidden") })
}

// Count returns how many elements there are on show.
func (p *Phone) Count(selector string) int {
	p.t.Helper()
	const count = "return [...document.querySelectorAll(arguments[0])].filter(el => el.checkVisibility()).length"
	return run[int](p, count, selector)
}

// Has reports whether an element is on show.
func (p *Phone) Has(selector string) bool {
	p.t.Helper()
	return p.Count(selector) > 0
}

// Text returns what an element says, or what is typed in it. It is empty if there is none.
func (p *Phone) Text(selector string) string {
	p.t.Helper()
	const text = `const el = document.querySelector(arguments[0]);
		return el?.matches("input") ? el.value : el?.innerText ?? ""`
	return run[string](p, text, selector)
}

// WaitFor waits until an element is on show with some text in it, which may be none.
func (p *Phone) WaitFor(selector, text string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("%s with %q", selector, text), func() bool {
		return p.Has(selector) && strings.Contains(p.Text(selector), text)
	})
}

// Until calls done until it reports true. It fails the test, naming what was awaited, if that takes too long.
func (p *Phone) Until(what string, done func() bool) {
	p.t.Helper()
	polls, timeout := time.Tick(pollTime), time.After(maxWait)
	for !done() {
		select {
		case <-polls:
		case <-timeout:
			p.t.Fatalf("%s waited in vain for %s", p.name, what)
		}
	}
	wide := run[int](p, "return document.documentElement.scrollWidth")
	if wide > p.width {
		p.t.Errorf("after %s, %s's page is %d pixels wide", what, p.name, wide)
	}
	p.picture()
}

func (p *Phone) picture() {
	p.t.Helper()
	if *pictures == "" {
		return
	}
	shot := object{"cmd": "Page.captureScreenshot", "params": object{}}
	png := call[struct{ Data []byte }](p, "/goog/cdp/execute", shot).Data
	p.steps++
	must.Do(p.t, os.MkdirAll(*pictures, 0o777))
	must.Do(p.t, os.WriteFile(filepath.Join(*pictures, fmt.Sprintf("%s-%03d.png", p.name, p.steps)), png, 0o666))
}
