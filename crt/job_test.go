//go:build unix

package crt_test

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

// inShell runs a script in a shell with job control, where $0 is the demo.
// "prompt" reports whether the modes are the shell's, and waits for Enter.
func inShell(t *testing.T, script string) *ptytest.Terminal {
	const start = `set -m; was=$(stty -g); modes() { [ "$was" = "$(stty -g)" ] && echo "sane" || echo "raw"; }; ` +
		`prompt() { echo "$1: $(modes)"; read line; }; `
	return ptytest.Start(t, exec.Command("sh", "-c", start+script, demo(t).Path))
}

// processOf waits for the demo's screen, and returns the process id that it shows.
func processOf(t *testing.T, term *ptytest.Terminal) (pid int) {
	t.Helper()
	term.WaitFor("F2 Strip")
	_, rest, _ := strings.Cut(term.Text(), "process ")
	must.Get(fmt.Sscanf(rest, "%d.", &pid))
	return pid
}

// playsOn checks that the demo has its screen and single keys, and leaves the terminal sane.
func playsOn(t *testing.T, term *ptytest.Terminal) {
	t.Helper()
	term.Until("the screen", func() bool { return !term.Restored() && strings.Contains(term.Text(), "F2 Strip") })
	term.Send("b")
	term.WaitFor(": b 0,0")
	term.Send("q")
	term.WaitFor("end: sane")
	if !term.Restored() {
		t.Error("the terminal was not put back")
	}
}

func TestStoppedFromOutside(t *testing.T) {
	term := inShell(t, `"$0"; prompt first; fg; prompt second; fg; prompt end`)
	for _, want := range []string{"first: sane", "second: sane"} {
		must.Do(t, syscall.Kill(processOf(t, term), syscall.SIGTSTP))
		term.WaitFor(want)
		if !term.Restored() {
			t.Error("the shell did not get its screen back")
		}
		term.Send(ptytest.Enter)
	}
	playsOn(t, term)
}

func TestCtrlZStopsAScriptThatRanTheProgram(t *testing.T) {
	term := inShell(t, `sh -c '"$0"; true' "$0"; prompt stopped; fg; prompt end`)
	term.WaitFor("DEMO")
	term.Send(ptytest.CtrlZ)
	term.WaitFor("stopped: sane")
	term.Send(ptytest.Enter)
	playsOn(t, term)
}

// These give no chance to put the terminal back, so the shell sets its own modes.
func TestStoppedWithoutWarning(t *testing.T) {
	for _, sig := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGTTIN} {
		t.Run(sig.String(), func(t *testing.T) {
			term := inShell(t, `"$0"; stty "$was"; printf '\033[2J'; prompt stopped; fg; prompt end`)
			must.Do(t, syscall.Kill(processOf(t, term), sig))
			term.WaitFor("stopped: sane")
			term.Send(ptytest.Enter)
			playsOn(t, term)
		})
	}
}

func TestInTheBackgroundTheTerminalIsTheShells(t *testing.T) {
	for _, sig := range []syscall.Signal{syscall.SIGTSTP, syscall.SIGSTOP} {
		t.Run(sig.String(), func(t *testing.T) {
			term := inShell(t, `"$0"; bg; read line; prompt "typed $line"; fg; prompt end`)
			must.Do(t, syscall.Kill(processOf(t, term), sig))
			term.Until("the shell's screen", term.Restored)
			term.Send("q\n")
			term.WaitFor("typed q")
			term.Send("\n")
			playsOn(t, term)
		})
	}
}

func TestAStoppedJobCanBeTerminated(t *testing.T) {
	term := inShell(t, `"$0"; kill %1; bg; prompt killed`)
	term.WaitFor("DEMO")
	term.Send(ptytest.CtrlZ)
	term.WaitFor("killed: sane")
	term.WaitFor("ended: interrupted")
	if !term.Restored() {
		t.Error("the terminal was not left to the shell")
	}
}

func TestStartedInTheBackground(t *testing.T) {
	// The modes are a line editor's until the job has stopped.
	const script = `stty -icanon -echo; "$0" & until jobs >"$JOBS"; grep -q Stopped "$JOBS"; do :; done; ` +
		`stty "$was"; fg; prompt end`
	t.Setenv("JOBS", t.TempDir()+"/jobs")
	playsOn(t, inShell(t, script))
}

func TestWithNoShellNothingStops(t *testing.T) {
	term := ptytest.Start(t, demo(t))
	term.WaitFor("DEMO")
	term.Signal(syscall.SIGTSTP)
	term.Send(ptytest.CtrlZ + "a")
	term.WaitFor("1: a")
}

func TestContinuedWithNoControllingTerminal(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip(err)
	}
	term := inShell(t, `set +m; setsid "$0"; prompt end`)
	must.Do(t, syscall.Kill(processOf(t, term), syscall.SIGCONT))
	term.Until("a second set-up", func() bool { return strings.Count(term.Output(), "\x1b[?1049h") == 2 })
	playsOn(t, term)
}
