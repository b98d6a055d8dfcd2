package line

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/linetest"
	"hhr/internal/dev/must"
)

func TestNoWindowHasMoreThanTheLineCarries(t *testing.T) {
	for _, baud := range []Baud{MinBaud, 2400, MaxBaud} {
		synctest.Test(t, func(t *testing.T) {
			wire := linetest.New(t, linetest.Options{Speed: baud.Bytes(), Overhead: packetCost})
			pacer, text := NewPacer(wire), strings.Repeat("0123456789", 1000)
			pacer.SetBaud(baud)
			must.Get(pacer.Write([]byte(text)))
			time.Sleep(time.Hour) // which earns nothing
			must.Get(pacer.Write([]byte(text)))

			writes := wire.Writes()
			for i, first := range writes {
				bytes := 0
				for _, w := range writes[i:] {
					window := w.Sent.Sub(first.Sent) + time.Microsecond
					if float64(bytes) > window.Seconds()*float64(baud.Bytes()) {
						t.Fatalf("at %v baud, %d bytes went in %v", baud, bytes, window)
					}
					bytes += len(w.Text) + packetCost
				}
			}
			if wire.Output() != text+text {
				t.Errorf("at %v baud, the text was changed", baud)
			}
		})
	}
}

type countedLine struct {
	*linetest.Line
	asked int
}

func (c *countedLine) Answers(within time.Duration) bool {
	c.asked++
	needs := c.Backlog() + MinBaud.timeFor(keepAliveCost)
	time.Sleep(needs)
	return needs < within
}

func TestKeepAlivesNeitherFillASlowLineNorFailOnIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire := &countedLine{Line: linetest.New(t, linetest.Options{Speed: MinBaud.Bytes(), Overhead: packetCost})}
		pacer := NewPacer(wire)
		pacer.SetBaud(MinBaud)
		for range 60 { // which takes a little over 200 seconds
			must.Get(pacer.Write(make([]byte, minPiece)))
			if !pacer.Answers(time.Second) {
				t.Fatal("a busy line passed for a dead one")
			}
		}
		if wire.asked != 2 {
			t.Errorf("it was asked %d times", wire.asked)
		}
	})
}

func TestParseBaud(t *testing.T) {
	for text, want := range map[string]Baud{"300": 300, "115200": 115200, "Automatic": Automatic, "auto": Automatic} {
		if got, err := ParseBaud(text); got != want || err != nil {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "299", "115201", "-2400", "fast", "99999999999999999999"} {
		if _, err := ParseBaud(text); err == nil || !strings.Contains(err.Error(), "from 300 to 115200") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
