package crt

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/must"
)

const ms = time.Millisecond

// A hearing is a console on a stream, and a record of what it has sent. Its time is synctest's.
type hearing struct {
	*Console
	stream *Stream
	typist io.Writer
	start  time.Time
	sent   []string // each write, after its time
}

func (h *hearing) Write(b []byte) (int, error) {
	h.sent = append(h.sent, fmt.Sprintf("%v %s", time.Since(h.start), b))
	return len(b), nil
}

func hear(t *testing.T, o StreamOptions, test func(*testing.T, *hearing)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		h := &hearing{start: time.Now()}
		h.Console, h.stream, h.typist = open(t, h, o)
		h.Flush()
		h.sent = nil
		test(t, h)
	})
}

func (h *hearing) pass(t *testing.T, d time.Duration) {
	t.Helper()
	end := time.Now().Add(d)
	if ev := must.Get(h.WaitUntil(end)); ev.Key != Timeout || !time.Now().Equal(end) {
		t.Fatalf("a wait ended with %v, %v early", ev.Key, time.Until(end))
	}
}

func (h *hearing) press(keys string) {
	must.Get(io.WriteString(h.typist, keys))
	synctest.Wait()
}

func (h *hearing) want(t *testing.T, sent ...string) {
	t.Helper()
	if !slices.Equal(h.sent, sent) {
		t.Errorf("it sent\n%q, want\n%q", h.sent, sent)
	}
	h.sent = nil
}

// Middle C, a rest, and the F sharp and C above.
var call = Tune{Notes: []Note{{60, 500 * ms}, {0, 250 * ms}, {66, 250 * ms}, {72, time.Second}}, Bell: true}

func TestANSIMusicIsSentJustAhead(t *testing.T) {
	hear(t, StreamOptions{Term: "syncterm"}, func(t *testing.T, h *hearing) {
		h.Play(call)
		h.pass(t, time.Minute)
		h.want(t, "0s \x1b[|MBMLT240O2C2\x0e\x0f", "250ms \x1b[|MBMLT240P4\x0e\x0f",
			"500ms \x1b[|MBMLT240O2F#4\x0e\x0f", "750ms \x1b[|MBMLT240O3C1\x0e\x0f")
	})
}

func TestANSIMusicDoesNotPileUp(t *testing.T) {
	hear(t, StreamOptions{Sound: SoundANSI}, func(t *testing.T, h *hearing) {
		for range 100 {
			h.Play(call)
			h.pass(t, 10*ms)
		}
		h.Play(Tune{})
		h.pass(t, time.Minute)
		if len(h.sent) != 3 {
			t.Errorf("in a second it sent %q", h.sent)
		}
	})
}

func TestDECPSIsSentANoteAtATime(t *testing.T) {
	hear(t, StreamOptions{Term: "vt520"}, func(t *testing.T, h *hearing) {
		h.Play(call)
		h.pass(t, time.Minute)
		h.want(t, "0s \x1b[3;4;1,~", "750ms \x1b[3;4;7,~", "1s \x1b[3;4;13,~")
	})
}

func TestDECPSEndsBeforeTheNextFrame(t *testing.T) {
	hear(t, StreamOptions{Sound: SoundDECPS}, func(t *testing.T, h *hearing) {
		h.Play(call)
		for range 50 {
			h.pass(t, 40*ms)
		}
		h.want(t, "0s \x1b[3;1;1,~", "760ms \x1b[3;1;7,~", "1s \x1b[3;1;13,~")
	})
}

func TestMusicFollowsTheCells(t *testing.T) {
	hear(t, StreamOptions{Sound: SoundDECPS}, func(t *testing.T, h *hearing) {
		h.Play(call)
		h.Print(0, 0, LightGray, "Off")
		h.Flush()
		h.want(t, "0s \x1b[1;1HOff\x1b[3;4;1,~")
	})
}

func TestOtherTerminalsRingOnlyForATuneThatAsks(t *testing.T) {
	hear(t, StreamOptions{Term: "xterm"}, func(t *testing.T, h *hearing) {
		h.Play(Tune{Notes: call.Notes})
		h.pass(t, time.Second)
		h.Play(call)
		h.pass(t, time.Second)
		h.stream.SetSound(SoundNone)
		h.Play(call)
		h.pass(t, time.Second)
		h.Bell()
		h.pass(t, time.Second)
		h.stream.SetSound(SoundANSI)
		h.Play(Tune{Notes: call.Notes, Background: true})
		h.pass(t, time.Second)
		h.want(t, "1s \a")
	})
}

