package crt_test

import (
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func TestAFieldOfSeveralRowsWrapsAndScrolls(t *testing.T) {
	var answer string
	s := crttest.Start(t, func(c *crt.Console) (err error) {
		answer, err = c.Ask(crt.Prompt{Width: 8, Rows: 2, Text: "one"})
		return err
	})
	s.Type(" two six")
	s.Want("one two\nsix\n")
	s.Type(" abcdefghij")
	s.Want("abcdefgh\nij\n")
	s.Press(crt.Up, crt.Up, '-', crt.Up, crt.Up, '+')
	s.Want("one+\ntwo\n")
	s.Click(7, 1)
	s.Type("!\r")
	if err := s.Result(); err != nil || answer != "one+ two! si-x abcdefghij" {
		t.Errorf("got %q, %v", answer, err)
	}
}

func TestASecretStaysHiddenWhateverItsRows(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		_, err := c.Ask(crt.Prompt{Rows: 2, Secret: true})
		return err
	})
	s.Type("pony")
	s.Want("****")
	s.WantNot("pony")
}
