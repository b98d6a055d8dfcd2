package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
)

// A measured game is one whose use of the machine can be read from /proc.
type measured struct {
	process
	pid int
}

// measure starts a new track, at the pace of its house rules unless the flags give another.
func measure(b *testing.B, flags ...string) measured {
	dir := b.TempDir()
	cmd := exec.Command(ptytest.Build(b, "hhr/cmd/races"), append(flags, "--dir", dir, "--seed", "1")...)
	g := process{ptytest.Start(b, cmd), b, dir}
	return measured{g, cmd.Process.Pid}
}

// sum adds up a figure that is in each of some files of the process.
func (g measured) sum(files, figure string) (total int64) {
	for _, file := range must.Get(filepath.Glob(fmt.Sprintf("/proc/%d/%s", g.pid, files))) {
		match := regexp.MustCompile(figure).FindSubmatch(must.Get(os.ReadFile(file)))
		total += must.Get(strconv.ParseInt(string(match[1]), 10, 64))
	}
	return total
}

func (g measured) cpu() time.Duration { return time.Duration(g.sum("task/*/schedstat", `^(\d+)`)) }

func (g measured) peakMB() float64 { return float64(g.sum("status", `VmHWM:\s*(\d+)`)) * 1024 / 1e6 }

// sendOffSixteen goes from the title page to the post parade of a full field.
func (g measured) sendOffSixteen() {
	g.play(titleKeys, "n16\r", "Jockey?", "n", "PARI-MUTUAL MENU", "r")
}

// afterARace returns a game at the TRACK MENU of a track that has been used.
func afterARace(b *testing.B) measured {
	g := measure(b, "--pace", "0")
	g.sendOffSixteen()
	g.play("Enter Go on", "click", "► N", "")
	return g
}

// BenchmarkStart times a start to the first screen: the title page of a track
// that has to be built, and the TRACK MENU of one that has been used.
func BenchmarkStart(b *testing.B) {
	used := afterARace(b)
	used.quit()
	start := func(b *testing.B, dir string) {
		g := launch(b, dir)
		g.WaitFor("F1 Help") // which is drawn last
		b.StopTimer()
		g.quit()
		b.StartTimer()
	}
	b.Run("title", func(b *testing.B) {
		for b.Loop() {
			start(b, b.TempDir())
		}
	})
	b.Run("menu", func(b *testing.B) {
		for b.Loop() {
			start(b, used.dir)
		}
	})
}

// BenchmarkKeyToScreen times a key that moves the bar, the test's terminal emulator included.
func BenchmarkKeyToScreen(b *testing.B) {
	toAndFro := func(b *testing.B, g measured, moves [2][2]string) {
		for i := 0; b.Loop(); i++ {
			g.Send(moves[i%2][0])
			g.WaitFor(moves[i%2][1])
		}
	}
	b.Run("title", func(b *testing.B) {
		g := measure(b)
		g.play(titleKeys, ptytest.Right, "► *", "")
		toAndFro(b, g, [2][2]string{{ptytest.Right, "► F"}, {ptytest.Left, "► *"}})
	})
	b.Run("menu", func(b *testing.B) {
		toAndFro(b, afterARace(b), [2][2]string{{ptytest.Down, "► S"}, {ptytest.Up, "► N"}})
	})
}

// BenchmarkWaiting measures the CPU that a second of waiting takes, and the most memory used so far.
func BenchmarkWaiting(b *testing.B) {
	wait := func(b *testing.B, g measured) {
		time.Sleep(3 * time.Second) // for the title page's horse to stop
		before := g.cpu()
		for b.Loop() {
			time.Sleep(time.Second)
		}
		b.ReportMetric(float64((g.cpu()-before).Microseconds())/float64(b.N), "cpu-µs/s")
		b.ReportMetric(g.peakMB(), "peak-MB")
	}
	b.Run("title", func(b *testing.B) {
		g := measure(b)
		g.WaitFor(titleKeys)
		wait(b, g)
	})
	b.Run("menu", func(b *testing.B) { wait(b, afterARace(b)) })
}

// BenchmarkRace measures the share of one core that a race of sixteen takes at each pace, from the off to the wire.
func BenchmarkRace(b *testing.B) {
	for presses, pace := range game.Paces {
		b.Run(pace.String(), func(b *testing.B) {
			var cpu, wall time.Duration
			var peak float64
			for b.Loop() {
				g := measure(b)
				g.sendOffSixteen()
				g.play("Esc Back to the betting", ptytest.Enter)
				g.play("S Speed", strings.Repeat("s", presses), "S Speed: "+pace.String(), "")
				before, off := g.cpu(), time.Now()
				for strings.Contains(g.Text(), "S Speed") { // WaitGone would give up on a race in real time
					time.Sleep(100 * time.Millisecond)
				}
				cpu += g.cpu() - before
				wall += time.Since(off)
				peak = max(peak, g.peakMB())
				g.Kill()
			}
			b.ReportMetric(100*cpu.Seconds()/wall.Seconds(), "%-of-a-core")
			b.ReportMetric(wall.Seconds()/float64(b.N), "s/race")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
