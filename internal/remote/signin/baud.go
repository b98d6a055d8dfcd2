package signin

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/remote/line"
)

func describeBaud(display Display) string {
	stated, inUse := display.Baud()
	switch {
	case stated != line.Automatic:
		return fmt.Sprintf("%v baud", stated)
	case inUse != line.Automatic:
		return fmt.Sprintf("%v (just now, about %v baud)", stated, inUse)
	}
	return stated.String()
}

func chooseBaud(c *crt.Console, display Display) error {
	set := func(typed string) error {
		if typed == "" {
			typed = line.Automatic.String()
		}
		baud, err := line.ParseBaud(typed)
		if err == nil {
			display.SetBaud(baud)
		}
		return err
	}
	label := fmt.Sprintf("Baud, from %v to %v, or Enter for automatic?", line.MinBaud, line.MaxBaud)
	_, err := c.Ask(crt.Prompt{X: 6, Y: promptRow, Label: label, Limit: len(line.Automatic.String()), Check: set})
	return err
}
