package port

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"hhr/internal/dev/must"
)

// pipe returns a device with a buffer of one page of memory, and its far end.
func pipe(t *testing.T, opt Options) (Port, *os.File) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lp0")
	must.Do(t, unix.Mkfifo(path, 0o600))
	r, err := os.OpenFile(path, os.O_RDONLY|unix.O_NONBLOCK, 0)
	must.Do(t, err)
	p, _, err := Dest{Device, path}.Open(t.Context(), opt)
	must.Do(t, err)
	t.Cleanup(func() { _, _ = p.Close(), r.Close() })
	if _, err := unix.FcntlInt(uintptr(p.(*device).fd), unix.F_SETPIPE_SZ, os.Getpagesize()); err != nil {
		t.Fatal(err)
	}
	return p, r
}

func TestShortWritesLoseNothing(t *testing.T) {
	p, r := pipe(t, Options{})
	job := bytes.Repeat([]byte("0123456789abc"), os.Getpagesize()/3)
	got := make([]byte, len(job))
	read := make(chan error)
	go func() {
		_, err := io.ReadFull(r, got)
		read <- err
	}()
	n, err := p.Write(t.Context(), job)
	if err := errors.Join(err, <-read, p.Finish(t.Context())); err != nil || n != len(job) || !bytes.Equal(got, job) {
		t.Errorf("wrote %d of %d bytes: %v", n, len(job), err)
	}
}

func TestFinishWaitsForBytesInFlight(t *testing.T) {
	p, _ := pipe(t, Options{Timeout: 20 * time.Millisecond})
	if _, err := p.Write(t.Context(), make([]byte, os.Getpagesize())); err != nil {
		t.Fatal(err)
	}
	if err := p.Finish(t.Context()); !Is(err, Stalled) {
		t.Errorf("got %v", err)
	}
}

func TestStalledWriteCanBeGivenUp(t *testing.T) {
	p, _ := pipe(t, Options{Timeout: time.Hour})
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	n, err := p.Write(gone, make([]byte, 2*os.Getpagesize()))
	if n != os.Getpagesize() || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d, %v", n, err)
	}
}

func TestMistypedDeviceIsNotAFile(t *testing.T) {
	if d, err := Parse("/dev/1p0"); d.Kind != Device || err != nil {
		t.Errorf("got %+v, %v", d, err)
	}
	path := filepath.Join(t.TempDir(), "lp0")
	err := send(t.Context(), Dest{Device, path}, Options{}, []byte("x"))
	if _, missing := os.Stat(path); !Is(err, Unplugged) || missing == nil {
		t.Errorf("got %v, and the path gives %v", err, missing)
	}
}

func TestDriversAreUnderstood(t *testing.T) {
	for errno, want := range map[error]string{
		unix.ENOSPC: "out of paper", unix.EIO: "off line", unix.EBUSY: "busy",
		unix.ENODEV: "plugged in", unix.EACCES: "lp group",
	} {
		if got := (&Fault{trouble(errno), Dest{Device, "LPT1"}, errno}).Error(); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", errno, got, want)
		}
	}
	for lines, want := range map[uint32]Trouble{0x18: Failed, 0x30: PaperOut, 0x08: Offline, 0x10: Offline} {
		if got, known := readStatus(lines); got != want || known != (want != Failed) {
			t.Errorf("status %02x: got %d, %v; want %d", lines, got, known, want)
		}
	}
	if got := strings.Join(Dest{Device, "LPT2"}.paths(), " "); got != "/dev/usb/lp1 /dev/lp1" {
		t.Errorf("LPT2 is looked for at %s", got)
	}
}
