package web

import (
	"bufio"
	"cmp"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

// A track is a race night with Amy at the table, and its phone page on loopback.
type track struct {
	t      testing.TB
	dir    string
	office *office.Office
	config Config
	admin  auth.Admin
	server *Server
	addr   string
}

func newTrack(t testing.TB) *track { return newTrackWith(t, game.Mode{}, Config{}) }

func newTrackWith(t testing.TB, mode game.Mode, config Config) *track {
	k := &track{t: t, dir: t.TempDir(), config: config, addr: "127.0.0.1:0"}
	k.office = officetest.Open(t, meettest.Night(t, []string{"Amy"}, 4).State, office.Options{Mode: mode})
	k.start()
	t.Cleanup(func() { must.Do(t, k.server.Close()) })
	return k
}

// start reads the logins from their file, as after a restart.
func (k *track) start() {
	log := slog.New(slog.DiscardHandler)
	known := must.Get(logins.Open(disk.At(k.dir), nil, log))
	k.admin = auth.Admin{Service: auth.New(k.office, presence.NewTracker(k.office, 0), known, auth.DefaultJoins, log)}
	k.config.Auth, k.config.Log, k.config.PerAddress = k.admin.Service, log, cmp.Or(k.config.PerAddress, 64)
	l := must.Get(net.Listen("tcp", k.addr))
	k.server, k.addr = Serve(l, k.config), l.Addr().String()
}

func (k *track) restart() {
	must.Do(k.t, k.server.Close())
	k.start()
}

func (k *track) loginsFile() string {
	return string(must.Get(os.ReadFile(filepath.Join(k.dir, "LOGINS"))))
}

func (k *track) do(commands ...game.Command) {
	for _, c := range commands {
		must.Get(k.office.Client(game.Marshall).Do(c))
	}
}

func (k *track) openBetting() {
	k.do(game.CloseEntries{}, game.OpenBetting{}, game.LetAllBet{})
	must.Get(k.office.Client(game.Marshall).Await(k.t.Context(), func(v *game.View) bool { return v.Field.LineUp }))
}

// until waits for something that the server does in its own time.
func (k *track) until(what string, done func() bool) {
	k.t.Helper()
	news, cancel := k.office.Subscribe()
	defer cancel()
	limit := time.After(10 * time.Second)
	for !done() {
		select {
		case <-news:
		case <-limit:
			k.t.Fatalf("waited in vain until %s", what)
		}
	}
}

// A browser keeps cookies, and runs no script.
type browser struct {
	*track
	client *http.Client
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (k *track) newBrowser() *browser {
	transport := &http.Transport{DisableKeepAlives: true}
	return &browser{k, &http.Client{Jar: must.Get(cookiejar.New(nil)), Transport: transport}}
}

// scanned returns a browser that has come by the QR code.
func (k *track) scanned() *browser {
	b := k.newBrowser()
	b.get(GatePath(k.admin.Gate().Word))
	return b
}

func (k *track) joined(name string) *browser {
	k.t.Helper()
	b := k.scanned()
	a := b.post("/join", "name", name)
	if b.tag() == "" {
		k.t.Fatalf("%s could not join: %s", name, a.body)
	}
	return b
}

func (b *browser) request(method, path string, form url.Values) *http.Request {
	body := strings.NewReader(form.Encode())
	r := must.Get(http.NewRequestWithContext(b.t.Context(), method, "http://"+b.addr+path, body))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func (b *browser) send(r *http.Request) answer {
	response := must.Get(b.client.Do(r))
	defer func() { must.Do(b.t, response.Body.Close()) }()
	return answer{response.StatusCode, response.Header, string(must.Get(io.ReadAll(response.Body)))}
}

func (b *browser) get(path string) answer { return b.send(b.request(http.MethodGet, path, nil)) }

// post takes the form's names and values in turn.
func (b *browser) post(path string, fields ...string) answer {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return b.send(b.request(http.MethodPost, path, form))
}

func (b *browser) cookie(name string) string {
	for _, c := range b.client.Jar.Cookies(&url.URL{Scheme: "http", Host: b.addr}) {
		if c.Name == name {
			return c.Value
		}
	}
	return ""
}

// tag returns that of the player whom the track takes the browser for, if any.
func (b *browser) tag() engine.Tag {
	p, _ := b.admin.ByKey(auth.Caller{Key: logins.PhoneKey(b.cookie(keyCookie))})
	return p.Tag
}

// events is an open stream.
type events struct {
	lines *bufio.Scanner
	close func()
}

func (b *browser) follow() events {
	b.t.Helper()
	response := must.Get(b.client.Do(b.request(http.MethodGet, "/events", nil))) //nolint:bodyclose // the caller may
	e := events{bufio.NewScanner(response.Body), func() { _ = response.Body.Close() }}
	b.t.Cleanup(e.close)
	if !e.stale() {
		b.t.Fatalf("the stream did not open: %s", response.Status)
	}
	return e
}

// stale waits for the next word that the page is out of date. It is false if the stream ends, or a beat comes first.
func (e events) stale() bool {
	for e.lines.Scan() {
		if line := e.lines.Text(); strings.HasPrefix(line, "data:") {
			return line == "data: stale"
		}
	}
	return false
}

// ends reports whether the stream ends before the next beat.
func (e events) ends() bool {
	for e.stale() {
		continue
	}
	return !e.lines.Scan()
}

func (a answer) want(t testing.TB, status int, texts ...string) {
	t.Helper()
	if a.status != status {
		t.Errorf("the status is %d, want %d:\n%s", a.status, status, a.body)
	}
	for _, text := range texts {
		if !strings.Contains(a.body, text) {
			t.Errorf("%q is not in:\n%s", text, a.body)
		}
	}
}
