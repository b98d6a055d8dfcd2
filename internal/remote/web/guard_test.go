package web

import (
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func TestOnlyTheTracksOwnNamesAreServed(t *testing.T) {
	k := newTrackWith(t, game.Mode{}, Config{Public: &url.URL{Scheme: "http", Host: "Races.example:8080"}})
	b := k.newBrowser()
	for host, want := range map[string]int{
		"192.0.2.7:1989": http.StatusOK, "[2001:db8::1]:1989": http.StatusOK, "LOCALHOST": http.StatusOK,
		"races.example.":       http.StatusOK,
		"other.example:1989":   http.StatusMisdirectedRequest,
		"races.example.test":   http.StatusMisdirectedRequest,
		"192.0.2.7.example:80": http.StatusMisdirectedRequest,
	} {
		r := b.request(http.MethodGet, "/", nil)
		r.Host = host
		if got := b.send(r).status; got != want {
			t.Errorf("asked for as %s, the status is %d, want %d", host, got, want)
		}
	}
}

func TestAPostFromAnotherSiteIsRefused(t *testing.T) {
	k := newTrack(t)
	b := k.scanned()
	join := func(header, value string) answer {
		r := b.request(http.MethodPost, "/join", url.Values{"name": {"Bob"}})
		r.Header.Set(header, value)
		return b.send(r)
	}
	for _, from := range [][2]string{
		{"Origin", "http://other.example"}, {"Origin", "http://127.0.0.1:1"}, {"Origin", "null"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		join(from[0], from[1]).want(t, http.StatusForbidden)
	}
	if b.tag() != "" {
		t.Fatal("another site has signed the phone up")
	}
	join("Origin", "http://"+k.addr).want(t, http.StatusOK)
	if b.tag() != "BOB" {
		t.Errorf("from its own page the phone joined as %q", b.tag())
	}
}

func TestEveryAnswerHasThePolicy(t *testing.T) {
	b := newTrack(t).joined("Bob")
	for _, path := range []string{"/", "/static/page.css", "/nothing"} {
		h := b.get(path).header
		if !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none';") ||
			h.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has the headers %v", path, h)
		}
	}
	if got := b.get("/").header.Get("Cache-Control"); got != "no-store" {
		t.Errorf("a player's page may be kept: %q", got)
	}
}

func TestAStaticFileIsSentOnce(t *testing.T) {
	b := newTrack(t).newBrowser()
	again := b.request(http.MethodGet, "/static/page.css", nil)
	again.Header.Set("If-None-Match", b.get("/static/page.css").header.Get("ETag"))
	b.send(again).want(t, http.StatusNotModified)
	b.get("/static/").want(t, http.StatusNotFound)
}

func TestCookiesAreForTheServerAlone(t *testing.T) {
	for scheme, secure := range map[string]bool{"http": false, "https": true} {
		public := &url.URL{Scheme: scheme, Host: "races.example"}
		k := newTrackWith(t, game.Mode{Open: true}, Config{Public: public})
		c := must.Get(http.ParseSetCookie(k.newBrowser().get("/").header.Get("Set-Cookie")))
		if c.Name != keyCookie || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode ||
			c.Secure != secure || c.MaxAge < 1e6 {
			t.Errorf("behind %s the cookie is %v", scheme, c)
		}
	}
}

func TestALongFormIsRefused(t *testing.T) {
	b := newTrack(t).scanned()
	b.post("/join", "name", "Bob", "more", strings.Repeat("x", maxForm)).want(t, http.StatusBadRequest, "4096 bytes")
}

func TestAnAddressHasOnlySoManyConnections(t *testing.T) {
	k := newTrackWith(t, game.Mode{Open: true}, Config{PerAddress: 2})
	b := k.newBrowser()
	b.follow()
	b.follow()
	third := must.Get(net.Dial("tcp", k.addr))
	defer func() { must.Do(t, third.Close()) }()
	must.Do(t, third.SetDeadline(time.Now().Add(readTime/2)))
	if _, err := io.ReadAll(third); err != nil {
		t.Errorf("a third connection was kept open: %v", err)
	}
}

func TestAPlayerHasOnlySoManyPages(t *testing.T) {
	b := newTrack(t).joined("Bob")
	for range 2000 {
		if a := b.get("/"); a.status != http.StatusOK {
			a.want(t, http.StatusTooManyRequests, "20 pages a second")
			return
		}
	}
	t.Error("no request was refused")
}

func TestAStreamCountsAsAPage(t *testing.T) {
	b := newTrackWith(t, game.Mode{}, Config{PerAddress: maxConnections}).joined("Bob")
	for range 2000 {
		response := must.Get(b.client.Do(b.request(http.MethodGet, "/events", nil)))
		must.Do(t, response.Body.Close())
		if response.StatusCode == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("no stream was refused")
}
