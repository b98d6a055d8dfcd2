package crt_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func TestPromptEditing(t *testing.T) {
	complete := func(typed string) (string, string) { return "try " + typed, "Omaha" }
	for _, tc := range []struct {
		prompt     crt.Prompt
		keys, want string // in keys, < > and # are Left, Right and Del
	}{
		{crt.Prompt{}, " ab\bc ", "ac"},
		{crt.Prompt{}, "ac<b\x01#x\x05d", "xbcd"},
		{crt.Prompt{}, "one two\x17six", "one six"},
		{crt.Prompt{}, "one\x15ł’?", "l'?"},
		{crt.Prompt{Default: "2"}, "", "2"},
		{crt.Prompt{Text: "old"}, "new", "new"},
		{crt.Prompt{Text: "old"}, ">er", "older"},
		{crt.Prompt{Limit: 3, Upper: true}, "abcd\r", "ABC"},
		{crt.Prompt{Width: 4}, "a long line<<<<<<<<<x", "a xlong line"},
		{crt.Prompt{Secret: true}, "? a ", "? a "},
		{crt.Prompt{Hint: complete}, "om\t!", "Omaha!"},
	} {
		var got string
		s := crttest.Start(t, func(c *crt.Console) (err error) {
			c.Help("Help", "Some help.")
			got, err = c.Ask(tc.prompt)
			return err
		})
		for _, r := range tc.keys {
			s.Press(cmp.Or(map[rune]crt.Key{'<': crt.Left, '>': crt.Right, '#': crt.Delete}[r], crt.Key(r)))
		}
		s.Press(crt.Enter)
		if s.Result() != nil || got != tc.want {
			t.Errorf("%q gave %q, %v; want %q", tc.keys, got, s.Result(), tc.want)
		}
		if tc.prompt.Secret {
			s.Want("****")
		}
	}
}

func TestPromptRefusesAndTidiesUp(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		c.Print(0, 4, crt.White, "underneath")
		refuse := func(string) error { return errors.New("too much") }
		_, err := c.Ask(crt.Prompt{Y: 3, Label: "Amount?", Limit: 5, Check: refuse})
		return err
	})
	s.Type("99\r")
	s.Want("Amount? 99", "too much")
	s.Send(crt.Event{Key: crt.Paste, Text: "1000000"})
	s.Want("Amount? 99", "That is too long: the limit is 5.")
	s.Send(crt.Event{Key: crt.Paste, Text: "12"})
	s.Want("Amount? 12\nunderneath")
	s.Press(crt.Esc)
	if !errors.Is(s.Result(), crt.ErrEsc) || s.Bells() != 1 {
		t.Errorf("ended with %v after %d bells", s.Result(), s.Bells())
	}
}

func TestMenu(t *testing.T) {
	var got []crt.Key
	s := crttest.Start(t, func(c *crt.Console) error {
		c.Title("TRACK MENU", "MEET 1")
		c.Help("The menu", "Press a letter.")
		c.Strip("F2 Extra", "Esc Back")
		m := crt.Menu{X: 4, Y: 3, Rows: 4, NoteRow: 9, Also: []crt.Key{crt.F2}, Items: []crt.Item{
			{Label: "RACING"}, {Key: 'N', Label: "Next race", Note: "Fills the field."},
			{Key: 'S', Label: "Start", Off: "Not yet."}, {},
			{Label: "PRINTING"}, {Key: 'C', Label: "By class"}, {Key: 'c', Label: "On screen"},
		}}
		for {
			k, err := c.Select(&m)
			got = append(got, k)
			if err != nil {
				return err
			}
		}
	})
	s.Golden("menu")
	s.Type("?")
	s.Golden("help")
	s.Type("\x1bnCcxs")
	s.Want("Not yet.")
	s.Press(crt.Down, crt.Enter, crt.Left, crt.Enter)
	s.ClickOn("On screen")
	s.ClickOn("Extra")
	s.Press(crt.Esc)
	if fmt.Sprint(got) != "[N C c C N c F2 Esc]" {
		t.Errorf("chose %v", got)
	}
}

