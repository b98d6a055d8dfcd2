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

	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/store"
)

var kills = flag.Int("kills", 8, "how many times each test kills the real program")

func TestMain(m *testing.M) { ptytest.Main(m) }

// An office runs the real TRACK on one folder.
type office struct {
	*testing.T
	program, dir string
}

func newOffice(t *testing.T) office {
	o := office{t, ptytest.Build(t, "hhr/cmd/track"), t.TempDir()}
	o.run("", "init")
	return o
}

func (o office) command(stdin string, args ...string) *exec.Cmd {
	cmd := exec.Command(o.program, append(args, "--dir", o.dir)...)
	cmd.Stdin = strings.NewReader(stdin)
	return cmd
}

// run runs a command that must succeed, and says how long it took.
func (o office) run(stdin string, args ...string) time.Duration {
	o.Helper()
	start := time.Now()
	if out, err := o.command(stdin, args...).CombinedOutput(); err != nil {
		o.Fatalf("track %v: %v\n%s", args, err, out)
	}
	return time.Since(start)
}

// killWithin kills a command at a random moment, and reports whether it had finished by then.
func (o office) killWithin(span time.Duration, stdin string, args ...string) bool {
	o.Helper()
	cmd := o.command(stdin, args...)
	var out strings.Builder
	cmd.Stderr = &out
	if err := cmd.Start(); err != nil {
		o.Fatal(err)
	}
	timer := time.AfterFunc(rand.N(span), func() { _ = cmd.Process.Kill() }) // it may have ended
	err := cmd.Wait()
	if spared := timer.Stop(); err != nil && spared {
		o.Fatalf("track %v: %v\n%s", args, err, &out)
	}
	return err == nil
}

// horses opens the track as the next writer would, past any dead one's lock, and counts each name.
func (o office) horses() map[string]int {
	o.Helper()
	s, err := store.Open(disk.At(o.dir))
	if err != nil {
		o.Fatal(err)
	}
	report, err := s.Reader().Check(nil)
	if err != nil || len(report.Findings) > 0 || s.Close() != nil {
		o.Fatalf("the audit gives %+v, %v", report, err)
	}
	names := map[string]int{}
	for _, h := range report.State.Horses {
		names[h.Name]++
	}
	return names
}

func TestKilledImportIsAllOrNothing(t *testing.T) {
	o := newOffice(t)
	pair := func(i int) string { return fmt.Sprintf("name,sex,class\nColt %d,C,500\nFilly %d,F,500\n", i, i) }
	span := o.run(pair(0), "import", "-")
	total, landed, confirmed := len(o.horses()), 0, 0
	for i := 1; i <= *kills; i++ {
		done := o.killWithin(span, pair(i), "import", "-")
		names := o.horses()
		colts, fillies := names[fmt.Sprint("Colt ", i)], names[fmt.Sprint("Filly ", i)]
		if total += colts + fillies; colts != fillies || colts > 1 || done && colts == 0 || len(names) != total {
			t.Fatalf("import %d (confirmed: %v) leaves %d colts and %d fillies, and %d horses of %d", i, done, colts, fillies, len(names), total)
		}
		landed += colts
		if done {
			confirmed++
		}
	}
	t.Logf("%d imports: %d ended before the kill, and %d more had been saved", *kills, confirmed, landed-confirmed)
}

func TestKilledRestoreLeavesOneTrackOrTheOther(t *testing.T) {
	o := newOffice(t)
	names, backups := [2]string{"First", "Second"}, t.TempDir()
	for _, name := range names {
		o.run("id,name,sex,class\n1,"+name+",C,500\n", "import", "-")
		o.run("", "backup", filepath.Join(backups, name))
	}
	span := o.run("", "restore", filepath.Join(backups, names[0]))
	now, swaps := 0, 0
	for range *kills {
		done := o.killWithin(span, "", "restore", filepath.Join(backups, names[1-now]))
		switch found := o.horses(); {
		case found[names[1-now]] == 1:
			now, swaps = 1-now, swaps+1
		case done || found[names[now]] != 1:
			t.Fatalf("after a restore (confirmed: %v), the track is not the right one", done)
		}
	}
	t.Logf("%d restores: %d took effect", *kills, swaps)
}
