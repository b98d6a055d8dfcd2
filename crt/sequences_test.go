package crt

import (
	"bytes"
	"strings"
	"testing"

	"hhr/internal/dev/must"
)

// parseOn names the events that a terminal's bytes give, when they come one at a time.
func parseOn(term, input string) string {
	var events []Event
	p := parser{dialect: dialectOf(term), emit: func(ev Event) { events = append(events, ev) }}
	for _, b := range []byte(input) {
		p.feed([]byte{b})
	}
	p.expire()
	return names(events)
}

// keyStrings lists what terminals send, with ^ for Esc at the start, and the keys that are meant. A dash is no key.
var keyStrings = []struct{ terms, sent, want string }{
	{"xterm screen tmux konsole vt100 vt220 putty rxvt linux st syncterm", "^[A ^[B ^[C ^[D", "↑ ↓ → ←"},
	{"xterm screen tmux konsole vt100 putty st", "^OA ^OB ^OC ^OD ^OP ^OQ ^OR ^OS", "↑ ↓ → ← F1 F2 F3 F4"},
	{"xterm screen tmux konsole vt220 putty rxvt linux st", "^[2~ ^[3~ ^[5~ ^[6~", "Ins Del PgUp PgDn"},
	{"xterm screen tmux konsole putty rxvt linux st syncterm", "^[15~ ^[17~ ^[18~ ^[19~", "F5 F6 F7 F8"},
	{"xterm screen tmux konsole vt220 putty rxvt linux st syncterm", "^[20~ ^[21~ ^[23~ ^[24~", "F9 F10 F11 F12"},
	{"xterm screen tmux konsole putty rxvt linux st syncterm cons25", "^[Z \b", "Shift-Tab Bksp"},
	{"xterm screen tmux konsole putty rxvt linux st ansi", "\x7f", "Bksp"},
	{"screen tmux putty linux st vt220", "^[1~ ^[4~", "Home End"},
	{"putty rxvt vt220 syncterm", "^[11~ ^[12~ ^[13~ ^[14~", "F1 F2 F3 F4"},
	{"xterm konsole", "^[H ^[F ^OH ^OF ^[E ^OE ^[1;2E", "Home End Home End - - -"},
	{"xterm tmux konsole st", "^[1;2H ^[1;5F ^[3;2~ ^[1;6D ^[1;2P ^[15;5~", "Home End Del ← F1 F5"},
	{"konsole gnome", "^O2P ^O5S ^O1;2Q", "F1 F4 F2"},
	{"xterm vt100 rxvt", "^Op ^Oy ^Oj ^Ok ^Ol ^On ^Oo ^OM ^OI", "0 9 * + , . / Enter Tab"},
	{"vt220 linux putty rxvt", "^[25~ ^[28~ ^[29~ ^[34~", "- - - -"},
	{"putty-vt100", "^OT ^OU ^OV ^OW ^OX ^OY ^OZ ^O[", "F5 F6 F7 F8 F9 F10 F11 F12"},
	{"rxvt Eterm xterm", "^[7~ ^[8~ ^[7$ ^[8$ ^[3$ ^[2$ ^[5$ ^[23$", "Home End Home End Del Ins PgUp F11"},
	{"rxvt Eterm xterm", "^[7^ ^[3^ ^[11^ ^[34^ ^[8@ ^[3@ ^[24@", "Home Del F1 - End Del F12"},
	{"rxvt Eterm xterm", "^[a ^[b ^[c ^[d ^Oa ^Ob ^Oc ^Od", "↑ ↓ → ← ↑ ↓ → ←"},
	{"linux linux-16color cygwin", "^[[A ^[[B ^[[C ^[[D ^[[E ^[G", "F1 F2 F3 F4 F5 -"},
	{"linux linux-16color linux2.6", "^\t", "Shift-Tab"},
	{"st-256color xterm", "^[P", "Del"},
	{"st st-256color", "^[2K ^[M ^[4h ^[4l ^[L ^[2J ^[J ^[K", "Del Del Ins Ins Ins Home End End"},
	{"syncterm SyncTERM", "\x7f ^[@ ^[H ^[K ^[V ^[U ^Ot", "Del Ins Home End PgUp PgDn F5"},
	{"ansi", "^[H ^[L", "Home Ins"},
	{"cons25 scoansi putty-sco", "^[M ^[P ^[X ^[a ^[@ ^[[ ^[{", "F1 F4 F12 F3 F5 F6 F12"},
	{"cons25 scoansi putty-sco", "\x7f ^[L ^[H ^[F ^[I ^[G ^[E", "Del Ins Home End PgUp PgDn -"},
}

func TestEveryKeyArrivesAsItselfAndTakesNoOther(t *testing.T) {
	for _, row := range keyStrings {
		sent, wanted := strings.Split(row.sent, " "), strings.Fields(row.want)
		if len(sent) != len(wanted) {
			t.Fatalf("%q does not pair with %q", row.sent, row.want)
		}
		for term := range strings.FieldsSeq(row.terms) {
			for i, input := range sent {
				if input[0] == '^' {
					input = "\x1b" + input[1:]
				}
				want := strings.TrimPrefix(wanted[i]+" 4 5 x", "- ")
				if got := parseOn(term, input+"45x"); got != want {
					t.Errorf("on %s, %q and 45x gave %s, want %s", term, input, got, want)
				}
			}
		}
	}
}

func TestKeysTypedQuicklyAfterEscAreKept(t *testing.T) {
	for _, tc := range []struct{ term, input, want string }{
		{"xterm", "\x1b\t", "Esc Tab"},
		{"tmux", "\x1b\r", "Esc Enter"},
		{"linux", "\x1b\x1b\t", "Esc Shift-Tab"},
		{"linux", "\x1bq\t", "Esc q Tab"},
		{"syncterm", "\x1b\x7f", "Esc Del"},
		{"xterm", "\x1b\x1b[A", "Esc ↑"},
		{"xterm", "\x1bOK", "Esc O K"},
		{"xterm", "\x1bO W", "Esc O Space W"},
		{"xterm", "\x1bO12\r", "Esc O 1 2 Enter"},
		{"xterm", "\x1bO1", "Esc O 1"},
	} {
		if got := parseOn(tc.term, tc.input); got != tc.want {
			t.Errorf("on %s, %q gave %s, want %s", tc.term, tc.input, got, tc.want)
		}
	}
}

func TestOnTheLinuxConsoleAPauseTellsEscAndTabFromShiftTab(t *testing.T) {
	var events []Event
	p := parser{dialect: linuxDialect, emit: func(ev Event) { events = append(events, ev) }}
	p.feed([]byte("\x1b"))
	p.expire()
	p.feed([]byte("\t"))
	if got := names(events); got != "Esc Tab" {
		t.Errorf("got %s", got)
	}
}

func TestADialectsKeysAreNoPartOfAPaste(t *testing.T) {
	if got := parseOn("syncterm", "\x1b[200~a\x7fb\x1b[201~"); got != "<ab>" {
		t.Errorf("got %s", got)
	}
}

func TestAStreamKnowsItsTerminalsKeys(t *testing.T) {
	var out bytes.Buffer
	c, _, typist := open(t, &out, StreamOptions{Term: "syncterm", Charset: CP437})
	must.Get(typist.Write([]byte{0x7f}))
	if k, err := c.Key(); k != Delete {
		t.Errorf("Delete came as %v, %v", k, err)
	}
	if !strings.Contains(out.String(), "\x1b>") {
		t.Errorf("the keypad was not made numeric by %.100q", &out)
	}
}
