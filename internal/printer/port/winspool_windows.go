package port

import (
	"cmp"
	"errors"
	"io"
	"unsafe"

	"golang.org/x/sys/windows"
)

var systemSpooler spooler = winspool{}

var (
	winspoolDLL      = windows.NewLazySystemDLL("winspool.drv")
	enumPrinters     = winspoolDLL.NewProc("EnumPrintersW")
	openPrinter      = winspoolDLL.NewProc("OpenPrinterW")
	startDocPrinter  = winspoolDLL.NewProc("StartDocPrinterW")
	startPagePrinter = winspoolDLL.NewProc("StartPagePrinter")
	writePrinter     = winspoolDLL.NewProc("WritePrinter")
	endPagePrinter   = winspoolDLL.NewProc("EndPagePrinter")
	endDocPrinter    = winspoolDLL.NewProc("EndDocPrinter")
	abortPrinter     = winspoolDLL.NewProc("AbortPrinter")
	closePrinter     = winspoolDLL.NewProc("ClosePrinter")
)

// printerInfo5 is PRINTER_INFO_5W.
type printerInfo5 struct {
	name, ports *uint16
	_           [3]uint32 // attributes and timeouts
}

// docInfo1 is DOC_INFO_1W.
type docInfo1 struct {
	title, outputFile, dataType *uint16
}

// winspool is the spooler, as winspool.drv gives it.
type winspool struct{}

// check turns what a call returned, which is zero for a failure, into an error.
func check(result, _ uintptr, err error) error {
	errno, _ := errors.AsType[windows.Errno](err)
	switch {
	case uint32(result) != 0:
		return nil
	case errno == windows.ERROR_INVALID_PRINTER_NAME, errno == windows.ERROR_PRINTER_DELETED:
		return errNoQueue
	case errno == windows.ERROR_INVALID_DATATYPE:
		return errNotRaw
	case errno == windows.RPC_S_SERVER_UNAVAILABLE:
		return errors.New("the Print Spooler service is not running")
	}
	return err
}

func (winspool) queues() ([]queueInfo, error) {
	const localAndConnected, level = 0x2 | 0x4, 5
	if err := winspoolDLL.Load(); err != nil {
		return nil, err
	}
	var size, n uint32
	for {
		buf := make([]uint64, size/8+1) // aligned for the pointers in it
		err := check(enumPrinters.Call(localAndConnected, 0, level, uintptr(unsafe.Pointer(&buf[0])),
			uintptr(8*len(buf)), uintptr(unsafe.Pointer(&size)), uintptr(unsafe.Pointer(&n))))
		if errors.Is(err, windows.ERROR_INSUFFICIENT_BUFFER) && int(size) > 8*len(buf) {
			continue
		}
		if err != nil || n == 0 {
			return nil, err
		}
		var queues []queueInfo
		for _, p := range unsafe.Slice((*printerInfo5)(unsafe.Pointer(&buf[0])), n) {
			queues = append(queues, queueInfo{windows.UTF16PtrToString(p.name), windows.UTF16PtrToString(p.ports)})
		}
		return queues, nil
	}
}

func (winspool) start(queue, title string) (spoolJob, error) {
	name, err := windows.UTF16PtrFromString(queue)
	if err := cmp.Or(err, winspoolDLL.Load()); err != nil {
		return nil, err
	}
	var h printerHandle
	if err := check(openPrinter.Call(uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(&h)), 0)); err != nil {
		return nil, err
	}
	doc := docInfo1{title: windows.StringToUTF16Ptr(title), dataType: windows.StringToUTF16Ptr("RAW")}
	if err := check(startDocPrinter.Call(uintptr(h), 1, uintptr(unsafe.Pointer(&doc)))); err != nil {
		h.close()
		return nil, err
	}
	if err := h.call(startPagePrinter); err != nil {
		h.cancel()
		return nil, err
	}
	return h, nil
}

// create asks for a new file, as SMB does not let a printer be opened as one that exists.
func (winspool) create(share string) (io.WriteCloser, error) {
	return createFile(share, windows.GENERIC_WRITE, windows.CREATE_ALWAYS)
}

// A printerHandle is an open queue in which a job has been started.
type printerHandle windows.Handle

func (h printerHandle) call(proc *windows.LazyProc) error { return check(proc.Call(uintptr(h))) }

func (h printerHandle) Write(p []byte) (int, error) {
	var n uint32
	err := check(writePrinter.Call(
		uintptr(h), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)), uintptr(unsafe.Pointer(&n))))
	return int(n), err
}

func (h printerHandle) end() error {
	if err := h.call(endPagePrinter); err != nil {
		h.cancel()
		return err
	}
	defer h.close()
	return h.call(endDocPrinter)
}

func (h printerHandle) cancel() {
	_ = h.call(abortPrinter) // the job has failed already
	h.close()
}

// close ignores its error, which changes nothing for the job.
func (h printerHandle) close() { _ = h.call(closePrinter) }
