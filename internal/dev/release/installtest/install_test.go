package installtest

import (
	"encoding/csv"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hhr/internal/cli"
	"hhr/internal/dev/ptytest"
)

var (
	commit = flag.String("commit", "", "the commit that the installed programs were built from")
	races  = flag.String("races", "races", "what RACES is called")
	track  = flag.String("track", "track", "what TRACK is called")
)

// newcomer is an ordinary user with an empty home, who has never played.
func newcomer(t *testing.T) (home string) {
	t.Helper()
	if *commit == "" {
		t.Skip("no -commit was given")
	}
	if os.Geteuid() == 0 {
		t.Fatal("this is to be run by an ordinary user")
	}
	home = t.TempDir()
	t.Chdir(home)
	t.Setenv("HOME", home)
	t.Setenv("HHR_DIR", "")
	t.Setenv("XDG_DATA_HOME", "")
	return home
}

func output(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func TestVersionNamesTheCommit(t *testing.T) {
	newcomer(t)
	want := cli.Release + " (commit " + (*commit)[:12]
	for _, program := range []string{*races, *track} {
		if got := output(t, program, "--version"); !strings.Contains(got, want) {
			t.Errorf("%s --version says %q, want %q", program, got, want)
		}
	}
}

func TestPlayARaceAndPrintTheRegister(t *testing.T) {
	home := newcomer(t)
	term := ptytest.Start(t, exec.Command(*races, "--pace", "0", "--seed", "1"))
	for _, step := range []struct{ shown, keys string }{
		{"TRACK MENU", "n"},
		{"RANDOM FIELD", ptytest.Enter},
		{"be the Jockey", "n"},
		{"PARI-MUTUAL MENU", ptytest.Enter},
		{"Amount:", "W 2 1" + ptytest.Enter},
		{"$2 Win", "r"},
	} {
		term.WaitFor(step.shown)
		term.Send(step.keys)
	}
	term.WaitFor("O F F I C I A L")
	term.Send(ptytest.CtrlC)
	if code := term.Wait(); code != 0 {
		t.Fatalf("%s exited with %d:\n%s", *races, code, term.Text())
	}
	if _, err := os.Stat(filepath.Join(home, ".local", "share", "hhr", "M0001R01.RCE")); err != nil {
		t.Errorf("the race has no chart: %v", err)
	}
	output(t, *track, "check")

	register := output(t, *track, "print", "register", "--to", "-")
	horses, err := csv.NewReader(strings.NewReader(output(t, *track, "export", "horses"))).ReadAll()
	if err != nil || len(horses) < 800 {
		t.Fatalf("there are %d horses (error: %v)", len(horses), err)
	}
	for _, row := range horses[1:] {
		if name := row[1]; !strings.Contains(register, name) {
			t.Errorf("the printed Register lacks %s", name)
		}
	}
	output(t, *track, "print", "register", "--to", "REGISTER.PDF")
	if pdf, err := os.ReadFile("REGISTER.PDF"); !strings.HasPrefix(string(pdf), "%PDF-") {
		t.Errorf("REGISTER.PDF is no PDF (error: %v)", err)
	}
}

func TestAnUnattendedTrackStartsAndStops(t *testing.T) {
	term := ptytest.Start(t, exec.Command(*races, "--dir", newcomer(t), "--unattended", "--listen", "127.0.0.1:0"))
	term.WaitFor("Host key:")
	term.Signal(syscall.SIGTERM)
	if code := term.Wait(); code != 0 {
		t.Errorf("%s exited with %d:\n%s", *races, code, term.Text())
	}
}
