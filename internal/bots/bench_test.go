package bots

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hhr/engine/tote"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/store"
)

// newCareer starts AMY's career against five rivals, on a track that has been raced for some years.
func newCareer(t testing.TB, seed uint64, years int) *season {
	s := newSeason(t, seed, false)
	must.Do(t, s.do(game.Marshall, game.SetTime{On: true}))
	for _, c := range program.AdoptCircuit(s.View().Register) {
		must.Do(t, s.do(game.Marshall, c))
	}
	rules := s.View().Rules
	unbacked := rules
	unbacked.Crowd = tote.NoCrowd // whose bets would take most of the time, and leave nothing behind
	must.Do(t, s.do(game.Marshall, game.SetRules{Rules: unbacked}))
	for range years {
		s.run(game.SeasonMeets)
		s.people.Arrive(amy)
	}
	must.Do(t, s.do(game.Marshall, game.SetRules{Rules: rules}))
	must.Do(t, s.do(game.Marshall, game.BeginCareer{
		Player: game.Player{Tag: amy, Name: "Amy", Trainer: true}, Horse: "Small Change",
		Rivals: CareerRivals(5, owner.Regular),
	}))
	return s
}

// BenchmarkPassMeet passes over whole meets of a career, through the office and on to a real disk.
// With -benchtime 10x that is one season, with its foals, its sale and its new year.
func BenchmarkPassMeet(b *testing.B) {
	for _, years := range []int{0, 30} {
		b.Run(fmt.Sprint("years=", years), func(b *testing.B) {
			career, dir := newCareer(b, 1, years), b.TempDir()
			s, err := store.Create(disk.At(dir), career.state)
			must.Do(b, err)
			for _, r := range career.results { // only their names are ever read
				must.Do(b, os.WriteFile(filepath.Join(dir, chart.FileName(r.Meet, r.Race)), nil, 0o600))
			}
			o, err := office.Open(s, office.Options{Mode: game.Mode{Pace: time.Second}, Seed: 1})
			must.Do(b, err)
			passMeets(b, o)
			must.Do(b, o.Close())
			must.Do(b, s.Close())
		})
	}
}

func passMeets(b *testing.B, o *office.Office) {
	people := presence.NewReadiness(o, 0)
	people.Arrive(amy)
	defer Play(o, people, 1)()
	var slowest time.Duration
	for b.Loop() {
		began, meet := time.Now(), o.View().Meet
		people.Of(amy).Pass(presence.ToEndOfMeet)
		_, err := o.Client(game.As(amy)).Await(b.Context(), func(v *game.View) bool { return v.Meet > meet })
		must.Do(b, err)
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds(), "s/slowest")
}
