package betscreen

import (
	"errors"
	"slices"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
)

func TestStake(t *testing.T) {
	var got money.Cents
	s := crttest.Start(t, func(c *crt.Console) (err error) {
		got, err = Stake{
			X: 2, Y: 5, Most: 501 * bookie.Pound,
			Check: func(stake money.Cents) error {
				if stake > 501*bookie.Pound {
					return errors.New("too much")
				}
				return nil
			},
			Note: func(stake money.Cents) string { return "That is " + bookie.Pounds(stake) + "." },
		}.Ask(c)
		return err
	})
	for _, bad := range []string{"", "lots", "-5", "2.50", "999999999999"} {
		s.Type(bad + "\r")
		s.Want("whole pounds")
	}
	s.Type("£1,000\r")
	s.Want("too much")
	s.ClickOn("Half")
	s.Want("That is £250.")
	x, y := s.Find(" + ")
	s.Click(x, y)
	s.Send(crt.Event{Key: crt.RightClick, X: x, Y: y})
	s.Want("That is £261.")
	s.ClickOn("+1000")
	s.Want("That is £501.")
	s.Press(crt.PgDn, crt.Down)
	s.ClickOn(" - ")
	s.Click(0, 0)
	s.ClickOn("OK")
	if err := s.Result(); err != nil || got != 489*bookie.Pound {
		t.Errorf("staked %s, %v", got, err)
	}
}

func TestNamesDiffer(t *testing.T) {
	got := []string{"Wilhelmina Anne", "", "", ""}
	s := crttest.Start(t, func(c *crt.Console) error { return Names(c, 2, 2, 10, got) })
	s.Type("\rWILHELMINA\r")
	s.Want("that name already")
	s.Type("player 3\t")
	must.Do(t, s.Result())
	if !slices.Equal(got, []string{"Wilhelmina", "player 3", "Player 4", "Player 5"}) {
		t.Errorf("got %q", got)
	}
}
