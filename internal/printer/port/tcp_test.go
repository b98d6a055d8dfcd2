package port

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
)

// brief makes a print server's two seconds to hang up 20 ms.
const brief = 300 * time.Millisecond

// printServer listens on loopback, and accepts only when the test does.
func printServer(t *testing.T) (*net.TCPListener, Dest) {
	t.Helper()
	l, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must.Do(t, err)
	t.Cleanup(func() { _ = l.Close() })
	return l, Dest{TCP, l.Addr().String()}
}

func accept(t *testing.T, l *net.TCPListener) *net.TCPConn {
	t.Helper()
	conn, err := l.AcceptTCP()
	must.Do(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// connected returns both ends of a connection to a print server.
func connected(t *testing.T, opt Options) (Port, *net.TCPConn) {
	t.Helper()
	l, d := printServer(t)
	p := open(t, d, opt)
	return p, accept(t, l)
}

func TestBufferingServerIsDoneBeforeItHasPrinted(t *testing.T) {
	l, d := printServer(t)
	job := bytes.Repeat([]byte("Secretariat\r\n"), 4000)
	must.Do(t, send(t.Context(), d, Options{Timeout: brief}, job))
	conn := accept(t, l)
	var paper bytes.Buffer
	for {
		if _, err := io.CopyN(&paper, conn, 160); err != nil {
			break
		}
		if mayLeaveOpen { // or a report would be answered with a reset
			_, err := io.WriteString(conn, "PRINTING\r\n")
			must.Do(t, err)
		}
	}
	if !bytes.Equal(paper.Bytes(), job) {
		t.Errorf("it printed %d of %d bytes", paper.Len(), len(job))
	}
}

func TestServerThatNeverHangsUpTakesJobAfterJob(t *testing.T) {
	l, d := printServer(t)
	opt := Options{Timeout: brief, Backlog: new(Backlog)}
	for _, job := range []string{"$2 WIN", "$5 SHOW"} {
		must.Do(t, send(t.Context(), d, opt, []byte(job)))
		if got, err := io.ReadAll(accept(t, l)); string(got) != job {
			t.Errorf("got %q, %v; want %q", got, err, job)
		}
	}
}

func TestServerThatReportsForEverIsNotWaitedForForEver(t *testing.T) {
	p, conn := connected(t, Options{Timeout: brief})
	go func() {
		for pause(t.Context(), time.Millisecond) == nil {
			_, _ = io.WriteString(conn, "READY\r\n") // it fails once the test is over
		}
	}()
	write(t, p, []byte("$2 WIN"))
	must.Do(t, p.Finish(t.Context()))
}

func TestServerThatReportsIsGivenTimeToPrint(t *testing.T) {
	p, conn := connected(t, Options{Timeout: 3 * time.Second})
	write(t, p, make([]byte, 4*slowPrinter))
	_, err := io.WriteString(conn, "PRINTING\r\n")
	must.Do(t, err)
	// A silent server would have been left by now, and this reset missed.
	time.AfterFunc(300*time.Millisecond, func() { _, _ = conn.SetLinger(0), conn.Close() })
	if err := p.Finish(t.Context()); !Is(err, Broken) || !strings.Contains(err.Error(), "before you send it again") {
		t.Errorf("got %v", err)
	}
}

func TestGivingUpAJobThatTheServerHasIsTooLate(t *testing.T) {
	p, conn := connected(t, Options{Timeout: time.Hour})
	write(t, p, []byte("$2 WIN"))
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		_, _ = io.Copy(io.Discard, conn)
	}()
	must.Do(t, p.Finish(ctx))
}

func TestServerThatResetsIsAFault(t *testing.T) {
	p, conn := connected(t, Options{})
	must.Do(t, errors.Join(conn.SetLinger(0), conn.Close()))
	_, err := p.Write(t.Context(), []byte("$2 WIN"))
	if err == nil {
		err = p.Finish(t.Context())
	}
	if !Is(err, Broken) {
		t.Errorf("got %v", err)
	}
}

func TestServerThatRefusesIsCalledAgainOnlyWhileItHasOurLastJob(t *testing.T) {
	l, d := printServer(t)
	opt := Options{Timeout: brief, Backlog: new(Backlog)}
	must.Do(t, send(t.Context(), d, opt, make([]byte, 15*slowPrinter)))
	must.Do(t, l.Close())
	if err := send(t.Context(), d, Options{}, nil); !Is(err, Busy) {
		t.Errorf("with no job before it: %v", err)
	}
	result := make(chan error, 1)
	go func() { result <- send(t.Context(), d, opt, []byte("$2 WIN")) }()
	select {
	case err := <-result:
		t.Fatalf("the ticket did not wait: %v", err)
	case <-time.After(brief / 6):
	}
	l, err := net.ListenTCP("tcp", l.Addr().(*net.TCPAddr))
	must.Do(t, err)
	got, err := io.ReadAll(accept(t, l))
	if err := errors.Join(err, <-result, l.Close()); err != nil || string(got) != "$2 WIN" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBacklogHasALimit(t *testing.T) {
	var b Backlog
	b.add(52_000, DefaultTimeout)
	if got := b.left().Round(time.Minute); got != 7*time.Minute {
		t.Errorf("the Register takes %v", got)
	}
	b.add(1<<20, DefaultTimeout)
	if got := b.left().Round(time.Minute); got != maxBacklog*DefaultTimeout {
		t.Errorf("a huge job takes %v", got)
	}
}
