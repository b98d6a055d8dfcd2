package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"strings"
	"testing"
	"time"
)

var (
	program = file{"RACES", 0o755, []byte("a program")}
	day     = time.Date(1989, time.May, 6, 13, 0, 0, 0, time.UTC)
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantProgram(t *testing.T, name string, info fs.FileInfo, r io.Reader) {
	t.Helper()
	data := must(io.ReadAll(r))
	if name != "hhr/RACES" || info.Mode() != program.mode || !info.ModTime().Equal(day) || !bytes.Equal(data, program.data) {
		t.Errorf("the archive has %s, %v, of %v, holding %q", name, info.Mode(), info.ModTime(), data)
	}
}

func TestTarKeepsModeAndDate(t *testing.T) {
	var b bytes.Buffer
	if err := writeTar(&b, "hhr", []file{program}, day); err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(must(gzip.NewReader(&b)))
	header := must(archive.Next())
	wantProgram(t, header.Name, header.FileInfo(), archive)
}

func TestZipKeepsModeAndDate(t *testing.T) {
	var b bytes.Buffer
	if err := writeZip(&b, "hhr", []file{program}, day); err != nil {
		t.Fatal(err)
	}
	entry := must(zip.NewReader(bytes.NewReader(b.Bytes()), int64(b.Len()))).File[0]
	wantProgram(t, entry.Name, entry.FileInfo(), must(entry.Open()))
}

func TestNoticesCoverWhatIsCompiledIn(t *testing.T) {
	text := string(must(notices(platforms[0])))
	for _, want := range []string{"The Go Authors", "tcell/v2 v", "Apache License", "go-pdf/fpdf v", "Bigelow & Holmes"} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(text, "creack/pty") {
		t.Error("the notices name a module that only tests use")
	}
	if terms, err := termsIn(t.TempDir()); err == nil {
		t.Errorf("a module with no licence passes, with %v", terms)
	}
}

func TestAnUnknownPlatformIsRefused(t *testing.T) {
	if chosen, err := choose([]string{"linux/arm"}); err != nil || len(chosen) != 1 || chosen[0].debian != "armhf" {
		t.Errorf("linux/arm gives %v, %v", chosen, err)
	}
	if _, err := choose([]string{"dos/8088"}); err == nil || !strings.Contains(err.Error(), "windows/amd64") {
		t.Errorf("dos/8088 gives %v", err)
	}
}
