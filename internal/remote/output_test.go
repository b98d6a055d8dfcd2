package remote

import (
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
)

// What a terminal is sent for each kind of sound, and what it sends for F9.
const (
	bell      = "\a"
	ansiMusic = "\x1b[|MB"
	decps     = ",~"
	muteKey   = "\x1b[20~"
)

// connection opens a player's Connection screen.
func (u user) connection(words ...string) *ptytest.Terminal {
	u.t.Helper()
	term := u.screen(words...)
	if term.WaitForAny("WHAT NOW?", "YOUR CONNECTION") == "WHAT NOW?" {
		term.Send("x")
	}
	term.WaitFor("Race picture")
	return term
}

func awaitOutput(term *ptytest.Terminal, text string) {
	term.Until("the sound", func() bool { return strings.Contains(term.Output(), text) })
}

func leave(term *ptytest.Terminal) {
	term.Send(ptytest.CtrlC)
	term.Wait()
}

func TestChoicesAreRememberedButFlagsAreNot(t *testing.T) {
	t.Parallel()
	amy := newRig(t, game.Mode{}, nil).player("AMY")
	term := amy.connection()
	term.WaitFor("Sound: automatic (the bell)")
	term.Send("rssd")
	awaitOutput(term, decps)
	term.Send(muteKey)
	term.WaitFor("Sound: DECPS, turned off")
	leave(term)

	term = amy.connection("play --picture full --sound bell --silent=false")
	term.WaitFor("Race picture: full (just now, the best)")
	term.Send("st")
	awaitOutput(term, bell)
	leave(term)

	term = amy.connection()
	term.WaitFor("Race picture: simple")
	term.WaitFor("Sound: DECPS, turned off")
}

func TestATerminalIsSentOnlyTheSoundThatItTakes(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	for tag, tt := range map[string]struct{ term, command, want string }{
		"AA": {"xterm-256color", "play", bell},
		"BB": {"syncterm", "play --ascii", ansiMusic},
		"CC": {"mintty", "play", decps},
		"DD": {"xterm-256color", "play --sound ansi", ansiMusic},
		"EE": {"mintty", "play --silent", ""},
	} {
		term := r.player(tag).with("-o", "SetEnv=TERM="+tt.term).connection(tt.command)
		term.Send("st")
		if tt.want == "" {
			term.WaitFor("SOUND IS OFF")
		}
		awaitOutput(term, tt.want)
		leave(term)
		for _, sound := range []string{bell, ansiMusic, decps} {
			if sound != tt.want && strings.Contains(term.Output(), sound) {
				t.Errorf("%+v was sent %q", tt, sound)
			}
		}
	}
}

func TestWrongFlagsOfPlayAreRefused(t *testing.T) {
	for _, args := range []string{"--picture best", "--picture=", "--sound card", "--charset ebcdic", "now"} {
		if _, err := parsePlay(strings.Fields(args), nil); err == nil || !strings.Contains(err.Error(), "usage") {
			t.Errorf("%q gave the error %v", args, err)
		}
	}
}

func TestNoRemoteSessionReachesTheSoundCard(t *testing.T) {
	t.Parallel()
	imports := string(must.Get(exec.Command("go", "list", "-deps", "hhr/internal/remote").Output()))
	if strings.Contains(imports, "sound/card") {
		t.Error("the server imports the sound card")
	}

	socket := filepath.Join(t.TempDir(), "s")
	card, err := net.Listen("unix", socket)
	if err != nil {
		t.Skip("there is nowhere to put a sound server: ", err)
	}
	defer func() { must.Do(t, card.Close()) }()
	dir := t.TempDir()
	notice, stop := serve(t, dir, "PULSE_SERVER=unix:"+socket, "HHR_SOUND=", "SSH_CONNECTION=", "SSH_TTY=")
	amy := visit(t, dir, notice)
	amy.want(0, "Welcome", "join AMY Amy")
	term := amy.connection()
	term.Send("st")
	awaitOutput(term, bell)
	stop()

	// Connections are accepted in order, so the test's own must be the first.
	own := must.Get(net.Dial("unix", socket))
	must.Get(own.Write([]byte("test")))
	must.Do(t, own.Close())
	first, said := must.Get(card.Accept()), make([]byte, len("test"))
	defer func() { must.Do(t, first.Close()) }()
	if _, err := first.Read(said); err != nil || string(said) != "test" {
		t.Errorf("the track called the sound server, and said %q (%v)", said, err)
	}
}

func TestLeavingSaysHowThingsStandAndHowToComeBack(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy := r.player("AMY")
	r.enter("AMY", 0)
	for _, key := range []string{"q", ptytest.CtrlC} {
		term := amy.home()
		term.Send(key)
		term.Wait()
		term.WaitFor("AMY, you leave 1st in the standings, with $999,")
		term.WaitFor(" and 1 horse.")
		term.WaitFor("To come back, give the same ssh command")
	}
}
