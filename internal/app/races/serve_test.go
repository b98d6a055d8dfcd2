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
