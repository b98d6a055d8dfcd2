package remote

import (
	"bufio"
	"encoding/gob"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/ptytest"
	"hhr/internal/remote/sshd"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/marshall"
	"hhr/internal/starter"
)

// roleVariable makes the test binary one of the benchmark's other processes.
const roleVariable = "HHR_LOAD_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "crowd":
		playTheCrowd(os.Stdin, os.Stdout)
	case "typist":
		playTheTypist(os.Stdin, os.Stdout, os.Stderr)
	default:
		ptytest.Main(m)
	}
}

// BenchmarkGrandstand fills a track with real SSH sessions, from a process of
// their own. They join, all bet at once, and watch a race of eight horses, while
// a third process times the Marshall's keys. Run it with -benchtime 1x.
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

// TestASmallCrowd keeps the benchmark in working order. It judges no timing.
func TestASmallCrowd(t *testing.T) {
	t.Parallel()
	if bytes := runLoad(t, 12, 0)["bytes/move"]; bytes < 100 || bytes >= 1500 {
		t.Errorf("a move averages %.0f bytes, want under 1,500", bytes)
	}
}

// A load is one run of the benchmark.
type load struct {
	*rig
	orders  *gob.Encoder
	reports *gob.Decoder

	mu      sync.Mutex
	screens []*sshd.Session
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func runLoad(t testing.TB, n int, pace time.Duration) map[string]float64 {
	l := new(load)
	l.rig = openRig(t, check(starter.Track()), game.Mode{Open: true, Pace: forever}, func(c *Config) {
		c.PerAddress, c.JoinsPerAddress, c.observe = n, n, l.observe
		c.Log = slog.New(slog.NewTextHandler(io.Discard, nil))
	})
	crowd, in, out := helper(t, "crowd")
	crowd.Stderr = os.Stderr
	check(0, crowd.Start())
	l.orders, l.reports = gob.NewEncoder(in), gob.NewDecoder(out)
	figures := map[string]float64{}

	live, held := liveMemory(), heldMemory()
	noteMemory := func() {
		figures["KiB-held/session"] = max(figures["KiB-held/session"], float64(heldMemory()-held)/1024/float64(n))
	}
	start := time.Now()
	l.ask(order{Join: n, Addr: l.Addr().String(), HostKey: l.fingerprint, Await: "WHAT NOW?"})
	figures["s-to-join"] = time.Since(start).Seconds()
	noteMemory()

	l.ask(order{Await: "You have"}, func() {
		l.openBetting(false)
		l.do(game.LastCall{Wait: game.MaxLastCall}) // so that every screen is counting down
	})
	l.ask(order{Keys: "\rW 2 %d", Await: "Amount"})
	l.awaitTyping(pace)
	slowestKey := l.seatTheMarshall()
	time.Sleep(2 * pace)
	figures["ms-key-idle"] = ms(slowestKey())
	figures["ms-all-bets"] = ms(l.ask(order{Keys: "\r", Await: "ticket."}).Took)
	figures["ms-key-betting"] = ms(slowestKey())
	noteMemory()
	if sold := l.marshall.View().Field.Tickets; sold != n {
		t.Errorf("%d bets were confirmed, and the tote has %d", n, sold)
	}

	l.ask(order{Await: "╤"}, func() { l.do(game.Off{}) }) // the rail
	moves := l.race(pace)
	figures["ms-key-racing"] = ms(slowestKey())
	noteMemory()
	figures["KiB-live/session"] = float64(liveMemory()-live) / 1024 / float64(n)

	var total, floors time.Duration
	for _, m := range moves {
		time.Sleep(pace)
		floors += l.ask(order{}, func() { l.broadcast(m.Sample) }).Took
		total += m.Took
		figures["bytes/move"] += float64(m.Bytes) / float64(n*len(moves))
		figures["ms-move-worst"] = max(figures["ms-move-worst"], ms(m.Took))
	}
	figures["ms-move"], figures["ms-floor"] = ms(total)/float64(len(moves)), ms(floors)/float64(len(moves))
	figures["x-floor"] = float64(total) / float64(floors)

	l.finish()
	l.audit()
	return figures
}

func (l *load) observe(s *sshd.Session) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if s.HasPTY {
		l.screens = append(l.screens, s)
	}
}

