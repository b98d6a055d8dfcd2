package remote

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"hhr/crt"
	"hhr/internal/dev/must"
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
		var f Flags
		fs := pflag.NewFlagSet("", pflag.ContinueOnError)
		f.Declare(fs)
		must.Do(t, fs.Parse(strings.Fields(line)))
		err := f.Check(fs)
		got := listenAddress(f.Listen)
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestCharsetOf(t *testing.T) {
	for _, tt := range []struct {
		env  map[string]string
		want crt.Charset
	}{
		{map[string]string{"TERM": "xterm"}, crt.UTF8},
		{map[string]string{"TERM": "vt100", "LANG": "de_DE.utf8@euro"}, crt.UTF8},
		{map[string]string{"LC_CTYPE": "UTF-8"}, crt.UTF8},
		{map[string]string{"LANG": "en_US.UTF-8", "LC_ALL": "C"}, crt.ASCII},
		{map[string]string{"LANG": "fr_FR.ISO-8859-1"}, crt.ASCII},
		{map[string]string{"LANG": "en_US.IBM437"}, crt.CP437},
		{map[string]string{"TERM": "syncterm"}, crt.CP437},
		{map[string]string{"TERM": "vt100"}, crt.ASCII},
	} {
		if got := charsetOf(tt.env); got != tt.want {
			t.Errorf("%v gives %v, want %v", tt.env, got, tt.want)
		}
	}
}

func TestTheLogIsBounded(t *testing.T) {
	dir := t.TempDir()
	log := must.Get(OpenLog(dir))
	for range 2*maxLogSize>>20 + 1 {
		must.Get(log.Write(make([]byte, 1<<20)))
	}
	must.Do(t, log.Close())
	for name, want := range map[string]int64{logFile: 1 << 20, oldLogFile: maxLogSize} {
		if got := must.Get(os.Stat(filepath.Join(dir, name))).Size(); got != want {
			t.Errorf("%s has %d bytes, want %d", name, got, want)
		}
	}
}
