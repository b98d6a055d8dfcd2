package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"hhr/internal/dev/ptytest"
)

// BenchmarkStart times a start to the TRACK MENU, on a new track and on one that exists.
func BenchmarkStart(b *testing.B) {
	old := b.TempDir()
	launch(b, old).quit()
	for name, dir := range map[string]func() string{"new": b.TempDir, "existing": func() string { return old }} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				g := launch(b, dir())
				g.WaitFor("TRACK MENU")
				b.StopTimer()
				g.quit()
				b.StartTimer()
			}
		})
	}
}

// BenchmarkKeyToScreen times a key at the TRACK MENU, the test's terminal emulator included.
func BenchmarkKeyToScreen(b *testing.B) {
	g := launch(b, b.TempDir())
	g.WaitFor("► N")
	moves := [][2]string{{ptytest.Down, "► S"}, {ptytest.Up, "► N"}}
	for i := 0; b.Loop(); i++ {
		g.Send(moves[i%2][0])
		g.WaitFor(moves[i%2][1])
	}
}

// BenchmarkWaiting runs a race, and then measures the memory, and the CPU that a second at the menu takes.
func BenchmarkWaiting(b *testing.B) {
	cmd := exec.Command(ptytest.Build(b, "hhr/cmd/races"), "--dir", b.TempDir(), "--pace", "0")
	g := process{Terminal: ptytest.Start(b, cmd), t: b}
	g.play("TRACK MENU", "n16\r", "Jockey?", "n", "PARI-MUTUAL MENU", "r", "Enter Go on", "click", "TRACK MENU", "")
	time.Sleep(time.Second)
	sum := func(pattern, field string) (total float64) {
		files, _ := filepath.Glob(fmt.Sprintf(pattern, cmd.Process.Pid))
		for _, file := range files {
			text, _ := os.ReadFile(file)
			if match := regexp.MustCompile(field).FindSubmatch(text); match != nil {
				n, _ := strconv.ParseFloat(string(match[1]), 64)
				total += n
			}
		}
		return total
	}
	cpu := func() float64 { return sum("/proc/%d/task/*/schedstat", `^(\d+)`) }
	before := cpu()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric((cpu()-before)/1e3/float64(b.N), "cpu-µs/s")
	b.ReportMetric(sum("/proc/%d/status", `VmHWM:\s*(\d+)`)*1024/1e6, "peak-MB")
}
