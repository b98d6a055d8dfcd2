package verbs

import (
	"fmt"
	"strings"

	"hhr/internal/bots/trainer"
	"hhr/internal/game"
)

// A Trainer is what the user's trainer has to say.
type Trainer struct {
	Enters bool // the entries are left to the trainer
	Advice []trainer.Advice
	Hints  []trainer.Hint
}

// Words says who makes the entries.
func (t Trainer) Words() string {
	if t.Enters {
		return "The trainer makes your entries."
	}
	return "You make your own entries."
}

// Unmade returns the advice for the entries that have yet to be made.
func (t Trainer) Unmade() (advice []trainer.Advice) {
	for _, a := range t.Advice {
		if a.Race != 0 && !a.Entered {
			advice = append(advice, a)
		}
	}
	return advice
}

// Trainer asks for advice on the user's horses.
func (u User) Trainer() (Trainer, error) {
	return lookOwnInTime(u, func(q game.Query, _ *game.Time) (Trainer, error) {
		me, _ := q.Player(u.Tag())
		return Trainer{me.Trainer, trainer.Advise(q, u.Tag()), trainer.Hints(q, u.Tag())}, nil
	})
}

// SetTrainer leaves the user's entries to the trainer, or takes them back.
func (u User) SetTrainer(enters bool) (string, error) {
	me, err := lookOwnInTime(u, func(q game.Query, _ *game.Time) (game.Player, error) {
		me, _ := q.Player(u.Tag())
		return me, nil
	})
	if err != nil {
		return "", err
	}
	me.Trainer = enters
	return u.confirmed(game.Amend{Player: me}, Trainer{Enters: enters}.Words())
}

// EnterAsAdvised makes the entries that the trainer advises. If one is refused, the error tells of those before it.
func (u User) EnterAsAdvised() (string, error) {
	t, err := u.Trainer()
	if err != nil {
		return "", err
	}
	if len(t.Unmade()) == 0 {
		return "The trainer would make no more entries at this meet.", nil
	}
	var made strings.Builder
	for _, a := range t.Unmade() {
		words, err := u.Enter(a.Horse.ID, a.Race, true)
		if err != nil {
			return "", fmt.Errorf("%s%s is not entered: %w", &made, a.Horse.Name, err)
		}
		made.WriteString(words + "\n")
	}
	return strings.TrimSpace(made.String()), nil
}
