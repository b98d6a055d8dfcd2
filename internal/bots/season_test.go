package bots

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office/presence"
)

// A season is a track run straight on its state, with no office and no waiting.
type season struct {
	testing.TB
	state   *game.State
	env     game.Env
	view    *game.View
	people  *presence.Readiness
	players *players
	recipe  *recipe
	watch   func(by game.Actor, c game.Command, err error) // may be nil
	results []game.Result
}

// newSeason seats rivals of the given levels at a new track, which the computer runs.
func newSeason(t testing.TB, seed uint64, varied bool, levels ...int) *season {
	state, err := starter.Track()
	must.Do(t, err)
	state.Mode.Unattended = true
	s := &season{TB: t, state: state, env: game.Env{Now: time.Date(1989, time.May, 6, 12, 0, 0, 0, time.UTC)}}
	copy(s.env.Key[:], fmt.Sprint(seed))
	for n, level := range levels {
		must.Do(t, s.do(game.Marshall, game.Join{Player: recruit(n, level)}))
	}
	if varied {
		for _, c := range program.Adopt(s.View().Register) {
			must.Do(t, s.do(game.Marshall, c))
		}
	}
	s.people = presence.NewReadiness(s, 0)
	s.players = newPlayers(s, s.people, seed)
	s.people.Arrive(amy)
	return s
}

func (s *season) Now() time.Time { return s.env.Now }

func (s *season) Notify() {}

func (s *season) View() *game.View {
	if s.view == nil {
		s.view = s.state.View()
	}
	return s.view
}

func (s *season) look(by game.Actor, look func(game.Query)) error {
	look(s.state.Query(by))
	return nil
}

func (s *season) do(by game.Actor, c game.Command) error {
	events, err := s.state.Do(by, c, s.env)
	if err != nil && !refused(err) {
		s.Fatalf("%T: %v", c, err)
	}
	for _, e := range events {
		if r, ok := game.ResultOf(e); ok {
			r.Frames, r.Prices = nil, nil
			s.results = append(s.results, r)
		}
	}
	s.view = nil
	if s.watch != nil {
		s.watch(by, c, err)
	}
	return err
}

// settle lets the computer play until it would wait for a person.
func (s *season) settle() {
	for range 100_000 {
		if _, wanted := s.state.LineWanted(); wanted && s.View().Phase == game.Betting {
			must.Do(s, s.do(game.Office, s.state.LineJob(s.env).Run()))
		}
		if s.recipe != nil && s.recipe.play(s) {
			continue
		}
		wake := s.players.play()
		if wake.IsZero() {
			if _, wanted := s.state.LineWanted(); !wanted || s.View().Phase != game.Betting {
				return
			}
		} else if wake.After(s.env.Now) {
			s.env.Now = wake
		}
	}
	s.Fatal("the computer never rests")
}

// run plays some meets, and audits the books after each.
func (s *season) run(meets int) {
	for range meets {
		meet := s.View().Meet
		s.settle()
		s.people.Of(amy).Pass(presence.ToEndOfMeet)
		if meet%game.SeasonMeets == 0 { // stop short of the new season, which replaces those who are broke
			s.watchFor(meet + 1)
		}
		s.settle()
		if v := s.View(); v.Meet != meet+1 {
			s.Fatalf("stuck at meet %d, race %d, %s", v.Meet, v.Race, v.Phase)
		}
		must.Do(s, s.state.Audit())
	}
}

// watchFor has the spectator leave as a meet opens.
func (s *season) watchFor(meet int) {
	was := s.watch
	s.watch = func(by game.Actor, c game.Command, err error) {
		if was != nil {
			was(by, c, err)
		}
		if now, _ := s.state.Place(); now == meet {
			s.watch = was
			s.people.Leave(amy)
		}
	}
}

func (s *season) owner(tag engine.Tag) game.Owner {
	o, ok := s.state.Query(game.Marshall).Owner(tag)
	if !ok {
		s.Fatalf("%s has left", tag)
	}
	return o
}

// everyKind is the levels of twelve rivals, which with the roster's order makes one of each kind.
func everyKind() []int {
	four := func(level int) []int { return slices.Repeat([]int{level}, 4) }
	return slices.Concat(four(owner.Greenhorn), four(owner.Regular), four(owner.Sharp))
}
