package remote

import (
	"net"
	"net/netip"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
)

func (s *Server) listenForSSH(keys hostKeys) error {
	l, err := net.Listen("tcp", ListenAddress(s.config.Listen))
	if err != nil {
		return err
	}
	fingerprint := ssh.FingerprintSHA256(keys.first.PublicKey())
	s.Addr, s.auth.HostKeys = l.Addr(), keys.fingerprints
	s.Gatehouse.Command, s.Gatehouse.Fingerprint = sshCommand(s.Addr), fingerprint

	limits := sshd.DefaultLimits
	limits.PerAddress = s.config.PerAddress
	s.config.Log.Info("listening", "address", s.Addr, "fingerprint", fingerprint)
	s.ssh = sshd.Serve(pacedListener{l, s.turns}, sshd.Config{
		HostKey: keys.first, OlderKeys: keys.older.Get,
		Limits: limits, Users: sshUsers{s}, Log: s.config.Log, Handle: s.serveSSH,
	})
	return nil
}

// serveSSH runs the session of an SSH client.
func (s *Server) serveSSH(conn *sshd.Session) int {
	return s.Serve(conn, Request{
		Caller:   auth.Caller{From: conn.From, Key: conn.Key, Claimed: conn.Claimed()},
		Tag:      conn.User,
		Command:  conn.Command,
		Terminal: conn.HasPTY,
		Env:      conn.Env,
	})
}

// sshUsers implements sshd.Users, for the players and the Marshall.
type sshUsers struct{ *Server }

func (u sshUsers) KnowsKey(key string) bool {
	_, isPlayer := u.auth.ByKey(auth.Caller{Key: key})
	if isPlayer {
		return true
	}
	marshalls, _ := logins.ReadKeys(filepath.Join(u.config.Dir, logins.MarshallsFile)) // the session logs any error
	return marshalls[key]
}

func (u sshUsers) HasPassword(tag string) bool { return u.auth.Has(tag) }

func (u sshUsers) CheckPassword(from netip.Prefix, tag, password string) error {
	return u.auth.Check(from, tag, password)
}
