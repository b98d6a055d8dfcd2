package line

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/linetest"
	"hhr/internal/dev/must"
)

const ms = time.Millisecond

// open returns a meter that has had time to learn the line's latency.
func open(t *testing.T, o linetest.Options, p Probe) (*Meter, *linetest.Line) {
	l := linetest.New(t, o)
	m := NewMeter(l)
	m.SetProbe(p)
	go func() { must.Get(io.Copy(io.Discard, m)) }()
	send(m, 1, time.Second)
	return m, l
}

func send(m *Meter, bytes int, thenWait time.Duration) {
	must.Get(m.Write(make([]byte, bytes)))
	time.Sleep(thenWait)
	synctest.Wait()
}

func TestOneWriteShowsTheSpeed(t *testing.T) {
	for name, o := range map[string]linetest.Options{
		"a modem":                     {Speed: 960, Latency: 200 * ms},
		"a fast line from far away":   {Speed: 500_000, Latency: 300 * ms},
		"a terminal that is deaf":     {Speed: 5000, Latency: 20 * ms, Deaf: true},
		"a slow terminal, a fast ssh": {Speed: 1920, Latency: ms, SlowTerminal: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			m, _ := open(t, o, AnyMarks)
			if m.Speed() != 0 {
				t.Errorf("%s: the speed is %d before anything large is sent", name, m.Speed())
			}
			send(m, 2000, 5*time.Second)
			if got := m.Speed(); got < o.Speed*95/100 || got > o.Speed*105/100 {
				t.Errorf("%s: the speed is %d, want about %d", name, got, o.Speed)
			}
		})
	}
}

func TestOnlyATerminalThatAnswersIsAskedAgain(t *testing.T) {
	for _, tt := range []struct {
		deaf  bool
		probe Probe
		want  int
	}{{false, AnyMarks, 4}, {true, AnyMarks, 1}, {false, KeepAlives, 0}, {false, NoMarks, 0}} {
		synctest.Test(t, func(t *testing.T) {
			m, l := open(t, linetest.Options{Speed: 100_000, Deaf: tt.deaf}, tt.probe)
			for range 3 {
				send(m, 1000, time.Second)
			}
			if got := strings.Count(l.Output(), statusRequest); got != tt.want {
				t.Errorf("%+v: it was asked %d times", tt, got)
			}
			if known := m.Speed() > 0; known != (tt.probe != NoMarks) {
				t.Errorf("%+v: the speed is %d", tt, m.Speed())
			}
		})
	}
}

func TestAHiccupIsNotASlowLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, l := open(t, linetest.Options{Speed: 500_000}, AnyMarks)
		send(m, 2000, time.Second)
		l.SetSpeed(3000)
		send(m, 2000, time.Second)
		if m.Speed() < 400_000 {
			t.Errorf("after one slow write the speed is %d", m.Speed())
		}
		send(m, 2000, time.Second)
		if m.Speed() > 3000 {
			t.Errorf("after two the speed is %d", m.Speed())
		}
	})
}

func TestALostAnswerHoldsOutputBackOnlyForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, l := open(t, linetest.Options{Speed: 500_000}, AnyMarks)
		send(m, 2000, time.Second)
		l.SetSpeed(1)
		send(m, 2000, 2*time.Second)
		caughtUp, limit := m.Behind()
		if caughtUp == nil || limit != patience-2*time.Second || m.Speed() != 0 {
			t.Errorf("it is behind: %t, for %v, at the speed %d", caughtUp != nil, limit, m.Speed())
		}
		m.Finish()
		if caughtUp, _ := m.Behind(); caughtUp != nil {
			t.Error("it is still held back")
		}
	})
}

func TestFinishTakesTheLastAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, _ := open(t, linetest.Options{Speed: 960}, AnyMarks)
		send(m, 2000, 0)
		m.Finish()
		if m.terminal.owes {
			t.Error("the answer was left for the shell")
		}
	})
}

func TestAnAnswerIsFoundAmongKeysHoweverItIsSplit(t *testing.T) {
	const input = "a\x1b\x1b[0m\x1b" + statusReport + "b"
	for i := range input {
		term := terminal{owes: true}
		if term.scan([]byte(input[:i])) == term.scan([]byte(input[i:])) {
			t.Errorf("split at %d, it was not found once", i)
		}
		if term.scan([]byte(statusReport)) {
			t.Error("an answer that was not owed counted")
		}
	}
}
