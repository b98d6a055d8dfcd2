package crt

import (
	"errors"
	"io"
	"testing"

	"golang.org/x/sys/unix"

	"hhr/internal/dev/must"
)

// The tty has none of tcell's inside it, so this also shows that neither call touches the terminal's modes.
func TestDrainEndsAReadAndLeavesLaterKeysForTheShell(t *testing.T) {
	var pipe [2]int
	must.Do(t, unix.Pipe2(pipe[:], unix.O_NONBLOCK))
	tty := pollingTty{keys: pipe[0], stop: must.Get(unix.Eventfd(0, unix.EFD_NONBLOCK))}
	t.Cleanup(func() { must.Do(t, errors.Join(unix.Close(pipe[0]), unix.Close(pipe[1]), unix.Close(tty.stop))) })

	buf := make([]byte, 8)
	must.Get(unix.Write(pipe[1], []byte("a")))
	if n := must.Get(tty.Read(buf)); string(buf[:n]) != "a" {
		t.Errorf("read %q", buf[:n])
	}
	must.Do(t, tty.Drain())
	must.Get(unix.Write(pipe[1], []byte("b")))
	if n, err := tty.Read(buf); n != 0 || !errors.Is(err, io.EOF) {
		t.Errorf("after Drain, read %q and %v", buf[:n], err)
	}
}