// helper prepares the test binary to run again in a role, until its input ends.
func helper(t testing.TB, role string) (*exec.Cmd, io.WriteCloser, io.Reader) {
	cmd := exec.Command(check(os.Executable()))
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	in, out := check(cmd.StdinPipe()), check(cmd.StdoutPipe())
	t.Cleanup(func() {
		_ = in.Close() // it may have ended already
		if err := cmd.Wait(); err != nil {
			t.Errorf("the %s: %v", role, err)
		}
	})
	return cmd, in, out
}

// ask gives the crowd an order, does any deeds once it is listening, and waits
// until every session has seen what the order awaits. The report's time counts
// from before the first deed, or the first key.
func (l *load) ask(o order, deeds ...func()) (r crowdReport) {
	check(0, l.orders.Encode(o))
	check(0, l.reports.Decode(&r))
	start := r.At
	for _, deed := range deeds {
		start = time.Now()
		deed()
	}
	check(0, l.reports.Decode(&r))
	r.Took = r.At.Sub(start)
	return r
}

// awaitTyping returns once the server has taken no key for a while.
func (l *load) awaitTyping(quiet time.Duration) {
	for wait := quiet; wait > 0; {
		time.Sleep(wait)
		l.keyWork.mu.Lock()
		wait = time.Until(l.keyWork.rested.Add(quiet))
		l.keyWork.mu.Unlock()
	}
}

// race hurries the race along at the given pace, and reports on each move.
func (l *load) race(pace time.Duration) (moves []crowdReport) {
	for l.marshall.View().Phase == game.Running {
		next := time.After(pace)
		moves = append(moves, l.ask(order{}, func() { l.do(game.Hurry{}) }))
		<-next
	}
	return moves
}

// broadcast is the floor: ready-made bytes, written to every session by as many
// goroutines as there are processors.
func (l *load) broadcast(frame []byte) {
	var writers sync.WaitGroup
	for part := range slices.Chunk(l.screens, len(l.screens)/runtime.GOMAXPROCS(0)+1) {
		writers.Go(func() {
			for _, s := range part {
				check(s.Write(frame))
			}
		})
	}
	writers.Wait()
}

// seatTheMarshall opens the TRACK MENU for the typist, and returns a function
// that gives the slowest answer to a key since it was last called.
func (l *load) seatTheMarshall() (slowest func() time.Duration) {
	typist, screen, keys := helper(l.t, "typist")
	timings := bufio.NewScanner(check(typist.StderrPipe()))
	check(0, typist.Start())
	c := crt.New(crt.NewStream(struct {
		io.Reader
		io.Writer
	}{keys, screen}, crt.StreamOptions{Term: "xterm-256color", Cols: 80, Rows: 25}))
	news, cancel := l.marshall.Subscribe()
	l.t.Cleanup(cancel)
	c.Listen(news)
	go func() { _ = marshall.Run(&desk.Desk{C: c, Office: l.marshall}, marshall.Options{Gate: l.Gatehouse()}) }()

	var mu sync.Mutex
	var worst time.Duration
	timings.Scan() // the first key only finds the menu
	go func() {
		for timings.Scan() {
			mu.Lock()
			worst = max(worst, check(time.ParseDuration(timings.Text())))
			mu.Unlock()
		}
	}()
	return func() (d time.Duration) {
		mu.Lock()
		defer mu.Unlock()
		d, worst = worst, 0
		return d
	}
}

// heldMemory returns the bytes that the process holds from the system, garbage and all.
func heldMemory() int64 {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int64(m.Sys - m.HeapReleased)
}

// liveMemory returns the bytes of its stacks, and of its heap less the garbage.
func liveMemory() int64 {
	debug.FreeOSMemory()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc + m.StackInuse)
}
