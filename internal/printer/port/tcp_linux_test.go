package port

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
)

func TestServerThatTakesNoMoreIsAStall(t *testing.T) {
	const timeout = 10 * time.Millisecond
	job := bytes.Repeat([]byte("Secretariat\r\n"), 20_000)
	for name, buffer := range map[string]int{"in a write": sendBuffer, "at the end": 1 << 20} {
		p, conn := connected(t, Options{Timeout: timeout})
		must.Do(t, p.(*server).conn.SetWriteBuffer(buffer))
		sent := 0
		attempt := func(ctx context.Context) error {
			n, err := p.Write(ctx, job[sent:])
			sent += n
			if err != nil {
				return err
			}
			return p.Finish(ctx)
		}
		err := attempt(t.Context())
		if !Is(err, Stalled) {
			t.Fatalf("%s: got %v", name, err)
		}
		gone, cancel := context.WithCancel(t.Context())
		cancel()
		if err := attempt(gone); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: giving up: %v", name, err)
		}
		paper := make(chan []byte)
		go func() {
			got, _ := io.ReadAll(conn) // a short job fails the test
			paper <- got
		}()
		for Resumable(err) {
			err = attempt(t.Context())
		}
		must.Do(t, err)
		if got := <-paper; !bytes.Equal(got, job) {
			t.Errorf("%s: it printed %d bytes that differ from the job's %d", name, len(got), len(job))
		}
	}
}

func TestFullServerIsGivenTimeToPrintWhatItHolds(t *testing.T) {
	const timeout = 100 * time.Millisecond
	p, conn := connected(t, Options{Timeout: timeout})
	write(t, p, make([]byte, maxBacklog*slowPrinter))
	time.AfterFunc(3*timeout, func() { _, _ = io.Copy(io.Discard, conn) })
	write(t, p, make([]byte, 1<<18))
	must.Do(t, p.Finish(t.Context()))
}

// Wine cannot show this: it returns from a write before that is acknowledged, whatever the send buffer.
func TestServerThatHangsUpBeforeTheJobIsAFault(t *testing.T) {
	p, conn := connected(t, Options{})
	must.Do(t, conn.Close())
	<-p.(*server).hungUp
	write(t, p, []byte("$2 WIN"))
	if err := p.Finish(t.Context()); !Is(err, Broken) || !strings.Contains(err.Error(), "before it had the whole job") {
		t.Errorf("got %v", err)
	}
}
