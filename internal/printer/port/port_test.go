package port

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
)

func TestParse(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for text, want := range map[string]Dest{
		" lpt2: ":            {Device, "LPT2"},
		"PRN":                {Device, "LPT1"},
		"-":                  {Kind: Stdout},
		"Terminal":           {Kind: Terminal},
		"CUPS:fx-80":         {CUPS, "fx-80"},
		"tcp:localhost":      {TCP, "localhost:9100"},
		"tcp://127.0.0.1:91": {TCP, "127.0.0.1:91"},
		"tcp:::1":            {TCP, "[::1]:9100"},
		`"my card.pdf"`:      {File, filepath.Join(dir, "my card.pdf")},
		".":                  {Folder, dir},
		"new/":               {Folder, filepath.Join(dir, "new")},
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "no destination", "LPT4": "LPT1 to LPT3", "cups:": "lpstat", "cups:-h": "lpstat", "tcp:": "print server",
		"tcp:localhost:0": "65535", "ipp://localhost": "not a kind", "a\x1bb": "control",
		strings.Repeat("x", 300): "255",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"LPT1", "tcp:[::1]:9100", "cups:fx", "a/b.pdf", "a/"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(d.String()); again != d || err != nil {
			t.Errorf("%q is %+v, which comes back as %+v, %v", text, d, again, err)
		}
	})
}

// send takes a job through a destination from start to end.
func send(ctx context.Context, d Dest, opt Options, job []byte) error {
	p, _, err := d.Open(ctx, opt)
	if err != nil {
		return err
	}
	_, err = p.Write(ctx, job)
	if err == nil {
		err = p.Finish(ctx)
	}
	return errors.Join(err, p.Close())
}

func TestEachTroubleHasItsOwnMessage(t *testing.T) {
	seen := map[string]bool{}
	for trouble := range Exists + 1 {
		seen[(&Fault{trouble, Dest{Device, "LPT1"}, io.EOF}).Error()] = true
	}
	if len(seen) != int(Exists)+1 {
		t.Errorf("the messages are %v", seen)
	}
}

func TestTerminalTakesOnlySevenBits(t *testing.T) {
	var got string
	opt := Options{Terminal: func(job []byte) error {
		got += string(job)
		return nil
	}}
	for job, ok := range map[string]bool{"A\r\n": true, "\x1bR\x00": false, "\x9b4i": false} {
		if err := send(t.Context(), Dest{Kind: Terminal}, opt, []byte(job)); (err == nil) != ok {
			t.Errorf("%q: %v", job, err)
		}
	}
	if got != "A\r\n" {
		t.Errorf("the terminal got %q", got)
	}
}

func TestFileInMissingFolder(t *testing.T) {
	err := send(t.Context(), Dest{File, filepath.Join(t.TempDir(), "no", "such")}, Options{}, nil)
	if err == nil || !strings.Contains(err.Error(), "folder does not exist") {
		t.Errorf("got %v", err)
	}
}

func TestUnfinishedJobLeavesAFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old")
	must.Do(t, os.WriteFile(path, []byte("old"), 0o600))
	p, _, err := Dest{File, path}.Open(t.Context(), Options{IfExists: Replace})
	must.Do(t, err)
	_, err = p.Write(t.Context(), []byte("new"))
	if err = errors.Join(err, p.Close()); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(path); string(got) != "old" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPrintServerMisbehaves(t *testing.T) {
	l, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must.Do(t, err)
	d := Dest{TCP, l.Addr().String()}
	p, _, err := d.Open(t.Context(), Options{Timeout: 20 * time.Millisecond})
	must.Do(t, err)
	conn, err := l.AcceptTCP()
	must.Do(t, err)
	if err := p.Finish(t.Context()); !Is(err, Stalled) {
		t.Errorf("a server that keeps the line open: %v", err)
	}
	p.(*server).timeout = time.Hour
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if err := p.Finish(gone); !errors.Is(err, context.Canceled) {
		t.Errorf("giving up: %v", err)
	}
	must.Do(t, errors.Join(conn.SetLinger(0), conn.Close(), l.Close()))
	if err := errors.Join(p.Finish(t.Context()), p.Close()); !Is(err, Broken) {
		t.Errorf("a server that drops the job: %v", err)
	}
	if err := send(t.Context(), d, Options{}, nil); !Is(err, Busy) {
		t.Errorf("a server that refuses: %v", err)
	}
}
