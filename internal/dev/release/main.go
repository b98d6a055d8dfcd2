// Release builds the archives and Debian packages of the commit at hand. Run
// it from the top of a clone:
//
//	go run ./internal/dev/release [--out FOLDER] [OS/ARCH...]
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
)

// A release is one run of this command.
type release struct {
	out   string    // the folder for what is made
	stage string    // a scratch folder
	date  time.Time // the commit's, which every file is given so that a release can be repeated
	sums  bytes.Buffer
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	out := pflag.String("out", "dist", "put the release in `FOLDER`")
	list := pflag.Bool("list", false, "only list the platforms")
	pflag.Parse()
	chosen, err := choose(pflag.Args())
	if err != nil {
		log.Fatal(err)
	}
	if *list {
		for _, p := range chosen {
			fmt.Println(p)
		}
	} else if err := run(*out, chosen); err != nil {
		log.Fatal(err)
	}
}

func run(out string, chosen []platform) (err error) {
	if _, err := os.Stat(nfpmModule); err != nil {
		return fmt.Errorf("run this from the top of a clone: %w", err)
	}
	r := &release{out: out}
	r.date, err = commitDate()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	r.stage, err = os.MkdirTemp("", "release")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.stage)) }()
	for _, p := range chosen {
		if err := r.build(p); err != nil {
			return fmt.Errorf("%v: %w", p, err)
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), r.sums.Bytes(), 0o644)
}

// build makes one platform's archive, and its Debian package if it has one.
func (r *release) build(p platform) error {
	programs, err := p.compile(filepath.Join(r.stage, p.os+"-"+p.arch))
	if err != nil {
		return err
	}
	documents, err := p.documents()
	if err != nil {
		return err
	}
	files := append(programs, documents...)
	folder := fmt.Sprintf("hhr-%s-%s-%s", cli.Release, p.os, p.arch)
	pack, ending := writeTar, ".tar.gz"
	if p.os == "windows" {
		pack, ending = writeZip, ".zip"
	}
	var archive bytes.Buffer
	if err := pack(&archive, folder, files, r.date); err != nil {
		return err
	}
	if err := r.write(folder+ending, archive.Bytes()); err != nil || p.debian == "" {
		return err
	}
	deb, err := r.debian(p, files)
	if err != nil {
		return err
	}
	return r.write(fmt.Sprintf("hhr_%s_%s.deb", cli.Release, p.debian), deb)
}

func (r *release) write(name string, data []byte) error {
	fmt.Fprintf(&r.sums, "%x  %s\n", sha256.Sum256(data), name)
	name = filepath.Join(r.out, name)
	fmt.Println(name)
	return os.WriteFile(name, data, 0o644)
}

func commitDate() (time.Time, error) {
	text, err := output(nil, "git", "log", "-1", "--no-show-signature", "--format=%ct")
	if err != nil {
		return time.Time{}, err
	}
	seconds, err := strconv.ParseInt(text, 10, 64)
	return time.Unix(seconds, 0).UTC(), err
}

// output runs a command with additions to the environment, and returns what it prints.
func output(env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, args[0], err)
	}
	return strings.TrimSpace(string(text)), nil
}
