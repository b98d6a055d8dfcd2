package killtest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/store"
)

var kills = flag.Int("kills", 8, "how many times each test kills the real program")

func TestMain(m *testing.M) { ptytest.Main(m) }

// A trackRunner runs the real TRACK on one folder.
type trackRunner struct {
	*testing.T
	program, dir string
}

func newTrackRunner(t *testing.T) trackRunner {
	r := trackRunner{t, ptytest.Build(t, "hhr/cmd/track"), t.TempDir()}
	r.run("", "init")
	return r
}

func (r trackRunner) command(stdin string, args ...string) *exec.Cmd {
	cmd := exec.Command(r.program, append(args, "--dir", r.dir)...)
	cmd.Stdin = strings.NewReader(stdin)
	return cmd
}

// run runs a command that must succeed, and says how long it took.
func (r trackRunner) run(stdin string, args ...string) time.Duration {
	r.Helper()
	start := time.Now()
	if out, err := r.command(stdin, args...).CombinedOutput(); err != nil {
		r.Fatalf("track %v: %v\n%s", args, err, out)
	}
	return time.Since(start)
}

// killWithin kills a command at a random moment, and reports whether it had finished by then.
func (r trackRunner) killWithin(span time.Duration, stdin string, args ...string) bool {
	r.Helper()
	cmd := r.command(stdin, args...)
	var out strings.Builder
	cmd.Stderr = &out
	must.Do(r, cmd.Start())
	timer := time.AfterFunc(rand.N(span), func() { _ = cmd.Process.Kill() }) // it may have ended
	err := cmd.Wait()
	if spared := timer.Stop(); err != nil && spared {
		r.Fatalf("track %v: %v\n%s", args, err, &out)
	}
	return err == nil
}

// horses opens the track as the next writer would, past any dead one's lock, and counts each name.
func (r trackRunner) horses() map[string]int {
	r.Helper()
	s, err := store.Open(disk.At(r.dir))
	must.Do(r, err)
	report, err := s.Reader().Check(nil)
	if err != nil || len(report.Findings) > 0 || s.Close() != nil {
		r.Fatalf("the audit gives %+v, %v", report, err)
	}
	names := map[string]int{}
	for _, h := range report.State.Horses {
		names[h.Name]++
	}
	return names
}

func TestKilledImportIsAllOrNothing(t *testing.T) {
	r := newTrackRunner(t)
	pair := func(i int) string { return fmt.Sprintf("name,sex,class\nColt %d,C,500\nFilly %d,F,500\n", i, i) }
	span := r.run(pair(0), "import", "-")
	total, landed, confirmed := len(r.horses()), 0, 0
	for i := 1; i <= *kills; i++ {
		done := r.killWithin(span, pair(i), "import", "-")
		names := r.horses()
		colts, fillies := names[fmt.Sprint("Colt ", i)], names[fmt.Sprint("Filly ", i)]
		total += colts + fillies
		if colts != fillies || colts > 1 || done && colts == 0 || len(names) != total {
			t.Fatalf("import %d (confirmed: %v) leaves %d colts and %d fillies, and %d horses of %d",
				i, done, colts, fillies, len(names), total)
		}
		landed += colts
		if done {
			confirmed++
		}
	}
	t.Logf("%d imports: %d ended before the kill, and %d more had been saved", *kills, confirmed, landed-confirmed)
}

func TestKilledRestoreLeavesOneTrackOrTheOther(t *testing.T) {
	r := newTrackRunner(t)
	names, backups := [2]string{"First", "Second"}, t.TempDir()
	for _, name := range names {
		r.run("id,name,sex,class\n1,"+name+",C,500\n", "import", "-")
		r.run("", "backup", filepath.Join(backups, name))
	}
	span := r.run("", "restore", filepath.Join(backups, names[0]))
	now, swaps := 0, 0
	for range *kills {
		done := r.killWithin(span, "", "restore", filepath.Join(backups, names[1-now]))
		switch found := r.horses(); {
		case found[names[1-now]] == 1:
			now, swaps = 1-now, swaps+1
		case done || found[names[now]] != 1:
			t.Fatalf("after a restore (confirmed: %v), the track is not the right one", done)
		}
	}
	t.Logf("%d restores: %d took effect", *kills, swaps)
}
