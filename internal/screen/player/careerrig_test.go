package player

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

const hero = meettest.Owner

// openTimed opens a track with time under the computer Marshall. Its card has two races, open to a modest horse.
func openTimed(t *testing.T, k *meettest.Track) *track { return openAtPace(t, k, 0) }

// openAtPace is openTimed with a wait between the moves of a race.
func openAtPace(t *testing.T, k *meettest.Track, pace time.Duration) *track {
	tr := openShort(t, k, game.Mode{Unattended: true, Pace: pace})
	t.Cleanup(bots.Play(tr.office, tr.people.Readiness, 0))
	return tr
}

// openStill is openTimed with no Marshall at work, so that a pass never ends by itself.
func openStill(t *testing.T, k *meettest.Track) *track {
	return openShort(t, k, game.Mode{Unattended: true})
}

func openShort(t *testing.T, k *meettest.Track, mode game.Mode) *track {
	card := k.View().CardProgram()
	card.Name, card.Races = "Short", card.Races[:2]
	for i := range card.Races {
		card.Races[i] = engine.Conditions{
			Name: card.Races[i].Name, Furlongs: 6, High: 3000,
			Purse: 20_000 * money.Dollar, EntryFee: 100 * money.Dollar,
		}
	}
	rules := k.View().Rules
	rules.ScratchSeconds = 0
	k.Must(game.KeepProgram{Program: card}, game.UseProgram{Name: card.Name})
	k.Must(game.SetCard{Program: card}, game.SetRules{Rules: rules})
	o := officetest.Open(t, k.State, office.Options{Mode: mode, Seed: 1})
	return &track{t: t, office: o, people: presence.NewTracker(o, 0), marshall: o.Client(game.Marshall)}
}

// readAll marks all of the hero's news as read, before the track is opened.
func readAll(k *meettest.Track) {
	through := k.Query(game.As(hero)).News().Through
	must.Get(k.Do(game.As(hero), game.ReadNews{Through: through}, game.Env{Now: meettest.Day}))
}

func setTrainer(k *meettest.Track, on bool) {
	p, _ := k.Query(game.Marshall).Player(hero)
	p.Trainer = on
	k.Must(game.Amend{Player: p})
}

func filly(k *meettest.Track) engine.Horse {
	owner, _ := k.Query(game.Marshall).Owner(hero)
	return owner.Stable[0]
}

// tabTo presses Tab until the screen shows a text.
func tabTo(t *testing.T, s *crttest.Session, text string) {
	t.Helper()
	for range 20 {
		if s.Has(text) {
			return
		}
		s.Press(crt.Tab)
	}
	s.Want(text)
}
