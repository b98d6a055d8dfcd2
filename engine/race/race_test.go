package race

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
)

// anyRace makes up a valid setup: usually a close one, sometimes absurd.
func anyRace(chance *rand.Rand) Setup {
	s := Setup{Sixteenths: MinSixteenths + chance.IntN(MaxSixteenths-MinSixteenths+1), KeepLanes: chance.IntN(10) == 0}
	c := &s.Course
	c.Lap = MinLap + chance.IntN(MaxLap-MinLap+1)
	c.Straight = MinStraight + chance.IntN(c.Lap/2-MinTurn-MinStraight+1)
	c.Finish = MinFinish + chance.IntN(c.Straight-MinFinish+1)
	c.Straightaway = chance.IntN(10) == 0
	spread := []int{0, 50, 150, Par}[chance.IntN(4)]
	ability := func() int { return Par + spread*(chance.IntN(3)-1) }
	for _, i := range chance.Perm(MaxRunners)[:1+chance.IntN(MaxRunners)] {
		s.Runners = append(s.Runners, Runner{Post: i + 1, Ability: []int{ability(), ability()}, Stretch: ability()})
	}
	return s
}

func start(t testing.TB, s Setup, seed uint64) *Race {
	t.Helper()
	r, err := New(s, seed)
	must.Do(t, err)
	return r
}

// rideAnyhow runs a race on choices taken at random, checking every move.
func rideAnyhow(t *testing.T, seed uint64) {
	chance := rand.New(rand.NewPCG(seed, 0))
	s := anyRace(chance)
	r, again := start(t, s, seed), start(t, s, seed)
	for !r.Done() {
		var orders []Order
		for _, runner := range s.Runners {
			choices := r.Choices(runner.Post)
			if len(choices) == 1 {
				t.Fatalf("seed %d: a stop with only %v", seed, choices)
			}
			if i := chance.IntN(len(choices) + 1); i < len(choices) {
				orders = append(orders, Order{runner.Post, choices[i].Tactic})
			}
		}
		before := r.Frame()
		r.Move(orders)
		checkMove(t, seed, before, r.Frame(), s.KeepLanes)
		slices.Reverse(orders) // Neither their order nor looking at the race may matter.
		again.Move(orders)
	}
	result := r.Result()
	if diff := cmp.Diff(result, again.Result()); diff != "" {
		t.Fatalf("seed %d: the same orders gave another result:\n%s", seed, diff)
	}
	for i, f := range result.Order {
		photo := r.Frame().Horses[i]
		if f.Post != photo.Post || i > 0 && (f.Margin < 1 || f.Time < result.Order[i-1].Time) {
			t.Fatalf("seed %d: place %d is %+v, and %+v in the photograph", seed, i+1, f, photo)
		}
	}
}

// checkMove follows each pair of horses sideways and then forward.
func checkMove(t *testing.T, seed uint64, before, after Frame, keepLanes bool) {
	t.Helper()
	if got, want := after.Horses[0].Distance, Distance(after.Move)*Sixteenth; got != want {
		t.Fatalf("seed %d: after move %d the leader is at %d, want %d", seed, after.Move, got, want)
	}
	for i, a0 := range before.Horses {
		a1, _ := after.Horse(a0.Post)
		if a1.Distance <= a0.Distance || a1.Lane < 0 || a1.Lane >= MaxRunners || keepLanes && a1.Lane != a0.Lane {
			t.Fatalf("seed %d, move %d: from %+v to %+v", seed, after.Move, a0, a1)
		}
		for _, b0 := range before.Horses[i+1:] {
			b1, _ := after.Horse(b0.Post)
			alongside := a0.Distance-b0.Distance < Length
			crossed := alongside && (a0.Lane-b0.Lane)*(a1.Lane-b1.Lane) <= 0
			ranThrough := a1.Lane == b1.Lane && a1.Distance-b1.Distance < Length
			if crossed || ranThrough {
				t.Fatalf("seed %d, move %d: %+v and %+v became %+v and %+v", seed, after.Move, a0, b0, a1, b1)
			}
		}
	}
}

