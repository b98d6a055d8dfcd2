package fx80test

import (
	"strings"
	"testing"
)

func TestPrinterIsStrict(t *testing.T) {
	const ready = "\x1b@\x12\x1bF\x1b2\x1bO\x1bCB"
	for job, want := range map[string]string{
		ready + "\x1bx1":                               "not a command",
		ready + "\x1bt\x01":                            "not a command",
		ready + "\x1bW":                                "cut short",
		ready + "caf\x82\r\n":                          "neither a letter",
		ready + strings.Repeat("x", 81):                "margin",
		ready + "\x1bW1" + strings.Repeat("x", 41):     "margin",
		ready + "\x0f\x1bE" + strings.Repeat("x", 132): "margin",
		ready + strings.Repeat("\n", 66):               "perforation",
		ready + "\x1bCH\f":                             "6 lines down",
		ready + "x\r\n\x1b@":                           "middle of a sheet",
		ready + "x":                                    "left in the buffer",
		"\x1b@x\r\n":                                   "left to the switches",
	} {
		if err := new(Printer).Print([]byte(job)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", job, err, want)
		}
	}
}
