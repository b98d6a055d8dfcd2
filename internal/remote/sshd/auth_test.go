package sshd

import (
	"crypto/ed25519"
	"errors"
	"maps"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"hhr/internal/dev/must"
)

func newPublicKey() ssh.PublicKey {
	public, _, err := ed25519.GenerateKey(nil)
	return must.Get(ssh.NewPublicKey(must.Get(public, err)))
}

// someUsers are one with a key, and amy, in any case, with a password.
type someUsers struct {
	onePassword
	key ssh.PublicKey
}

func (u someUsers) KnowsKey(key string) bool   { return key == keyID(u.key) }
func (someUsers) HasPassword(user string) bool { return strings.EqualFold(user, "amy") }

// A peer is a client, as a login's callbacks see it.
type peer struct {
	ssh.ServerPreAuthConn
	user, software string
	banners        []string
}

func (p *peer) User() string          { return p.user }
func (p *peer) ClientVersion() []byte { return []byte("SSH-2.0-" + p.software) }
func (p *peer) SendAuthBanner(text string) error {
	p.banners = append(p.banners, text)
	return nil
}

func newLogin(user, software string) (*login, *peer) {
	p := &peer{user: user, software: software}
	return &login{users: someUsers{key: newPublicKey()}, conn: p}, p
}

// prove offers a key, and signs with it if that is taken.
func prove(l *login, p *peer, key ssh.PublicKey) (*ssh.Permissions, error) {
	if _, err := l.offered(p, key); err != nil {
		return nil, err
	}
	return l.signed(p, key, nil, "")
}

func isPartial(err error) bool { return errors.As(err, new(*ssh.PartialSuccessError)) }

func TestAKeyThatWasOnlyOfferedCountsForNothing(t *testing.T) {
	l, p := newLogin("x", "OpenSSH_9.2")
	must.Get(l.offered(p, l.users.(someUsers).key))
	must.Get(l.offered(p, newPublicKey()))
	if key := must.Get(l.byQuestion(p, nil)).Extensions[provedKey]; key != "" {
		t.Errorf("a client that signed nothing has the key %s", key)
	}

	signed := newPublicKey()
	if _, err := prove(l, p, signed); !isPartial(err) {
		t.Fatalf("an unknown key got %v", err)
	}
	must.Get(l.offered(p, l.users.(someUsers).key))
	if key := must.Get(l.byQuestion(p, nil)).Extensions[provedKey]; key != keyID(signed) {
		t.Errorf("the client has the key %s, and signed with %s", key, keyID(signed))
	}
}

func TestOnlyClientsThatCanGoOnAreAskedTo(t *testing.T) {
	for _, tt := range []struct {
		user, software string
		want           bool
	}{
		{"jo", "OpenSSH_for_Windows_8.1", true},
		{"jo", "PuTTY_Release_0.78", false},
		{"JO", "PuTTY_Release_0.78", true},
		{"jo", "dropbear_2022.83", false},
		{"JO", "dropbear_2022.83", true},
		{"", "dropbear_2022.83", false},
		{"JO", "Go", false},
		{"JO", "cryptlib", false},
	} {
		l, p := newLogin(tt.user, tt.software)
		if _, err := prove(l, p, newPublicKey()); isPartial(err) != tt.want || !tt.want && err != nil {
			t.Errorf("%s as %q got %v", tt.software, tt.user, err)
		}
	}
}

func TestOneWhoTypedAPassphraseIsToldNotToAgain(t *testing.T) {
	for pause, want := range map[time.Duration]int{0: 0, typingTime: 1} {
		synctest.Test(t, func(t *testing.T) {
			l, p := newLogin("jo", "OpenSSH_9.2")
			key := newPublicKey()
			must.Get(l.offered(p, key))
			time.Sleep(pause)
			if _, err := l.signed(p, key, nil, ""); !isPartial(err) {
				t.Fatalf("an unknown key got %v", err)
			}
			must.Get(l.offered(p, key))
			got := must.Get(l.byQuestion(p, nil)).Extensions
			if len(p.banners) != want || !maps.Equal(got, map[string]string{provedKey: keyID(key), claimedUser: "jo"}) {
				t.Errorf("after %v the client was told %q, and came in with %v", pause, p.banners, got)
			}
		})
	}
}

func TestTheSearchEndsBeforeTheLibrarysLimit(t *testing.T) {
	l, p := newLogin("jo", "OpenSSH_9.2")
	for range maxOffers {
		if _, err := prove(l, p, newPublicKey()); err == nil {
			t.Fatal("the search ended early")
		}
	}
	key := newPublicKey()
	if got := must.Get(prove(l, p, key)).Extensions[provedKey]; got != keyID(key) {
		t.Errorf("the client has the key %q", got)
	}
}

func TestWrongPasswordsOnOneConnectionAreLimited(t *testing.T) {
	l, p := newLogin("amy", "Go")
	for range maxWrongPasswords {
		_, err := l.byPassword(p, []byte("guess"))
		wantError(t, err, "wrong")
	}
	_, err := l.byPassword(p, []byte("sesame"))
	wantError(t, err, "6 wrong passwords on one connection")
}
