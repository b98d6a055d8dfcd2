package port

import (
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/windows"
)

const (
	ownTerminal = ""
	errRefused  = windows.WSAECONNREFUSED
)

// isDevicePath reports whether path is a device, as in \\.\LPT1, or a shared
// printer, as in \\HOST\EPSON. A file on a share has a longer path.
func isDevicePath(path string) bool {
	return strings.HasPrefix(path, `\\`) && strings.Count(path, `\`) == 3 && !strings.HasSuffix(path, `\`)
}

func openDevice(ctx context.Context, d Dest, timeout time.Duration) (Port, error) {
	path := d.Name
	if dosPort.MatchString(path) {
		path = `\\.\` + path
	}
	type opened struct {
		f   *os.File
		err error
	}
	result := make(chan opened)
	go func() { // a share on a machine that is off takes long to fail
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		select {
		case result <- opened{f, err}:
		case <-ctx.Done():
			_ = f.Close() // nothing was written
		}
	}()
	select {
	case r := <-result:
		if r.err != nil {
			return nil, &Fault{trouble(r.err, Unplugged), d, r.err}
		}
		explain := func(err error) error { return &Fault{trouble(err, Broken), d, err} }
		return &stream{w: r.f, closer: r.f, explain: explain, timeout: timeout}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// trouble interprets an error. What it means for the device to be absent
// depends on whether the job had begun.
func trouble(err error, absent Trouble) Trouble {
	if err == nil {
		return Stalled
	}
	errno, _ := errors.AsType[windows.Errno](err)
	switch errno {
	case windows.ERROR_OUT_OF_PAPER:
		return PaperOut
	case windows.ERROR_NOT_READY, windows.ERROR_SEM_TIMEOUT:
		return Offline
	case windows.ERROR_BUSY, windows.ERROR_SHARING_VIOLATION:
		return Busy
	case windows.ERROR_ACCESS_DENIED:
		return Denied
	case windows.ERROR_FILE_NOT_FOUND, windows.ERROR_PATH_NOT_FOUND, windows.ERROR_BAD_NETPATH,
		windows.ERROR_BAD_NET_NAME, windows.ERROR_NETNAME_DELETED, windows.ERROR_DEVICE_NOT_CONNECTED:
		return absent
	}
	return Failed
}
