package port

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The bits of a DCB's flags, and its parities, from <winbase.h>.
const (
	dcbBinary     = 0x0001
	dcbOutCTSFlow = 0x0004
	dcbDTROn      = 0x0010
	dcbOutXFlow   = 0x0100
	dcbRTSOn      = 0x1000

	noParity   = 0
	oddParity  = 1
	evenParity = 2
	oneStopBit = 0
)

// setUpSerial sets a COM port as s says, with no time limit on a write.
func setUpSerial(h windows.Handle, s Serial) error {
	var dcb windows.DCB
	dcb.DCBlength = uint32(unsafe.Sizeof(dcb))
	if err := windows.GetCommState(h, &dcb); err != nil {
		return err
	}
	s.fill(&dcb)
	if windows.SetCommState(h, &dcb) != nil {
		return fmt.Errorf("the port cannot be set to %s", s)
	}
	return windows.SetCommTimeouts(h, &windows.CommTimeouts{})
}

func (s Serial) fill(dcb *windows.DCB) {
	dcb.BaudRate, dcb.StopBits = uint32(s.Baud.PerSecond()), oneStopBit
	dcb.XonChar, dcb.XoffChar = xon, xoff
	dcb.Flags = dcbBinary | dcbDTROn | dcbRTSOn
	switch s.Bits {
	case Bits8N1:
		dcb.ByteSize, dcb.Parity = 8, noParity
	case Bits7E1:
		dcb.ByteSize, dcb.Parity = 7, evenParity
	case Bits7O1:
		dcb.ByteSize, dcb.Parity = 7, oddParity
	}
	switch s.Flow {
	case FlowXON:
		dcb.Flags |= dcbOutXFlow
	case FlowRTS:
		dcb.Flags |= dcbOutCTSFlow
	}
}
