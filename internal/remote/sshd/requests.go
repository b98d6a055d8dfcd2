package sshd

import (
	"slices"

	"golang.org/x/crypto/ssh"
)

// settings are the variables that a client may pass.
var settings = []string{"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR", "TERM_PROGRAM", "WT_SESSION"}

// answer serves a session's requests (RFC 4254, section 6) until it closes.
func (s *Session) answer(requests <-chan *ssh.Request) {
	defer s.cancel(nil)
	for req := range requests {
		wasStarted := s.started
		if err := req.Reply(s.grant(req), nil); err != nil {
			s.conn.cut()
		}
		if s.started && !wasStarted {
			s.conn.count(0, 1)
			s.conn.server.running.Go(s.run)
		}
	}
}

func (s *Session) grant(req *ssh.Request) bool {
	if req.Type == "window-change" {
		var w struct{ Cols, Rows, Width, Height uint32 }
		if ssh.Unmarshal(req.Payload, &w) != nil {
			return false
		}
		s.resize(w.Cols, w.Rows)
		return true
	}
	if s.started { // the application now owns the session's fields
		return false
	}
	switch req.Type {
	case "pty-req":
		var pty struct {
			Term                      string
			Cols, Rows, Width, Height uint32
			Modes                     string
		}
		if ssh.Unmarshal(req.Payload, &pty) != nil {
			return false
		}
		s.HasPTY, s.Env["TERM"] = true, pty.Term[:min(len(pty.Term), maxSetting)]
		s.resize(pty.Cols, pty.Rows)
		return true
	case "env":
		var v struct{ Name, Value string }
		if ssh.Unmarshal(req.Payload, &v) != nil || !slices.Contains(settings, v.Name) || len(v.Value) > maxSetting {
			return false
		}
		s.Env[v.Name] = v.Value
		return true
	case "exec":
		var exec struct{ Command string }
		s.started = ssh.Unmarshal(req.Payload, &exec) == nil
		s.Command = exec.Command
	case "shell":
		s.started = true
	case "subsystem":
		s.conn.warn("asked for a subsystem")
	}
	return s.started
}
