package port

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"hhr/internal/dev/must"
)

// serialPrinter returns a pseudo-terminal: the printer's end, and the port.
func serialPrinter(t *testing.T) (printer, line *os.File, d Dest) {
	t.Helper()
	printer, line, err := pty.Open()
	must.Do(t, err)
	t.Cleanup(func() { _, _ = printer.Close(), line.Close() })
	return printer, line, Dest{Device, line.Name()}
}

func termiosOf(line *os.File) unix.Termios {
	return *must.Get(unix.IoctlGetTermios(int(line.Fd()), getTermios))
}

func prints(t *testing.T, printer io.Reader, want []byte) {
	t.Helper()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(printer, got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the printer got %q, %v; want %q", got, err, want)
	}
}

func TestSerialLinePassesEveryByteAndEchoesNone(t *testing.T) {
	printer, line, d := serialPrinter(t)
	before := termiosOf(line)
	p, _, err := d.Open(t.Context(), Options{Serial: Serial{Baud: 1200}})
	must.Do(t, err)
	if got := termiosOf(line).Cflag & (unix.CBAUD | unix.CLOCAL); got != unix.B1200|unix.CLOCAL {
		t.Errorf("the speed and CLOCAL are %#o", got)
	}
	_, err = io.WriteString(printer, "status\x03\r")
	must.Do(t, err)
	write(t, p, everyByte())
	must.Do(t, errors.Join(p.Finish(t.Context()), p.Close()))
	prints(t, printer, everyByte())
	if termiosOf(line) != before {
		t.Error("a pseudo-terminal was left changed")
	}
}

// stop sends XOFF, and waits for the line to heed it.
func stop(t *testing.T, printer, line *os.File) {
	t.Helper()
	_, err := printer.Write([]byte{xoff, '.'})
	must.Do(t, err)
	eventually(t, "XOFF", func() bool { return count(int(line.Fd()), unix.TIOCINQ) > 0 })
}

func TestXOFFStopsTheLineUntilXON(t *testing.T) {
	printer, line, d := serialPrinter(t)
	p := open(t, d, Options{Timeout: 20 * time.Millisecond})
	write(t, p, []byte("one\r\n"))
	stop(t, printer, line)
	n, err := p.Write(t.Context(), []byte("two\r\n"))
	if n != 0 || !Is(err, Stalled) || !strings.Contains(err.Error(), "flow control") {
		t.Fatalf("after XOFF: %d, %v", n, err)
	}
	_, err = printer.Write([]byte{xon})
	must.Do(t, err)
	p.SetTimeout(time.Minute)
	write(t, p, []byte("two\r\n"))
	prints(t, printer, []byte("one\r\ntwo\r\n"))
}

func TestWithoutXONFlowTheLineNeverStops(t *testing.T) {
	printer, line, d := serialPrinter(t)
	p := open(t, d, Options{Serial: Serial{Flow: FlowNone}})
	stop(t, printer, line)
	write(t, p, []byte("one\n"))
	prints(t, printer, []byte("one\n"))
}

// A pseudo-terminal has no parity, and no handshake lines.
func TestFramingAndHandshakeAsValues(t *testing.T) {
	const always = unix.CLOCAL | unix.CREAD
	left := unix.Termios{Cflag: unix.B38400 | unix.CS8 | unix.CSTOPB | unix.PARODD | unix.CRTSCTS}
	for s, want := range map[Serial]uint32{
		{}:                          unix.B9600 | unix.CS8,
		{300, FlowRTS, Bits7E1}:     unix.B300 | unix.CS7 | unix.PARENB | unix.CRTSCTS,
		{115200, FlowNone, Bits7O1}: unix.B115200 | unix.CS7 | unix.PARENB | unix.PARODD,
	} {
		if got := s.termios(left).Cflag; got != want|always {
			t.Errorf("%s: got %#o, want %#o", s, got, want|always)
		}
	}
	for _, b := range Bauds() {
		if speedCodes[b.PerSecond()] == 0 {
			t.Errorf("%s baud has no code", b)
		}
	}
}

