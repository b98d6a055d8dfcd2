package port

import (
	"context"
	"errors"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

const ownTerminal = ""

// parallelPiece is what a slow printer takes in half a second.
const parallelPiece = 64

// isDevicePath reports whether path is a device, as in \\.\LPT1. A file on a share has a longer path.
func isDevicePath(path string) bool {
	return strings.HasPrefix(path, `\\`) && strings.Count(path, `\`) == 3 && !strings.HasSuffix(path, `\`)
}

// device is a parallel or serial port.
type device struct {
	stream
	file   *os.File
	handle windows.Handle
	serial bool
}

func openDevice(ctx context.Context, d Dest, opt Options) (Port, error) {
	type opened struct {
		v   *device
		err error
	}
	result := make(chan opened)
	go func() { // a port that NET USE has joined to a machine that is off takes long to fail
		v, err := newDevice(d, opt)
		select {
		case result <- opened{v, err}:
		case <-ctx.Done():
			if err == nil {
				_ = v.Close() // nothing was written
			}
		}
	}()
	select {
	case r := <-result:
		if r.err != nil {
			return nil, r.err
		}
		return r.v, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func newDevice(d Dest, opt Options) (*device, error) {
	path := d.Name
	if dosPort.MatchString(path) {
		path = `\\.\` + path
	}
	access := uint32(windows.GENERIC_WRITE)
	if d.IsSerial() {
		access |= windows.GENERIC_READ // for its settings
	}
	f, err := createFile(path, access, windows.OPEN_EXISTING)
	if err != nil && strings.HasPrefix(d.Name, "LPT") && !errors.Is(err, windows.ERROR_FILE_NOT_FOUND) {
		f, err = createFile(path, access, windows.CREATE_ALWAYS) // as a port that is joined to a share needs
	}
	switch {
	case d.IsSerial() && errors.Is(err, windows.ERROR_ACCESS_DENIED): // how a COM port says that it is in use
		return nil, &Fault{Busy, d, err}
	case err != nil:
		return nil, &Fault{trouble(err, Unplugged), d, err}
	}
	explain := func(err error) error { return &Fault{trouble(err, Broken), d, err} }
	v := &device{file: f, handle: windows.Handle(f.Fd()), serial: d.IsSerial()}
	v.stream = stream{w: f, explain: explain, timeout: opt.Timeout, piece: parallelPiece}
	if v.serial {
		v.piece = opt.Serial.Baud.halfSecond()
		if err := setUpSerial(v.handle, opt.Serial); err != nil {
			_ = f.Close() // nothing was written
			return nil, &Fault{Failed, d, err}
		}
	}
	return v, nil
}

// createFile opens a port or a share, with OPEN_EXISTING or CREATE_ALWAYS.
func createFile(path string, access, disposition uint32) (*os.File, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	const sharing = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE
	h, err := windows.CreateFile(name, access, sharing, nil, disposition, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(h), path), nil
}

// Finish waits until a serial port's driver holds none of the job.
func (v *device) Finish(ctx context.Context) error {
	var g gauge
	for v.serial {
		var problems uint32
		var status windows.ComStat
		err := windows.ClearCommError(v.handle, &problems, &status)
		switch {
		case err != nil:
			return v.explain(err)
		case status.CBOutQue == 0:
			return nil
		case g.idle(int(status.CBOutQue)) > v.timeout:
			return v.explain(nil)
		}
		if err := pause(ctx, pollDelay); err != nil {
			return err
		}
	}
	return nil
}

func (v *device) Close() error {
	if v.pending == nil {
		return v.file.Close()
	}
	// The write belongs to a job that has been given up. Closing waits for it, if it cannot be cancelled.
	go func() {
		_ = windows.CancelIoEx(v.handle, nil)
		_ = v.file.Close()
	}()
	return nil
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
