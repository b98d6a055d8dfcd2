package bots

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

// A season is a track run straight on its state, with no office and no waiting.
type season struct {
	testing.TB
	state   *game.State
	env     game.Env
	view    *game.View
	cast    *cast
	recipe  *recipe
	watch   func(by game.Actor, c game.Command, err error) // may be nil
	results []game.Result
}

// newSeason seats rivals of the given levels at a new track, which the computer runs.
func newSeason(t testing.TB, seed uint64, varied bool, levels ...int) *season {
	state, err := starter.Track()
	must(t, err)
	state.Mode.Unattended = true
	s := &season{TB: t, state: state, env: game.Env{Now: time.Date(1989, time.May, 6, 12, 0, 0, 0, time.UTC)}}
	copy(s.env.Key[:], fmt.Sprint(seed))
	for n, level := range levels {
		must(t, s.do(game.Marshall, game.Join{Player: recruit(n, level)}))
	}
	if varied {
		for _, c := range program.Adopt(s.View().Register) {
			must(t, s.do(game.Marshall, c))
		}
	}
	s.cast = newCast(s, newGallery(0), seed)
	s.cast.marshall.with(s, func(g *gallery) { g.arrive(amy) })
	return s
}

func (s *season) Now() time.Time { return s.env.Now }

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
	if s.view = nil; s.watch != nil {
		s.watch(by, c, err)
	}
	return err
}

// settle lets the computer play until it would wait for a person.
func (s *season) settle() {
	for range 100_000 {
		if _, wanted := s.state.LineWanted(); wanted && s.View().Phase == game.Betting {
			must(s, s.do(game.Office, s.state.LineJob(s.env).Run()))
		}
		if s.recipe != nil && s.recipe.play(s) {
			continue
		}
		wake := s.cast.play()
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
		s.cast.marshall.with(s, func(g *gallery) { g.pass(amy, ToEndOfMeet) })
		if meet%game.SeasonMeets == 0 { // stop short of the new season, which replaces those who are broke
			s.watchFor(meet + 1)
		}
		s.settle()
		if v := s.View(); v.Meet != meet+1 {
			s.Fatalf("stuck at meet %d, race %d, %s", v.Meet, v.Race, v.Phase)
		}
		must(s, s.state.Audit())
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
			s.cast.marshall.with(s, func(g *gallery) { g.leave(amy) })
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
	return slices.Concat(slices.Repeat([]int{owner.Greenhorn}, 4), slices.Repeat([]int{owner.Regular}, 4), slices.Repeat([]int{owner.Sharp}, 4))
}
