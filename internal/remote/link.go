package remote

import (
	"context"
	"io"
	"time"

	"hhr/internal/remote/auth"
)

// A Link carries one session between a client and the track.
type Link interface {
	io.ReadWriter
	Stderr() io.Writer

	// Context ends when the session should. The client is told its cause,
	// unless that is context.Canceled, which means that the client has gone.
	Context() context.Context
	// End ends the context with a cause, and hangs up soon after.
	End(cause error)
	// Admit lifts the limits on a client that has not signed in.
	Admit()
	// Answers reports whether the client is heard from in time.
	Answers(within time.Duration) bool

	// Window returns the size of the client's window.
	Window() (cols, rows int)
	// OnResize calls f, in place of any earlier function, whenever the window is no longer cols by rows.
	OnResize(cols, rows int, f func(cols, rows int))
}

// A Request is who is at the far end of a link, and what they ask for.
// Its strings are the client's own, and are not safe to show as they are.
type Request struct {
	auth.Caller
	Tag      string            // of the player whose password the client gave, if it gave one
	Command  string            // empty for the screen
	Terminal bool              // the client has one
	Env      map[string]string // TERM, and the client's locale, colour settings and make of terminal
}
