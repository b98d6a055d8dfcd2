package printing

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

func list(n int) *paper.Doc {
	d := &paper.Doc{Title: "THE LIST"}
	d.Heading(paper.Styled(paper.Underline, "HEADING"))
	for i := range n {
		d.Textf("line %03d", i+1)
	}
	return d
}

func printing(t *testing.T, service *Service, doc *paper.Doc) *crttest.Session {
	t.Helper()
	return crttest.Start(t, func(c *crt.Console) error { return service.Print(c, doc) })
}

func ends(t *testing.T, s *crttest.Session) {
	t.Helper()
	must.Do(t, s.Result())
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must.Do(t, err)
	return string(data)
}

func TestFirstPrintOutAsksWhereAndRemembers(t *testing.T) {
	dir := t.TempDir()
	s := printing(t, New(dir, port.Dest{}), list(70))
	s.Golden("where")
	s.Type("nlocalhost:0\r")
	s.Want("not a print server")
	s.WantNot("tcp:")
	s.Type("\x1bp")
	s.Until("THE LIST, 2 pages, is saved in pdf format")
	s.Type("\r")
	ends(t, s)

	printing(t, New(dir, port.Dest{}), list(1)).Until("THE LIST, 1 page")
	if !strings.HasPrefix(read(t, dir, "PRINTS", "THE-LIST-2.PDF"), "%PDF") {
		t.Error("the second print-out is no PDF")
	}
}

func TestEscAtTheFirstQuestionPrintsNothingAndIsNoError(t *testing.T) {
	service := New(t.TempDir(), port.Dest{})
	for _, send := range []func(*crt.Console, *paper.Doc) error{service.Print, service.Ticket} {
		s := crttest.Start(t, func(c *crt.Console) error { return send(c, list(1)) })
		s.Want("WHERE SHOULD PRINT-OUTS GO?")
		s.Press(crt.Esc)
		ends(t, s)
	}
	if jobs := service.spool.Unfinished(); len(jobs) > 0 {
		t.Errorf("%d jobs were started", len(jobs))
	}
}

func TestOverwriteIsAskedAndOverrideIsNotSaved(t *testing.T) {
	dir := t.TempDir()
	service := New(dir, port.Dest{Kind: port.File, Name: filepath.Join(dir, "A.TXT")})
	printing(t, service, list(1)).Until(" SAVED ")
	s := printing(t, service, list(2))
	s.Until("OVERWRITE?")
	s.Type("\r\x1b")
	ends(t, s)
	if strings.Contains(read(t, dir, "A.TXT"), "line 002") {
		t.Error("the file was overwritten")
	}
	s = printing(t, service, list(2))
	s.Until("OVERWRITE?")
	s.Type("o")
	s.Until(" SAVED ")
	if !strings.Contains(read(t, dir, "A.TXT"), "line 002") {
		t.Error("the file was not overwritten")
	}

	s = crttest.Start(t, service.Setup)
	s.Want("(this run only)")
	s.Type("lce")
	want := printer.Settings{Form: printer.Form12, PC437: true, BareLF: true}
	if got, err := printer.Load(dir); got != want || err != nil {
		t.Errorf("saved %+v, %v", got, err)
	}
}