func TestHorsesNeverTouchAndRacesRepeat(t *testing.T) {
	for seed := range uint64(1500) {
		rideAnyhow(t, seed)
	}
}

func FuzzRace(f *testing.F) {
	f.Add(uint64(1989))
	f.Fuzz(rideAnyhow)
}

func TestOrdersNotOnOfferAreIgnored(t *testing.T) {
	left, pestered := start(t, field(8, 16), 1), start(t, field(8, 16), 1)
	for range 20 {
		orders := []Order{{0, Ask}, {99, Ask}, {1, Tactic(200)}}
		if len(pestered.Choices(2)) == 0 {
			orders = append(orders, Order{2, TakeBack})
		}
		left.Move(nil)
		pestered.Move(orders)
	}
	if diff := cmp.Diff(left.Frame(), pestered.Frame()); diff != "" {
		t.Error(diff)
	}
}

// Until a horse is asked, a full tank and an empty one look just the same.
func TestEnergyShowsOnlyWhenAsked(t *testing.T) {
	for seed := range uint64(50) {
		fresh, spent := start(t, field(8, 16), seed), start(t, field(8, 16), seed)
		fresh.horses[2].energy, spent.horses[2].energy = 4000*milli, -4000*milli
		for {
			if !reflect.DeepEqual(fresh.Frame(), spent.Frame()) || !slices.Equal(fresh.Choices(3), spent.Choices(3)) {
				t.Fatalf("seed %d: energy shows after move %d", seed, fresh.move)
			}
			fresh.Move(nil)
			spent.Move(nil)
			if a, _ := fresh.Frame().Horse(3); a.Signs.Has(Asked) {
				if b, _ := spent.Frame().Horse(3); !a.Signs.Has(Surging) || !b.Signs.Has(Tiring) {
					t.Fatalf("seed %d: when asked, the signs are %b and %b", seed, a.Signs, b.Signs)
				}
				break
			}
		}
	}
}

// Each tactic, tried against Hold from the same position, does what it says.
func TestTactics(t *testing.T) {
	type tally struct{ tried, landed, gained, rivalLost int }
	var tallies [ShutDoor + 1]tally
	for seed := range uint64(1500) {
		r, post := start(t, field(10, 16), seed), 1+int(seed%10)
		for ; !r.Done(); r.Move(nil) {
			try := func(tactic Tactic) Frame {
				fork := *r
				fork.horses = slices.Clone(r.horses)
				fork.Move([]Order{{post, tactic}})
				return fork.Frame()
			}
			for _, c := range r.Choices(post) {
				held, tried := try(Hold), try(c.Tactic)
				was, _ := held.Horse(post)
				is, _ := tried.Horse(post)
				n := &tallies[c.Tactic]
				n.tried++
				n.landed += int(when(is.Lane == c.Lane))
				n.gained += int(is.Distance - was.Distance)
				rivalWas, _ := held.Horse(c.Rival)
				rivalIs, _ := tried.Horse(c.Rival)
				n.rivalLost += int(rivalWas.Distance - rivalIs.Distance + is.Distance - was.Distance)
			}
		}
	}
	for _, tactic := range []Tactic{TuckIn, Hold, SwingOut, ShutDoor} {
		if n := tallies[tactic]; n.tried < 100 || n.landed < n.tried*8/10 {
			t.Errorf("%s reached the lane shown %d times in %d", tactic.Label(), n.landed, n.tried)
		}
	}
	if tallies[TakeBack].gained >= 0 || tallies[ShutDoor].rivalLost < tallies[ShutDoor].tried*int(Length)/4 {
		t.Errorf("taking back or shutting the door had no effect: %+v", tallies)
	}
}

// wins returns the percentage of n runnings that each post wins.
func wins(t *testing.T, s Setup, n int) (percent [MaxRunners + 1]float64) {
	t.Helper()
	finishes, err := Trials(s, 1, n)
	must.Do(t, err)
	for _, f := range finishes {
		percent[f[0]] += 100 / float64(n)
	}
	return percent
}

