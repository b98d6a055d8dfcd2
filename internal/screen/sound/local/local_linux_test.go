package local

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

const f9 = "\x1b[20~"

func demo(t *testing.T, env []string, args ...string) *ptytest.Terminal {
	t.Helper()
	cmd := exec.Command(ptytest.Build(t, "hhr/internal/screen/sound/local/testdata/demo"), args...)
	cmd.Env = env
	return ptytest.Start(t, cmd)
}

// atTheMachine is an environment that wants the sound card, from the server at socket.
func atTheMachine(socket string, more ...string) []string {
	env := []string{"PULSE_SERVER=unix:" + socket, "PULSE_COOKIE=" + socket + ".cookie"}
	for name := range strings.FieldsSeq("HHR_SOUND SSH_CONNECTION SSH_TTY SSH_CLIENT WT_SESSION TERM_PROGRAM " +
		"TMUX STY ZELLIJ") {
		env = append(env, name+"=")
	}
	return slices.Concat(env, more)
}

func quit(t *testing.T, term *ptytest.Terminal) {
	t.Helper()
	term.Send("q")
	if code := term.Wait(); code != 0 {
		t.Fatalf("it exited with %d:\n%s", code, term.Text())
	}
}

func awaitBytes(term *ptytest.Terminal, want string) {
	term.Until("the sound", func() bool { return strings.Contains(term.Output(), want) })
}

func TestAServerThatSaysNothingLeavesTheBell(t *testing.T) {
	socket := filepath.Join(t.TempDir(), "s")
	listener := must.Get(net.Listen("unix", socket))
	defer func() { _ = listener.Close() }()
	term := demo(t, atTheMachine(socket), t.TempDir())
	term.WaitFor("card true.")
	term.Send("g")
	conn := must.Get(listener.Accept())
	defer func() { _ = conn.Close() }()
	awaitBytes(term, "\a")
	quit(t, term)
}

func TestOverSSHOrByChoiceTheTerminalSounds(t *testing.T) {
	for env, want := range map[string]string{
		"SSH_CONNECTION=x":              "\a",
		"SSH_CLIENT=x":                  "\a",
		"SSH_TTY=x WT_SESSION=x":        "\x1b[3;1;17,~",
		"SSH_TTY=x WT_SESSION=x TMUX=x": "\a",
		"HHR_SOUND=bell WT_SESSION=x":   "\a",
		"HHR_SOUND=ANSI":                "\x1b[|MBMLT253O4E38",
	} {
		t.Run(env, func(t *testing.T) {
			term := demo(t, atTheMachine(filepath.Join(t.TempDir(), "s"), strings.Fields(env)...), t.TempDir())
			term.WaitFor("card false.")
			term.Send("g")
			awaitBytes(term, want)
			quit(t, term)
		})
	}
}

func TestAnUnknownSoundIsRefused(t *testing.T) {
	term := demo(t, []string{"HHR_SOUND=loud"}, t.TempDir())
	term.WaitFor(`HHR_SOUND in the environment: "loud" is not one of auto, bell, ansi, decps, none`)
}

func TestTheMuteIsRememberedAndInherited(t *testing.T) {
	season, night := filepath.Join(t.TempDir(), "season"), filepath.Join(t.TempDir(), "night")
	must.Do(t, os.Mkdir(season, 0o700))
	must.Do(t, os.Mkdir(night, 0o700))
	term := demo(t, nil, season)
	term.WaitFor("season: silent false, card false.") // as ptytest has it for every test
	term.Send(f9)
	term.WaitFor("SOUND OFF")
	quit(t, term)
	term = demo(t, nil, season, night)
	term.WaitFor("season: silent true")
	term.Send("q")
	term.WaitFor("night: silent true")
	term.Send(f9)
	term.WaitFor("SOUND ON")
	quit(t, term)

	term = demo(t, nil, season, night)
	term.WaitFor("season: silent true")
	term.Send("q")
	term.WaitFor("night: silent false")
}

func TestSilentIsNotRememberedAndF9MakesNoFolder(t *testing.T) {
	dir := t.TempDir()
	term := demo(t, nil, "--silent", dir)
	term.WaitFor("silent true")
	term.Send("g")
	quit(t, term)
	if strings.Contains(term.Output(), "\a") {
		t.Error("the bell rang")
	}
	term = demo(t, nil, filepath.Join(dir, "none"))
	term.WaitFor("silent false")
	term.Send(f9)
	term.WaitFor("SOUND OFF")
	quit(t, term)
	if left := must.Get(os.ReadDir(dir)); len(left) > 0 {
		t.Errorf("they left %v", left)
	}
}

func TestTheMuteFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "SOUND")
	for text, muted := range map[string]bool{
		"HHR SOUND 1\r\nsound off\r\n":         true,
		"\uFEFFHHR SOUND 1\n; hush\nSound OFF": true,
		"HHR SOUND 1\nsound on\n":              false,
		"HHR SOUND 1\nsound off\nrubbish\n":    false,
		"":                                     false,
	} {
		must.Do(t, os.WriteFile(path, []byte(text), 0o600))
		if openMuteFile(dir).muted != muted {
			t.Errorf("%q: muted is not %v", text, muted)
		}
	}

	must.Do(t, os.Remove(path))
	must.Do(t, os.MkdirAll(filepath.Join(path, "in the way"), 0o700)) // which stops even root
	file := openMuteFile(dir)
	file.keep(true)
	must.Do(t, os.RemoveAll(path))
	file.keep(true)
	if !openMuteFile(dir).muted {
		t.Error("a write that failed was not tried again")
	}
}
