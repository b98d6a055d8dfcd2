package fx80test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
)

// Pieces of jobs.
const (
	switched = "\x1b@\x12\x1bF\x1b2\x1bO\x1bCB" // overrides the DIP switches, for a form of 11 inches
	ready    = switched + "\x1bp\x00\x1bx\x00"  // and the front panel
	bands    = "\x1b3\x18"                      // the spacing at which bands meet
	lines    = "\x1b2"
	column   = "\x1bK\x01\x00\xff"
	band     = column + "\r\n"
)

// bits returns ESC K or ESC L with its columns.
func bits(command, columns string) string {
	return "\x1b" + command + string([]byte{byte(len(columns)), byte(len(columns) >> 8)}) + columns
}

func printed(t *testing.T, p Printer, job string) *Printer {
	t.Helper()
	must.Do(t, p.Print([]byte(job)))
	return &p
}

func TestEachFaultIsFound(t *testing.T) {
	repeat := strings.Repeat
	for _, tt := range []struct {
		name      string
		p         Printer
		job, want string
	}{
		{"italics", Printer{}, ready + "\x1b4", "not a command"},
		{"a later model's table", Printer{}, ready + "\x1bt\x01", "not a command"},
		{"neither on nor off", Printer{}, ready + "\x1bx2", "not a command"},
		{"half a command", Printer{}, ready + "\x1bW", "cut short"},
		{"an accent", Printer{}, ready + "caf\x82\r\n", "neither a letter"},
		{"a stray NUL", Printer{}, ready + "\x00", "neither a letter"},
		{"long pica", Printer{}, ready + repeat("x", 81), "margin"},
		{"long elite", Printer{}, ready + "\x1bM" + repeat("x", 97), "margin"},
		{"long condensed", Printer{}, ready + "\x0f" + repeat("x", 133), "margin"},
		{"long double width", Printer{}, ready + "\x1bW1" + repeat("x", 41), "margin"},
		{"bold condensed", Printer{}, ready + "\x0f\x1bE" + repeat("x", 132), "margin"},
		{"a long page", Printer{}, ready + repeat("\n", 66), "runs over the perforation"},
		{"low type", Printer{}, ready + repeat("\n", 63) + "x\r", "type is printed over the perforation"},
		{"the wrong form", Printer{}, ready + "\x1bCH\f", "6 lines down"},
		{"a form in bands", Printer{}, ready + bands + "\x1bCB", "not a sixth of an inch"},
		{"a reset too soon", Printer{}, ready + "x\r\n\x1b@", "middle of a sheet"},
		{"no line end", Printer{}, ready + "x", "left in the buffer"},
		{"the switches", Printer{}, "\x1b@\x1bp0\x1bx0x\r\n", "left to the switches"},
		{"proportional", Printer{}, switched + "\x1bx0x", "proportional spacing is left"},
		{"NLQ", Printer{}, switched + "\x1bp0x", "NLQ is left"},
		{"the panel after a reset", Printer{}, ready + switched + "x", "front panel"},
		{"an odd head", Printer{Pins: 18}, ready, "9 or 24 pins"},

		{"long ESC K", Printer{}, ready + bits("K", repeat("\x01", 481)), "band passes the margin"},
		{"long ESC L", Printer{}, ready + bits("L", repeat("\x01", 961)), "band passes the margin"},
		{"a skip too far", Printer{}, ready + repeat(" ", 80) + column, "band passes the margin"},
		{"half a count", Printer{}, ready + "\x1bK\x01", "band is cut short"},
		{"half a band", Printer{}, ready + "\x1bK\x09\x00\xff\r\n\f\x1b@", "6 of its 9 columns"},
		{"a band with no line end", Printer{}, ready + column, "left in the buffer"},
		{"a short feed", Printer{}, ready + "\x1b3\x17" + band, "overlaps"},
		{"a short feed, 24 pins", Printer{Pins: 24}, ready + "\x1b3\x17" + band, "overlaps"},
		{"no feed", Printer{}, ready + bands + column + "\r" + band, "overlaps"},
		{"a long feed", Printer{}, ready + "\x1b3\x19" + band + band, "gap"},
		{"bands fed as type", Printer{Pins: 24}, ready + band + band, "gap"},
		{"a short blank band", Printer{}, ready + bands + band + "\x1b3\x0c\n" + bands + band, "gap"},
		{"type fed as bands", Printer{}, ready + bands + band + "x\r\n", "picture's line spacing"},
		{"underlined skip", Printer{}, ready + bands + "\x1b-1 " + band, "spaces skip"},
		{"underlined spaces after", Printer{}, ready + bands + column + "\x1b-1 \r\n", "spaces skip"},
		{"wide skip", Printer{}, ready + bands + "\x1bW1 " + band, "spaces skip"},
		{"elite skip", Printer{}, ready + bands + "\x1bM " + band, "spaces skip"},
		{"condensed skip", Printer{}, ready + bands + "\x0f " + band, "spaces skip"},
		{"a low band", Printer{}, ready + bands + repeat(band, 95), "band is printed over the perforation"},
		{"a low band, 24 pins", Printer{Pins: 24}, ready + bands + repeat(band, 79), "band is printed over the"},

		{"an unended banner", Printer{Banner: true}, ready + bands + band, "does not end with a form feed"},
		{"a broken banner", Printer{Banner: true}, ready + bands + band + "\f" + band, "goes on after"},
		{"a banner and a blank", Printer{Banner: true}, ready + bands + band + "\f\f", "second form feed"},
		{"a banner's creep", Printer{Banner: true, PaperLines: 70}, ready + bands + band + "\f", "66 lines down"},
	} {
		if err := tt.p.Print([]byte(tt.job)); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.name, err, tt.want)
		}
	}
}

