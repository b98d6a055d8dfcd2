package remote

import (
	"encoding/gob"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

// roleVariable makes the test binary one of the benchmark's other processes:
// "crowd", or "track" with the size of the crowd and the pace.
const roleVariable = "HHR_LOAD_ROLE"

func TestMain(m *testing.M) {
	if os.Getenv(roleVariable) == "crowd" {
		playTheCrowd(os.Stdin, os.Stdout)
		return
	}
	ptytest.Main(m)
}

// BenchmarkGrandstand fills a track with real SSH sessions. They join, all bet
// at once, and watch a race of eight horses. The track and the crowd have a
// process each, and this one is the Marshall's terminal. Use -benchtime 1x.
func BenchmarkGrandstand(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for range b.N {
				for unit, figure := range runLoad(b, n, time.Second) {
					b.ReportMetric(figure, unit)
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// TestASmallCrowd keeps the benchmark in working order, and judges no timing.
// It is also where the track's process begins.
func TestASmallCrowd(t *testing.T) {
	var n int
	var pace time.Duration
	if _, err := fmt.Sscanf(os.Getenv(roleVariable), "track %d %d", &n, &pace); err == nil {
		serveLoad(t, n, pace)
		return
	}
	t.Parallel()
	if bytes := runLoad(t, 12, 0)["bytes/move"]; bytes < 100 || bytes >= 1500 {
		t.Errorf("a move averages %.0f bytes, want under 1,500", bytes)
	}
}

// A bulletin is the track's word of the stage that it has reached, or at last its figures.
type bulletin struct {
	Stage   string // empty while it is measuring itself, and not serving
	Figures map[string]float64
}

// runLoad starts the track's process, and types at it until it has its figures.
func runLoad(t testing.TB, n int, pace time.Duration) map[string]float64 {
	r, w, err := os.Pipe()
	must.Do(t, err)
	cmd := exec.Command(must.Get(os.Executable()), "-test.run=^TestASmallCrowd$")
	cmd.Env, cmd.ExtraFiles = []string{fmt.Sprintf("%s=track %d %d", roleVariable, n, pace)}, []*os.File{w}
	term := ptytest.Start(t, cmd)
	must.Do(t, w.Close())
	bulletins := make(chan bulletin, 8) // room for all
	go func() {
		defer func() { _ = r.Close() }()
		for in := gob.NewDecoder(r); ; {
			var b bulletin
			if in.Decode(&b) != nil {
				return
			}
			bulletins <- b
		}
	}()

	figures := typeAt(term, bulletins)
	term.Send("q")
	if term.Wait() != 0 {
		t.Fatalf("the track failed:\n%s", term.Text())
	}
	return figures
}

// typeAt moves the bar of the TRACK MENU up and down, twenty times a second. To
// the track's figures it adds the longest that a key took to show, in each stage.
func typeAt(term *ptytest.Terminal, bulletins <-chan bulletin) map[string]float64 {
	figures, stage := map[string]float64{}, ""
	term.WaitFor("► N")
	for keys := 0; ; {
		select {
		case b := <-bulletins:
			stage = b.Stage
			if b.Figures != nil {
				maps.Copy(figures, b.Figures)
				return figures
			}
		case <-time.After(50 * time.Millisecond):
			start := time.Now()
			term.Send([]string{ptytest.Down, ptytest.Up}[keys%2])
			term.WaitFor([]string{"► S", "► N"}[keys%2])
			keys++
			if stage != "" {
				figures["ms-key-"+stage] = max(figures["ms-key-"+stage], ms(time.Since(start)))
			}
		}
	}
}
