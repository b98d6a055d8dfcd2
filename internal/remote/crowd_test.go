package remote

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"hhr/internal/dev/must"

	"golang.org/x/crypto/ssh"
)

// An order is what the benchmark tells the crowd's process. It is answered
// twice: when the crowd is listening, and when all of it has seen Await.
type order struct {
	Join          int // so many players connect
	Addr, HostKey string
	Answer        bool // their terminals answer requests for their status; they must then be given no Keys

	Keys  string // everyone types these; %d is a post
	Await string // if empty, any output will do
}

type crowdReport struct {
	At     time.Time
	Bytes  int64  // that ended the waits, in all
	Sample []byte // those of one session
	Took   time.Duration
	Total  int64 // bytes that the crowd has been sent so far
}

// An awaited is the crowd's wait for one thing.
type awaited struct {
	text   []byte
	left   sync.WaitGroup
	bytes  atomic.Int64
	sample atomic.Pointer[[]byte]
}

// A spectator is one session's output.
type spectator struct {
	keys    io.Writer
	answers bool
	total   atomic.Int64
	waiting atomic.Pointer[awaited]
}

func (s *spectator) watch(r io.Reader) {
	buf := make([]byte, 8<<10) // a whole frame
	for {
		n, err := r.Read(buf)
		if err != nil {
			return
		}
		s.total.Add(int64(n))
		if s.answers && bytes.Contains(buf[:n], []byte("\x1b[5n")) {
			_, _ = io.WriteString(s.keys, "\x1b[0n") // it fails only as the track closes
		}
		v := s.waiting.Load()
		if v != nil && bytes.Contains(buf[:n], v.text) {
			s.waiting.Store(nil)
			if v.bytes.Add(int64(n)) == int64(n) {
				v.sample.Store(new(slices.Clone(buf[:n])))
			}
			v.left.Done()
		}
	}
}

func playTheCrowd(in io.Reader, out io.Writer) {
	orders, reports := gob.NewDecoder(in), gob.NewEncoder(out)
	var crowd []*spectator
	for {
		var o order
		if orders.Decode(&o) != nil {
			return
		}
		// Real clients do not all stop together for one garbage collector, so it runs between the timings.
		if o.Join == 0 && o.Await != "" {
			debug.SetGCPercent(-1)
			runtime.GC()
		}
		for range o.Join {
			crowd = append(crowd, &spectator{answers: o.Answer})
		}
		v := &awaited{text: []byte(o.Await)}
		v.left.Add(len(crowd))
		for _, s := range crowd {
			s.waiting.Store(v)
		}
		limit := time.AfterFunc(3*time.Minute, func() { panic(fmt.Sprintf("the crowd never saw %q", o.Await)) })
		if reports.Encode(crowdReport{At: time.Now()}) != nil {
			return
		}
		switch {
		case o.Join > 0:
			inParallel(crowd, 64, o.connect)
		case o.Keys != "":
			inParallel(crowd, 2, func(i int, s *spectator) {
				must.Get(io.WriteString(s.keys, strings.ReplaceAll(o.Keys, "%d", fmt.Sprint(1+i%8))))
			})
		}
		v.left.Wait()
		limit.Stop()
		report := crowdReport{At: time.Now(), Bytes: v.bytes.Load(), Sample: *v.sample.Load()}
		for _, s := range crowd {
			report.Total += s.total.Load()
		}
		if reports.Encode(report) != nil {
			return
		}
	}
}

func inParallel(crowd []*spectator, workers int, do func(int, *spectator)) {
	var all sync.WaitGroup
	for first := range workers {
		all.Go(func() {
			for i := first; i < len(crowd); i += workers {
				do(i, crowd[i])
			}
		})
	}
	all.Wait()
}

// connect joins with a key of its own, and opens the screen.
func (o order) connect(i int, s *spectator) {
	client := must.Get(ssh.Dial("tcp", o.Addr, &ssh.ClientConfig{
		Auth: []ssh.AuthMethod{ssh.PublicKeys(must.Get(ssh.NewSignerFromKey(newKey())))},
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			if ssh.FingerprintSHA256(key) != o.HostKey {
				return errors.New("that is not the benchmark's server")
			}
			return nil
		},
	}))
	if out, err := must.Get(client.NewSession()).CombinedOutput(fmt.Sprintf("join P%04d Player %d", i, i)); err != nil {
		panic(fmt.Sprintf("%s%v", out, err))
	}
	session := must.Get(client.NewSession())
	s.keys = must.Get(session.StdinPipe())
	go s.watch(must.Get(session.StdoutPipe()))
	if err := errors.Join(session.RequestPty("xterm-256color", 25, 80, nil), session.Shell()); err != nil {
		panic(err)
	}
}