func TestJobsAtTheLimitsPass(t *testing.T) {
	repeat := strings.Repeat
	for _, tt := range []struct {
		name   string
		p      Printer
		job    string
		sheets int
	}{
		{"full pica and elite", Printer{}, repeat("x", 80) + "\r\n\x1bM" + repeat("x", 96), 1},
		{"full condensed", Printer{}, "\x0f" + repeat("x", 132), 1},
		{"the last line", Printer{}, repeat("\n", 62) + "x\r\n", 1},
		{"full bands", Printer{}, bands + bits("K", repeat("\f", 480)) + "\n" + bits("L", repeat("\x1b", 960)), 1},
		{"the last band", Printer{}, bands + repeat(band, 94), 1},
		{"the last band, 24 pins", Printer{Pins: 24}, bands + repeat(band, 78), 1},
		{"a blank band", Printer{}, bands + band + "\n" + band, 1},
		{"two pictures", Printer{}, bands + band + lines + "\n" + bands + band, 1},
		{"a caption", Printer{}, bands + band + lines + "x\r\n" + bands + band, 1},
		{"a banner", Printer{Banner: true}, bands + repeat(band, 190), 2},
		{"a banner, 24 pins", Printer{Banner: true, Pins: 24}, bands + repeat(band, 190), 3},
	} {
		err := tt.p.Print([]byte(ready + tt.job + "\f\x1b@"))
		if err != nil || !tt.p.Initialised() || tt.p.SheetsFed() != tt.sheets || len(tt.p.Sheets) != tt.sheets {
			t.Errorf("%s: %d sheets fed and %d printed: %v", tt.name, tt.p.SheetsFed(), len(tt.p.Sheets), err)
		}
	}
}

func TestAnEarlyFX80PrintsTheArgumentOfESCx(t *testing.T) {
	for command, want := range map[string]string{"\x1bx0": "0A\n", "\x1bx\x00": "A\n", "\x1bx0\x18": "A\n"} {
		job := switched + "\x1bp0" + command + "A\r\n"
		if got := printed(t, Printer{NoNLQ: true}, job).Text(); got != want {
			t.Errorf("%q prints %q, want %q", command, got, want)
		}
		if got := printed(t, Printer{}, job).Text(); got != "A\n" {
			t.Errorf("%q prints %q on a later model", command, got)
		}
	}
}

func TestDotsLandWhereTheManualsSay(t *testing.T) {
	job := ready + "\n" + bands + bits("K", "\x80\x01") + "\r\n  " + bits("L", "\x00\x40") + "\r\n"
	for pins, row := range map[int]Length{9: Inch / 72, 24: Inch / 60} {
		want := []Dot{{0, Inch / 6}, {Inch / 60, Inch/6 + 7*row}, {Inch/5 + Inch/120, Inch/6 + 9*row}}
		if diff := cmp.Diff(want, slices.Collect(printed(t, Printer{Pins: pins}, job).Dots())); diff != "" {
			t.Errorf("%d pins (-want +got):\n%s", pins, diff)
		}
	}
}

func TestBlankColumnsAreCounted(t *testing.T) {
	for line, want := range map[string]Blanks{
		bits("K", "\x01\x01"):                                 {},
		bits("K", "\x00\x00\x01\x00\x00\x00\x01\x00"):         {AtEnds: 1, Longest: 3},
		bits("K", "\x00\x00\x00"):                             {AtEnds: 3},
		bits("L", "\x01") + " ":                               {AtEnds: 12},
		bits("K", "\x01\x00") + "   " + bits("K", "\x00\x01"): {Longest: 2},
	} {
		if got := printed(t, Printer{}, ready+line+"\r").Blanks; got != want {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

func TestBytesAreCountedBySheet(t *testing.T) {
	got := printed(t, Printer{}, ready+"\fab\r\n\f").Bytes
	if want := []int{len(ready) + 1, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
