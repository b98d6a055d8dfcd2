package port

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/must"
)

const lx350 = "EPSON LX-350 ESC/P"

// mockSpooler is a spooler, and its one job. It takes at most 1,000 bytes at a time.
type mockSpooler struct {
	refusal    error        // to start a job
	takesFiles bool         // a share may be opened as a file
	onWrite    func() error // if set, what each write comes to
	onEnd      func()       // if set, it is called as the job is taken
	paper      bytes.Buffer
	outcome    chan string // "ended", "cancelled" or "closed"
}

func newSpooler() *mockSpooler { return &mockSpooler{outcome: make(chan string, 1)} }

func (m *mockSpooler) queues() ([]queueInfo, error) {
	return []queueInfo{{"Fax", "SHRFAX:"}, {lx350, "LPT1:, USB001"}, {strings.Repeat("x", MaxDest), "nul:"}}, nil
}

func (m *mockSpooler) start(string, string) (spoolJob, error) { return m, m.refusal }

func (m *mockSpooler) create(string) (io.WriteCloser, error) {
	if !m.takesFiles {
		return nil, fs.ErrNotExist
	}
	return m, nil
}

func (m *mockSpooler) Write(p []byte) (int, error) {
	if m.onWrite != nil {
		if err := m.onWrite(); err != nil {
			return 0, err
		}
	}
	return m.paper.Write(p[:min(len(p), 1000)])
}

func (m *mockSpooler) finish(outcome string) error {
	m.outcome <- outcome
	return nil
}

func (m *mockSpooler) end() error {
	if m.onEnd != nil {
		m.onEnd()
	}
	return m.finish("ended")
}

func (m *mockSpooler) Close() error { return m.finish("closed") }
func (m *mockSpooler) cancel()      { m.outcome <- "cancelled" }

func TestWindowsNamesForAPrinter(t *testing.T) {
	for text, want := range map[string]Dest{
		"USB001":                {Queue, lx350},
		"usb001:":               {Queue, lx350},
		"epson lx-350 esc/p":    {Queue, lx350},
		"queue:Not Plugged In":  {Queue, "Not Plugged In"},
		`\\den\epson`:           {Queue, `\\den\epson`},
		`queue:\\den\Epson FX`:  {Queue, `\\den\Epson FX`},
		"com12:":                {Device, "COM12"},
		"./Fax":                 {File, must.Get(filepath.Abs("Fax"))},
		"a file with no suffix": {File, must.Get(filepath.Abs("a file with no suffix"))},
	} {
		if got, err := parse(text, newSpooler()); got != want || err != nil {
			t.Errorf("%s is %+v, %v; want %+v", text, got, err, want)
		}
	}
	if _, err := parse("USB002", newSpooler()); err == nil || !strings.Contains(err.Error(), `"`+lx350+`"`) {
		t.Errorf("a port with no queue: %v", err)
	}
}

func TestWindowsNamesMakeNoFileElsewhere(t *testing.T) {
	for _, text := range []string{"USB001", `\\den\epson`} {
		if _, err := parse(text, nil); err == nil || !strings.Contains(err.Error(), "give LPT1 or cups:QUEUE") {
			t.Errorf("%s: %v", text, err)
		}
	}
	if got, err := parse("queue:fx80", nil); got != (Dest{CUPS, "fx80"}) || err != nil {
		t.Errorf("queue:fx80 is %+v, %v", got, err)
	}
}

func TestOnlyQueuesThatCanBeRememberedAreListed(t *testing.T) {
	got, err := listQueues(t.Context(), newSpooler())
	if !slices.Equal(got, []Dest{{Queue, "Fax"}, {Queue, lx350}}) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSpoolerGetsTheBytesUntouched(t *testing.T) {
	sp, job := newSpooler(), bytes.Repeat(everyByte(), 40)
	must.Do(t, spool(t.Context(), sp, Dest{Queue, lx350}, job))
	if got := <-sp.outcome; got != "ended" || !bytes.Equal(sp.paper.Bytes(), job) {
		t.Errorf("the job was %s with %d of %d bytes", got, sp.paper.Len(), len(job))
	}
}

func TestShareThatRefusesTheSpoolerIsSentAFile(t *testing.T) {
	sp := newSpooler()
	sp.refusal, sp.takesFiles = fs.ErrPermission, true
	must.Do(t, spool(t.Context(), sp, Dest{Queue, `\\den\epson`}, everyByte()))
	if got := <-sp.outcome; got != "closed" || !bytes.Equal(sp.paper.Bytes(), everyByte()) {
		t.Errorf("the job was %s with %d bytes", got, sp.paper.Len())
	}
}

func TestSpoolersRefusalsAreExplained(t *testing.T) {
	for _, c := range []struct {
		queue, job string
		refusal    error
		want       string
	}{
		{lx350, "%PDF-1.3", nil, "print it from a viewer"},
		{"Epson", "x", errNoQueue, `the printers here are "Fax", "` + lx350},
		{`\\den\epson`, "x", errNoQueue, "no such printer is shared"},
		{lx350, "x", errNotRaw, "Generic / Text Only"},
		{lx350, "x", fs.ErrPermission, "no permission"},
	} {
		sp := newSpooler()
		sp.refusal = c.refusal
		err := spool(t.Context(), sp, Dest{Queue, c.queue}, []byte(c.job))
		if err == nil || !strings.Contains(err.Error(), c.want) || sp.paper.Len() > 0 {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestHalfAJobIsTakenOutOfTheQueue(t *testing.T) {
	sp := newSpooler()
	sp.onWrite = func() error { return errors.New("the disk is full") }
	err := spool(t.Context(), sp, Dest{Queue, lx350}, everyByte())
	if got := <-sp.outcome; got != "cancelled" || !Is(err, Failed) {
		t.Errorf("after a failure, the job was %s: %v", got, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	sp.onWrite = func() error {
		cancel()
		return nil
	}
	err = spool(ctx, sp, Dest{Queue, lx350}, everyByte())
	if got := <-sp.outcome; got != "cancelled" || !errors.Is(err, context.Canceled) {
		t.Errorf("after an abort, the job was %s: %v", got, err)
	}
}

func TestAnAbortAsTheSpoolerTakesAJobWaitsForItsAnswer(t *testing.T) {
	for delay, want := range map[time.Duration]error{answerTimeout / 2: nil, 2 * answerTimeout: ErrMayPrint} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			sp := newSpooler()
			sp.onEnd = func() {
				cancel()
				time.Sleep(delay)
			}
			err := spool(ctx, sp, Dest{Queue, lx350}, everyByte())
			if got := <-sp.outcome; got != "ended" || !errors.Is(err, want) {
				t.Errorf("after %v the job was %s: got %v, want %v", delay, got, err, want)
			}
		})
	}
}

func TestAnAbortDoesNotWaitForASpoolerThatIsStuck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		sp, stuck := newSpooler(), make(chan error)
		sp.onWrite = func() error {
			cancel()
			return <-stuck
		}
		err := spool(ctx, sp, Dest{Queue, lx350}, everyByte())
		close(stuck)
		if got := <-sp.outcome; got != "cancelled" || !errors.Is(err, ErrMayPrint) {
			t.Errorf("the job was %s: %v", got, err)
		}
	})
}
