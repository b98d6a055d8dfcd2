package logins

import (
	"crypto/ed25519"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/disk"

	"golang.org/x/crypto/ssh"
)

var quiet = slog.New(slog.DiscardHandler)

func open(t testing.TB, path string) *Store {
	t.Helper()
	return must.Get(Open(disk.At(filepath.Dir(path)), nil, quiet))
}

func TestPreferencesAreOptionalWordsOfAPlayersLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "LOGINS")
	must.Do(t, os.WriteFile(path, []byte("HHR LOGINS 1\r\nGATE open PONY-1\r\nPLAYER 1 key=one muted\r\n"), 0o600))
	s := open(t, path)
	if got := s.Account("1").Preferences; got != (Preferences{}) {
		t.Errorf("a line without any gives %+v", got)
	}
	must.Do(t, s.Prefer("1", Preferences{Picture: "full", Silent: "true"}))
	must.Do(t, s.Prefer("1", Preferences{Sound: "decps", Silent: "false", Baud: "2400"}))
	a := open(t, path).Account("1")
	if a.Preferences != (Preferences{"full", "decps", "false", "2400"}) || !a.Muted || len(a.Keys) != 1 {
		t.Errorf("the account reads back as %+v", a)
	}
}

func TestEverythingSurvivesACrash(t *testing.T) {
	path := filepath.Join(t.TempDir(), "LOGINS")
	home := netip.MustParsePrefix("192.0.2.7/32")
	b := open(t, path)
	must.Do(t, b.AddKey("1", "one"))
	must.Do(t, b.AddKey("1", "moved"))
	must.Do(t, b.AddKey("2", "moved"))
	must.Do(t, b.SetPassword("2", "correct horse"))
	must.Do(t, b.Mute("1", true))
	must.Do(t, b.Ban("3", home))
	must.Do(t, b.CloseGate(true))
	text, err := os.ReadFile(path)
	must.Do(t, err)
	if strings.Contains(string(text), "correct horse") {
		t.Error("the password is in the file")
	}

	path = filepath.Join(t.TempDir(), "LOGINS")
	must.Do(t, os.WriteFile(path, append(text, "PLAYER 1 key=cut-o"...), 0o644))
	again := open(t, path)
	id, _ := again.ByKey("moved")
	if id != "2" || fmt.Sprint(again.Account("1").Keys) != "[one]" || !again.Account("1").Muted {
		t.Errorf("the accounts read back as %+v", again.accounts)
	}
	if !again.IsPassword("2", "correct horse") || again.IsPassword("2", "correct mule") || again.IsPassword("1", "") {
		t.Error("the password does not tell right from wrong")
	}
	if again.Gate() != b.Gate() || !again.Gate().Closed || !again.Barred(home) || fmt.Sprint(again.Banned()) != "[3]" {
		t.Error("the gate or the ban was lost")
	}
	must.Do(t, again.Pardon("3"))
	if again.Barred(home) || again.Account("3").Banned {
		t.Error("the ban outlived its pardon")
	}
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is not private: %v, %v", info, err)
	}
}

func TestDamageIsNamedAndLeft(t *testing.T) {
	for text, want := range map[string]string{
		"HHR LOGINS 2\r\n":                    "line 1: it is in format 2, from a newer version",
		"HHR LOGONS 1\r\n":                    "line 1: the file should begin with HHR LOGINS 1",
		"HHR LOGINS 1\r\n\r\nPLAYER\r\n":      "line 3: expected a GATE",
		"HHR LOGINS 1\nPLAYER 1 hsh=pony\r\n": "line 2: word 3",
	} {
		path := filepath.Join(t.TempDir(), "LOGINS")
		must.Do(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := Open(disk.At(filepath.Dir(path)), nil, quiet)
		after := must.Get(os.ReadFile(path))
		if err == nil || !strings.Contains(err.Error(), path+": "+want) || string(after) != text {
			t.Errorf("%q gave %v and became %q", text, err, after)
		}
	}
}

func TestKeyLimits(t *testing.T) {
	b := open(t, filepath.Join(t.TempDir(), "LOGINS"))
	must.Do(t, b.AddKey("1", "k0"))
	if b.DropKey("1", "k0") == nil || b.DropKey("2", "k0") == nil {
		t.Error("dropped a last key, or another's")
	}
	for i := range MaxKeys {
		must.Do(t, b.AddKey("1", fmt.Sprint("k", i)))
	}
	must.Do(t, b.AddKey("1", "more"))
	must.Do(t, b.DropKey("1", "k1"))
	for key, want := range map[string]bool{"k0": false, "k1": false, "k2": true, "more": true} {
		if _, ok := b.ByKey(key); ok != want {
			t.Errorf("%s works: %v", key, ok)
		}
	}
}

func TestNewPasswords(t *testing.T) {
	for password, ok := range map[string]bool{
		"seven77":               false,
		"éééééééé":              true,
		"??????12":              false,
		"why not, eh?":          true,
		strings.Repeat("x", 65): false,
	} {
		if err := CheckNewPassword(password); (err == nil) != ok {
			t.Errorf("%q gave %v", password, err)
		}
	}
}

func TestCodesWorkOnceAndBriefly(t *testing.T) {
	b, now := newStore(), time.Unix(0, 0)
	replaced, good, stale := b.NewCode("1", now), b.NewCode("1", now), b.NewCode("2", now)
	if id, ok := b.UseCode(strings.ToLower(strings.ReplaceAll(good, "-", " ")), now); !ok || id != "1" {
		t.Errorf("a good code gave %s, %v", id, ok)
	}
	for _, code := range []string{good, replaced, stale, ""} {
		if _, ok := b.UseCode(code, now.Add(CodeLife+time.Second)); ok {
			t.Errorf("%q worked", code)
		}
	}
}

func TestKeyFilesAsPeopleSaveThem(t *testing.T) {
	key, err := ssh.NewPublicKey(make(ed25519.PublicKey, ed25519.PublicKeySize))
	must.Do(t, err)
	read := func(text string) (map[string]bool, error) {
		path := filepath.Join(t.TempDir(), "MARSHALL.KEY")
		must.Do(t, os.WriteFile(path, []byte(text), 0o600))
		return ReadKeys(path)
	}
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	for _, text := range []string{
		line, "\ufeff" + line + " Zoë\r\n", "# ours\r\r  " + line + "\r", line + "\r\n\x1a",
		"\xff\xfe" + strings.Join(strings.Split(line, ""), "\x00") + "\x00",
	} {
		if keys, err := read(text); err != nil || len(keys) != 1 || !keys[ssh.FingerprintSHA256(key)] {
			t.Errorf("%q gave %v, %v", text, keys, err)
		}
	}
	for _, text := range []string{"\n" + line[:30], "\nfrom=\"192.0.2.1\" " + line} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "MARSHALL.KEY: line 2 ") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("GATE open PONY-1\nPLAYER 1 key=a key=b hash=h muted banned=192.0.2.1/32\nPLAYER 2 key=a\n")
	f.Fuzz(func(t *testing.T, body string) {
		_, _ = parseKeys(body)
		b, err := parse([]byte("HHR LOGINS 1\nGATE open A\n" + body))
		if err != nil {
			return
		}
		again, err := parse(b.encode())
		if err != nil || string(again.encode()) != string(b.encode()) {
			t.Fatalf("%q does not read back: %v", b.encode(), err)
		}
	})
}
