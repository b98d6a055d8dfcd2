// Package web carries the phone page over HTTP.
package web

import (
	"log/slog"
	"net"
	"net/url"

	"hhr/internal/remote/auth"
)

// DefaultPort is where the page is served if no port is named.
const DefaultPort = "1989"

// Config says what to serve.
type Config struct {
	Auth       *auth.Service
	Public     *url.URL // where guests find the page, if a proxy or a name stands in front of it
	PerAddress int      // connections at once
	Log        *slog.Logger
}

// A Server is a phone page that is being served.
type Server struct{}

// Serve serves on a listener until Close.
func Serve(l net.Listener, config Config) *Server { return &Server{} }

// Close stops listening, and ends every request.
func (s *Server) Close() error { return nil }

// GatePath returns the path that lets a phone in with a gate word.
func GatePath(word string) string { return "/g/" + url.PathEscape(word) }
