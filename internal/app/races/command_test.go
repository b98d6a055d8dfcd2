package races

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"hhr/internal/dev/must"
)

func TestShellWord(t *testing.T) {
	for _, tt := range []struct{ goos, word, want string }{
		{"linux", "/home/zoë/hhr-1", "/home/zoë/hhr-1"},
		{"linux", "my track", "'my track'"},
		{"linux", "~Bo's $1", `'~Bo'\''s $1'`},
		{"linux", "[::1]:22", "'[::1]:22'"},
		{"linux", "a\x1b[2J'\xff", `$'a\x1b[2J\'\xff'`},
		{"windows", `C:\HHR`, `C:\HHR`},
		{"windows", `C:\My Games`, `"C:\My Games"`},
	} {
		if got := shellWord(tt.goos, tt.word); got != tt.want {
			t.Errorf("%q on %s is %s, not %s", tt.word, tt.goos, got, tt.want)
		}
	}
}

func TestProgramName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the paths are those of Unix")
	}
	clone := t.TempDir()
	must.Do(t, os.MkdirAll(filepath.Join(clone, "cmd", "races"), 0o700))
	t.Chdir(clone)
	onPath := must.Get(exec.LookPath("sh"))
	const built = "/tmp/go-build123/b001/exe/races"
	for started, want := range map[string]string{
		"races":           "races",
		"./RACES":         "./RACES",
		"/my games/races": "'/my games/races'",
		onPath:            "sh",
		built:             "go run ./cmd/races",

		"/cache/00/" + strings.Repeat("0f", 32) + "-d/races": "go run ./cmd/races",
	} {
		if got := programName(started); got != want {
			t.Errorf("%s is named %s, not %s", started, got, want)
		}
	}
	t.Chdir("cmd")
	if got := programName(built); got != "go run hhr/cmd/races" {
		t.Errorf("below the top of the clone it is named %s", got)
	}
}
