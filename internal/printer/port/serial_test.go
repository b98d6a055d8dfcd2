package port

import (
	"fmt"
	"strings"
	"testing"
)

func readsBack[T interface {
	comparable
	fmt.Stringer
}](t *testing.T, all []T, parse func(string) (T, error), wrong, listed string) {
	t.Helper()
	for _, want := range all {
		if got, err := parse(" " + strings.ToLower(want.String())); got != want || err != nil {
			t.Errorf("%s comes back as %s, %v", want, got, err)
		}
	}
	if _, err := parse(wrong); err == nil || !strings.Contains(err.Error(), listed) {
		t.Errorf("%q: got %v, want %q", wrong, err, listed)
	}
}

func TestSerialSettingsAreReadAsWritten(t *testing.T) {
	readsBack(t, Bauds(), ParseBaud, "0", "4800, 9600, 19200")
	readsBack(t, Flows(), ParseFlow, "dtr", "xon, rts and none")
	readsBack(t, AllBits(), ParseBits, "8E2", "8N1, 7E1 and 7O1")
	if got, err := ParseFlow("RTS/CTS"); got != FlowRTS || err != nil {
		t.Errorf("RTS/CTS is %v, %v", got, err)
	}
	if got := (Serial{}).String(); got != "9600 baud, 8N1, flow xon" {
		t.Errorf("the zero value is %s", got)
	}
	if (Serial{}).SevenBit() || !(Serial{Bits: Bits7O1}).SevenBit() {
		t.Error("SevenBit is wrong")
	}
}

func TestSerialPortsAreKnownByName(t *testing.T) {
	for name, want := range map[string]bool{
		"COM1": true, `\\.\com12`: true, "/dev/ttyS0": true, "/dev/ttyUSB1": true, "/dev/cu.usbserial-10": true,
		"/dev/serial/by-id/usb-FTDI": true, "/dev/pts/3": true,
		"LPT1": false, "/dev/usb/lp0": false, "/dev/tty": false, "/dev/tty2": false,
	} {
		if got := (Dest{Device, name}).IsSerial(); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
