package remote

import (
	"cmp"
	"context"
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

const (
	// patience is how often lines are checked, and how long one may be silent before the track goes on without it.
	patience = 3 * time.Second

	// spotChecks is how many players' lines are checked at a time, besides those of the riders and the debtors.
	spotChecks = 100
)

// rideForTheAbsent leaves to the simulation each move of a remote rider who has left, or has no
// screen that could show them the choice. They stay the rider, and ride on if they come back.
func (s *Server) rideForTheAbsent(ctx context.Context) {
	o := s.config.Office
	news, cancel := o.Subscribe()
	defer cancel()
	var checks sync.WaitGroup
	defer checks.Wait()
	period := cmp.Or(s.config.patience, patience)
	var checkTime <-chan time.Time // nil while nobody is here
	for {
		if checkTime == nil && s.inUse() {
			checkTime = time.After(period)
		}
		if f := o.View().Field; f != nil {
			s.passForTheAbsent(f)
		}
		select {
		case <-news:
		case <-checkTime:
			checkTime = nil
			for _, line := range s.config.People.Lines(ridersAndDebtors(o.View()), spotChecks) {
				checks.Go(func() { line.CheckLine(period) })
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) passForTheAbsent(f *game.Field) {
	for _, ask := range f.Asks {
		rider := f.Starters[ask.Post-1].Rider
		here, _ := s.config.People.Find(rider.Tag)
		if rider.Remote && !here.Can.Has(presence.CanBeCalled) {
			// A refusal means only that the move has been made meanwhile.
			_, _ = s.config.Office.Client(game.As(rider.Tag)).Do(game.Ride{Post: ask.Post, Move: len(f.Frames) - 1})
		}
	}
}

// ridersAndDebtors lists the players who could each hold up the track alone.
func ridersAndDebtors(v *game.View) (tags []engine.Tag) {
	for _, debt := range v.Debts {
		tags = append(tags, debt.Tag)
	}
	if f := v.Field; f != nil {
		for post := range f.Reins.Posts() {
			tags = append(tags, f.Starters[post-1].Rider.Tag)
		}
	}
	return tags
}
