package printing

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/fx80test"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

func list(n int) *paper.Doc {
	d := paper.New("THE LIST")
	d.Heading(paper.Styled(paper.Underline, "HEADING"))
	for i := range n {
		d.Textf("line %03d", i+1)
	}
	return d
}

func printing(t *testing.T, shop *Shop, doc *paper.Doc) *crttest.Session {
	t.Helper()
	return crttest.Start(t, func(c *crt.Console) error { return shop.Print(c, doc) })
}

func ends(t *testing.T, s *crttest.Session) {
	t.Helper()
	if err := s.Result(); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFirstPrintOutAsksWhereAndRemembers(t *testing.T) {
	dir := t.TempDir()
	s := printing(t, New(dir, port.Dest{}), list(70))
	s.Golden("where")
	s.Type("nlocalhost:0\r")
	s.Want("not a print server")
	s.Type("\x1bp")
	s.Until("THE LIST, 2 pages, is saved in pdf format")
	s.Type("\r")
	ends(t, s)

	printing(t, New(dir, port.Dest{}), list(1)).Until("THE LIST, 1 page")
	if !strings.HasPrefix(read(t, dir, "PRINTS", "THE-LIST-2.PDF"), "%PDF") {
		t.Error("the second print-out is no PDF")
	}
}

func TestOverwriteIsAskedAndOverrideIsNotSaved(t *testing.T) {
	dir := t.TempDir()
	shop := New(dir, port.Dest{Kind: port.File, Name: filepath.Join(dir, "A.TXT")})
	printing(t, shop, list(1)).Until("PRINTED")
	s := printing(t, shop, list(2))
	s.Until("OVERWRITE?")
	s.Type("\r\x1b")
	ends(t, s)
	if strings.Contains(read(t, dir, "A.TXT"), "line 002") {
		t.Error("the file was overwritten")
	}
	s = printing(t, shop, list(2))
	s.Until("OVERWRITE?")
	s.Type("o")
	s.Until("PRINTED")
	if !strings.Contains(read(t, dir, "A.TXT"), "line 002") {
		t.Error("the file was not overwritten")
	}

	s = crttest.Start(t, shop.Setup)
	s.Want("(this run only)")
	s.Type("lce")
	want := printer.Settings{Form: printer.Form12, PC437: true, BareLF: true}
	if got, err := printer.Load(dir); got != want || err != nil {
		t.Errorf("saved %+v, %v", got, err)
	}
}

func TestDamagedSettingsAreReportedAndKept(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "PRINTER"), []byte("HHR PRINTER 9\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := printing(t, New(dir, port.Dest{}), list(1))
	s.Want("cannot be read")
	s.Type("\rp")
	s.Want("NOT SAVED")
	s.Type("\r")
	s.Until("PRINTED")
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
	if p.lines--; p.lines == -1 {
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

func slowShop(t *testing.T, lines int) (*Shop, *slowPrinter) {
	p := &slowPrinter{lines: lines, held: make(chan struct{})}
	shop := New(t.TempDir(), port.Dest{})
	shop.saved = printer.Settings{Dest: port.Dest{Kind: port.Stdout}, Format: printer.Epson}
	shop.spool.Port.Stdout = p
	return shop, p
}

func TestAnyKeyAborts(t *testing.T) {
	shop, p := slowShop(t, 90)
	s := printing(t, shop, list(200))
	s.Until("43%")
	s.Golden("progress")
	j := shop.spool.Unfinished()[0]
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
	shop, p := slowShop(t, 90)
	s := printing(t, shop, list(200))
	s.Until("43%")
	s.Type("b")
	ends(t, s)

	quit := false
	mayQuit := func(c *crt.Console) (err error) {
		c.Print(0, 0, crt.White, shop.Status(c))
		quit, err = shop.MayQuit(c)
		return err
	}
	s = crttest.Start(t, mayQuit)
	s.Want("Printing 4", "THE LIST has not finished")
	if s.Type("\x1b"); quit {
		t.Error("Esc quit")
	}
	s = crttest.Start(t, mayQuit)
	s.Type("w")
	close(p.held)
	s.Until("THE LIST, 4 pages, has been sent")
	if s.Type("\r"); !quit || !strings.Contains(p.paper.String(), "line 200") {
		t.Errorf("quit is %v, and the paper ends %q", quit, tail(p.paper.String(), 30))
	}
}

func TestFinishNamesWhatWasCutShort(t *testing.T) {
	shop, p := slowShop(t, 5)
	j := shop.submit(list(200), shop.settings(), port.Refuse)
	go func() {
		<-j.Aborting()
		close(p.held)
	}()
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	var said bytes.Buffer
	if err := shop.Finish(gone, &said); err == nil || !strings.Contains(err.Error(), "THE LIST was not printed") || !strings.Contains(said.String(), "Still printing") {
		t.Errorf("said %q, and returned %v", &said, err)
	}
	if err := shop.Finish(t.Context(), io.Discard); err != nil {
		t.Errorf("with no jobs: %v", err)
	}
}

func TestTroubleOffersRetry(t *testing.T) {
	shop, p := slowShop(t, 1000)
	p.fail(errors.New("no ribbon"))
	s := printing(t, shop, list(3))
	s.Until("no ribbon")
	s.Golden("trouble")
	p.fail(nil)
	s.Type("r")
	s.Until("has been sent")
}

func TestStuckTicketsAreSavedTogether(t *testing.T) {
	shop, p := slowShop(t, 0)
	p.fail(errors.New("no ribbon"))
	s := crttest.Start(t, func(c *crt.Console) error {
		for _, text := range []string{"one", "two", "three"} {
			d := &paper.Doc{Title: "TICKETS", Continuous: true}
			d.Text(text)
			if err := shop.Ticket(c, d); err != nil {
				return err
			}
		}
		close(p.held)
		<-shop.spool.Unfinished()[0].Settled()
		return shop.Attend(c)
	})
	s.Until("no ribbon")
	s.Type("s\r")
	if err := shop.Finish(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	if got := read(t, shop.dir, "TICKETS.TXT"); got != "one\ntwo\nthree\n" {
		t.Errorf("got %q", got)
	}
}
