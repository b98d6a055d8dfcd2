package remote

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
)

// behind returns a user whose client first offers some keys that the track does not know.
func (u user) behind(keys int) user {
	for range keys {
		name := rand.Text()
		u.user(name)
		u = u.with("-i", filepath.Join(u.keys, name))
	}
	return u
}

// passwordPlayer makes AMY, who has a password and no key.
func (r *rig) passwordPlayer() {
	r.t.Helper()
	code, out := r.keyless("x").run("join AMY Amy --password-stdin", "correct horse\n")
	if code != 0 {
		r.t.Fatal(out)
	}
}

func TestAKnownKeyIsFoundBehindUnknownOnes(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	marshall, amy := r.marshallKey(), r.player("AMY")
	marshall.behind(1).want(0, "The track is open", "gate")
	amy.behind(20).with("-o", "BatchMode=yes").want(0, "Cash", "balance")
	keys := amy.want(0, "(this one)", "keys")
	if strings.Count(keys, "SHA256") != 1 {
		t.Errorf("she has the keys\n%s", keys)
	}
	marshall.want(0, "", "ban AMY")
	amy.behind(1).want(1, "has banned you", "join AMY2 Amy")
}

func TestANewcomersKeyIsKeptWithNoQuestion(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	r.passwordPlayer()
	for i, option := range []string{"BatchMode=yes", "PreferredAuthentications=publickey", "BatchMode=no"} {
		u := r.user("amy") // the local user's name, which is also a tag
		spare := r.user("spare")
		u.options = append(u.options, "-i", filepath.Join(spare.keys, "spare"), "-o", option)
		out := u.want(0, "", fmt.Sprintf("join NEW%d New", i))
		if !strings.HasPrefix(out, "Welcome") {
			t.Errorf("with %s the newcomer saw\n%s", option, out)
		}
		u.want(0, ssh.FingerprintSHA256(u.key.PublicKey())+" (this one)", "keys")
		spare.want(1, "does not know your key", "balance")
	}

	u := r.user("go")
	must.Get(must.Get(u.dial().NewSession()).Output("join GO Gopher"))
	u.want(0, "Cash", "balance")
}

func TestACertificateCountsAsItsKey(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	marshall, u := r.marshallKey(), r.user("cert")
	cert := &ssh.Certificate{
		Key: u.key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"cy"},
		ValidBefore: ssh.CertTimeInfinity,
	}
	must.Do(t, cert.SignCert(rand.Reader, marshall.key))
	path := filepath.Join(u.keys, "cert")
	must.Do(t, os.WriteFile(path+"-cert.pub", ssh.MarshalAuthorizedKey(cert), 0o600))
	marshall.with("-i", path).want(0, "The track is open", "gate")
	u.with("-o", "PubkeyAcceptedAlgorithms="+ssh.CertAlgoED25519v01).want(0, "Welcome", "join CY Cy")
	u.want(0, ssh.FingerprintSHA256(u.key.PublicKey()), "keys")
}

func TestAnUnknownKeyDoesNotHideAPassword(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	r.passwordPlayer()
	laptop := r.user("AMY")
	for _, u := range []user{laptop.behind(10), laptop.with("-o", "KbdInteractiveAuthentication=no")} {
		term := u.screen("balance")
		term.Until("the prompt", func() bool { return strings.HasSuffix(strings.TrimSpace(term.Text()), ":") })
		term.Send("correct horse\r")
		term.WaitFor("Cash")
	}
	laptop.with("-o", "BatchMode=yes").want(255, "leave out AMY@", "help")

	client := must.Get(ssh.Dial("tcp", r.addr, &ssh.ClientConfig{
		User: "AMY", Auth: []ssh.AuthMethod{ssh.PublicKeys(laptop.key), ssh.Password("correct horse")},
		HostKeyCallback: ssh.FixedHostKey(r.hostKey()),
	}))
	must.Get(must.Get(client.NewSession()).Output("balance"))
	must.Do(t, client.Close())

	term := laptop.screen("join NEW New")
	term.WaitFor("if you are new here")
	term.Send(ptytest.Enter)
	term.WaitFor("Welcome, New")
	laptop.want(0, ssh.FingerprintSHA256(laptop.key.PublicKey()), "keys")
}

func TestATagInSmallLettersIsPointedToThePassword(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	r.passwordPlayer()
	laptop := r.user("amy")
	laptop.want(1, "in capitals: ssh AMY@", "balance")
	term := laptop.screen()
	term.WaitFor("If you are AMY, press S")
	term.Send("s\rcorrect horse\r")
	term.WaitFor("from now on")
}
