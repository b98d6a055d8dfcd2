package races

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"hhr/internal/dev/must"
	"hhr/internal/remote"
)

func TestListenFlag(t *testing.T) {
	for line, want := range map[string]string{
		"--listen 2200":               ":2200",
		"--listen :22":                ":22",
		"--listen localhost":          "localhost:2222",
		"--listen ::1":                "[::1]:2222",
		"--listen [::1]:7":            "[::1]:7",
		"--listen 70000":              "give a port",
		"--listen a:b:c":              "give a port",
		"--open":                      "--open needs an address",
		"--listen=":                   "--listen needs an address",
		"--listen :1 --per-address 0": "from 1 to 12000",
	} {
		var f serving
		fs := pflag.NewFlagSet("", pflag.ContinueOnError)
		f.declare(fs)
		must.Do(t, fs.Parse(strings.Fields(line)))
		err := f.check(fs)
		got := remote.ListenAddress(f.listen)
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestWebFlags(t *testing.T) {
	for line, want := range map[string]string{
		"--web 8080":                            ":8080",
		"--web localhost --open --unattended":   "localhost:1989",
		"--web ::1 --listen 22 --per-address 9": "[::1]:1989",
		"--web 70000":                           "--web 70000: give a port",
		"--web= --listen 22":                    "--web needs an address to listen on, as in --web :1989",

		"--web 1 --web-url HTTPS://Example.org:443/":          ":1 https://example.org",
		"--web 1 --web-url http://tv.local:1989":              ":1 http://tv.local:1989",
		"--web 1 --web-url example.org":                       "give http:// or https://",
		"--web 1 --web-url ftp://example.org":                 "give http:// or https://",
		"--web 1 --web-url https://example.org/races":         "under a path",
		"--web 1 --web-url https://me@example.org":            "only the host",
		"--web 1 --web-url https://example.org:70000":         "at most 65535",
		"--web 1 --web-url https://zoë.example":               "in ASCII",
		"--web 1 --web-url http://" + strings.Repeat("a", 74): "80 characters",
	} {
		var f serving
		fs := pflag.NewFlagSet("", pflag.ContinueOnError)
		f.declare(fs)
		must.Do(t, fs.Parse(strings.Fields(line)))
		err := f.check(fs)
		got := remote.WebAddress(f.web)
		if f.public != nil {
			got += " " + f.public.String()
		}
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %q, %v; want %q", line, got, err, want)
		}
	}
}
