// Package web carries the phone page over HTTP. It knows a phone by a cookie, which is one more of
// its player's keys, and it has no way to act as the Marshall. Package page makes what it sends.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"hhr/internal/remote/auth"
	"hhr/internal/remote/web/page"
)

// DefaultPort is where the page is served if no port is named.
const DefaultPort = "1989"

// The limits on a request.
const (
	maxHeader = 16 << 10
	maxForm   = 4 << 10

	readTime  = 15 * time.Second // for the whole of a request
	writeTime = 30 * time.Second // for an answer, or one event
	idleTime  = 2 * time.Minute  // between two requests on a connection
	closeTime = 2 * time.Second  // for the last answers, as the server stops
)

// Config says what to serve.
type Config struct {
	Auth       *auth.Service
	Public     *url.URL // where guests find the page, if a proxy or a name stands in front of it
	PerAddress int      // connections at once
	Log        *slog.Logger
	Result     page.Archive // for replays; optional

	patience time.Duration // for tests, in place of the constant
}

// A Server is a phone page that is being served.
type Server struct {
	config  Config
	http    *http.Server
	phones  phones
	streams streams

	stop    context.CancelFunc
	running sync.WaitGroup
}

// Serve serves on a listener until Close.
func Serve(l net.Listener, config Config) *Server {
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{config: config, phones: newPhones(config), stop: stop}
	s.http = &http.Server{
		Handler:     s.guard(s.routes()),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnState:   newConnections(config.PerAddress, config.Log).note,
		ErrorLog:    slog.NewLogLogger(config.Log.Handler(), slog.LevelError),

		MaxHeaderBytes: maxHeader, ReadTimeout: readTime, WriteTimeout: writeTime, IdleTimeout: idleTime,
	}
	s.running.Go(func() { s.streams.announce(ctx, config.Auth) })
	s.running.Go(func() {
		if err := s.http.Serve(l); !errors.Is(err, http.ErrServerClosed) {
			config.Log.Error("the phone page has stopped", "error", err)
		}
	})
	return s
}

// Close stops listening, and ends every request.
func (s *Server) Close() error {
	s.stop()
	defer s.running.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), closeTime)
	defer cancel()
	if s.http.Shutdown(ctx) != nil { // a browser may hold a connection on which it has sent nothing
		return s.http.Close()
	}
	return nil
}

// GatePath returns the path that lets a phone in with a gate word.
func GatePath(word string) string { return "/g/" + url.PathEscape(word) }

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, answer := range map[string]func(*request){
		"GET /{$}":        (*request).show,
		"GET /events":     (*request).stream,
		"GET /g/{word}":   (*request).scan,
		"POST /gate":      (*request).giveWord,
		"POST /join":      (*request).join,
		"POST /seat":      (*request).askForSeat,
		"POST /withdraw":  (*request).withdraw,
		"POST /link":      (*request).link,
		"POST /do/{verb}": (*request).do,
	} {
		mux.Handle(pattern, s.handle(answer))
	}
	// A browser that is given no script shows the address of the last form, and may ask for it again.
	for _, path := range []string{"/gate", "/join", "/seat", "/withdraw", "/link", "/do/"} {
		mux.Handle("GET "+path, http.RedirectHandler("/", http.StatusSeeOther))
	}
	addStatic(mux)
	return mux
}
