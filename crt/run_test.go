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

func TestMain(m *testing.M) { ptytest.Main(m) }

func demo(t testing.TB, args ...string) *exec.Cmd {
	return exec.Command(ptytest.Build(t, "hhr/crt/testdata/demo"), args...)
}

func TestTerminalsAndLocales(t *testing.T) {
	const none = ptytest.Default
	for _, tc := range []struct {
		env, arg, text string
		brown, bar     int
	}{
		{"COLORTERM=truecolor", "", "║brown ♣ ½", 0xaa5500, 0x00aaaa},
		{"TERM=tmux-256color", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"TERM=never-heard-of-it", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"TERM=xterm", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"TERM=putty", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"TERM=linux", "", "║brown ♣ ½", 0x808000, 0x008080},
		{"TERM=vt100", "", "║brown ♣ ½", none, none},
		{"NO_COLOR=1", "", "║brown ♣ ½", none, none},
		{"", "mono", "║brown ♣ ½", none, none},
		{"", "ascii", "|brown C +", 0xaf5f00, 0x00afaf},
		{"LC_ALL=C", "", "|brown C +", 0xaf5f00, 0x00afaf},
		{"LANG=de_DE.ISO-8859-1", "", "|brown C +", 0xaf5f00, 0x00afaf},
		{"LANG=ja_JP.UTF-8", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"LANG=zh_CN.UTF-8 RUNEWIDTH_EASTASIAN=1", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"LANG=ja_JP.eucJP", "", "|brown C +", 0xaf5f00, 0x00afaf},
		{"LANG=de_DE@euro", "", "|brown C +", 0xaf5f00, 0x00afaf},
		{"LANG=en_IN", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
		{"LANG=en_US.utf8", "", "║brown ♣ ½", 0xaf5f00, 0x00afaf},
	} {
		t.Run(tc.env+tc.arg, func(t *testing.T) {
			cmd := demo(t, tc.arg)
			cmd.Env = strings.Fields(tc.env)
			term := ptytest.Start(t, cmd)
			term.Send("x")
			term.WaitFor("1: x")
			term.WaitFor(tc.text)
			term.WaitFor("dim ?[2J")
			if c := term.Cell(1, 1); c.Fg != tc.brown || !c.Blink || c.Reverse {
				t.Errorf("brown is %+v, want blinking %06x", c, tc.brown)
			}
			if c := term.Cell(1, 2); c.Bg != tc.bar || c.Reverse != (tc.bar == none) {
				t.Errorf("the bar is %+v, want it on %06x", c, tc.bar)
			}
			if c := term.Cell(1, 3); c.Reverse || c.Fg == c.Bg && c.Fg != none {
				t.Errorf("dark grey cannot be read: %+v", c)
			}
		})
	}
}

func TestWindowSizes(t *testing.T) {
	term := ptytest.StartSize(t, demo(t), 80, 24)
	term.WaitFor("═╝")
	term.Resize(100, 35)
	term.Until("a centred screen", func() bool { return term.Cell(10, 5).Glyph == "╔" && term.Cell(0, 0).Glyph == " " })
	term.Click(0, 0) // outside the screen
	term.Click(13, 12)
	term.WaitFor("1: Click 3,7")
	term.ClickOn("Strip")
	term.WaitFor("2: F2")
	term.Resize(60, 20)
	term.WaitFor("This window is 60x20. Please make it at least 80x24.")
	term.Resize(80, 25)
	if x, y := term.WaitFor("F2 Strip"); x != 1 || y != 24 {
		t.Errorf("the strip is at %d,%d", x, y)
	}
}

func TestKeysOnARealTerminal(t *testing.T) {
	term := ptytest.Start(t, demo(t))
	term.WaitFor("DEMO")
	term.Send("\x1b\x1bX\r\n")
	term.WaitFor("4: Enter")
	term.Paste("q\rq\x03")
	term.WaitFor("5: Paste 0,0 q q")
	term.Send(ptytest.Esc)
	term.WaitFor("6: Esc")
	term.Send("P")
	term.WaitFor("7: P")
	if !strings.Contains(term.Output(), "\x1b[5ito the printer\x1b[4i") {
		t.Error("nothing was passed through to the printer")
	}
}

func TestTheTerminalsOwnKeysAreUnderstood(t *testing.T) {
	for name, tc := range map[string]struct{ keys, want string }{
		"linux":    {"\x1b\t", "1: Shift-Tab"},
		"syncterm": {"\x7f", "1: Del"},
		"xterm":    {"\x1b\t", "2: Tab"},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := demo(t)
			cmd.Env = []string{"TERM=" + name}
			term := ptytest.Start(t, cmd)
			term.WaitFor("DEMO")
			term.Send(tc.keys)
			term.WaitFor(tc.want)
		})
	}
}

