package sshd

import (
	"errors"
	"strings"

	"golang.org/x/crypto/ssh"

	"hhr/internal/text/cp437"
)

// maxLogged is the most that the log takes of any one thing that a client has said.
const maxLogged = 300

// handshake exchanges keys with the client, and authenticates it. It logs a failure.
func (c *conn) handshake() (*ssh.ServerConn, <-chan ssh.NewChannel, <-chan *ssh.Request, error) {
	g, nc, err := greet(c.net)
	if err != nil {
		c.logFailure(g, false, err)
		return nil, nil, nil, err
	}
	config := c.server.algorithmsFor(g)
	l := &login{users: c.server.config.Users, from: c.from}
	l.configure(config)
	sc, channels, requests, err := ssh.NewServerConn(nc, config)
	if err != nil {
		c.logFailure(g, l.conn != nil, err)
	}
	return sc, channels, requests, err
}

// algorithmsFor offers the older host keys only to a client that needs them. The client
// chooses, and many would choose ECDSA, and then refuse it for not being the key that they know.
func (s *Server) algorithmsFor(g greeting) *ssh.ServerConfig {
	config := &ssh.ServerConfig{ServerVersion: serverVersion}
	config.AddHostKey(s.config.HostKey)
	if !g.lacksEd25519() {
		return config
	}
	keys, err := s.config.OlderKeys()
	if err != nil {
		s.config.Log.Error("older clients cannot connect until this is mended", "error", err)
	}
	for _, key := range keys {
		config.AddHostKey(key)
	}
	// CBC ciphers stay out. They are open to attack, and cryptlib would prefer them to CTR.
	config.SetDefaults()
	config.KeyExchanges = append(config.KeyExchanges, ssh.KeyExchangeDHGEXSHA256)
	return config
}

// logFailure warns of a client that cannot connect for want of an algorithm.
// Most other failures are port scans, or people who have thought better of it.
func (c *conn) logFailure(g greeting, exchangedKeys bool, err error) {
	log := c.server.config.Log.With("from", c.from.Addr(), "client", loggable(g.version))
	mismatch, isMismatch := errors.AsType[*ssh.AlgorithmNegotiationError](err)
	switch {
	case isMismatch:
		log.Warn("refused", "reason", "no algorithm in common for "+mismatch.What,
			"theirs", loggable(strings.Join(mismatch.RequestedAlgorithms, ",")),
			"ours", strings.Join(mismatch.SupportedAlgorithms, ","))
	case g.isCryptlib() && !exchangedKeys: // it hangs up without saying what it has
		log.Warn("refused", "reason", "the client left during the key exchange, perhaps for having only CBC ciphers",
			"error", loggable(err.Error()))
	default:
		log.Debug("handshake failed", "error", loggable(err.Error()))
	}
}

// loggable makes a client's text short, and plain ASCII.
func loggable(text string) string {
	if len(text) > maxLogged {
		text = text[:maxLogged] + "..."
	}
	return cp437.ASCII(cp437.Fold(text))
}
