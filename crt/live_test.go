package crt_test

import (
	"errors"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func TestNewsRedrawsBehindAPromptAndAGuardEndsIt(t *testing.T) {
	errOff := errors.New("they're off")
	news, odds, off := make(chan struct{}, 1), "5-2", error(nil)
	s := crttest.Start(t, func(c *crt.Console) error {
		defer c.Listen(news)()
		defer c.Guard(func() error { return off })()
		defer c.Live(func() { c.Clear(crt.LightGray); c.Print(0, 0, crt.White, odds) })()
		c.Help("Betting", "How to bet.")
		_, err := c.Ask(crt.Prompt{Y: 5, Label: "Amount?"})
		return err
	})
	tell := func(change func()) { change(); news <- struct{}{} }
	s.Type("10")
	tell(func() { odds = "7-2" })
	s.Want("7-2", "Amount? 10")
	s.Press(crt.F1)
	tell(func() { odds = "9-2" })
	s.Want("7-2", "How to bet.")
	s.Press(crt.Esc)
	s.Want("9-2", "Amount? 10")
	s.Press(crt.F1)
	tell(func() { off = errOff })
	if !errors.Is(s.Result(), errOff) {
		t.Errorf("ended with %v", s.Result())
	}
}

func TestCountdown(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		end := c.Now().Add(time.Minute)
		defer c.Deadline(end)()
		defer c.Deadline(end.Add(time.Hour))()
		defer c.Live(func() {
			c.Line(0, crt.White, end.Sub(c.Now()).String())
			c.WakeIn(time.Second)
		})()
		_, err := c.Choose('Y')
		return err
	})
	s.Advance(59 * time.Second)
	s.Want(" 1s")
	s.Advance(time.Second)
	if !errors.Is(s.Result(), crt.ErrDeadline) {
		t.Errorf("ended with %v", s.Result())
	}
}

func TestCtrlCEndsEveryLaterWait(t *testing.T) {
	var errs []error
	s := crttest.Start(t, func(c *crt.Console) error {
		_, ask := c.Ask(crt.Prompt{})
		_, menu := c.Select(&crt.Menu{})
		_, pause := c.Pause(time.Hour)
		errs = []error{ask, menu, pause, c.Alert("", ""), c.Page("", ""), c.Flash(0, 0, crt.White, "")}
		return nil
	})
	s.Press(crt.Ctrl('C'))
	if !s.Ended() {
		t.Fatal("it is still waiting")
	}
	for i, err := range errs {
		if !errors.Is(err, crt.ErrInterrupt) || !crt.Ended(err) {
			t.Errorf("wait %d gave %v", i, err)
		}
	}
}

func TestSilent(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		c.Silent = true
		c.Bell()
		return nil
	})
	if s.Bells() != 0 {
		t.Error("the bell rang")
	}
}