func TestPortThatLacksParitySaysSo(t *testing.T) {
	_, line, d := serialPrinter(t)
	before := termiosOf(line)
	const screen = false
	_, err := setUpSerial(&device{dest: d, fd: int(line.Fd())}, Serial{Bits: Bits7E1}, screen)
	if err == nil || !strings.Contains(err.Error(), "cannot be set to 9600 baud, 7E1") || termiosOf(line) != before {
		t.Errorf("got %v", err)
	}
}

// A pseudo-terminal never counts bytes as waiting, so a pipe stands in for the line.
func TestSerialLineHoldsLittleAndIsDrained(t *testing.T) {
	p, r := pipe(t, Options{Timeout: 20 * time.Millisecond})
	line := &serialLine{device: p.(*device)}
	line.ahead = Baud(1200).halfSecond()
	if n, err := line.Write(t.Context(), everyByte()); n != 60 || !Is(err, Stalled) {
		t.Errorf("the line took %d bytes: %v", n, err)
	}
	if err := line.Finish(t.Context()); !Is(err, Stalled) {
		t.Errorf("with bytes waiting: %v", err)
	}
	prints(t, r, everyByte()[:60])
	must.Do(t, line.Finish(t.Context()))
}

func TestSerialPortTakesOneJobAtATimeAndMayBeUnplugged(t *testing.T) {
	printer, _, d := serialPrinter(t)
	link := filepath.Join(t.TempDir(), "printer")
	must.Do(t, os.Symlink(d.Name, link))
	if linked, err := Parse(link); err != nil || !linked.IsSerial() {
		t.Errorf("a link to the port is %+v, %v", linked, err)
	}
	p := open(t, d, Options{})
	if err := send(t.Context(), d, Options{}, nil); !Is(err, Busy) {
		t.Errorf("a second job: %v", err)
	}
	must.Do(t, printer.Close())
	if _, err := p.Write(t.Context(), []byte("x")); !Is(err, Broken) {
		t.Errorf("unplugged: %v", err)
	}
}

func TestUsersOwnTerminalIsNotSetUp(t *testing.T) {
	const child = "HHR_TEST_OWN_TERMINAL"
	if os.Getenv(child) != "" {
		before := termiosOf(os.Stdin)
		for _, name := range []string{ownTerminal, must.Get(os.Readlink("/proc/self/fd/0"))} {
			open(t, Dest{Device, name}, Options{Serial: Serial{Baud: 300}})
			if termiosOf(os.Stdin) != before {
				t.Errorf("%s was changed", name)
			}
		}
		return
	}
	_, line, _ := serialPrinter(t)
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env, cmd.Stdin = append(os.Environ(), child+"=1"), line
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestAdviceNamesTheDevicesOwnGroup(t *testing.T) {
	group, err := user.LookupGroupId("1")
	if err != nil {
		t.Skip("this system has no group 1")
	}
	for want, file := range map[string]*fstest.MapFile{
		"usermod -aG " + group.Name + " $USER": {Mode: 0o660, Sys: &syscall.Stat_t{Gid: 1}},
		"Join the 54321 group":                 {Mode: 0o660, Sys: &syscall.Stat_t{Gid: 54321}},
		"no group for its users":               {Mode: 0o640, Sys: &syscall.Stat_t{Gid: 1}},
		"ask the administrator":                {Mode: 0o660, Sys: &syscall.Stat_t{Gid: 0}},
	} {
		info := must.Get(fs.Stat(fstest.MapFS{"ttyS0": file}, "ttyS0"))
		fault := &Fault{Denied, Dest{Device, "COM1"}, &accessError{writersOf(info), unix.EACCES}}
		if !strings.Contains(fault.Error(), want) {
			t.Errorf("got %q, want %q", fault, want)
		}
	}
	if got := strings.Join(Dest{Device, "COM2"}.paths(), " "); got != "/dev/ttyUSB1 /dev/ttyS1" {
		t.Errorf("COM2 is looked for at %s", got)
	}
}
