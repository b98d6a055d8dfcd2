package widgets_test

import (
	"errors"
	"strconv"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/screen/widgets"
)

type answers struct {
	name string
	age  int
	sure bool
}

// startForm plays a form of three questions and a remark, on so many blue rows from row 5.
func startForm(t *testing.T, rows int, got *answers) *crttest.Session {
	return crttest.Start(t, func(c *crt.Console) error {
		c.Clear(crt.White.On(crt.Blue))
		f := widgets.Form{C: c, Area: crt.Area(2, 5, 60, rows), LabelWidth: 8, Notes: crt.Rows(20, 1)}
		got.name = f.Ask(crt.Prompt{Label: "Name"})
		got.age = widgets.Parse(&f, crt.Prompt{Label: "Age"}, strconv.Atoi)
		f.Say("Nearly done.")
		got.sure = f.YesNo("Sure?", true)
		return f.Err()
	})
}

func wantAt(t *testing.T, s *crttest.Session, text string, wantX, wantY int) {
	t.Helper()
	if x, y := s.Find(text); x != wantX || y != wantY {
		t.Errorf("%q is at %d,%d, want %d,%d", text, x, y, wantX, wantY)
	}
}

func TestFormAsksOneBelowAnother(t *testing.T) {
	var got answers
	s := startForm(t, 4, &got)
	s.Type("Omaha\rthree\r")
	wantAt(t, s, "strconv.Atoi", 0, 20)
	s.Type("3\r")
	wantAt(t, s, "Name     Omaha", 2, 5)
	wantAt(t, s, "Age      3", 2, 6)
	wantAt(t, s, "Nearly done.", 2, 7)
	wantAt(t, s, "Sure?", 2, 8)
	if a := s.Screen().Cell(2, 7).Attr(); a != crt.LightCyan.On(crt.Blue) {
		t.Errorf("the remark has the colours %#x", a)
	}
	s.Press(crt.Enter)
	must.Do(t, s.Result())
	if want := (answers{"Omaha", 3, true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFullFormUsesItsLastRowAgain(t *testing.T) {
	s := startForm(t, 2, new(answers))
	s.Type("Omaha\r3\r")
	wantAt(t, s, "Omaha", 11, 5)
	wantAt(t, s, "Sure?", 2, 6)
	s.WantNot("Age", "done")
}

func TestEscSkipsTheRestOfAForm(t *testing.T) {
	var got answers
	s := startForm(t, 4, &got)
	s.Press(crt.Esc)
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) || got != (answers{}) {
		t.Errorf("got %+v and the error %v, want no answers and ErrEsc", got, err)
	}
	s.WantNot("Age", "Nearly", "Sure?")
}

func TestAskUntilSaysWhatEndedThePrompt(t *testing.T) {
	for _, key := range []crt.Key{crt.Enter, crt.Tab} {
		var answer string
		var ended crt.Event
		s := crttest.Start(t, func(c *crt.Console) (err error) {
			answer, ended, err = widgets.AskUntil(c, crt.Prompt{Until: []crt.Key{crt.Tab}})
			return err
		})
		s.Type("Omaha")
		s.Press(key)
		must.Do(t, s.Result())
		if answer != "Omaha" || ended.Key != key {
			t.Errorf("%v: got %q, ended by %v", key, answer, ended.Key)
		}
	}
}

func TestEscGoesBackAStep(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		step := func(label string) func() error {
			return func() error {
				_, err := c.Ask(crt.Prompt{Label: label})
				return err
			}
		}
		return widgets.Steps(step("One?"), step("Two?"))
	})
	s.Press(crt.Enter)
	s.Want("Two?")
	s.Press(crt.Esc)
	s.Want("One?")
	s.Press(crt.Esc)
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) {
		t.Errorf("Esc at the first step gave %v", err)
	}
}
