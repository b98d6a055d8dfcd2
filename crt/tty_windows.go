package crt

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
)

// The console's modes while it is in use. Quick Edit, which would take the mouse, is among those left off.
const (
	inputMode  = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
	outputMode = windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.ENABLE_PROCESSED_OUTPUT |
		windows.DISABLE_NEWLINE_AUTO_RETURN | windows.ENABLE_LVB_GRID_WORLDWIDE
)

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// A consoleTty is the Windows console on standard input and output. It is our
// own because tcell's takes the release of a key for a second press.
type consoleTty struct {
	in, out       windows.Handle
	inWas, outWas uint32         // the modes to go back to
	stop          windows.Handle // an event that ends a Read

	decoder recordDecoder
	unread  bytes.Buffer

	mu       sync.Mutex
	onResize func()
}

func openTty() (tcell.Tty, error) {
	t := &consoleTty{in: windows.Handle(os.Stdin.Fd()), out: windows.Handle(os.Stdout.Fd())}
	err := errors.Join(windows.GetConsoleMode(t.in, &t.inWas), windows.GetConsoleMode(t.out, &t.outWas))
	if err != nil {
		return nil, err
	}
	const manualReset = 1
	t.stop, err = windows.CreateEvent(nil, manualReset, 0, nil)
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (t *consoleTty) Start() error {
	if err := t.setModes(inputMode, outputMode); err != nil {
		_ = t.Stop() // the first error is the one to report
		return fmt.Errorf("the console does not take ANSI sequences (%w); "+
			`turn off "Use legacy console" in its Properties, or use Windows Terminal`, err)
	}
	return windows.ResetEvent(t.stop)
}

func (t *consoleTty) Drain() error { return windows.SetEvent(t.stop) }

// Stop also drops unread keys, which would otherwise go to the shell.
func (t *consoleTty) Stop() error {
	return errors.Join(t.setModes(t.inWas, t.outWas), windows.FlushConsoleInputBuffer(t.in))
}

func (t *consoleTty) Close() error { return windows.CloseHandle(t.stop) }

func (t *consoleTty) setModes(in, out uint32) error {
	if err := windows.SetConsoleMode(t.in, in); err != nil {
		return err
	}
	return windows.SetConsoleMode(t.out, out)
}

func (t *consoleTty) Write(data []byte) (int, error) { return os.Stdout.Write(data) }

func (t *consoleTty) Read(buf []byte) (int, error) {
	for t.unread.Len() == 0 {
		records, err := t.readRecords()
		if err != nil {
			return 0, err
		}
		text, resized := t.decoder.decode(records)
		t.unread.Write(text)
		if resized {
			t.reportResize()
		}
	}
	return t.unread.Read(buf)
}

// readRecords waits for input. After Drain it returns io.EOF.
func (t *consoleTty) readRecords() ([]inputRecord, error) {
	first, err := windows.WaitForMultipleObjects([]windows.Handle{t.stop, t.in}, false, windows.INFINITE)
	if err != nil {
		return nil, err
	}
	if first == windows.WAIT_OBJECT_0 {
		return nil, io.EOF
	}
	var n uint32
	if err := windows.GetNumberOfConsoleInputEvents(t.in, &n); err != nil || n == 0 {
		return nil, err // with nothing to read, the call below would block
	}
	records := make([]inputRecord, n)
	ok, _, err := readConsoleInput.Call(
		uintptr(t.in), uintptr(unsafe.Pointer(&records[0])), uintptr(n), uintptr(unsafe.Pointer(&n)))
	if ok == 0 {
		return nil, err
	}
	return records[:n], nil
}

func (t *consoleTty) NotifyResize(notify func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.onResize = notify
}

func (t *consoleTty) reportResize() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.onResize != nil {
		t.onResize()
	}
}

// WindowSize measures the window, and not the buffer, which may have thousands of rows.
func (t *consoleTty) WindowSize() (tcell.WindowSize, error) {
	var info windows.ConsoleScreenBufferInfo
	if err := windows.GetConsoleScreenBufferInfo(t.out, &info); err != nil {
		return tcell.WindowSize{}, err
	}
	w := info.Window
	return tcell.WindowSize{Width: int(w.Right-w.Left) + 1, Height: int(w.Bottom-w.Top) + 1}, nil
}