func TestTheKeypadIsMadeNumeric(t *testing.T) {
	term := ptytest.Start(t, demo(t))
	term.WaitFor("DEMO")
	if out := term.Output(); strings.Contains(out, "\x1b=") || !strings.Contains(out, "\x1b>") {
		t.Errorf("the program began with %.200q", out)
	}
}

// The shell reports the terminal's modes before and after the program.
func TestTheTerminalIsRestored(t *testing.T) {
	for _, tc := range []struct {
		name, keys string
		signal     syscall.Signal
		want       string
	}{
		{"quit", "q", 0, "exit 0"},
		{"quit with keys unread", "q" + strings.Repeat("\x1b[A", 400), 0, "exit 0"},
		{"quit during a paste", "q\x1b[200~abc", 0, "exit 0"},
		{"Ctrl-C", ptytest.CtrlC, 0, "ended: interrupted"},
		{"panic", "!", 0, "panic: in the screen"},
		{"panic elsewhere", "@", 0, "panic: in another goroutine"},
		{"SIGTERM", "", syscall.SIGTERM, "ended: interrupted"},
		{"SIGQUIT", "", syscall.SIGQUIT, "SIGQUIT: quit"},
		{"SIGABRT", "", syscall.SIGABRT, "SIGABRT: abort"},
		{"SIGHUP", "", syscall.SIGHUP, "ended: the terminal hung up"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			const script = `trap : TERM HUP QUIT ABRT; was=$(stty -g); "$0"; echo "exit $?"; [ "$was" = "$(stty -g)" ]`
			cmd := exec.Command("sh", "-c", script, demo(t).Path)
			term := ptytest.Start(t, cmd)
			term.WaitFor("DEMO")
			term.Send(tc.keys)
			if tc.signal != 0 {
				must.Do(t, syscall.Kill(-cmd.Process.Pid, tc.signal))
			}
			if term.Wait() != 0 || !term.Restored() {
				t.Errorf("the terminal was not put back:\n%s", term.Text())
			}
			if out := term.Output(); !strings.Contains(out[strings.LastIndex(out, "\x1b[?1049l")+1:], tc.want) {
				t.Errorf("%q did not reach the main screen:\n%s", tc.want, term.Text())
			}
		})
	}
}

func TestCtrlZ(t *testing.T) {
	const script = `set -m; was=$(stty -g); "$0"; [ "$was" = "$(stty -g)" ] && echo "in the shell"; read line; fg`
	term := ptytest.Start(t, exec.Command("sh", "-c", script, demo(t).Path))
	term.WaitFor("DEMO")
	term.Send("a" + ptytest.CtrlZ)
	term.WaitFor("in the shell")
	if !term.Restored() {
		t.Error("the shell did not get its screen back")
	}
	term.Send(ptytest.Enter)
	term.WaitFor("1: a")
	term.Send("b")
	term.WaitFor("2: b")
	term.Send("q")
	if code := term.Wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestWithoutATerminal(t *testing.T) {
	out, err := demo(t).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "needs a terminal") || strings.Contains(string(out), "\x1b") {
		t.Errorf("got %q, %v", out, err)
	}
}

// BenchmarkKeyToScreen times a key's way through a pseudo-terminal, the
// program and tcell, and back onto an emulated screen.
func BenchmarkKeyToScreen(b *testing.B) {
	term := ptytest.Start(b, demo(b))
	term.WaitFor("DEMO")
	for n := 1; b.Loop(); n++ {
		term.Send("x")
		term.WaitFor(fmt.Sprint(n, ": x"))
	}
}
