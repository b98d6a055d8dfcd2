package remote

import (
	"bytes"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/remote/sshd"
)

func (r *rig) hostKey() ssh.PublicKey {
	return must.Get(sshd.HostKey(filepath.Join(r.config.Dir, sshd.HostKeyFile))).PublicKey()
}

// shownTo returns the host key that a client is shown.
func (r *rig) shownTo(config ssh.ClientConfig) (shown ssh.PublicKey) {
	config.Auth = []ssh.AuthMethod{ssh.Password("")}
	config.HostKeyCallback = func(_ string, _ net.Addr, key ssh.PublicKey) error {
		shown = key
		return nil
	}
	must.Do(r.t, must.Get(ssh.Dial("tcp", r.addr, &config)).Close())
	return shown
}

func TestOlderClientsGetOlderKeysAndNobodyElseDoes(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	folder, marshall := disk.At(r.config.Dir), r.marshallKey()
	first := must.Get(os.ReadFile(folder.Path(sshd.HostKeyFile)))
	marshall.want(0, "gate word", "gate")
	if folder.Has(sshd.RSAKeyFile) {
		t.Error("an RSA key was made that nobody needed")
	}

	for _, config := range []ssh.ClientConfig{
		{HostKeyAlgorithms: []string{ssh.KeyAlgoECDSA256}},
		{HostKeyAlgorithms: []string{ssh.KeyAlgoRSA}},
		{ClientVersion: "SSH-2.0-cryptlib", HostKeyAlgorithms: []string{ssh.KeyAlgoRSASHA256}, Config: ssh.Config{
			KeyExchanges: []string{ssh.KeyExchangeDHGEXSHA256},
			Ciphers:      []string{ssh.CipherAES128CTR}, MACs: []string{ssh.HMACSHA256},
		}},
	} {
		key := r.shownTo(config)
		fingerprint := ssh.FingerprintSHA256(key)
		marshall.want(0, fingerprint+"\nMD5:"+ssh.FingerprintLegacyMD5(key), "hostkeys")
		if !strings.Contains(r.log.String(), fingerprint) {
			t.Errorf("the log lacks the %s key:\n%s", key.Type(), r.log.String())
		}
	}
	prefersECDSA := ssh.ClientConfig{HostKeyAlgorithms: []string{ssh.KeyAlgoECDSA256, ssh.KeyAlgoED25519}}
	if got := ssh.FingerprintSHA256(r.shownTo(prefersECDSA)); got != r.Gatehouse.Fingerprint {
		t.Errorf("a client that has Ed25519 was shown %s", got)
	}
	if !bytes.Equal(first, must.Get(os.ReadFile(folder.Path(sshd.HostKeyFile)))) {
		t.Error("the first key's file has changed")
	}
	mode := must.Get(os.Stat(folder.Path(sshd.RSAKeyFile))).Mode()
	if runtime.GOOS != "windows" && mode != 0o600 {
		t.Errorf("the RSA key's mode is %v", mode)
	}

	again := must.Get(openHostKeys(Config{Dir: r.config.Dir, Log: slog.New(slog.DiscardHandler)}, nil))
	term := marshall.screen()
	term.WaitFor("THE MARSHALL'S KEY")
	term.Send("gh")
	for _, line := range must.Get(again.fingerprints()) {
		term.WaitFor(line)
	}

	marshall.with("-o", "Ciphers=aes128-cbc").want(255, "no matching cipher", "gate")
	r.close()
	if log := r.log.String(); !strings.Contains(log, `in common for client to server cipher" theirs=aes128-cbc`) {
		t.Errorf("the log is\n%s", log)
	}
}
