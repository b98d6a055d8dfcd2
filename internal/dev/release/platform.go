package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hhr"
)

// A platform is a system and a processor, by Go's names for them.
type platform struct {
	os, arch string
	debian   string // Debian's name for the processor, if there is to be a package
}

var platforms = []platform{
	{"linux", "amd64", "amd64"},
	{"linux", "arm64", "arm64"},
	{"linux", "arm", "armhf"},
	{"darwin", "arm64", ""},
	{"windows", "amd64", ""},
}

func (p platform) String() string { return p.os + "/" + p.arch }

// choose returns the platforms that are named, or all of them if none is.
func choose(names []string) ([]platform, error) {
	if len(names) == 0 {
		return platforms, nil
	}
	var chosen []platform
	for _, name := range names {
		i := slices.IndexFunc(platforms, func(p platform) bool { return p.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no platform %q: choose from %v", name, platforms)
		}
		chosen = append(chosen, platforms[i])
	}
	return chosen, nil
}

// env is for a static build. ARMv6 runs on every Raspberry Pi.
func (p platform) env() []string {
	return []string{"GOOS=" + p.os, "GOARCH=" + p.arch, "GOARM=6", "CGO_ENABLED=0"}
}

// compile builds the programs in dir, and returns them under their upper-case names.
func (p platform) compile(dir string) ([]file, error) {
	// .ci/run compiles with the same flags, so that it can use these results again.
	_, err := output(p.env(), "go", "build", "-trimpath", "-gcflags=all=-dwarf=false",
		"-buildvcs=true", "-ldflags=-s -w", "-o", dir+"/", "./cmd/...")
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var programs []file
	for _, e := range entries {
		data, err := os.ReadFile(filepath.Join(dir, e.Name()))
		if err != nil {
			return nil, err
		}
		programs = append(programs, file{strings.ToUpper(e.Name()), 0o755, data})
	}
	return programs, nil
}

// documents returns the texts that go with the programs.
func (p platform) documents() ([]file, error) {
	text, err := notices(p)
	if p.os == "windows" {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return []file{{"README.HRI", 0o644, []byte(hhr.Manual)}, {"NOTICES.TXT", 0o644, text}}, err
}
