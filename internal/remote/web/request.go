package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/ratelimit"
	"hhr/internal/remote/verbs"
	"hhr/internal/remote/web/page"
	"hhr/internal/text/english"
)

// A request is one from a phone, with what is known of whose that is.
type request struct {
	*http.Request
	w      http.ResponseWriter
	server *Server
	auth   *auth.Service

	caller auth.Caller
	player game.Player // if known
	known  bool
}

// handle reads a request's form, and finds out who has sent it.
func (s *Server) handle(answer func(*request)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, in *http.Request) {
		r := &request{Request: in, w: w, server: s, auth: s.config.Auth}
		if r.ParseForm() != nil {
			r.refuse(http.StatusBadRequest, fmt.Errorf("that form cannot be read, or is over %d bytes", maxForm))
			return
		}
		r.caller = auth.Caller{From: ratelimit.Origin(r.RemoteAddr), Key: r.key()}
		r.player, r.known = r.auth.ByKey(r.caller)
		if r.known || r.mayBeServed() {
			answer(r)
		}
	})
}

// mayBeServed refuses a stranger who asks too often, or who may be a player that cannot be looked up just now.
func (r *request) mayBeServed() bool {
	if err := r.auth.CountWatching(r.caller); err != nil {
		r.refuse(http.StatusTooManyRequests, err)
		return false
	}
	if err := r.auth.Ready(); err != nil {
		r.refuse(http.StatusServiceUnavailable, err)
		return false
	}
	return true
}

// show gives whatever page is the caller's.
func (r *request) show() {
	switch {
	case r.known:
		r.asPlayer(func(u verbs.User) page.Home { return page.Home{User: u, Place: r.Form} })
	case !r.passesGate():
	case r.Form.Has("tab"):
		r.send(http.StatusOK, page.Home{User: verbs.User{Track: r.auth}, Place: r.Form})
	default:
		r.welcome(nil)
	}
}

// do carries out a form of a player's.
func (r *request) do() {
	if !r.known {
		r.refuse(http.StatusForbidden, errors.New("the track does not know this phone: join to play"))
		return
	}
	r.asPlayer(func(u verbs.User) page.Home { return page.Do(u, r.PathValue("verb"), r.PostForm) })
}

// asPlayer sends a page that is made for the caller's player, unless they are banned or over a limit.
func (r *request) asPlayer(makePage func(verbs.User) page.Home) {
	p, err := r.server.phones.hold(r.caller, r.player)
	if err != nil {
		r.refuse(http.StatusForbidden, err)
		return
	}
	defer p.release()
	p.hear()
	if err := p.grant.CountPage(); err != nil {
		r.refuse(http.StatusTooManyRequests, err)
		return
	}
	home := makePage(verbs.User{Track: r.auth, Grant: p.grant})
	home.Back, home.Past = r.noteVisit(), r.server.config.Result
	r.send(http.StatusOK, home)
}

func (r *request) refuse(status int, why error) {
	r.send(status, page.Refusal{Why: english.Sentence(why)})
}

// send makes the page whole first, so that a phone is never sent half of one.
func (r *request) send(status int, p page.Page) {
	var html bytes.Buffer
	if err := p.Write(&html); err != nil {
		r.server.config.Log.Error("cannot make a page", "error", err)
		http.Error(r.w, "The track cannot answer just now.", http.StatusServiceUnavailable)
		return
	}
	r.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.w.WriteHeader(status)
	_, _ = html.WriteTo(r.w) // if this is lost, the phone has gone
}

func (r *request) goHome() { http.Redirect(r.w, r.Request, "/", http.StatusSeeOther) }
