package usage_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/app/races"
	"hhr/internal/app/track"
	"hhr/internal/cli"
	"hhr/internal/dev/ptytest"
	"hhr/internal/dev/release/usage"
)

var programs = map[string]*cli.Program{"races": races.Program(), "track": track.Program()}

// completions are lines with one way to go on, in a folder that holds SLIPS.CSV and SPRING/.
var completions = []struct{ typed, want string }{
	{"races --una", "--unattended"},
	{"RACES --game cr", "cribbage"},
	{"races --replay SL", "SLIPS.CSV"},
	{"races --dir S", "SPRING"},
	{"track pri", "print"},
	{"TRACK --dir x --mono exp", "export"},
	{"track print reg", "register"},
	{"track print register --format e", "epson"},
	{"track check --re", "--repair"},
	{"track settle --runners 8 SL", "SLIPS.CSV"},
}

func need(t *testing.T, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil || runtime.GOOS != "linux" {
		t.Skipf("this needs %s, on Linux", tool)
	}
}

// workIn moves to a folder with the files of completions, and each program's script as _NAME.
func workIn(t *testing.T, script func(*cli.Program) string) {
	t.Helper()
	t.Chdir(t.TempDir())
	files := map[string]string{"SLIPS.CSV": "", "SPRING/REGISTER": ""}
	for name, p := range programs {
		files["_"+name] = script(p)
	}
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTabCompletesInRealShells(t *testing.T) {
	for _, shell := range []struct {
		command []string
		script  func(*cli.Program) string
		load    string
	}{
		{[]string{"bash", "--norc"}, usage.Bash, ". ./_races; . ./_track"},
		{[]string{"zsh", "-f"}, usage.Zsh, "bindkey -e; fpath+=($PWD); autoload compinit; compinit -u -D"},
	} {
		t.Run(shell.command[0], func(t *testing.T) {
			need(t, shell.command[0])
			workIn(t, shell.script)
			cmd := exec.Command(shell.command[0], shell.command[1:]...)
			cmd.Env = []string{"HISTFILE=", "INPUTRC=" + os.DevNull}
			term := ptytest.StartSize(t, cmd, 200, 50)
			term.Send(shell.load + "; echo $((6*7)) loaded\r")
			term.WaitFor("42 loaded")
			for _, c := range append(completions, struct{ typed, want string }{"track --dir=x print test --format=p", "--format=pdf"}) {
				term.Send(c.typed + "\t")
				term.WaitFor(c.typed[:strings.LastIndexByte(c.typed, ' ')+1] + c.want)
				term.Send("\x15") // erases the line
			}
		})
	}
}

func TestFishCompletes(t *testing.T) {
	need(t, "fish")
	workIn(t, usage.Fish)
	t.Setenv("HOME", t.TempDir())
	for _, c := range completions {
		out, err := exec.Command("fish", "--no-config", "-c", "source _races; source _track; complete -C $argv[1]", c.typed).CombinedOutput()
		if got, _, _ := strings.Cut(string(out), "\t"); err != nil || strings.TrimRight(got, "/\n") != c.want {
			t.Errorf("%q gives %q (%v), want %q", c.typed, out, err, c.want)
		}
	}
}

func TestManualPagesShowEveryCommandAndFlag(t *testing.T) {
	need(t, "groff")
	for name, p := range programs {
		var warnings strings.Builder
		cmd := exec.Command("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=500n")
		cmd.Stdin, cmd.Stderr = strings.NewReader(usage.Man(p, time.Unix(0, 0))), &warnings
		out, err := cmd.Output()
		if err != nil || warnings.Len() > 0 {
			t.Fatalf("%s: %v\n%s", name, err, &warnings)
		}
		want := []string{strings.ToUpper(name) + "(6)", "-n, --mono", "--dir FOLDER", p.Synopsis(&p.Root)}
		for _, c := range append(slices.Clone(p.Commands), p.Root) {
			want = append(want, c.Name, c.Summary)
			c.FlagSet().VisitAll(func(f *pflag.Flag) {
				_, help := pflag.UnquoteUsage(f)
				want = append(want, "--"+f.Name, help)
			})
		}
		page := strings.Join(strings.Fields(string(out)), " ")
		for _, text := range want {
			if !strings.Contains(page, text) {
				t.Errorf("the page of %s lacks %q", name, text)
			}
		}
	}
}
