package race

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
)

// anyOrders takes some of the choices on offer, at random.
func anyOrders(r *Race, chance *rand.Rand) (orders []Order) {
	for post := 1; post <= MaxRunners; post++ {
		choices := r.Choices(post)
		if i := chance.IntN(len(choices) + 1); i < len(choices) {
			orders = append(orders, Order{post, choices[i].Tactic})
		}
	}
	return orders
}

// record runs a race on random orders, and returns its frames with the orders given at each.
func record(r *Race, chance *rand.Rand) (shown []Frame, orders [][]Order) {
	for {
		given := anyOrders(r, chance)
		shown, orders = append(shown, r.Frame()), append(orders, given)
		if r.Done() {
			return shown, orders
		}
		r.Move(given)
	}
}

func TestAResumedRaceIsTheSameRace(t *testing.T) {
	for seed := range uint64(300) {
		chance := rand.New(rand.NewPCG(seed, 0))
		s := anyRace(chance)
		whole := start(t, s, seed)
		shown, orders := record(whole, chance)

		n := 1 + chance.IntN(len(shown))
		r := must.Get(Resume(s, seed, shown[:n], orders[:n]))
		r.Move(nil)
		for _, given := range orders[n:] {
			r.Move(given)
		}
		if diff := cmp.Diff(whole.Result(), r.Result()); diff != "" {
			t.Fatalf("seed %d, resumed after %d frames:\n%s", seed, n, diff)
		}
	}
}

// Frames from another seed stand in for those of another version.
func TestARaceGoesOnFromFramesThatItWouldNotHaveMade(t *testing.T) {
	// No move gains or loses a horse more on the leader, even among absurd abilities.
	const furthest = 24 * Length
	for seed := range uint64(300) {
		chance := rand.New(rand.NewPCG(seed, 0))
		s := anyRace(chance)
		shown, orders := record(start(t, s, ^seed), chance)
		n := 2 + chance.IntN(len(shown)-2)
		shown, orders = shown[:n], orders[:n]

		for len(shown) <= s.Sixteenths {
			r := must.Get(Resume(s, seed, shown, orders))
			last := shown[len(shown)-1]
			if diff := cmp.Diff(last, r.Frame()); diff != "" {
				t.Fatalf("seed %d: it does not stand where it was shown:\n%s", seed, diff)
			}
			r.Move(nil)
			next := r.Frame()
			for _, was := range last.Horses {
				is, _ := next.Horse(was.Post)
				gain := is.Distance - was.Distance - Sixteenth
				askedAgain := was.Signs.Has(Driving) && (is.Signs.Has(Asked) || !is.Signs.Has(Driving))
				if is.Distance <= was.Distance || max(gain, -gain) > furthest || askedAgain {
					t.Fatalf("seed %d, move %d: from %+v to %+v", seed, next.Move, was, is)
				}
			}
			shown, orders = append(shown, next), append(orders, anyOrders(r, chance))
		}
	}
}

func TestChoicesComeFromTheFramesAndNotTheSeed(t *testing.T) {
	s := evenField(8)
	for seed := range uint64(30) {
		shown, orders := record(start(t, s, ^seed), rand.New(rand.NewPCG(seed, 0)))
		for n := 2; n < len(shown); n++ {
			one := must.Get(Resume(s, 2*seed, shown[:n], orders[:n-1]))
			other := must.Get(Resume(s, 2*seed+1, shown[:n], orders[:n-1]))
			for _, runner := range s.Runners {
				if diff := cmp.Diff(one.Choices(runner.Post), other.Choices(runner.Post)); diff != "" {
					t.Fatalf("seed %d, post %d, after %d frames:\n%s", seed, runner.Post, n, diff)
				}
			}
		}
	}
}

func evenField(runners int) Setup {
	s := Setup{Course: MileOval(), Sixteenths: 16}
	for post := 1; post <= runners; post++ {
		s.Runners = append(s.Runners, Runner{Post: post, Ability: []int{Par}, Stretch: Par})
	}
	return s
}

func TestAnOrderAlreadyGivenIsObeyed(t *testing.T) {
	s := evenField(8)
	for seed := range uint64(50) {
		other := start(t, s, ^seed)
		shown := []Frame{other.Frame()}
		for range 3 {
			other.Move(nil)
			shown = append(shown, other.Frame())
		}
		r := must.Get(Resume(s, seed, shown, [][]Order{3: {{5, TakeBack}}}))
		r.Move(nil)
		if p, _ := r.Frame().Horse(5); !p.Signs.Has(TakenBack) {
			t.Fatalf("seed %d: the horse was not taken back", seed)
		}
	}
}

func TestResumeRefusesFramesOfNoSuchRace(t *testing.T) {
	s := evenField(3)
	shown, _ := record(start(t, s, 1), rand.New(rand.NewPCG(1, 0)))
	for name, spoil := range map[string]func(f *Frame){
		"a horse missing": func(f *Frame) { f.Horses = f.Horses[1:] },
		"a stranger":      func(f *Frame) { f.Horses[1].Post = 9 },
		"a horse twice":   func(f *Frame) { f.Horses[2].Post = f.Horses[0].Post },
		"no such lane":    func(f *Frame) { f.Horses[0].Lane = MaxRunners },
		"out of order":    func(f *Frame) { f.Horses[1].Behind = f.Horses[2].Behind + 1 },
		"a slow clock":    func(f *Frame) { f.Clock = 3600 * Second },
	} {
		frames := slices.Clone(shown[:2])
		frames[1].Horses = slices.Clone(frames[1].Horses)
		spoil(&frames[1])
		if _, err := Resume(s, 1, frames, nil); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
	for _, frames := range [][]Frame{nil, append(shown, shown[0])} {
		if _, err := Resume(s, 1, frames, nil); err == nil {
			t.Errorf("%d frames were taken", len(frames))
		}
	}
}
