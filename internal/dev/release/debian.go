package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"hhr/internal/app/races"
	"hhr/internal/app/track"
	"hhr/internal/cli"
)

const (
	nfpmModule = ".ci/nfpm.mod" // pins the packaging tool, and keeps it out of go.mod
	nfpmConfig = "internal/dev/release/deb/nfpm.yaml"
)

// debian returns a Debian package of files, with manual pages and completions.
func (r *release) debian(p platform, files []file) ([]byte, error) {
	for _, program := range []*cli.Program{races.Program(), track.Program()} {
		help, err := helpFiles(program, r.date)
		if err != nil {
			return nil, err
		}
		files = append(files, help...)
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(r.stage, f.name), f.data, f.mode); err != nil {
			return nil, err
		}
	}
	env := []string{
		"STAGE=" + r.stage, "ARCH=" + p.debian, "VERSION=" + cli.Release,
		"MAINTAINER=" + cmp.Or(os.Getenv("MAINTAINER"), "unspecified"),
		fmt.Sprint("SOURCE_DATE_EPOCH=", r.date.Unix()),
	}
	target := filepath.Join(r.stage, "package.deb")
	// The tool runs for a moment, so only the standard library, which is compiled already, is optimised.
	_, err := output(env, "go", "run", "-modfile="+nfpmModule,
		"-gcflags=all=-N -l -dwarf=false", "-gcflags=std=-dwarf=false",
		"github.com/goreleaser/nfpm/v2/cmd/nfpm", "package", "--config", nfpmConfig, "--target", target)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(target)
}

// helpFiles returns a program's manual page and completion scripts.
func helpFiles(p *cli.Program, date time.Time) ([]file, error) {
	page, err := manualPage(p, date)
	if err != nil {
		return nil, err
	}
	scripts, err := completions(p.Root)
	files := []file{{p.Root.Name() + ".6.gz", 0o644, compress(page)}}
	for shell, script := range scripts {
		files = append(files, file{p.Root.Name() + "." + shell, 0o644, []byte(script)})
	}
	return files, err
}

// compress cannot fail, for the level is a valid one and a buffer takes anything.
func compress(text string) []byte {
	var b bytes.Buffer
	w, _ := gzip.NewWriterLevel(&b, gzip.BestCompression)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return b.Bytes()
}
