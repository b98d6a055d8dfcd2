package remote

import (
	"hhr/internal/remote/auth"
	"hhr/internal/remote/sshd"
)

// serveSSH runs the session of an SSH client.
func (s *Server) serveSSH(conn *sshd.Session) int {
	return s.Serve(conn, Request{
		Caller:   auth.Caller{From: conn.From, Key: conn.Key},
		Tag:      conn.User,
		Command:  conn.Command,
		Terminal: conn.HasPTY,
		Env:      conn.Env,
	})
}
