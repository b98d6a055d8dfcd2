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

// rideForTheAbsent leaves to the simulation each move of a remote rider who has
// gone, or whose line has. They keep the reins, and so ride on if they come back.
func (s *Server) rideForTheAbsent(ctx context.Context) {
	o := s.config.Office
	news, cancel := o.Subscribe()
	defer cancel()
	var calls sync.WaitGroup
	defer calls.Wait()
	type move struct{ meet, race, number int }
	called := map[engine.Tag]move{}
	for {
		if v := o.View(); v.Field == nil {
			clear(called)
		} else {
			now := move{v.Meet, v.Race, len(v.Field.Frames) - 1}
			for _, ask := range v.Field.Asks {
				rider := v.Field.Starters[ask.Post-1].Rider
				here, _ := s.config.Hall.Find(rider.Tag)
				switch {
				case !rider.Remote:
				case here.Screens == 0:
					s.passFor(rider.Tag, v.Field)
				case called[rider.Tag] != now:
					called[rider.Tag] = now
					calls.Go(func() { s.keepCalling(ctx, rider.Tag, v) })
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

// keepCalling tries a rider's line for as long as the race stands at one move, and passes for them if it falls silent.
func (s *Server) keepCalling(ctx context.Context, rider engine.Tag, at *game.View) {
	for s.config.Hall.Answers(rider) {
		select {
		case <-time.After(cmp.Or(s.config.patience, patience)):
		case <-ctx.Done():
			return
		}
		if v := s.config.Office.View(); v.Field == nil || v.Meet != at.Meet || v.Race != at.Race || len(v.Field.Frames) != len(at.Field.Frames) {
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
