package sshd

import "time"

// A keepAlive is a request that any live client replies to, if only to refuse it.
type keepAlive struct {
	done chan struct{}
	err  error // set before done is closed
}

// Answers reports whether the client answers a keep-alive in time. It tells a
// line that has gone dead without a word from a user who is only thinking.
func (s *Session) Answers(within time.Duration) bool {
	k := s.sendKeepAlive()
	select {
	case <-k.done:
		return k.err == nil
	case <-time.After(within):
	case <-s.ctx.Done():
	}
	return false
}

// sendKeepAlive returns the one that is on its way, or sends another.
// A channel carries one request at a time, so callers share it.
func (s *Session) sendKeepAlive() *keepAlive {
	s.asking.Lock()
	defer s.asking.Unlock()
	if s.keepAlive != nil {
		return s.keepAlive
	}
	k := &keepAlive{done: make(chan struct{})}
	s.keepAlive = k
	// The server does not wait for this, since a caller may come after it has closed. It ends with the connection.
	go func() {
		_, k.err = s.channel.SendRequest("keepalive@openssh.com", true, nil)
		s.asking.Lock()
		defer s.asking.Unlock()
		s.keepAlive = nil
		close(k.done)
	}()
	return k
}
