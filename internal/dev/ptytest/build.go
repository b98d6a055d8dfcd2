package ptytest

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"hhr/internal/dev/must"
)

// built holds the programs that this test process has built.
var built struct {
	sync.Mutex
	dir string
}

// Main runs a package's tests, and then removes the programs that they built:
//
//	func TestMain(m *testing.M) { ptytest.Main(m) }
func Main(m *testing.M) {
	m.Run()
	if err := os.RemoveAll(built.dir); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

// Build compiles a main package, such as "hhr/cmd/races", once for all the
// tests of the process, and returns the program's path. See [Main].
func Build(t testing.TB, pkg string) string {
	t.Helper()
	built.Lock()
	defer built.Unlock()
	if built.dir == "" {
		dir, err := os.MkdirTemp("", "ptytest") //nolint:usetesting // it outlives this test; Main removes it
		must.Do(t, err)
		built.dir = dir
	}
	program := filepath.Join(built.dir, path.Base(pkg))
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	if _, err := os.Stat(program); err == nil {
		return program
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, pkg).CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", pkg, err, out)
	}
	return program
}
