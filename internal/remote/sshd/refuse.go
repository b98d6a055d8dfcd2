package sshd

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

const serverVersion = "SSH-2.0-HHR"

func limitError(limit int, of string) error {
	return fmt.Errorf("the limit of %d %s is reached; try again shortly", limit, of)
}

// refuse tells a client why it may not connect, without the cost of a key
// exchange. In a flood it only hangs up. Errors are the client's loss alone.
func (s *Server) refuse(nc net.Conn, reason string) {
	select {
	case s.refusing <- struct{}{}:
	default:
		_ = nc.Close()
		return
	}
	s.running.Go(func() {
		_ = nc.SetDeadline(time.Now().Add(s.config.Limits.Farewell))
		_, _ = nc.Write(append([]byte(serverVersion+"\r\n"), disconnectPacket(reason)...))
		// Closing on unread bytes would reset the connection, and lose the message.
		_, _ = io.CopyN(io.Discard, nc, 64<<10)
		_ = nc.Close()
		<-s.refusing
	})
}

// disconnectPacket returns an SSH_MSG_DISCONNECT in the clear (RFC 4253,
// sections 6 and 11.1), which clients show to their users.
func disconnectPacket(reason string) []byte {
	const tooManyConnections = 12
	payload := ssh.Marshal(struct {
		Code           uint32 `sshtype:"1"`
		Text, Language string
	}{Code: tooManyConnections, Text: reason})
	padding := 16 - (5+len(payload))%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
