package player

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report/recap"
)

func wantInStory(t *testing.T, tr *track, words string) {
	t.Helper()
	story := tr.office.View().Career().Story
	if !slices.ContainsFunc(story, func(m game.Milestone) bool { return strings.Contains(m.Words, words) }) {
		t.Errorf("the story lacks %q: %v", words, story)
	}
}

func herosSeason(tr *track) game.Tally {
	return office.Ask(tr.office.Client(game.As(hero)), func(q game.Query) game.Tally {
		owner, _ := q.Owner(hero)
		return owner.Season
	})
}

func TestBetsCountInWhatARaceEarned(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	setTrainer(k, false)
	tr := openTimed(t, k)
	tr.do(game.Enter{Race: 1, Horse: filly(meettest.Career(t)).ID})
	s := tr.connect(hero)
	s.Press(crt.Tab)
	s.Until("RUNS FROM POST")
	s.Type("w")
	s.Until("Enter Bet")
	s.Type("50 w 1\r")
	s.Until("1 ticket")
	s.Press(crt.Tab)
	s.Until("WHAT IT EARNED")
	books := herosSeason(tr)
	s.Want(betRow(books.Wagering).Text, "IN ALL: "+recap.Signed(books.Wagering+books.Purses+books.Fees))
}

func TestTabShowsARaceThatWasBetOn(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	k.Must(game.RetireHorse{Horse: filly(k).ID})
	tr := openTimed(t, k)
	s := tr.connect(hero)
	s.Press(crt.Space)
	s.Until("Space starts the race")
	s.Type("50 w 1\r")
	s.Until("1 ticket")
	s.Press(crt.Tab)
	s.Until("WHAT IT EARNED")
	s.Want(betRow(herosSeason(tr).Wagering).Text)
}

func TestOneKeyRunsARaceToTheWire(t *testing.T) {
	t.Parallel()
	for name, inParade := range map[string]bool{"in the parade": true, "in the race": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := meettest.Career(t)
			setTrainer(k, false)
			tr := openAtPace(t, k, 4*time.Second) // unhurried, the race would outlast any wait
			tr.do(game.Enter{Race: 1, Horse: filly(meettest.Career(t)).ID})
			s := tr.connect(hero)
			s.Press(crt.Tab)
			s.Until("RUNS FROM POST")
			s.Press(crt.Tab)
			s.Until("The horses are on the track.")
			if !inParade {
				tabTo(t, s, "W To the wire")
			}
			s.Type("w")
			s.Until("WHAT IT EARNED")
			if v := tr.office.View(); v.Race != 2 || v.Field != nil {
				t.Errorf("the track has gone on to race %d of meet %d", v.Race, v.Meet)
			}
		})
	}
}

func TestAHomeBredsDebutIsMarked(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	setTrainer(k, false)
	r, _ := k.View().Time.Racer(filly(k).ID)
	k.Must(game.Restake{Tag: hero, Cash: 1_000_000 * money.Dollar}, game.RetireHorse{Horse: r.ID})
	k.Must(game.Mate{Mare: r.No, Sire: k.View().Time.Sires()[0].No})
	k.SkipTo(3*game.SeasonMeets + 1)
	foal := filly(k)
	foal.Class = 2000
	k.Must(game.SetHorses{Horses: []engine.Horse{foal}})
	readAll(k)
	tr := openTimed(t, k)
	tr.do(game.Enter{Race: 1, Horse: foal.ID})
	s := tr.connect(hero)
	s.Press(crt.Tab)
	s.Until("A DEBUT")
	s.Press(crt.Tab)
	s.WantNot("A DEBUT")
	s.Press(crt.Tab)
	s.Until("A HOME-BRED'S DEBUT: " + foal.Name)
	wantInStory(t, tr, foal.Name+" a first run")
}
