package riding_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/game/handicap"
	"hhr/internal/game/riding"
	"hhr/internal/game/starter"
)

var full = flag.Bool("full", false, "ride 50,000 races instead of 5,000")

type policy func(f race.Frame, post int, choices []race.Choice) race.Tactic

// prefer takes the first of the tactics that is on offer.
func prefer(tactics ...race.Tactic) policy {
	return func(_ race.Frame, _ int, choices []race.Choice) race.Tactic {
		for _, t := range tactics {
			if slices.ContainsFunc(choices, func(c race.Choice) bool { return c.Tactic == t }) {
				return t
			}
		}
		return race.Leave
	}
}

// A record is how one rider got on, over the same races as any other.
type record struct {
	won   []bool
	style []handicap.Style // of the horse ridden
	stops int
}

func (r record) percent() float64 {
	wins := 0
	for _, won := range r.won {
		if won {
			wins++
		}
	}
	return 100 * float64(wins) / float64(len(r.won))
}

// lead returns the standard errors by which r did better than other, race for race.
func (r record) lead(other record) float64 {
	var net, differ float64
	for i, won := range r.won {
		switch {
		case won && !other.won[i]:
			net, differ = net+1, differ+1
		case !won && other.won[i]:
			net, differ = net-1, differ+1
		}
	}
	return net / math.Sqrt(differ)
}

// ride has the policy ride one of ten neighbours in the Register, in each of many races.
func ride(t *testing.T, p policy) (rec record) {
	horses, err := starter.Horses()
	must.Do(t, err)
	races := 5000
	if *full {
		races = 50_000
	}
	chance := rand.New(rand.NewPCG(1, 2))
	for range races {
		setup := race.Setup{Course: race.MileOval(), Sixteenths: 10 + 2*chance.IntN(5)}
		first := chance.IntN(len(horses) - 10)
		posts := chance.Perm(10)
		for i, post := range posts {
			setup.Runners = append(setup.Runners, horses[first+i].Runner(post+1))
		}
		post := 1 + chance.IntN(10)
		r, err := race.New(setup, chance.Uint64())
		must.Do(t, err)
		for !r.Done() {
			order := race.Order{Post: post}
			if choices := r.Choices(post); len(choices) > 0 {
				order.Tactic = p(r.Frame(), post, choices)
				rec.stops++
			}
			r.Move([]race.Order{order})
		}
		rec.won = append(rec.won, r.Result().Order[0].Post == post)
		ridden := horses[first+slices.Index(posts, post-1)]
		rec.style = append(rec.style, handicap.StyleOf(ridden.Ratings.Summary()))
	}
	return rec
}

func TestRidingTells(t *testing.T) {
	simulation := ride(t, prefer())
	for _, rider := range []struct {
		name   string
		policy policy
		better bool
	}{
		{"the simulation", nil, false},
		{"the good rider", riding.Ride, true},
		{"wide and early", prefer(race.Ask, race.SwingOut), false},
		{"never asks", prefer(race.Hold), false},
	} {
		rec := simulation
		if rider.policy != nil {
			rec = ride(t, rider.policy)
			if lead := rec.lead(simulation); rider.better && lead < 3 || !rider.better && lead > -3 {
				t.Errorf("%s is %.1f standard errors ahead of the simulation", rider.name, lead)
			}
		}
		stops := float64(rec.stops) / float64(len(rec.won))
		t.Logf("%-15s wins %4.1f%%, and is stopped %.1f times a race", rider.name, rec.percent(), stops)
		if stops < 2 || stops > 5 {
			t.Errorf("%s is stopped too seldom or too often", rider.name)
		}
	}
}
