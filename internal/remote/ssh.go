package remote

import (
	"hhr/internal/remote/auth"
	"hhr/internal/remote/sshd"
)

// serveSSH runs the session of an SSH client.
func (s *Server) serveSSH(conn *sshd.Session) int {
	r := Request{
		Caller:   auth.Caller{From: conn.From, Key: conn.Key},
		Command:  conn.Command,
		Terminal: conn.HasPTY,
		Env:      conn.Env,
	}
	if conn.Password {
		r.Tag = conn.User
	}
	return s.Serve(conn, r)
}
