package remote

import (
	"encoding/gob"
	"errors"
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
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/wiring"
)

// A load is one run of the benchmark.
type load struct {
	*rig
	orders  *gob.Encoder
	reports *gob.Decoder

	mu      sync.Mutex
	screens []Link
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// serveLoad is the track's process. It shows the TRACK MENU on its terminal, as RACES does.
func serveLoad(t *testing.T, n int, pace time.Duration) {
	bulletins := gob.NewEncoder(os.NewFile(3, "bulletins"))
	stage := func(name string) { must.Do(t, bulletins.Encode(bulletin{Stage: name})) }
	// The race moves only when it is hurried, and each move is to be one picture, as at a second a move.
	raceview.LeanQuality.Interval = forever
	l := new(load)
	l.rig = openRig(t, must.Get(starter.Track()), game.Mode{Open: true, Pace: forever}, func(c *Config) {
		c.PerAddress, c.JoinsPerAddress, c.observe = n, n, l.observe
		c.pictures = min(n, 1000) // so that a small crowd is served as a large one is
		c.Log = slog.New(slog.NewTextHandler(io.Discard, nil))
	})
	l.startCrowd()
	quit := l.showTrackMenu()
	figures := map[string]float64{}

	live, held := liveMemory(), heldMemory()
	noteMemory := func() {
		figures["KiB-held/session"] = max(figures["KiB-held/session"], float64(heldMemory()-held)/1024/float64(n))
	}
	stage("joining")
	start := time.Now()
	l.ask(order{Join: n, Addr: l.Addr.String(), HostKey: l.Gatehouse.Fingerprint, Await: "WHAT NOW?"})
	figures["s-to-join"] = time.Since(start).Seconds()
	noteMemory()

	stage("opening")
	l.ask(order{Await: "You have"}, func() {
		l.openBetting(false)
		l.do(game.LastCall{Wait: game.MaxLastCall}) // so that every screen is counting down
	})
	stage("typing")
	l.ask(order{Keys: "\r\rW%d", Await: "Costs"})
	time.Sleep(2 * pace)
	stage("betting")
	figures["ms-all-bets"] = ms(l.ask(order{Keys: "\r", Await: "ticket."}).Took)
	noteMemory()
	if sold := l.marshall.View().Field.Tickets; sold != n {
		t.Errorf("%d bets were confirmed, and the tote has %d", n, sold)
	}

	stage("racing")
	l.ask(order{Await: "╤"}, func() { l.do(game.Off{}) }) // the rail
	moves := l.race(pace)
	stage("")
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
	must.Do(t, bulletins.Encode(bulletin{Figures: figures}))
	if err := <-quit; err != nil {
		t.Error(err)
	}
}

func (l *load) startCrowd() {
	crowd := exec.Command(must.Get(os.Executable()))
	crowd.Env, crowd.Stderr = append(os.Environ(), roleVariable+"=crowd"), os.Stderr
	in, out := must.Get(crowd.StdinPipe()), must.Get(crowd.StdoutPipe())
	must.Do(l.t, crowd.Start())
	l.t.Cleanup(func() {
		if err := errors.Join(in.Close(), crowd.Wait()); err != nil {
			l.t.Errorf("the crowd: %v", err)
		}
	})
	l.orders, l.reports = gob.NewEncoder(in), gob.NewDecoder(out)
}

func (l *load) showTrackMenu() <-chan error {
	quit := make(chan error, 1)
	go func() {
		quit <- crt.Run(crt.Options{}, wiring.Local{Track: l.Server.screens, People: l.config.People}.Show)
	}()
	return quit
}

func (l *load) observe(link Link, r Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.Terminal {
		l.screens = append(l.screens, link)
	}
}

// ask gives the crowd an order, does any actions once it is listening, and waits
// until every session has seen what the order awaits. The report's time counts
// from before the first action, or the first key.
func (l *load) ask(o order, actions ...func()) (r crowdReport) {
	must.Do(l.t, l.orders.Encode(o))
	must.Do(l.t, l.reports.Decode(&r))
	start := r.At
	for _, action := range actions {
		start = time.Now()
		action()
	}
	must.Do(l.t, l.reports.Decode(&r))
	r.Took = r.At.Sub(start)
	return r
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
				must.Get(s.Write(frame))
			}
		})
	}
	writers.Wait()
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
