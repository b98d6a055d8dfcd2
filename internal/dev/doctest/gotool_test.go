package doctest

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The flags of go test itself, by whether they take a value.
var (
	testSwitches = []string{"v", "race", "short", "benchmem", "cover", "failfast"}
	testOptions  = []string{
		"run", "bench", "fuzz", "benchtime", "fuzztime", "count", "cpu", "parallel", "timeout", "p",
		"cpuprofile", "memprofile",
	}
	// selects is what the pattern of each flag picks among.
	selects = map[string]string{"run": "Test|Example|Fuzz", "bench": "Benchmark", "fuzz": "Fuzz"}
)

// sources returns the text of the Go files in a package, or in those of "dir/...".
func sources(pkg string) string {
	var text strings.Builder
	dir, deep := strings.CutSuffix(pkg, "/...")
	for depth := 0; depth == 0 || deep && depth < 6; depth++ {
		for _, name := range glob(path.Join(dir, strings.Repeat("*/", depth), "*.go")) {
			text.WriteString(read(name))
		}
	}
	return text.String()
}

// checkGo checks a go command, as run from the top of the project.
func checkGo(words []string) error {
	var code string
	var rest []string
	for _, w := range words[1:] {
		if w != "." && !strings.HasPrefix(w, "./") {
			rest = append(rest, w)
		} else if text := sources(w); text != "" {
			code += text
		} else {
			return fmt.Errorf("there is no package %s", w)
		}
	}
	switch {
	case len(rest) < 2 && code == "": // the tool is only being named
		return nil
	case len(rest) > 0 && rest[0] == "test":
		return checkTest(code, rest[1:])
	case len(rest) > 0 && rest[0] == "run":
		return checkRun(code, rest[1:])
	}
	return nil
}

// declares reports whether code has a flag of this name.
func declares(code, name string) bool {
	return regexp.MustCompile(`\b(p?flag|fs)\.\w+\((&\w+, )?"` + regexp.QuoteMeta(name) + `"`).MatchString(code)
}

func checkRun(code string, args []string) error {
	if !strings.Contains(code, "package main\n") {
		return errors.New("that is not a program")
	}
	var elsewhere []string // RACES and TRACK do not declare their flags in package main
	if strings.Contains(code, ".Program().Main()") {
		elsewhere = allFlags()
	}
	for _, arg := range args {
		name, isFlag := strings.CutPrefix(arg, "--")
		if isFlag && !declares(code, name) && !slices.Contains(elsewhere, arg) {
			return fmt.Errorf("it has no flag %s", arg)
		}
	}
	return nil
}

func checkTest(code string, args []string) error {
	if code == "" {
		return errors.New("it names no package")
	}
	if strings.Contains(code, `"hhr/internal/dev/crttest"`) {
		code += sources("internal/dev/crttest")
	}
	for i, arg := range args {
		name, value, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if name == "" || arg[0] != '-' {
			continue
		}
		if !joined && i+1 < len(args) {
			value = args[i+1]
		}
		if !slices.Contains(testSwitches, name) && !slices.Contains(testOptions, name) && !declares(code, name) {
			return fmt.Errorf("its tests have no flag -%s", name)
		}
		if kinds, ok := selects[name]; ok {
			if err := checkPattern(code, kinds, value); err != nil {
				return fmt.Errorf("-%s: %w", name, err)
			}
		}
	}
	return nil
}

// checkPattern wants each alternative of a pattern to pick a function of one of the kinds.
func checkPattern(code, kinds, pattern string) error {
	if pattern == "-" || pattern == "^$" { // the ways to ask for none
		return nil
	}
	functions := regexp.MustCompile(`(?m)^func ((?:`+kinds+`)\w*)`).FindAllStringSubmatch(code, -1)
	for part := range strings.SplitSeq(pattern, "|") {
		top, _, _ := strings.Cut(part, "/")
		picks, err := regexp.Compile(strings.Trim(top, "()"))
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(functions, func(m []string) bool { return picks.MatchString(m[1]) }) {
			return fmt.Errorf("%q picks nothing", part)
		}
	}
	return nil
}

func TestGoCommandsAreRight(t *testing.T) { checkAll(t, checkGo, "go") }

func TestWrongGoCommandsAreCaught(t *testing.T) {
	for _, line := range []string{
		"go test ./nowhere", "go install ./nowhere/...", "go test -run Menu", "go test ./crt -run 'Example|Zebra'",
		"go test ./engine/... -bench=Nothing", "go test ./engine -nothing", "go run ./crt",
		"go run ./internal/dev/release --nothing",
	} {
		if checkGo(split(line)) == nil {
			t.Errorf("%q passes", line)
		}
	}
}

func TestStepsOfCIExist(t *testing.T) {
	scripts := read(".ci/run")
	for _, name := range glob(".ci/*.sh") {
		scripts += read(name)
	}
	checkAll(t, func(words []string) error {
		for _, step := range words[1:] {
			if !isPlaceholder(step) && !strings.Contains(scripts, "step_"+step+"()") {
				return fmt.Errorf("there is no step %s", step)
			}
		}
		return nil
	}, ".ci/run")
}
