//go:build unix

package career_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/printer"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

const (
	f8   = "\x1b[19~"
	home = "Licence and career" // which only the home screen says
)

// races starts the real program, whose usual track is in a folder.
func races(t *testing.T, usual string, flags ...string) *ptytest.Terminal {
	t.Setenv("HHR_DIR", usual)
	flags = append(flags, "--seed", "1", "--pace", "0")
	return ptytest.Start(t, exec.Command(ptytest.Build(t, "hhr/cmd/races"), flags...))
}

func answer(term *ptytest.Terminal, name string) {
	term.WaitFor("Your name")
	term.Send(name + "\r\r\r")
	term.WaitFor("To the races")
	term.Send("\r")
	term.WaitFor(home)
}

func leave(t *testing.T, term *ptytest.Terminal, key string, farewell ...string) {
	t.Helper()
	term.Send(key)
	if code := term.Wait(); code != 0 || !term.Restored() {
		t.Errorf("exit %d, terminal restored: %v", code, term.Restored())
	}
	for _, words := range farewell {
		if !strings.Contains(term.Output(), words) {
			t.Errorf("the farewell lacks %q:\n%s", words, term.Text())
		}
	}
}

func TestACareerHasATrackOfItsOwn(t *testing.T) {
	usual := filepath.Join(t.TempDir(), "hhr")
	must.Do(t, os.Mkdir(usual, 0o700))
	must.Do(t, printer.Settings{PC437: true}.Save(usual))

	term := races(t, usual, "--career")
	term.WaitFor("Your name")
	leave(t, term, "Amy\r\x03", "No career has begun.", " --career")

	term = races(t, usual, "--career")
	answer(term, "Amy Lane")
	term.Kill()
	if !must.Get(printer.Load(usual + "-career")).PC437 {
		t.Error("the printer's settings stayed behind")
	}

	term = races(t, usual, "--career")
	term.WaitFor(home)
	leave(t, term, "q", "Amy Lane has the", "The career is kept in "+usual+"-career", "To your usual track")

	term = races(t, usual, "--dir", usual+"-career")
	term.WaitFor(home)
	term.Send("m")
	term.WaitFor("Print shop")
	if strings.Contains(term.Text(), "Track Menu") {
		t.Errorf("the player is offered the TRACK MENU:\n%s", term.Text())
	}
	term.Send("x")
	term.WaitFor("PRINT SHOP")
	leave(t, term, "\x03")
}

func TestPlayAloneLeadsToACareerAndEscLeadsBack(t *testing.T) {
	usual := filepath.Join(t.TempDir(), "hhr")
	term := races(t, usual)
	term.WaitFor("F8 for A CAREER")
	term.Send(f8)
	term.WaitFor("APPLICATION FOR A LICENCE")
	term.Send(ptytest.Esc)
	term.WaitFor("PLAY ALONE")
	term.Send("f")
	term.WaitFor("Or a career")
	term.Send(f8)
	term.WaitFor("APPLICATION FOR A LICENCE")
	answer(term, "Amy")
	leave(t, term, "q", "The career is kept in")

	term = races(t, usual, "--dir", usual, "--career")
	term.WaitFor(home)
	leave(t, term, "q", "Amy has the")
}

func TestOneCareerFollowsAnother(t *testing.T) {
	dir := t.TempDir()
	term := races(t, dir, "--dir", dir, "--career")
	answer(term, "Amy")
	term.Send("%")
	term.WaitFor("THE STORY SO FAR")
	term.Send("gy")
	term.WaitFor("Enter The story")
	term.Send("\r")
	term.WaitFor("Took out a licence")
	term.Send(ptytest.Esc)
	term.WaitFor("Begin a new career")
	term.Send("n")
	answer(term, "")
	leave(t, term, "q", "1990, meet 1:", "All is saved. To come back:")
}
