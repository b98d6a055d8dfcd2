package main

import (
	"bytes"
	"image/png"
	"log/slog"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/admin"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/screen/session"
)

// phonesScreen shows the phones screen of a track at a host, and returns it with the gate word.
func phonesScreen(t *testing.T, host string, open bool, look crt.Look) (*crttest.Session, string) {
	log := slog.New(slog.DiscardHandler)
	o := officetest.Open(t, meettest.Thinned(t, 20), office.Options{Mode: game.Mode{Open: open}})
	known := must.Get(logins.Open(disk.At(t.TempDir()), nil, log))
	panel := &admin.Panel{
		Admin: auth.Admin{Service: auth.New(o, presence.NewTracker(o, 0), known, 1, log)},
		Site:  func() (admin.Site, bool) { return admin.Site{URL: url.URL{Scheme: "http", Host: host}}, true },
	}
	return crttest.StartWith(t, look, func(c *crt.Console) error {
		return panel.ShowPhones(&session.Session{C: c, Office: o.Client(game.Marshall)})
	}), known.Gate().Word
}

func TestTheQRCodeDecodesFromAPictureOfTheScreen(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("zbarimg, of zbar-tools, is not installed")
	}
	for _, tt := range []struct {
		host string
		open bool
	}{{"192.168.100.200:1989", false}, {"10.0.0.2:1989", true}, {strings.Repeat("a", 65) + ".example", false}} {
		s, word := phonesScreen(t, tt.host, tt.open, crt.Look{})
		want := "http://" + tt.host + "/"
		if !tt.open {
			want += "g/" + word
		}
		var picture bytes.Buffer
		must.Do(t, png.Encode(&picture, must.Get(paint(s.Screen()))))
		file := filepath.Join(t.TempDir(), "phones.png")
		must.Do(t, os.WriteFile(file, picture.Bytes(), 0o600))
		got, err := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", file).Output()
		if err != nil || string(got) != want+"\n" {
			t.Errorf("it decodes as %q, %v; want %s, from:\n%s", got, err, want, s.Text())
		}
	}
}

func TestPlainASCIIHasNoQRCode(t *testing.T) {
	s, word := phonesScreen(t, "192.168.1.2:1989", false, crt.Look{ASCII: true})
	s.Want("cannot be drawn", "192.168.1.2:1989", word)
}
