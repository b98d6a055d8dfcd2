package races

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/pflag"
)

// command returns what to type to open the track that this run began with, and to serve it in the same way.
func (l *launch) command() string {
	command := l.localCommand("listen", "web", "web-url", "per-address", "joins-per-address", "post-time")
	if l.open {
		command += " --open"
	}
	return command
}

// localCommand returns what to type to open that track at this machine, with those of some flags that were given.
func (l *launch) localCommand(flags ...string) string {
	words := []string{programName(os.Args[0])}
	add := func(flag, value string) { words = append(words, "--"+flag, shellWord(runtime.GOOS, value)) }
	dir := os.Getenv("HHR_DIR")
	if dir != "" && !l.Flags.Changed("dir") && !l.Flags.Changed("track") {
		add("dir", dir) // the variable may have been set for this run alone
	}
	l.Flags.Visit(func(f *pflag.Flag) {
		if f.Name == "dir" || f.Name == "track" || slices.Contains(flags, f.Name) {
			add(f.Name, f.Value.String())
		}
	})
	return strings.Join(words, " ")
}

// builtByGoRun matches where go run puts a program: in its work folder, or in its cache.
var builtByGoRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{64}-d)/[^/]+$`)

// programName returns the shortest way to start a program again, given the name that it was started by.
func programName(started string) string {
	if builtByGoRun.MatchString(filepath.ToSlash(started)) {
		if _, err := os.Stat("cmd/races"); err != nil {
			return "go run hhr/cmd/races" // which works anywhere in the clone
		}
		return "go run ./cmd/races"
	}
	name := filepath.Base(started)
	if onPath, err := exec.LookPath(name); err == nil && onPath == started {
		started = name
	}
	return shellWord(runtime.GOOS, started)
}

var (
	plainOnUnix    = regexp.MustCompile(`^[\pL\pN_@%+:,./-]+$`)
	plainOnWindows = regexp.MustCompile(`^[\pL\pN_+:./\\-]+$`)
)

// shellWord quotes a word, if it must, for the shell of an operating system.
func shellWord(goos, word string) string {
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }
	switch {
	case goos == "windows" && plainOnWindows.MatchString(word), goos != "windows" && plainOnUnix.MatchString(word):
		return word
	case goos == "windows":
		return `"` + word + `"` // no file's name there has a quote or a control in it
	case strings.ContainsFunc(word, unprintable):
		escaped := strconv.Quote(word)
		return "$'" + strings.ReplaceAll(escaped[1:len(escaped)-1], "'", `\'`) + "'"
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
