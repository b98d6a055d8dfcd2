package web

import (
	"net/http"
	"net/url"
	"slices"
	"testing"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

// newLeague is newTrack for a league whose next race is days away.
func newLeague(t *testing.T) *track {
	k := &track{t: t, dir: t.TempDir(), addr: "127.0.0.1:0"}
	k.office = officetest.Open(t, meettest.New(t).State, office.Options{})
	k.postIn(3 * 24 * time.Hour)
	k.start()
	t.Cleanup(func() { must.Do(t, k.server.Close()) })
	return k
}

// postIn gives a league one race a week, the first of them so long from now.
func (k *track) postIn(wait time.Duration) {
	c := meettest.Calendar(1, time.Now().UTC().Add(wait).Format("Mon 15:04:05"))
	k.do(game.SetCalendar{Calendar: c})
}

func TestAPhoneThatComesBackKeepsItsKeyForLonger(t *testing.T) {
	bob := newLeague(t).joined("Bob")
	renews := func() bool {
		return slices.ContainsFunc(bob.get("/?tab=race").header.Values("Set-Cookie"), func(line string) bool {
			c := must.Get(http.ParseSetCookie(line))
			return c.Name == keyCookie && c.Value == bob.cookie(keyCookie) && c.MaxAge == int(cookieLife.Seconds())
		})
	}
	if renews() {
		t.Error("a phone that has not been away is taken to be back")
	}
	bob.client.Jar.SetCookies(&url.URL{Scheme: "http", Host: bob.addr}, []*http.Cookie{{Name: hereCookie, MaxAge: -1}})
	if !renews() || bob.tag() != "BOB" {
		t.Error("the key is not renewed")
	}
}

func TestAnotherSiteCanSendNoneOfALeaguesForms(t *testing.T) {
	bob := newLeague(t).joined("Bob")
	forms := []string{"mail", "say", "lodge-bid", "withdraw", "orders", "read-news", "read-mail", "saw-race"}
	for _, verb := range forms {
		r := bob.request(http.MethodPost, "/do/"+verb, nil)
		r.Header.Set("Sec-Fetch-Site", "cross-site")
		bob.send(r).want(t, http.StatusForbidden)
	}
}