// styled is a race of horses each so many points better early, and worse late.
func styled(c Course, sixteenths int, styles ...int) Setup {
	s := Setup{Course: c, Sixteenths: sixteenths}
	for i, style := range styles {
		ability := append(slices.Repeat([]int{Par + style}, 8), Par)
		s.Runners = append(s.Runners, Runner{Post: i + 1, Ability: ability, Stretch: Par - style})
	}
	return s
}

func TestEqualsWinEqually(t *testing.T) {
	s := styled(MileOval(), 10, make([]int, 8)...)
	s.KeepLanes = true
	percent := wins(t, s, 40_000)
	for i, p := range percent[1:9] {
		if math.Abs(p-12.5) > 0.6 {
			t.Errorf("post %d wins %.2f%%", i+1, p)
		}
	}
}

func TestTheScaleOfAbility(t *testing.T) {
	s := styled(Course{Straightaway: true}, 16, make([]int, 8)...)
	for i := range s.Runners {
		s.Runners[i].Ability, s.Runners[i].Stretch = []int{Par + 15*i}, Par+15*i
	}
	percent := wins(t, s, 5000)
	if !slices.IsSorted(percent[:9]) || percent[8] < 30 || percent[8] > 38 {
		t.Errorf("over 105 points, the wins are %.1f", percent[1:9])
	}
}

func TestPaceAndGroundMakeTheRace(t *testing.T) {
	const n, front, closer = 8000, 80, -80
	oval, bullring := MileOval(), Course{Lap: MinLap, Straight: 500, Finish: 450}
	roomy := Course{Lap: MaxLap, Straight: 1800, Finish: 1100}
	fourth := func(sixteenths int, styles ...int) float64 { return wins(t, styled(oval, sixteenths, styles...), n)[4] }
	outside := func(c Course) float64 { return wins(t, styled(c, 16, make([]int, 12)...), n)[12] }
	for _, c := range []struct {
		name       string
		more, less float64
	}{
		{
			"a front-runner, sprinting",
			fourth(10, 0, 0, 0, front, 0, front, 0, 0), fourth(18, 0, 0, 0, front, 0, front, 0, 0),
		},
		{
			"a front-runner, left alone",
			fourth(16, 0, 0, 0, front, 0, 0, 0, 0), fourth(16, 0, front, 0, front, 0, front, 0, 0),
		},
		{"a closer, over a distance", fourth(18, 0, 0, 0, closer, 0, 0, 0, 0), fourth(10, 0, 0, 0, closer, 0, 0, 0, 0)},
		{
			"a closer, after a hot pace",
			fourth(16, front, front, 0, closer, front, front, 0, 0), fourth(16, front, 0, 0, closer, 0, 0, 0, 0),
		},
		{"the outside post, on a roomy course", outside(roomy), outside(bullring)},
	} {
		t.Logf("%s: wins %.1f%%, against %.1f%%", c.name, c.more, c.less)
		if c.more < c.less+1 {
			t.Errorf("%s does no better", c.name)
		}
	}
}

func TestTrialsAllocateNothingPerRace(t *testing.T) {
	s := field(8, 16)
	allocs := func(n int) float64 { return testing.AllocsPerRun(3, func() { wins(t, s, n) }) }
	if few, many := allocs(10), allocs(500); many > few {
		t.Errorf("%v allocations for 10 races, %v for 500", few, many)
	}
}

func TestTheFieldSettlesInALongRace(t *testing.T) {
	for sixteenths, want := range map[int]int{18: 12, 19: 8, 32: 8} {
		last := 0
		for seed := range uint64(200) {
			r, err := New(field(8, sixteenths), seed)
			must.Do(t, err)
			for !r.Done() {
				r.Move(nil)
				if slices.ContainsFunc(r.Frame().Horses, func(p Position) bool { return p.Signs.Has(Dueling) }) {
					last = max(last, r.Frame().Move)
				}
			}
		}
		if last != want {
			t.Errorf("over %d sixteenths, duels last until move %d, want %d", sixteenths, last, want)
		}
	}
}
