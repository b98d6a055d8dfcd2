package web

import (
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"hhr/internal/remote/ratelimit"
)

// maxConnections allows for a thousand phones, each of which keeps a few open.
const maxConnections = 4000

// connections counts those that are open, and hangs up on any over the limits.
type connections struct {
	perAddress int
	log        *slog.Logger

	mu   sync.Mutex
	open int
	from map[netip.Prefix]int
}

func newConnections(perAddress int, log *slog.Logger) *connections {
	return &connections{perAddress: perAddress, log: log, from: map[netip.Prefix]int{}}
}

// note is for http.Server.ConnState.
func (c *connections) note(conn net.Conn, state http.ConnState) {
	if state != http.StateNew && state != http.StateClosed {
		return
	}
	from := ratelimit.Origin(conn.RemoteAddr().String())
	if state == http.StateClosed {
		c.add(from, -1)
	} else if !c.add(from, 1) {
		c.log.Warn("refused", "from", from.Addr(), "reason", "too many connections to the phone page")
		_ = conn.Close() // after which the server reports it closed
	}
}

// add changes the counts, and reports whether they are within the limits.
func (c *connections) add(from netip.Prefix, n int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open += n
	c.from[from] += n
	if c.from[from] == 0 {
		delete(c.from, from)
	}
	return c.open <= maxConnections && c.from[from] <= c.perAddress
}
