package main

import (
	"bytes"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

// twoSheets writes a job for 11-inch paper, and returns its file.
func twoSheets(t *testing.T, f printer.Format) string {
	t.Helper()
	d := &paper.Doc{Title: "TWO SHEETS"}
	for range 70 {
		d.Text("A line")
	}
	name := filepath.Join(t.TempDir(), printer.FileName("job", f))
	must.Do(t, os.WriteFile(name, must.Get(printer.Render(d, printer.Settings{Format: f})).Bytes, 0o644))
	return name
}

// wantSheets checks that dir has count PNGs, each as wide as so many sheets.
func wantSheets(t *testing.T, dir string, count, across int) {
	t.Helper()
	names := must.Get(filepath.Glob(filepath.Join(dir, "JOB-0?.png")))
	if len(names) != count {
		t.Errorf("got %q, want %d files", names, count)
	}
	for _, name := range names {
		size := must.Get(png.DecodeConfig(bytes.NewReader(must.Get(os.ReadFile(name)))))
		if size.Width/(8*fx80test.DPI) != across {
			t.Errorf("%s is %d pixels wide, want %d sheets across", name, size.Width, across)
		}
	}
}

func TestEachSheetIsAPNG(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	must.Do(t, run([]string{"--pins", "24", twoSheets(t, printer.Epson), dir}, io.Discard))
	wantSheets(t, dir, 2, 1)
}

func TestBothHeadsStandBesideThePDF(t *testing.T) {
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip("pdftoppm, of poppler-utils, is not installed")
	}
	dir := t.TempDir()
	must.Do(t, run([]string{"--pdf", twoSheets(t, printer.PDF), twoSheets(t, printer.Epson), dir}, io.Discard))
	wantSheets(t, dir, 2, 3)
}

func TestAJobIsDrawnAsFarAsItsFault(t *testing.T) {
	dir := t.TempDir()
	err := run([]string{"--form", "12", twoSheets(t, printer.Epson), dir}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "66 lines down") {
		t.Errorf("got %v, want creep", err)
	}
	wantSheets(t, dir, 1, 1)
}

func TestWrongCallsAreExplained(t *testing.T) {
	job, dir := twoSheets(t, printer.Epson), t.TempDir()
	for want, args := range map[string][]string{
		"and a folder":   {job},
		"1 to 22 inches": {"--form", "0", job, dir},
		"9 or 24 pins":   {"--pins", "7", job, dir},
		"NONE.PRN":       {filepath.Join(dir, "NONE.PRN"), dir},
		"cannot draw":    {"--pdf", job, job, dir},
	} {
		if err := run(args, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
}
