package port

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"hhr/internal/text/english"
)

// Serial is how a serial printer's switches are set. The zero value is the
// usual setting: 9600 baud, XON/XOFF and 8N1.
type Serial struct {
	Baud Baud
	Flow Flow
	Bits Bits
}

// SevenBit reports whether the line loses the top bit of each byte.
func (s Serial) SevenBit() bool { return s.Bits != Bits8N1 }

func (s Serial) String() string { return fmt.Sprintf("%s baud, %s, flow %s", s.Baud, s.Bits, s.Flow) }

// Baud is a line's speed in bits a second, or zero for 9600.
type Baud int

const usualBaud = 9600

// Bauds lists the speeds, the slowest first.
func Bauds() []Baud { return []Baud{300, 600, 1200, 2400, 4800, 0, 19200, 38400, 57600, 115200} }

// PerSecond returns the speed in bits a second, which is never zero.
func (b Baud) PerSecond() int { return cmp.Or(int(b), usualBaud) }

// halfSecond returns how many characters the line carries in half a second.
func (b Baud) halfSecond() int { return b.PerSecond() / 20 }

func (b Baud) String() string { return strconv.Itoa(b.PerSecond()) }

// ParseBaud reads one of the speeds that Bauds lists.
func ParseBaud(text string) (Baud, error) { return choose(text, "a serial printer's speed", Bauds()) }

// Flow is how a serial printer says that its buffer is full.
type Flow uint8

// The kinds of flow control.
const (
	FlowXON  Flow = iota // it sends XOFF, and then XON
	FlowRTS              // it drops the computer's CTS line, to which a printer cable joins its DTR
	FlowNone             // it cannot, so the line must be slower than the printer
)

// The characters with which a printer says "go on" and "stop".
const (
	xon  = 0x11
	xoff = 0x13
)

// Flows lists the kinds of flow control.
func Flows() []Flow { return []Flow{FlowXON, FlowRTS, FlowNone} }

func (f Flow) String() string { return [...]string{"xon", "rts", "none"}[f] }

// ParseFlow reads a kind of flow control, in any case. It also takes xon/xoff and rts/cts.
func ParseFlow(text string) (Flow, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "xon/xoff", "xonxoff":
		return FlowXON, nil
	case "rts/cts", "rtscts":
		return FlowRTS, nil
	}
	return choose(text, "a kind of flow control", Flows())
}

// Bits is a character's data bits, parity and stop bits.
type Bits uint8

// The layouts of a character. Each takes ten bits on the line.
const (
	Bits8N1 Bits = iota
	Bits7E1
	Bits7O1
)

// AllBits lists the layouts of a character.
func AllBits() []Bits { return []Bits{Bits8N1, Bits7E1, Bits7O1} }

func (b Bits) String() string { return [...]string{"8N1", "7E1", "7O1"}[b] }

// ParseBits reads a layout such as 8N1, in any case.
func ParseBits(text string) (Bits, error) {
	return choose(text, "a setting of bits and parity", AllBits())
}

// choose returns the choice that text names. Its error says that text is not what, and lists the choices.
func choose[T fmt.Stringer](text, what string, choices []T) (T, error) {
	var names []string
	for _, c := range choices {
		if strings.EqualFold(strings.TrimSpace(text), c.String()) {
			return c, nil
		}
		names = append(names, c.String())
	}
	var none T
	return none, fmt.Errorf("%q is not %s: there are %s", text, what, english.List(names))
}

// serialName matches serial ports as Windows, Linux, macOS and the BSDs name them, and
// pseudo-terminals, which stand for a port that is reached over a network or Bluetooth.
var serialName = regexp.MustCompile(`^((?i:(\\\\\.\\)?COM)\d+$|/dev/(tty\D|cu[.a]|rfcomm|serial|pts/))`)

// IsSerial reports whether the destination is a serial port, to which Options.Serial applies.
func (d Dest) IsSerial() bool {
	if d.Kind != Device {
		return false
	}
	if serialName.MatchString(d.Name) {
		return true
	}
	if !strings.HasPrefix(d.Name, "/") { // on Windows, to look at a device is to open it
		return false
	}
	target, err := filepath.EvalSymlinks(d.Name)
	return err == nil && serialName.MatchString(target)
}
