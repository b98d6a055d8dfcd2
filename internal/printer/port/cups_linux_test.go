package port

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
)

// eventually waits for another process to make done true.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// startCUPS runs a private CUPS on loopback, with one raw queue named fx80,
// and returns the file that is its paper.
func startCUPS(t *testing.T) string {
	t.Helper()
	const cupsd, helper = "/usr/sbin/cupsd", "/usr/lib/cups/daemon/cups-exec"
	for _, program := range []string{cupsd, helper, "lp"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("cups-daemon and cups-client are not both installed")
		}
	}
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	addr, dir := l.Addr().String(), t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	const printers = "<Printer fx80>\nDeviceURI tray:/\nState Idle\nAccepting Yes\n</Printer>\n"
	backend := fmt.Sprintf("#!/bin/sh\ncat \"$6\" >%[1]s.part && mv %[1]s.part %[1]s\n", in("paper"))
	files := fmt.Sprintf("ServerRoot %[1]s\nServerBin %[1]s\nStateDir %[1]s\nCacheDir %[1]s/cache\n"+
		"RequestRoot %[1]s/spool\n"+
		"TempDir %[1]s/tmp\nErrorLog %[1]s/log\nAccessLog %[1]s/log\nPageLog %[1]s/log\nPrintcap %[1]s/printcap\n", dir)
	err = errors.Join(l.Close(), os.Mkdir(in("tmp"), 0o700), os.Mkdir(in("spool"), 0o700), os.Mkdir(in("cache"), 0o700),
		os.Mkdir(in("backend"), 0o700), os.Mkdir(in("daemon"), 0o700), os.Symlink(helper, in("daemon/cups-exec")),
		os.WriteFile(in("backend/tray"), []byte(backend), 0o700),
		os.WriteFile(in("cups-files.conf"), []byte(files), 0o600),
		os.WriteFile(in("cupsd.conf"), []byte("Listen "+addr+"\nBrowsing No\n"), 0o600),
		os.WriteFile(in("printers.conf"), []byte(printers), 0o600))
	must.Do(t, err)
	daemon := exec.CommandContext(t.Context(), cupsd, "-f", "-c", in("cupsd.conf"), "-s", in("cups-files.conf"))
	daemon.Stderr = t.Output()
	must.Do(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() }) // it has been killed
	t.Setenv("CUPS_SERVER", addr)
	t.Setenv("LC_ALL", "C")
	eventually(t, "cupsd", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	})
	return in("paper")
}

func TestCUPSQueueGetsTheBytesUntouched(t *testing.T) {
	tray := startCUPS(t)
	if got, err := Queues(t.Context()); !slices.Contains(got, Dest{CUPS, "fx80"}) {
		t.Errorf("the queues are %v, %v", got, err)
	}
	job := []byte("\x1b@\x1bR\x00\x0fSecretariat\xc4\r\n\f\x1b@")
	must.Do(t, send(t.Context(), Dest{CUPS, "fx80"}, Options{}, job))
	var got []byte
	eventually(t, "the print-out", func() bool {
		var err error
		got, err = os.ReadFile(tray)
		return err == nil
	})
	if !bytes.Equal(got, job) {
		t.Errorf("got %q, want %q", got, job)
	}
	err := send(t.Context(), Dest{CUPS, "lq500"}, Options{}, job)
	if err == nil || !strings.Contains(err.Error(), "CUPS says") {
		t.Errorf("a queue that is not there: %v", err)
	}
}
