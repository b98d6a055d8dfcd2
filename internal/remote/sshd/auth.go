package sshd

import (
	"bytes"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// What a login has shown travels in its Permissions, which the library hands
// back only for the method that succeeded.
const (
	provedKey   = "key"
	provedUser  = "user"
	claimedUser = "claimed"
)

const (
	maxOffers         = 100 // keys to look through, within the library's limit of 128 requests
	maxWrongPasswords = 6   // on one connection

	// typingTime is how long a signature takes if a person has had a hand in it.
	typingTime = time.Second
)

var errUnknownKey = errors.New("the key is not known")

// A login is one client's authentication.
//
// A client offers its keys one at a time, and does not say which is the last.
// To refuse an unknown key would lose a newcomer who has no other, and to take it
// would lose a known key behind it. So the first is signed, and answered with a
// partial success. The client then offers the rest. If none is known, it comes
// in with the first, when it offers that again or moves on to another method.
type login struct {
	users Users
	from  netip.Prefix
	conn  ssh.ServerPreAuthConn // nil until the key exchange is over

	offers    int
	offeredAt time.Time
	proved    ssh.PublicKey // an unknown key that the client has signed with
	typed     bool          // that signature seems to have needed a passphrase
	wrong     int           // passwords
}

func (l *login) configure(config *ssh.ServerConfig) {
	config.MaxAuthTries = -1 // it counts refused keys, of which an agent may have many
	config.PreAuthConnCallback = func(conn ssh.ServerPreAuthConn) { l.conn = conn }
	config.PublicKeyCallback = l.offered
	config.VerifiedPublicKeyCallback = l.signed
	config.KeyboardInteractiveCallback = l.byQuestion
	config.PasswordCallback = l.byPassword
}

// offered decides whether the client should sign with a key. An offer proves nothing.
func (l *login) offered(c ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	l.offers++
	l.offeredAt = time.Now()
	switch {
	case l.settlesFor(key):
		return nil, nil
	case l.proved == nil && goesOn(c):
		return nil, nil
	case l.proved != nil && !bytes.Equal(key.Marshal(), l.proved.Marshal()):
		return nil, errUnknownKey
	case l.wantsPassword(c):
		const text = "Your key is not known here. To come in without %[1]s's password, leave out %[1]s@.\r\n"
		return nil, &ssh.BannerError{Err: errUnknownKey, Message: fmt.Sprintf(text, c.User())}
	case l.typed:
		// To refuse the key would save the asking, but lose a client that has no other method.
		const text = "Your key is new here. If its passphrase is asked for again, just press Enter.\r\n"
		return nil, l.conn.SendAuthBanner(text)
	}
	return nil, nil
}

// signed is called once the client has proved that it holds a key.
func (l *login) signed(c ssh.ConnMetadata, key ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
	if l.settlesFor(key) {
		return permit(provedKey, keyID(key)), nil
	}
	first := l.proved == nil
	l.proved = key
	if !first || !goesOn(c) {
		return l.stranger(c), nil
	}
	l.typed = time.Since(l.offeredAt) >= typingTime
	return nil, &ssh.PartialSuccessError{Next: ssh.ServerAuthCallbacks{
		PublicKeyCallback:           l.offered,
		KeyboardInteractiveCallback: l.byQuestion,
		PasswordCallback:            l.byPassword,
	}}
}

// settlesFor reports whether a key ends the search for a better one.
func (l *login) settlesFor(key ssh.PublicKey) bool {
	return l.offers > maxOffers || l.users.KnowsKey(keyID(key))
}

// wantsPassword reports whether a client with no known key is to be asked for a password. One that has a
// key may be a script, which cannot answer, under a local user's name that only happens to be known here.
func (l *login) wantsPassword(c ssh.ConnMetadata) bool {
	return inCapitals(c.User()) && l.users.HasPassword(c.User())
}

// byQuestion asks for a password only if there is one to ask for.
func (l *login) byQuestion(c ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	if !l.users.HasPassword(c.User()) || l.proved != nil && !l.wantsPassword(c) {
		return l.stranger(c), nil
	}
	answers, err := ask("", "", []string{"Password (or just Enter, if you are new here): "}, []bool{false})
	if err != nil {
		return nil, err
	}
	if len(answers) != 1 {
		return nil, errors.New("one question needs one answer")
	}
	return l.byPassword(c, []byte(answers[0]))
}

func (l *login) byPassword(c ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
	if len(password) == 0 || !l.users.HasPassword(c.User()) {
		return l.stranger(c), nil
	}
	if l.wrong >= maxWrongPasswords {
		return nil, shown(fmt.Errorf("the limit is %d wrong passwords on one connection", maxWrongPasswords))
	}
	if err := l.users.CheckPassword(l.from, c.User(), string(password)); err != nil {
		l.wrong++
		return nil, shown(err)
	}
	return l.withKey(permit(provedUser, c.User())), nil
}

// stranger lets in a client that is not known.
func (l *login) stranger(c ssh.ConnMetadata) *ssh.Permissions {
	if l.proved == nil || inCapitals(c.User()) { // so it has had its chance to give a password
		return l.withKey(permit(claimedUser, ""))
	}
	return l.withKey(permit(claimedUser, c.User()))
}

func (l *login) withKey(p *ssh.Permissions) *ssh.Permissions {
	if l.proved != nil {
		p.Extensions[provedKey] = keyID(l.proved)
	}
	return p
}

// Claimed returns the name before the @, if an unknown key kept the client from
// being asked for a password. It proves nothing.
func (s *Session) Claimed() string { return s.conn.ssh.Permissions.Extensions[claimedUser] }

func permit(what, value string) *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{what: value}}
}

func shown(err error) error { return &ssh.BannerError{Err: err, Message: err.Error() + "\r\n"} }

func keyID(key ssh.PublicKey) string {
	// A certificate is reissued often; the key in it is the lasting thing.
	if cert, ok := key.(*ssh.Certificate); ok {
		key = cert.Key
	}
	return ssh.FingerprintSHA256(key)
}

// goesOn reports whether a client will try its other keys after a partial success, and still get in if none is known.
// Libraries stop there, or start again from their first key.
func goesOn(c ssh.ConnMetadata) bool {
	version := string(c.ClientVersion())
	switch {
	case isSoftware(version, "OpenSSH"): // which comes round to the first key again
		return true
	case isSoftware(version, "PuTTY"), isSoftware(version, "dropbear"):
		// These need keyboard-interactive to finish, and a script may have turned that off.
		return inCapitals(c.User())
	}
	return false
}

func isSoftware(version, name string) bool { return strings.HasPrefix(version, "SSH-2.0-"+name) }

// inCapitals tells a name that was typed for this server from the local user's, which a client sends by default.
func inCapitals(name string) bool {
	return name == strings.ToUpper(name) && name != strings.ToLower(name)
}
