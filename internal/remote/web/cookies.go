package web

import (
	"crypto/rand"
	"net/http"
	"time"

	"hhr/internal/remote/logins"
)

// A phone's key is an unguessable secret that it is given on its first visit, and which opens
// nothing until it joins. The gate word is kept as it is, so that a new one shuts watchers out.
const (
	keyCookie  = "hhr-key"
	gateCookie = "hhr-gate"
	hereCookie = "hhr-here" // lapses after visitLife with no page

	cookieLife = 400 * 24 * time.Hour // the longest that browsers allow
	visitLife  = 20 * time.Minute
	minSecret  = 26 // characters, as rand.Text gives
)

func (r *request) cookie(name string) string {
	c, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return c.Value
}

// setCookie gives the phone a cookie. An empty value takes it away.
func (r *request) setCookie(name, value string) { r.setCookieFor(cookieLife, name, value) }

func (r *request) setCookieFor(life time.Duration, name, value string) {
	public := r.server.config.Public
	c := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: public != nil && public.Scheme == "https",
	}
	if value == "" {
		c.MaxAge = -1
	}
	http.SetCookie(r.w, c)
}

// noteVisit reports whether a player's phone has come back after some time. If so, its key's life begins afresh.
func (r *request) noteVisit() (back bool) {
	back = r.cookie(hereCookie) == ""
	if back {
		r.setCookie(keyCookie, r.cookie(keyCookie))
	}
	if !back || !r.auth.Shown.Now().Finishing { // when no news can be looked up, so it must be back next time too
		r.setCookieFor(visitLife, hereCookie, "1")
	}
	return back
}

// key returns the fingerprint of the phone's secret, or nothing if it has sent none.
func (r *request) key() string {
	secret := r.cookie(keyCookie)
	if len(secret) < minSecret {
		return ""
	}
	return logins.PhoneKey(secret)
}

// offerKey gives a secret to a phone that has none. It has it before it joins,
// so that a form which is sent twice opens one account.
func (r *request) offerKey() {
	if r.caller.Key == "" {
		r.setCookie(keyCookie, rand.Text())
	}
}
