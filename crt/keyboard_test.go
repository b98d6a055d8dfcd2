package crt

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
)

// parse feeds a parser the pieces one after another, and then lets it time out.
func parse(pieces ...string) (events []Event) {
	p := parser{emit: func(ev Event) { events = append(events, ev) }}
	for _, piece := range pieces {
		p.feed([]byte(piece))
	}
	p.expire()
	return events
}

func names(events []Event) string {
	var words []string
	for _, ev := range events {
		switch {
		case ev.Key == Paste:
			words = append(words, "<"+ev.Text+">")
		case ev.Key >= Click:
			words = append(words, fmt.Sprintf("%v:%d,%d", ev.Key, ev.X, ev.Y))
		default:
			words = append(words, ev.Key.String())
		}
	}
	return strings.Join(words, " ")
}

var inputs = map[string]string{
	"aé\x7f\b\t\x10":                         "a é Bksp Bksp Tab ^P",
	"\r\n\r\x00\n\r\r":                       "Enter Enter Enter Enter Enter",
	"\x1b\x1bx\x1bO":                         "Esc Esc x Esc O",
	"\x1b[A\x1bOB\x1b[1;5C\x1b[Z\x1b[3~":     "↑ ↓ → Shift-Tab Del",
	"\x1bOP\x1b[11~\x1b[[A\x1b[24;2~\x1bOq":  "F1 F1 F1 F12 1",
	"\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<65;1;1M":  "Click:2,3 WheelDown:0,0",
	"\x1b[<2;3;4M\x1b[<32;3;4M\x1b[M #$":     "RightClick:2,3 Click:2,3",
	"\x1b[200~a\r\nb\x03\x1b[A\x1b[201~c":    "<a b> c",
	"\x1b[200~never ends":                    "<never ends>",
	"\xe9a\xe9":                              "é a é",
	"\x1b[12\x03":                            "^C",
	"\x1b[" + strings.Repeat("1", 99) + "Ax": "x",
}

func TestParser(t *testing.T) {
	for input, want := range inputs {
		if got := names(parse(input)); got != want {
			t.Errorf("%q gave %s, want %s", input, got, want)
		}
	}
	if got := parse("\x1b[200~", strings.Repeat("x", 1<<20)); len(got) != 1 || len(got[0].Text) > MaxPaste {
		t.Error("a paste is not bounded")
	}
}

func FuzzParser(f *testing.F) {
	for input := range inputs {
		f.Add(input, uint8(3))
	}
	f.Fuzz(func(t *testing.T, input string, split uint8) {
		n := min(int(split), len(input))
		whole := parse(input)
		if parts := parse(input[:n], input[n:]); !slices.Equal(whole, parts) {
			t.Errorf("whole it gives %s, and split at %d, %s", names(whole), n, names(parts))
		}
		for _, ev := range whole {
			if ev.Key <= 0 || ev.Key > Paste || strings.ContainsFunc(ev.Text, unicode.IsControl) {
				t.Errorf("a terminal was able to send %+v", ev)
			}
		}
		p := parser{emit: func(Event) {}}
		p.feed([]byte(input))
		if len(p.seq) > maxSequence || len(p.paste) > MaxPaste {
			t.Errorf("the parser holds %d and %d bytes", len(p.seq), len(p.paste))
		}
	})
}

// typed returns what a keyboard delivers once a second has passed.
func typed(k *keyboard) (events []Event, err error) {
	time.Sleep(time.Second)
	for {
		ev, err := k.poll()
		if ev.Key == 0 {
			return events, err
		}
		events = append(events, ev)
	}
}

func TestDrain(t *testing.T) {
	// In a script _ is a space, | is Drain, and a dot is 33 ms.
	const delay = "..............."
	for _, tc := range []struct{ name, script, want string }{
		{"typed ahead", "abc|d", "d"},
		{"held through the drain", "_" + delay + "_._._._._._._._.|_._._._" + delay + "_", "Space"},
		{"released just after it", "_" + delay + "_._._._._._._._.|_", ""},
		{"yet to repeat at the drain", "_..|" + delay + "_._._._.y", "y"},
		{"pressed again on purpose", "_|........_", "Space"},
		{"pressed again, and then another", "_|_x", "Space x"},
		{"held with no drain", "_._._", "Space Space Space"},
	} {
		synctest.Test(t, func(t *testing.T) {
			k := newKeyboard(newWindow(80, 25))
			for _, step := range strings.ReplaceAll(tc.script, "_", " ") {
				switch step {
				case '|':
					k.drain()
				case '.':
					time.Sleep(33 * time.Millisecond)
				default:
					k.feed([]byte{byte(step)})
				}
			}
			if got, _ := typed(k); names(got) != tc.want {
				t.Errorf("%s: got %q, want %q", tc.name, names(got), tc.want)
			}
		})
	}
}

func TestAFloodIsBoundedAndCtrlCStillCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := newKeyboard(newWindow(80, 25))
		k.feed([]byte(strings.Repeat("ab", 5000) + "\x03x"))
		if got, err := typed(k); len(got) != maxAhead || !errors.Is(err, ErrInterrupt) {
			t.Errorf("got %d keys and %v", len(got), err)
		}
	})
}

func TestKeysDoNothingInASmallWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := newKeyboard(newWindow(79, 25))
		k.feed([]byte("q\r\x03"))
		if got, err := typed(k); len(got) != 0 || !errors.Is(err, ErrInterrupt) {
			t.Errorf("got %q and %v", names(got), err)
		}
	})
}

func TestEveryPairOfColoursCanBeRead(t *testing.T) {
	for d := depth8; d < depths; d++ {
		for a := range Attr(256) {
			if p := d.pen(a); a.Fg() != a.Bg() && p.fg == p.bg && !p.bold {
				t.Errorf("at depth %d, %d on %d is invisible", d, a.Fg(), a.Bg())
			}
		}
	}
}
