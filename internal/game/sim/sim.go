// Package sim runs meets in bulk, on a copy of the Register, with nobody riding
// and nobody betting but the crowd.
package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

// MaxMeets is the most meets that one run reports, and the most that it warms
// up with.
const MaxMeets = 1_000_000

// A Config says what to simulate.
type Config struct {
	Register engine.Register // is not changed; every horse runs, whoever owns it
	Program  engine.Program
	Course   race.Course
	Crowd    tote.Crowd

	Warm  int // meets run first, without betting and unreported
	Meets int
	Seed  uint64

	// Progress, if it is set, is told the meets run so far, warm ones included,
	// before any of their races is reported.
	Progress func(done int)
}

func (c Config) validate() error {
	if c.Meets < 0 || c.Meets > MaxMeets || c.Warm < 0 || c.Warm > MaxMeets {
		return fmt.Errorf("the number of meets is from 0 to %d", MaxMeets)
	}
	return errors.Join(c.Program.Validate(), c.Course.Validate())
}

// Run runs the meets and hands each race to report, in order, and from the
// calling goroutine. It returns the Register as the last meet left it.
//
// Races depend on the ones before, so they are run one by one, which is quick.
// The betting takes far longer and changes nothing, so it is shared
// among all cores. What is reported does not depend on how many there are.
func Run(ctx context.Context, c Config, report func(*Race) error) (engine.Register, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	track := newTrack(c)
	// A batch is large enough that the cores seldom wait for its last line.
	batch := (16*runtime.GOMAXPROCS(0) + len(c.Program.Races) - 1) / len(c.Program.Races)
	for done := 0; done < c.Warm+c.Meets; {
		var races []*Race
		for end := min(done+batch, c.Warm+c.Meets); done < end; done++ {
			meet, err := track.meet(done + 1 - c.Warm)
			if err != nil {
				return nil, err
			}
			if done >= c.Warm {
				races = append(races, meet...)
			}
		}
		if c.Progress != nil {
			c.Progress(done)
		}
		if err := priceAll(ctx, races, c.Crowd); err != nil {
			return nil, err
		}
		for _, r := range races {
			if err := report(r); err != nil {
				return nil, err
			}
		}
	}
	return engine.Register{}.With(track.horses...), nil
}

func newTrack(c Config) *track {
	return &track{
		Config: c, horses: c.Register.With(), runs: map[engine.ID][]handicap.Run{},
		chance: rand.New(rand.NewPCG(c.Seed, 0)),
	}
}

// priceAll does the betting on the races, on every core.
func priceAll(ctx context.Context, races []*Race, crowd tote.Crowd) error {
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	errs := make([]error, len(races))
	var workers sync.WaitGroup
	for i, r := range races {
		busy <- struct{}{}
		workers.Go(func() {
			if ctx.Err() == nil {
				errs[i] = r.price(crowd)
			}
			<-busy
		})
	}
	workers.Wait()
	return cmp.Or(ctx.Err(), errors.Join(errs...))
}
