package printer

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

func ticket(text string) *paper.Doc {
	d := &paper.Doc{Title: "TICKETS", Continuous: true}
	d.Add(paper.Styled(paper.Wide|paper.Bold, text))
	return d
}

// printServer listens on loopback, and passes on each job that it gets.
func printServer(t *testing.T) (Settings, <-chan []byte) {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	t.Cleanup(func() { _ = l.Close() })
	jobs := make(chan []byte, 200)
	go func() {
		for {
			conn, err := l.Accept()
			if err != nil {
				return
			}
			job, _ := io.ReadAll(conn) // a short job fails the test that reads it
			jobs <- job
			_ = conn.Close()
		}
	}()
	return Settings{Dest: dest(t, "tcp:"+l.Addr().String())}, jobs
}

func TestTicketsFollowEachOtherAndKeepTheTopOfForm(t *testing.T) {
	s, jobs := printServer(t)
	var spool Spooler
	for range 70 {
		spool.Submit(ticket("$2 WIN"), s, port.Refuse)
	}
	if _, err := spool.Print(t.Context(), sampler(5), s, port.Refuse); err != nil {
		t.Fatal(err)
	}
	spool.Submit(ticket("$5 SHOW"), s, port.Refuse)
	<-spool.Submit(Eject(), s, port.Refuse).ended
	p := fx80test.Printer{Tickets: true}
	for range 73 {
		must.Do(t, p.Print(<-jobs))
	}
	if len(p.Sheets) != 4 || len(p.Sheets[0]) != 66 || len(p.Sheets[1]) != 4 || !p.Initialised() {
		t.Errorf("the paper reads:\n%s", p.Text())
	}
}

func TestFilesAreNeverOverwrittenUnasked(t *testing.T) {
	dir := t.TempDir()
	var spool Spooler
	send := func(d *paper.Doc, to string, ifExists port.IfExists) (string, error) {
		st, err := spool.Print(t.Context(), d, Settings{Dest: dest(t, filepath.Join(dir, to))}, ifExists)
		return filepath.Base(st.Dest.Name), err
	}
	holds := func(name string, want []byte) {
		t.Helper()
		if got, err := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(got, want) {
			t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
		}
	}
	_, first := send(sampler(1), "a.txt", port.Refuse)
	if _, err := send(sampler(2), "a.txt", port.Refuse); first != nil || !port.Is(err, port.Exists) {
		t.Fatalf("got %v, then %v", first, err)
	}
	holds("a.txt", render(t, sampler(1), Settings{Format: Text}))
	if _, err := send(sampler(2), "a.txt", port.Replace); err != nil {
		t.Fatal(err)
	}
	holds("a.txt", render(t, sampler(2), Settings{Format: Text}))

	for _, want := range []string{"SAMPLER.PDF", "SAMPLER-2.PDF"} {
		if got, err := send(sampler(1), ".", port.Replace); got != want || err != nil {
			t.Errorf("in a folder: got %s, %v; want %s", got, err, want)
		}
	}
	for _, to := range []string{".", "SAMPLER.PDF"} {
		if _, err := send(ticket("AB"), to, port.Refuse); err != nil {
			t.Fatal(err)
		}
	}
	holds("TICKETS.TXT", []byte(" AB\n AB\n"))
}

// aborter is a printer at which somebody gives up after some lines.
type aborter struct {
	bytes.Buffer
	lines int
	job   chan *Job
}

func (a *aborter) Write(p []byte) (int, error) {
	a.lines--
	if a.lines == 0 {
		(<-a.job).Abort()
	}
	return a.Buffer.Write(p)
}

func TestAbortAtAnyLineLeavesThePrinterReady(t *testing.T) {
	for lines := 1; lines <= 70; lines++ {
		a := &aborter{lines: lines, job: make(chan *Job, 1)}
		spool := Spooler{Port: port.Options{Stdout: a}}
		j := spool.Submit(sampler(200), Settings{Dest: dest(t, "-"), Format: Epson}, port.Refuse)
		a.job <- j
		<-j.ended
		var p fx80test.Printer
		if err := p.Print(a.Bytes()); err != nil || !p.Initialised() || bytes.Contains(a.Bytes(), []byte("\f\f")) {
			t.Fatalf("after %d lines: %v\n%q", lines, err, a.Bytes())
		}
		if st := j.Status(); st.State != Aborted || st.ResetFailed || a.lines < -2 {
			t.Fatalf("after %d lines: %+v, and %d more writes", lines, st, -a.lines)
		}
	}
}

type failing struct{}

func (failing) Write([]byte) (int, error) { return 0, errors.New("no ribbon") }

func TestStoppedJobHoldsUpItsOwnDestinationOnly(t *testing.T) {
	spool := Spooler{Port: port.Options{Stdout: failing{}}}
	s := Settings{Dest: dest(t, "-")}
	submit := func() *Job { return spool.Submit(sampler(1), s, port.Refuse) }
	first, second, third := submit(), submit(), submit()
	if st := first.Wait(t.Context()); st.State != Stopped || st.Err.Error() != "Cannot print to -: no ribbon." {
		t.Fatalf("got %+v", st)
	}
	second.AbortAndWait()
	if _, err := spool.Print(t.Context(), sampler(1), s.To(dest(t, t.TempDir())), port.Refuse); err != nil {
		t.Error(err)
	}
	if st := third.Status(); st.State != Waiting || len(spool.Unfinished()) != 2 {
		t.Errorf("the third job is %+v, of %d unfinished", st, len(spool.Unfinished()))
	}
	first.Abort()
	third.Abort()
	<-first.ended
	<-third.ended
}
