//go:build unix

package remote

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

// BenchmarkFullPicture has real SSH sessions, in a process of their own, watch a race of eight
// at a second a move. The CPU is the whole server's, as a share of one core. Use -benchtime 1x.
func BenchmarkFullPicture(b *testing.B) {
	for _, n := range []int{1, 10, 50} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for range b.N {
				watchInFull(b, n)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func watchInFull(b *testing.B, n int) {
	l := new(load)
	l.rig = openRig(b, must.Get(starter.Track()), game.Mode{Open: true, Pace: time.Second}, func(c *Config) {
		c.PerAddress, c.JoinsPerAddress = n, n
	})
	l.startCrowd()
	l.ask(order{Join: n, Addr: l.Addr.String(), HostKey: l.Gatehouse.Fingerprint, Answer: true, Await: "WHAT NOW?"})
	l.ask(order{Await: "You have"}, func() { l.openBetting(false) })

	before := l.ask(order{Await: "╤"}, func() { l.do(game.Off{}) })
	cpu := cpuTime(b)
	l.await(func(v *game.View) bool { return v.Phase != game.Running })
	after := l.ask(order{})
	seconds := after.At.Sub(before.At).Seconds()
	b.ReportMetric(100*(cpuTime(b)-cpu).Seconds()/seconds, "%-core")
	b.ReportMetric(float64(after.Total-before.Total)/seconds/float64(n), "bytes/s/viewer")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must.Do(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
