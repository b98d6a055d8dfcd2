package port

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
		"./127.0.0.1":        {File, filepath.Join(dir, "127.0.0.1")},
		"Epson":              {File, filepath.Join(dir, "Epson")},
		"1989.12":            {File, filepath.Join(dir, "1989.12")},
		"cups:80":            {CUPS, "80"},
		".":                  {Folder, dir},
		"new/":               {Folder, filepath.Join(dir, "new")},
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"COM0": "COM1 to", "": "no destination", "LPT4": "LPT1 to LPT3",
		"cups:": "lpstat", "cups:-h": "lpstat", "tcp:": "print server",
		"tcp:localhost:0": "65535", "ipp://localhost": "not a kind", "a\x1bb": "control",
		strings.Repeat("x", 300): "255",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): got %v, want %q", text, err, want)
		}
	}
}

func TestAnAddressMakesNoFile(t *testing.T) {
	for _, text := range []string{
		"127.0.0.1", "127.0.0.1:47759", "localhost:9100", "den-2.localhost:9100", "::1", "[::1]", "[::1]:9100",
	} {
		_, err := Parse(text)
		if err == nil || !strings.Contains(err.Error(), "tcp:"+text) || !strings.Contains(err.Error(), "./"+text) {
			t.Errorf("%s: %v", text, err)
		}
		if d, err := Parse("tcp:" + text); d.Kind != TCP {
			t.Errorf("the advice for %s gives %+v, %v", text, d, err)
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

// open opens a destination until the test ends.
func open(t *testing.T, d Dest, opt Options) Port {
	t.Helper()
	p, _, err := d.Open(t.Context(), opt)
	must.Do(t, err)
	t.Cleanup(func() { _ = p.Close() })
	return p
}

func write(t *testing.T, p Port, job []byte) {
	t.Helper()
	_, err := p.Write(t.Context(), job)
	must.Do(t, err)
}

// everyByte returns a job with both kinds of line end, and every byte that a picture may have.
func everyByte() []byte {
	job := []byte("one\r\ntwo\n")
	for b := range 256 {
		job = append(job, byte(b))
	}
	return job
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
