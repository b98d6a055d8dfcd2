package widgets

import "hhr/crt"

// EscAsError wraps a wait for a key, and turns Esc into crt.ErrEsc.
func EscAsError(key crt.Key, err error) (crt.Key, error) {
	if key == crt.Esc {
		return key, crt.ErrEsc
	}
	return key, err
}

// AskUntil is Console.Ask that also returns what ended the prompt: Enter, with
// an answer that has passed its Check, or one of its Until keys.
func AskUntil(c *crt.Console, p crt.Prompt) (string, crt.Event, error) {
	check, accepted := p.Check, false
	p.Check = func(answer string) (err error) {
		if check != nil {
			err = check(answer)
		}
		accepted = err == nil
		return err
	}
	answer, err := c.Ask(p)
	if err != nil || accepted {
		return answer, crt.Event{Key: crt.Enter}, err
	}
	ended, err := c.Wait()
	return answer, ended, err
}
