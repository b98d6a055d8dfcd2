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

	"hhr/internal/dev/must"
)

var (
	program = file{"RACES", 0o755, []byte("a program")}
	day     = time.Date(1989, time.May, 6, 13, 0, 0, 0, time.UTC)
)

func wantProgram(t *testing.T, name string, info fs.FileInfo, r io.Reader) {
	t.Helper()
	data := must.Get(io.ReadAll(r))
	sameInfo := info.Mode() == program.mode && info.ModTime().Equal(day)
	if name != "hhr/RACES" || !sameInfo || !bytes.Equal(data, program.data) {
		t.Errorf("the archive has %s, %v, of %v, holding %q", name, info.Mode(), info.ModTime(), data)
	}
}

func TestTarKeepsModeAndDate(t *testing.T) {
	var b bytes.Buffer
	must.Do(t, writeTar(&b, "hhr", []file{program}, day))
	archive := tar.NewReader(must.Get(gzip.NewReader(&b)))
	header := must.Get(archive.Next())
	wantProgram(t, header.Name, header.FileInfo(), archive)
}

func TestZipKeepsModeAndDate(t *testing.T) {
	var b bytes.Buffer
	must.Do(t, writeZip(&b, "hhr", []file{program}, day))
	entry := must.Get(zip.NewReader(bytes.NewReader(b.Bytes()), int64(b.Len()))).File[0]
	wantProgram(t, entry.Name, entry.FileInfo(), must.Get(entry.Open()))
}

func TestNoticesCoverWhatIsCompiledIn(t *testing.T) {
	text := string(must.Get(notices(platforms[0])))
	for _, want := range []string{
		"The Go Authors", "tcell/v2 v", "Apache License", "go-pdf/fpdf v", "Bigelow & Holmes", "spf13/cobra v",
		"jfreymuth/pulse v", "Uni2-VGA8",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(text, "creack/pty") {
		t.Error("the notices name a module that only tests use")
	}
	if strings.Contains(text, "md2man") {
		t.Error("the programs link the maker of manual pages")
	}
	if !strings.Contains(string(must.Get(notices(platform{os: "windows", arch: "amd64"}))), "mousetrap v") {
		t.Error("the notices for Windows lack a module that only it uses")
	}
	if terms, err := (part{dir: t.TempDir(), files: noticeName}).terms(); err == nil {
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
