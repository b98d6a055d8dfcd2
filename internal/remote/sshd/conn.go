package sshd

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// sendBuffer is kept small, so that a slow client soon blocks its writer, which
// can then skip ahead instead of queueing ever staler output.
const sendBuffer = 16 << 10

// A conn is one client's connection.
type conn struct {
	server *Server
	net    net.Conn
	from   netip.Prefix
	ssh    *ssh.ServerConn
	ctx    context.Context
	known  atomic.Bool // no longer counted as a stranger

	mu       sync.Mutex
	channels int         // open, whether or not their sessions have started
	active   int         // sessions that have started and not ended
	idle     *time.Timer // cuts the connection off while active is 0
}

// cut closes the socket, which is the only way to free a blocked write.
func (c *conn) cut() { _ = c.net.Close() } // it is often closed already

func (c *conn) warn(reason any) {
	c.server.config.Log.Warn("refused", "from", c.from.Addr(), "reason", reason)
}

func (c *conn) serve() {
	s, limits := c.server, c.server.config.Limits
	defer s.leave(c)
	defer c.cut()
	if tcp, ok := c.net.(interface{ SetWriteBuffer(int) error }); ok {
		_ = tcp.SetWriteBuffer(sendBuffer) // the default works too
	}
	c.idle = time.AfterFunc(limits.Handshake, func() {
		c.warn(fmt.Sprintf("no session within %v", limits.Handshake))
		c.cut()
	})
	defer c.idle.Stop()
	defer context.AfterFunc(s.ctx, c.closeSoon)()

	sc, channels, requests, err := c.handshake()
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancelCause(s.ctx)
	defer cancel(nil)
	c.ssh, c.ctx = sc, ctx
	late := time.AfterFunc(limits.Stranger, func() {
		if !c.known.Load() {
			cause := fmt.Errorf("the limit for signing in is %v", limits.Stranger)
			c.warn(cause)
			cancel(cause)
			c.closeSoon()
		}
	})
	defer late.Stop()

	for channels != nil || requests != nil {
		select {
		case ch, ok := <-channels:
			if !ok {
				channels = nil
			} else if err := c.open(ch); err != nil {
				c.cut()
			}
		case req, ok := <-requests: // forwarding and keep-alives: "no" answers both
			if !ok {
				requests = nil
			} else if err := req.Reply(false, nil); err != nil {
				c.cut()
			}
		}
	}
}

// closeSoon cuts the connection off, once its sessions have had time to end.
func (c *conn) closeSoon() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.active == 0 {
		c.cut()
		return
	}
	time.AfterFunc(c.server.config.Limits.Farewell, c.cut)
}

// count adds to the numbers of channels and active sessions, and returns the first.
func (c *conn) count(channels, active int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels += channels
	c.active += active
	if active > 0 {
		c.idle.Stop()
	} else if active < 0 && c.active == 0 && c.ctx.Err() == nil {
		c.idle.Reset(c.server.config.Limits.Handshake)
	}
	return c.channels
}

func (c *conn) open(request ssh.NewChannel) error {
	if request.ChannelType() != "session" {
		c.warn("asked for forwarding")
		return request.Reject(ssh.Prohibited, "there is no forwarding here")
	}
	if c.count(0, 0) >= maxSessions {
		reason := limitError(maxSessions, "sessions on one connection")
		c.warn(reason)
		return request.Reject(ssh.ResourceShortage, reason.Error())
	}
	channel, requests, err := request.Accept()
	if err != nil {
		return err
	}
	c.count(1, 0)
	c.server.running.Go(func() {
		defer c.count(-1, 0)
		newSession(c, channel).answer(requests)
	})
	return nil
}
