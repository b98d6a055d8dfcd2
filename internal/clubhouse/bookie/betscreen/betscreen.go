// Package betscreen holds what the screens of the Clubhouse's betting games have in
// common: big letters, and prompts that a mouse can answer.
package betscreen

import (
	"strings"

	"hhr/crt"
	"hhr/engine/money"
)

// EscAsError wraps a wait for a key, and turns Esc into crt.ErrEsc.
func EscAsError(key crt.Key, err error) (crt.Key, error) {
	if key == crt.Esc {
		return key, crt.ErrEsc
	}
	return key, err
}

// ConfirmNewGame gives crt.ErrEsc unless the players agree to lose an unfinished game.
func ConfirmNewGame(c *crt.Console) error {
	yes, err := c.Confirm("Give up the game in progress, and start another?")
	if err == nil && !yes {
		return crt.ErrEsc
	}
	return err
}

// Announce names a game's winner, or those who tie.
func Announce(winners []string) string {
	if len(winners) == 1 {
		return winners[0] + " wins the game!"
	}
	return "A dead heat: " + strings.Join(winners, ", ")
}

// SumColour is the colour of a gain or a loss.
func SumColour(sum money.Cents) crt.Attr {
	if sum < 0 {
		return crt.LightRed
	}
	return crt.LightGreen
}