func TestSyncTERMIsKnownByItsAnswer(t *testing.T) {
	for answer, want := range map[string]Sound{"\x1b[=67;84;101;114;109;1;316c": SoundANSI, "\x1b[?1;2c": SoundBell} {
		hear(t, StreamOptions{Term: "ansi"}, func(t *testing.T, h *hearing) {
			h.press(answer)
			h.pass(t, time.Second) // which fails if it is taken for a key
			if got := h.stream.Sound(); got != want {
				t.Errorf("after %q the sound is %v", answer, got)
			}
		})
	}
	for term, want := range map[string]bool{"ansi": true, "ansi-bbs": true, "xterm": false, "screen": false} {
		var sent strings.Builder
		c, _, _ := open(t, &sent, StreamOptions{Term: term})
		c.Flush()
		if strings.Contains(sent.String(), "\x1b[c") != want {
			t.Errorf("%s: asked is not %v", term, want)
		}
	}
}

func TestSoundOf(t *testing.T) {
	for env, want := range map[string]Sound{
		"TERM=xterm-256color":                     SoundAuto,
		"TERM=SyncTERM":                           SoundANSI,
		"TERM=vt520":                              SoundDECPS,
		"TERM=xterm TERM_PROGRAM=mintty":          SoundDECPS,
		"WT_SESSION=1":                            SoundDECPS,
		"WT_SESSION=1 TERM_PROGRAM=vscode":        SoundAuto,
		"WT_SESSION=1 TERM=screen.xterm-256color": SoundBell,
		"WT_SESSION=1 TERM=tmux-256color":         SoundBell,
		"TERM=syncterm STY=1":                     SoundBell,
	} {
		values := map[string]string{}
		for pair := range strings.FieldsSeq(env) {
			name, value, _ := strings.Cut(pair, "=")
			values[name] = value
		}
		if got := SoundOf(func(name string) string { return values[name] }); got != want {
			t.Errorf("%s gives %v, want %v", env, got, want)
		}
	}
}

type fakeSpeaker struct {
	ready bool
	heard []string
}

func (s *fakeSpeaker) Play(t Tune) { s.heard = append(s.heard, fmt.Sprint(len(t.Notes), " notes")) }
func (s *fakeSpeaker) Beep()       { s.heard = append(s.heard, "beep") }
func (s *fakeSpeaker) Ready() bool { return s.ready }

func TestASpeakerHasAMomentToGetReady(t *testing.T) {
	hear(t, StreamOptions{}, func(t *testing.T, h *hearing) {
		speaker := new(fakeSpeaker)
		h.Speaker = speaker
		h.Play(call)
		h.Flush()
		speaker.ready = true
		h.pass(t, time.Second)
		h.Bell()
		h.pass(t, time.Second)
		h.Silent = true
		h.Play(call)
		h.pass(t, time.Second)
		h.want(t)
		if want := []string{"4 notes", "beep", "0 notes"}; !slices.Equal(speaker.heard, want) {
			t.Errorf("the speaker had %q, want %q", speaker.heard, want)
		}
	})
}

func TestTheTerminalSoundsForASpeakerThatIsNotReady(t *testing.T) {
	hear(t, StreamOptions{}, func(t *testing.T, h *hearing) {
		h.Speaker = new(fakeSpeaker)
		for range 2 {
			h.Play(call)
			h.pass(t, time.Second)
		}
		h.want(t, "250ms \a", "1s \a")
	})
}

const f9 = "\x1b[20~"

func TestTheMuteKeyStopsTheMusicAndIsNoKey(t *testing.T) {
	hear(t, StreamOptions{Sound: SoundANSI}, func(t *testing.T, h *hearing) {
		var changes []bool
		h.MuteKey(F9, func(silent bool) { changes = append(changes, silent) })
		h.Play(call)
		h.Flush()
		h.sent = nil
		h.press(f9)
		h.pass(t, time.Minute)
		h.Bell()
		h.pass(t, time.Minute)
		if len(h.sent) != 2 || !strings.Contains(h.sent[0], "SOUND OFF") || !strings.HasPrefix(h.sent[1], "1.5s ") {
			t.Errorf("it should show the notice, take it off, and send no more: %q", h.sent)
		}
		h.press(f9)
		h.pass(t, time.Second)
		if !strings.Contains(h.shown.String(), "SOUND ON") || !slices.Equal(changes, []bool{true, false}) {
			t.Errorf("after the changes %v it shows:\n%s", changes, &h.shown)
		}
	})
}

func TestTheMuteKeyLeavesTypingAlone(t *testing.T) {
	hear(t, StreamOptions{}, func(t *testing.T, h *hearing) {
		h.press(f9)
		if key := must.Get(h.Key()); key != F9 {
			t.Errorf("a program with no mute key gets %v", key)
		}
		h.MuteKey(F9, nil)
		h.press("Oma" + f9 + "ha\r")
		if name := must.Get(h.Ask(Prompt{Y: 5, Label: "Horse?", Limit: 9})); name != "Omaha" || !h.Silent {
			t.Errorf("the answer is %q, and silent is %v", name, h.Silent)
		}
	})
}
