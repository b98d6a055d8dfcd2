package office_test

import (
	"testing"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// A countingStore counts its folds.
type countingStore struct {
	*store.Store
	folds int
}

func (s *countingStore) Fold(state *game.State) error {
	s.folds++
	return s.Store.Fold(state)
}

func TestRacesThatFlyByShareAFoldOnlyWhereTimePasses(t *testing.T) {
	const races = 3
	for timed, want := range map[bool]int{false: races, true: 1} {
		k := meettest.New(t)
		k.Must(game.SetTime{On: timed})
		s := &countingStore{Store: must.Get(store.InMemory(k.State))}
		mode := game.Mode{Unattended: true, Pace: time.Second}
		o := must.Get(office.Open(s, office.Options{Mode: mode, Clock: officetest.StoppedAt(meettest.Day)}))
		marshall := o.Client(game.Marshall)
		for range races {
			must.Get(marshall.Do(game.CloseEntries{Random: true, Size: 4}))
			must.Get(marshall.Do(game.OpenBetting{}))
			must.Get(marshall.Await(t.Context(), func(v *game.View) bool { return v.Field.LineUp }))
			must.Get(marshall.Do(game.Off{}))
			must.Get(marshall.Do(game.Hurry{ToWire: true}))
		}
		if folds := office.Ask(marshall, func(game.Query) int { return s.folds }); folds != want {
			t.Errorf("time %v: %d folds, want %d", timed, folds, want)
		}
		must.Do(t, o.Close())
		if _, race := must.Get(s.Load()).Place(); race != races+1 {
			t.Errorf("time %v: it opens again at race %d", timed, race)
		}
	}
}
