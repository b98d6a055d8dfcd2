package line

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// A Baud is the speed that a line is said to have, in bits a second.
type Baud int

// The speeds that may be stated.
const (
	Automatic Baud = 0 // none is stated, so the line is measured
	MinBaud   Baud = 300
	MaxBaud   Baud = 115200
)

// bitsPerByte counts a start bit and a stop bit.
const bitsPerByte = 10

// ParseBaud reads a speed, or the word "automatic".
func ParseBaud(text string) (Baud, error) {
	if strings.EqualFold(text, "auto") || strings.EqualFold(text, Automatic.String()) {
		return Automatic, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || Baud(n) < MinBaud || Baud(n) > MaxBaud {
		return Automatic, fmt.Errorf("give a speed from %v to %v baud, or automatic", MinBaud, MaxBaud)
	}
	return Baud(n), nil
}

func (b Baud) String() string {
	if b == Automatic {
		return "automatic"
	}
	return strconv.Itoa(int(b))
}

func (b Baud) timeFor(bytes int) time.Duration {
	return time.Duration(bytes) * time.Second / time.Duration(b.Bytes())
}

// BaudOf returns the speed of a line that carries so many bytes a second.
func BaudOf(bytes int) Baud { return Baud(min(bytes, math.MaxInt32/bitsPerByte) * bitsPerByte) }

// Bytes returns how many bytes the line carries in a second.
func (b Baud) Bytes() int { return int(b) / bitsPerByte }
