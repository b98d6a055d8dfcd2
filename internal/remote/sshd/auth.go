package sshd

import (
	"errors"

	"golang.org/x/crypto/ssh"
)

// What a login proved travels in its Permissions, which the library hands back
// only for the method that succeeded.
const (
	provedKey  = "key"
	provedUser = "user"
)

func proved(what, value string) *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{what: value}}
}

func (s *Server) sshConfig() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion: serverVersion,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			// A certificate is reissued often; the key in it is the lasting thing.
			if cert, ok := key.(*ssh.Certificate); ok {
				key = cert.Key
			}
			return proved(provedKey, ssh.FingerprintSHA256(key)), nil
		},
		PasswordCallback: func(c ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
			return s.byPassword(c, string(password))
		},
		KeyboardInteractiveCallback: s.byQuestion,
	}
	config.AddHostKey(s.config.HostKey)
	return config
}

// byQuestion lets in a client that has no key, and asks for a password only if
// there is one to ask for.
func (s *Server) byQuestion(c ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	if !s.config.Passwords.Has(c.User()) {
		return &ssh.Permissions{}, nil
	}
	answers, err := ask("", "", []string{"Password (or just Enter, if you are new here): "}, []bool{false})
	if err != nil {
		return nil, err
	}
	if len(answers) != 1 {
		return nil, errors.New("one question needs one answer")
	}
	return s.byPassword(c, answers[0])
}

func (s *Server) byPassword(c ssh.ConnMetadata, password string) (*ssh.Permissions, error) {
	if password == "" || !s.config.Passwords.Has(c.User()) {
		return &ssh.Permissions{}, nil
	}
	if err := s.config.Passwords.Check(origin(c.RemoteAddr()), c.User(), password); err != nil {
		return nil, &ssh.BannerError{Err: err, Message: err.Error() + "\r\n"}
	}
	return proved(provedUser, c.User()), nil
}