func TestListFetchesOnlyWhatItShows(t *testing.T) {
	total, fetched := 1_000_000, 0
	list := crt.List{Area: crt.Area(0, 0, 30, 11), Header: "ID", Empty: "Nothing."}
	list.Fetch = func(first, n int) (rows []crt.Row, _ int) {
		for i := first; i < min(first+n, total); i++ {
			rows, fetched = append(rows, crt.Row{Text: fmt.Sprintf("row %d.", i)}), fetched+1
		}
		return rows, total
	}
	var picked []int
	s := crttest.Start(t, func(c *crt.Console) error {
		for {
			k, err := c.Pick(&list)
			if err != nil {
				return err
			}
			if k == crt.Enter {
				picked = append(picked, list.At)
			} else {
				total = int(k - '0')
			}
		}
	})
	s.Press(crt.PgDn, crt.Down, crt.Enter, crt.End, crt.Down)
	s.Want("row 999990.", "►row 999999.")
	s.ClickOn("row 999995.")
	s.ClickOn("row 999995.")
	s.Click(29, 1)
	s.Want("►row 0.")
	s.Press(crt.End, '3')
	s.Want("row 0.", "►row 2.")
	s.Press('0', crt.Enter)
	s.Want("Nothing.")
	if !slices.Equal(picked, []int{11, 999995}) || fetched > 200 {
		t.Errorf("picked %v after fetching %d rows", picked, fetched)
	}
}

func TestPage(t *testing.T) {
	var text strings.Builder
	for i := range 100 {
		fmt.Fprintf(&text, "Line %d.\r\n", i+1)
	}
	s := crttest.Start(t, func(c *crt.Console) error { return c.Page("MANUAL", text.String()) })
	s.Press(crt.Space, crt.Down)
	s.Want("Lines 24-45 of 100", "Line 24.")
	s.Type("/line 7\r")
	s.Want("Lines 68-89")
	s.Type("/zebra\r")
	s.Want("Not found.")
	s.Press(crt.End, crt.Enter)
	if s.Result() != nil || s.Has("MANUAL") {
		t.Errorf("ended with %v, showing:\n%s", s.Result(), s.Text())
	}
}

func TestQuestions(t *testing.T) {
	var got []bool
	s := crttest.Start(t, func(c *crt.Console) error {
		for {
			sure, err := c.Confirm("Scratch Omaha?")
			if err != nil {
				return err
			}
			rides, err := c.YesNo(0, 0, "Jockeys?", true)
			got = append(got, sure, rides)
			if err != nil {
				return err
			}
		}
	})
	s.Golden("confirm")
	s.Type("\rxy\r" + "\x1bn")
	s.ClickOn("Yes")
	s.ClickOn("n)")
	if !slices.Equal(got, []bool{true, true, false, false, true, false}) {
		t.Errorf("answered %v", got)
	}
}

func TestFlashKeepsTheKeyThatEndsIt(t *testing.T) {
	var next crt.Key
	s := crttest.Start(t, func(c *crt.Console) (err error) {
		if err := c.Flash(0, 0, crt.LightRed, "NO BET"); err != nil {
			return err
		}
		next, err = c.Key()
		return err
	})
	s.Want("NO BET")
	s.Advance(200 * time.Millisecond)
	s.WantNot("NO BET")
	s.Type("5")
	s.Want("NO BET")
	if next != '5' {
		t.Errorf("the next key was %v", next)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three":      "one two|three",
		"  set in by two":    "  set in|  by two",
		"unbreakableword ok": "unbreaka|bleword|ok",
		"a\r\n\r\né  b  ":    "a||é  b",
	} {
		if got := strings.Join(crt.Wrap(text, 8), "|"); got != want {
			t.Errorf("Wrap(%q) = %q, want %q", text, got, want)
		}
	}
}

// FuzzWidgets presses any keys at all on each widget in turn.
func FuzzWidgets(f *testing.F) {
	f.Add([]byte("ab\x82\x08\x17\r\x81\x87\r/x\rn\x1b\x97\x1b"), "some  text\n to wrap", uint8(7))
	f.Fuzz(func(t *testing.T, keys []byte, text string, size uint8) {
		n := int(size)
		for _, line := range crt.Wrap(text, n) {
			if len([]rune(line)) > max(n, 1) {
				t.Errorf("%q is wider than %d", line, n)
			}
		}
		s := crttest.Start(t, func(c *crt.Console) error {
			for c.Help(text, text); c.Err() == nil; {
				// Only a panic or a hang can fail this.
				_, _ = c.Ask(crt.Prompt{X: n, Y: n % 26, Width: n % 9, Limit: n % 12, Text: text})
				_, _ = c.Pick(&crt.List{Area: crt.Area(0, 0, n, n%5), Fetch: crt.Lines(strings.Fields(text))})
				_, _ = c.Select(&crt.Menu{Rows: n % 3, Items: []crt.Item{{}, {Key: 'a', Off: text}}[:n%3]})
				_ = c.Page(text, text)
			}
			return nil
		})
		for i, b := range keys {
			ev := crt.Event{Key: crt.Key(b), X: i % 80, Y: i % 25, Text: text}
			if b >= 0x80 {
				ev.Key = crt.Up + crt.Key(b-0x80)%(crt.Redraw-crt.Up-1)
			}
			if ev.Key != 0 && ev.Key != crt.Ctrl('C') {
				s.Send(ev)
			}
		}
	})
}