func TestAnotherNameIsUnusedAndKeepsTheFormat(t *testing.T) {
	dir := t.TempDir()
	service := New(dir, port.Dest{Kind: port.File, Name: filepath.Join(dir, "a.txt")})
	printing(t, service, list(1)).Until(" SAVED ")
	for _, name := range []string{"a-2.txt", "a-3.txt"} {
		s := printing(t, service, list(2))
		s.Until("OVERWRITE?")
		s.Type("s\r")
		s.Until(" SAVED ")
		if got := read(t, dir, name); !strings.Contains(got, "line 002") {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestADocumentWithANameOfItsOwnSuggestsThat(t *testing.T) {
	dir := t.TempDir()
	service := New(dir, port.Dest{Kind: port.File, Name: filepath.Join(dir, "pedigree.txt")})
	printing(t, service, list(1)).Until(" SAVED ")
	for _, name := range []string{"CAREER-JO.TXT", "CAREER-JO-2.TXT"} {
		story := list(2)
		story.File = "Career Jo"
		s := printing(t, service, story)
		s.Until(name)
		s.Type("s\r")
		s.Until(" SAVED ")
		if got := read(t, dir, name); !strings.Contains(got, "line 002") {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestDamagedSettingsAreReportedAndKept(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(dir, "PRINTER"), []byte("HHR PRINTER 9\n"), 0o600))
	s := printing(t, New(dir, port.Dest{}), list(1))
	s.Want("cannot be read")
	s.Type("\rp")
	s.Want("NOT SAVED")
	s.Type("\r")
	s.Until("is saved in pdf format")
	if got := read(t, dir, "PRINTER"); got != "HHR PRINTER 9\n" {
		t.Errorf("the file now holds %q", got)
	}
}

// A slowPrinter takes some lines, and then waits to be let go.
type slowPrinter struct {
	mu    sync.Mutex
	paper bytes.Buffer
	lines int
	held  chan struct{}
	fault error
}

func (p *slowPrinter) Write(b []byte) (int, error) {
	p.lines--
	if p.lines == -1 {
		<-p.held
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.fault != nil {
		return 0, p.fault
	}
	return p.paper.Write(b)
}

func (p *slowPrinter) fail(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = err
}

func slowService(t *testing.T, lines int) (*Service, *slowPrinter) {
	p := &slowPrinter{lines: lines, held: make(chan struct{})}
	service := New(t.TempDir(), port.Dest{})
	service.saved = printer.Settings{Dest: port.Dest{Kind: port.Stdout}, Format: printer.Epson}
	service.spool.Port.Stdout = p
	return service, p
}

func TestAnyKeyAborts(t *testing.T) {
	service, p := slowService(t, 90)
	s := printing(t, service, list(200))
	s.Until("43%")
	s.Golden("progress")
	j := service.spool.Unfinished()[0]
	go func() {
		<-j.Aborting()
		close(p.held)
	}()
	s.Type("x")
	ends(t, s)
	var fx fx80test.Printer
	if err := fx.Print(p.paper.Bytes()); err != nil || len(fx.Sheets) != 2 || !fx.Initialised() {
		t.Errorf("%d sheets, %v", len(fx.Sheets), err)
	}
}

func TestQuittingAsksAboutABackgroundJob(t *testing.T) {
	service, p := slowService(t, 90)
	s := printing(t, service, list(200))
	s.Until("43%")
	s.Type("b")
	ends(t, s)

	quit := false
	mayQuit := func(c *crt.Console) (err error) {
		c.Print(0, 0, crt.White, service.Status(c))
		quit, err = service.MayQuit(c)
		return err
	}
	s = crttest.Start(t, mayQuit)
	s.Want("Printing 4", "THE LIST has not finished")
	s.Type("\x1b")
	if quit {
		t.Error("Esc quit")
	}
	s = crttest.Start(t, mayQuit)
	s.Type("w")
	close(p.held)
	s.Until("THE LIST, 4 pages, has been sent")
	s.Type("\r")
	if !quit || !strings.Contains(p.paper.String(), "line 200") {
		t.Errorf("quit is %v, and the paper ends %q", quit, tail(p.paper.String(), 30))
	}
}

func TestFinishNamesWhatWasCutShort(t *testing.T) {
	service, p := slowService(t, 5)
	j := service.submit(list(200), service.settings(), port.Refuse)
	go func() {
		<-j.Aborting()
		close(p.held)
	}()
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	var said bytes.Buffer
	err := service.Finish(gone, &said)
	named := err != nil && strings.Contains(err.Error(), "THE LIST was not printed")
	if !named || !strings.Contains(said.String(), "Still printing") {
		t.Errorf("said %q, and returned %v", &said, err)
	}
	if err := service.Finish(t.Context(), io.Discard); err != nil {
		t.Errorf("with no jobs: %v", err)
	}
}

func TestTroubleOffersRetry(t *testing.T) {
	service, p := slowService(t, 1000)
	p.fail(errors.New("no ribbon"))
	s := printing(t, service, list(3))
	s.Until("no ribbon")
	s.Golden("trouble")
	p.fail(nil)
	s.Type("r")
	s.Until("has been sent")
	s.Want("PRINTED")
}

func TestStuckTicketsAreSavedTogether(t *testing.T) {
	service, p := slowService(t, 0)
	p.fail(errors.New("no ribbon"))
	s := crttest.Start(t, func(c *crt.Console) error {
		for _, text := range []string{"one", "two", "three"} {
			d := &paper.Doc{Title: "TICKETS", Continuous: true}
			d.Text(text)
			if err := service.Ticket(c, d); err != nil {
				return err
			}
		}
		close(p.held)
		<-service.spool.Unfinished()[0].Settled()
		return service.HandleFaults(c)
	})
	s.Until("no ribbon")
	s.Type("s\r")
	must.Do(t, service.Finish(t.Context(), io.Discard))
	if got := read(t, service.dir, "TICKETS.TXT"); got != "one\ntwo\nthree\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnAbortThatComesTooLateGivesTheReceipt(t *testing.T) {
	service := New(t.TempDir(), port.Dest{})
	l := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	defer func() { must.Do(t, l.Close()) }()
	service.saved.Dest = port.Dest{Kind: port.TCP, Name: l.Addr().String()}
	service.spool.Port.Timeout = time.Hour // so that the job waits for the server to hang up
	s := printing(t, service, list(3))
	conn := must.Get(l.Accept())
	defer func() { must.Do(t, conn.Close()) }()
	must.Get(io.ReadAll(conn))
	s.Until("100%")
	s.Type("x")
	s.Until("has been sent")
}
