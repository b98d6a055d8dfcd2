package sshd

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	versionLine = serverVersion + "\r\n"

	maxPacket = 35000 // RFC 4253, section 6.1
	// proposalWait is how long a client may take to begin its proposal. Some wait for the server's.
	proposalWait = 2 * time.Second
)

// A greeting is what a client says before the server has to name its algorithms.
type greeting struct {
	version  string
	hostKeys []string // the algorithms that it proposes for the host key, if it has said
}

// isCryptlib recognises the library in SyncTERM, which proposes nothing until it has heard the server.
func (g greeting) isCryptlib() bool { return isSoftware(g.version, "cryptlib") }

// lacksEd25519 reports whether the client is known to need another kind of host key.
func (g greeting) lacksEd25519() bool {
	return g.isCryptlib() || len(g.hostKeys) > 0 && !slices.Contains(g.hostKeys, ssh.KeyAlgoED25519)
}

// greet sends the server's version and reads the client's greeting. It returns a connection on which
// neither seems to have happened, so that the library can make the handshake and judge what was sent.
func greet(nc net.Conn) (greeting, net.Conn, error) {
	if _, err := io.WriteString(nc, versionLine); err != nil {
		return greeting{}, nil, err
	}
	heard := new(bytes.Buffer)
	r := bufio.NewReader(io.TeeReader(nc, heard))
	line, err := r.ReadSlice('\n') // which fails on a line longer than the buffer
	if err != nil {
		return greeting{}, nil, err
	}
	g := greeting{version: strings.TrimSpace(string(line))}
	if !g.isCryptlib() {
		g.hostKeys, err = readProposal(nc, r)
	}
	return g, &rewoundConn{Conn: nc, r: io.MultiReader(heard, nc), sent: len(versionLine)}, err
}

// readProposal returns the host key algorithms in an SSH_MSG_KEXINIT (RFC 4253, section 7.1),
// or none if that is not what comes next.
func readProposal(nc net.Conn, r *bufio.Reader) ([]string, error) {
	if err := nc.SetReadDeadline(time.Now().Add(proposalWait)); err != nil {
		return nil, err
	}
	_, err := r.Peek(1)
	if err := nc.SetReadDeadline(time.Time{}); err != nil {
		return nil, err
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, nil
	}
	var length uint32
	if err := binary.Read(r, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	if length == 0 || length > maxPacket {
		return nil, nil
	}
	packet := make([]byte, length)
	if _, err := io.ReadFull(r, packet); err != nil {
		return nil, err
	}
	var proposal struct {
		Cookie                 [16]byte `sshtype:"20"`
		KeyExchanges, HostKeys []string
		Rest                   []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(packet[1:], &proposal) != nil { // the first byte is the padding's length
		return nil, nil
	}
	return proposal.HostKeys, nil
}

// A rewoundConn reads again what has been read, and does not send again what has been sent.
type rewoundConn struct {
	net.Conn
	r    io.Reader
	sent int
}

func (c *rewoundConn) Read(p []byte) (int, error) { return c.r.Read(p) }

func (c *rewoundConn) Write(p []byte) (int, error) {
	if c.sent == 0 {
		return c.Conn.Write(p)
	}
	skip := min(c.sent, len(p))
	c.sent -= skip
	n, err := c.Conn.Write(p[skip:])
	return skip + n, err
}
