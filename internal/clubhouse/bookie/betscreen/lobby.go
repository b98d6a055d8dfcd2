// Package betscreen holds what the screens of the Clubhouse's betting games have in
// common: a title page's menu, big letters, and prompts that a mouse can answer.
package betscreen

import (
	"hhr/crt"
	"hhr/engine/money"
)

// Lobby comes back to a title page until Esc, and does what is chosen there.
func Lobby(page func() (crt.Key, error), choices map[crt.Key]func() error) error {
	for {
		key, err := page()
		if err != nil || key == crt.Esc {
			return err
		}
		if err := crt.SkipEsc(choices[key]()); err != nil {
			return err
		}
	}
}

// Insist asks a question, and gives crt.ErrEsc unless the answer is yes.
func Insist(c *crt.Console, question string) error {
	yes, err := c.Confirm(question)
	if err == nil && !yes {
		return crt.ErrEsc
	}
	return err
}

// GiveUp is the question before a new game replaces an unfinished one.
const GiveUp = "Give up the game in progress, and start another?"

// Tint is the colour of a gain or a loss.
func Tint(sum money.Cents) crt.Attr {
	if sum < 0 {
		return crt.LightRed
	}
	return crt.LightGreen
}
