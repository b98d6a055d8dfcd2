package remote

import (
	"cmp"
	"context"
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// patience is how long a rider's line may be silent before the race goes on without them.
const patience = 3 * time.Second

type move struct{ meet, race, number int }

func moveOf(v *game.View) move { return move{v.Meet, v.Race, len(v.Field.Frames) - 1} }

// rideForTheAbsent leaves to the simulation each move of a remote rider who has
// left, or whose connection is dead. They stay the rider, and ride on if they come back.
func (s *Server) rideForTheAbsent(ctx context.Context) {
	o := s.config.Office
	news, cancel := o.Subscribe()
	defer cancel()
	var probes sync.WaitGroup
	defer probes.Wait()
	probed := map[engine.Tag]move{}
	for {
		if v := o.View(); v.Field == nil {
			clear(probed)
		} else {
			now := moveOf(v)
			for _, ask := range v.Field.Asks {
				rider := v.Field.Starters[ask.Post-1].Rider
				here, _ := s.config.People.Find(rider.Tag)
				switch {
				case !rider.Remote:
				case here.Screens == 0:
					s.passFor(rider.Tag, v.Field)
				case probed[rider.Tag] != now:
					probed[rider.Tag] = now
					probes.Go(func() { s.probe(ctx, rider.Tag, v) })
				}
			}
		}
		select {
		case <-news:
		case <-ctx.Done():
			return
		}
	}
}

// probe checks a rider's connection for as long as the race stands at one move,
// and passes for them if it falls silent.
func (s *Server) probe(ctx context.Context, rider engine.Tag, at *game.View) {
	for s.config.People.Answers(rider) {
		select {
		case <-time.After(cmp.Or(s.config.patience, patience)):
		case <-ctx.Done():
			return
		}
		v := s.config.Office.View()
		if v.Field == nil || moveOf(v) != moveOf(at) {
			return
		}
	}
	s.passFor(rider, at.Field)
}

// passFor leaves a rider's choices at one moment of a race to the simulation.
func (s *Server) passFor(rider engine.Tag, f *game.Field) {
	for _, ask := range f.Asks {
		if f.Starters[ask.Post-1].Rider.Tag == rider {
			// A refusal means only that the move has been made meanwhile.
			_, _ = s.config.Office.Client(game.As(rider)).Do(game.Ride{Post: ask.Post, Move: len(f.Frames) - 1})
		}
	}
}
