package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/app/races"
	"hhr/internal/app/track"
	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

var programs = map[string]func() *cli.Program{"races": races.Program, "track": track.Program}

// TestMain acts as RACES or TRACK when it is run under that name, as the completion scripts do.
func TestMain(m *testing.M) {
	if program, ok := programs[strings.ToLower(filepath.Base(os.Args[0]))]; ok {
		os.Exit(program().Main())
	}
	m.Run()
}

// tabs are lines with one way to go on, in a folder that holds SLIPS.CSV and SPRING/.
var tabs = []struct{ typed, want string }{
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
	{"track print test --to SL", "SLIPS.CSV"},
	{"TRACK check --dir S", "SPRING"},
	{"track export le", "ledger"},
	{"track --dir=x print test --format=p", "--format=pdf"},
}

func need(t *testing.T, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil || runtime.GOOS != "linux" {
		t.Skipf("this needs %s, on Linux", tool)
	}
}

// install puts the programs on the PATH, and moves to a folder with
// the files of tabs, and each program's script for the shell as _NAME.
func install(t *testing.T, shell string) {
	t.Helper()
	need(t, shell)
	bin := t.TempDir()
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("HOME", t.TempDir())
	t.Chdir(t.TempDir())
	must.Do(t, os.WriteFile("SLIPS.CSV", nil, 0o644))
	must.Do(t, os.Mkdir("SPRING", 0o755))
	for name, program := range programs {
		script := must.Get(completions(program().Root))[shell]
		must.Do(t, os.WriteFile("_"+name, []byte(script), 0o644))
		for _, link := range []string{name, strings.ToUpper(name)} {
			must.Do(t, os.Symlink(must.Get(os.Executable()), filepath.Join(bin, link)))
		}
	}
}

func TestBashCompletes(t *testing.T) {
	const library = "/usr/share/bash-completion/bash_completion"
	if _, err := os.Stat(library); err != nil {
		t.Skip("this needs bash-completion")
	}
	install(t, "bash")
	pressTabs(t, exec.Command("bash", "--norc"), ". "+library+"; . ./_races; . ./_track")
}

func TestZshCompletes(t *testing.T) {
	install(t, "zsh")
	pressTabs(t, exec.Command("zsh", "-f"), "bindkey -e; fpath+=($PWD); autoload compinit; compinit -u -D")
}

func pressTabs(t *testing.T, shell *exec.Cmd, load string) {
	t.Helper()
	shell.Env = []string{"HISTFILE=", "INPUTRC=" + os.DevNull}
	term := ptytest.StartSize(t, shell, 200, 50)
	term.Send(load + "; echo $((6*7)) loaded\r")
	term.WaitFor("42 loaded")
	for _, c := range tabs {
		term.Send(c.typed + "\t")
		term.WaitFor(c.typed[:strings.LastIndexByte(c.typed, ' ')+1] + c.want)
		term.Send("\x15") // erases the line
	}
}

func TestFishCompletes(t *testing.T) {
	install(t, "fish")
	complete := func(typed string) string {
		const script = "source _races; source _track; complete -C $argv[1]"
		return string(must.Get(exec.Command("fish", "--no-config", "-c", script, typed).CombinedOutput()))
	}
	for _, c := range tabs {
		out := complete(c.typed)
		if got, _, _ := strings.Cut(out, "\t"); strings.TrimRight(got, "/\n") != c.want {
			t.Errorf("%q gives %q, want %q", c.typed, out, c.want)
		}
	}
	for _, typed := range []string{"races SL", "track check SL", "track simulate --meets SL", "races --dir SL"} {
		if out := complete(typed); out != "" {
			t.Errorf("%q gives %q, where no file is wanted", typed, out)
		}
	}
	if out := complete("races --pac"); !strings.Contains(out, "take SECONDS over") {
		t.Errorf("--pace is described as %q", out)
	}
}

func TestManualPagesShowEveryCommandAndFlag(t *testing.T) {
	need(t, "groff")
	for name, program := range programs {
		var warnings strings.Builder
		cmd := exec.Command("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=500n")
		cmd.Stdin = strings.NewReader(must.Get(manualPage(program(), time.Unix(0, 0))))
		cmd.Stderr = &warnings
		out, err := cmd.Output()
		if err != nil || warnings.Len() > 0 {
			t.Fatalf("%s: %v\n%s", name, err, &warnings)
		}
		want := []string{strings.ToUpper(name) + "(6)", "-n, --mono use no", "--dir=FOLDER", "HHR_DIR", "EXIT STATUS"}
		for _, c := range program().Commands() {
			want = append(want, c.UseLine(), c.Short, strings.Join(strings.Fields(c.Long), " "))
			c.Flags().VisitAll(func(f *pflag.Flag) {
				_, help := pflag.UnquoteUsage(f)
				want = append(want, "--"+f.Name, help)
				want = append(want, cli.Offered(c, f.Name)...)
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
