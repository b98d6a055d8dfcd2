package printer

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

// poster returns a picture whose bands are each as long as a band can be.
func poster() *paper.Doc {
	d := &paper.Doc{Title: "POSTER"}
	d.Illustrate(func(d *paper.Doc, _ int) {
		p := paper.NewPicture(paper.Fine, 40*paper.BandRows)
		for y := range p.Rows() {
			for x := range paper.Fine.Columns() {
				p.Set(x, y, (x*x+y*y)%7 < 3)
			}
		}
		d.Keep(p.Lines()...)
	}, nil)
	return d
}

func TestAbortFinishesItsBandOnASlowLine(t *testing.T) {
	const timeout = 900 * time.Millisecond
	path := filepath.Join(t.TempDir(), "lp0")
	must.Do(t, unix.Mkfifo(path, 0o600))
	r := plugIn(t, path)
	spool := Spooler{Port: port.Options{Timeout: timeout}}
	j := spool.Submit(poster(), Settings{Dest: dest(t, path)}, port.Refuse)
	for j.Status().Sent < 2000 {
		time.Sleep(time.Millisecond)
	}
	j.Abort()
	// The pipe has room again only when it is empty, which at this rate takes longer than an abort will stand still.
	var got bytes.Buffer
	for range time.Tick(timeout / 60) {
		if _, err := io.CopyN(&got, r, 100); err != nil {
			break
		}
	}
	var p fx80test.Printer
	must.Do(t, p.Print(got.Bytes()))
	st := j.AbortAndWait()
	if st.State != Aborted || st.ResetFailed || !p.HasBitImages() || !p.Initialised() || p.SheetsFed() != 1 {
		t.Errorf("got %+v, after %d bytes and %d sheets", st, got.Len(), p.SheetsFed())
	}
}

// stoppedInABand returns a job that a serial printer has stopped taking, and the printer.
func stoppedInABand(t *testing.T, timeout time.Duration) (*Job, *os.File) {
	t.Helper()
	printer, line, err := pty.Open()
	must.Do(t, err)
	t.Cleanup(func() { _, _ = printer.Close(), line.Close() })
	spool := Spooler{Port: port.Options{Timeout: timeout}}
	s := Settings{Dest: dest(t, line.Name()), Serial: port.Serial{Baud: 1200}}
	j := spool.Submit(poster(), s, port.Refuse)
	if st := j.Wait(t.Context()); !port.Is(st.Err, port.Stalled) {
		t.Fatalf("got %+v", st)
	}
	if set := must.Get(unix.IoctlGetTermios(int(line.Fd()), unix.TCGETS)); set.Cflag&unix.CBAUD != unix.B1200 {
		t.Errorf("the line is not at 1200 baud: %#o", set.Cflag)
	}
	must.Do(t, line.Close())
	return j, printer
}

func TestAbortFinishesABandThatWasBrokenOff(t *testing.T) {
	j, printer := stoppedInABand(t, 500*time.Millisecond)
	var got bytes.Buffer
	_, err := io.CopyN(&got, printer, int64(j.Status().Sent))
	must.Do(t, err)
	j.Abort()
	_, _ = got.ReadFrom(printer) // it fails once the port is closed
	var p fx80test.Printer
	must.Do(t, p.Print(got.Bytes()))
	if st := j.AbortAndWait(); st.ResetFailed || !p.Initialised() || got.Len() > st.Sent+1100 {
		t.Errorf("got %+v, and %d bytes", st, got.Len())
	}
}

func TestAbortSaysIfItsBandCouldNotBeFinished(t *testing.T) {
	j, printer := stoppedInABand(t, 100*time.Millisecond)
	const xoff = "\x13"
	_, err := io.WriteString(printer, xoff)
	must.Do(t, err)
	if st := j.AbortAndWait(); st.State != Aborted || !st.ResetFailed {
		t.Errorf("got %+v", st)
	}
}
