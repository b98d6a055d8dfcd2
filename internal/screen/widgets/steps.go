package widgets

import (
	"errors"

	"hhr/crt"
)

// Steps runs steps in order. One that returns crt.ErrEsc leads back to the one
// before, and from the first leads out.
func Steps(steps ...func() error) error {
	for i := 0; i < len(steps); {
		switch err := steps[i](); {
		case err == nil:
			i++
		case i > 0 && errors.Is(err, crt.ErrEsc):
			i--
		default:
			return err
		}
	}
	return nil
}
