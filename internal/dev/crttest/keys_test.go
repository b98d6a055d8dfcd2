package crttest

import (
	"fmt"
	"strings"
	"testing"

	"hhr/crt"
)

func TestCheckKeys(t *testing.T) {
	const fine = "<nil>"
	popUp := func(c *crt.Console, hints ...string) {
		in := c.Window(crt.Centered(40, 5), crt.White.On(crt.Blue), "")
		c.Keys(in.X, in.Y, hints...)
	}
	for _, test := range []struct {
		name, want string
		draw       func(*crt.Console)
	}{
		{"the strip alone", fine, func(*crt.Console) {}},
		{"a key beside its subject", fine, func(c *crt.Console) { c.Keys(1, 5, "M Marshall") }},
		{"a line of chat", fine, func(c *crt.Console) { c.Line(23, crt.White, "Say: hello") }},
		{"keys in a pop-up", fine, func(c *crt.Console) { popUp(c, "Y Yes", "N No") }},
		{"two rows", "row 22 is a row of keys", func(c *crt.Console) { c.Keys(1, 22, "Y Yes", "N No") }},
		{"row 23", "row 23 is in use", func(c *crt.Console) { c.Line(23, crt.White, "Printing") }},
		{"F1 twice", "F1 is shown twice", func(c *crt.Console) { c.Keys(1, 5, "F1 Help") }},
		{"Esc in a box too", "Esc is shown twice", func(c *crt.Console) { popUp(c, "Esc No") }},
		{"a cut hint", "F1 is cut", func(c *crt.Console) { c.Print(16, 24, crt.Yellow, "Printing") }},
	} {
		c := crt.New(newDriver(crt.Look{}))
		c.Strip("Esc Back", "F1 Help")
		test.draw(c)
		if got := fmt.Sprint(checkKeys(&c.Screen)); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}
