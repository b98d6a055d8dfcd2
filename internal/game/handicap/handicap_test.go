package handicap

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
)

var (
	even  = engine.Summary{Start: 100, Middle: 100, Stretch: 100}
	front = engine.Summary{Start: 107, Middle: 100, Stretch: 93}
	late  = engine.Summary{Start: 93, Middle: 100, Stretch: 107}
)

// equals returns a race of eight horses that are all alike.
func equals(furlongs int) Race {
	r := Race{Course: race.MileOval(), Furlongs: furlongs}
	for post := 1; post <= 8; post++ {
		r.Runners = append(r.Runners, Runner{Post: post, Class: 5000, Ratings: even})
	}
	return r
}

// with returns the race with a change made to the horse in post 4.
func (r Race) with(change func(*Runner)) Race {
	r.Runners = slices.Clone(r.Runners)
	change(&r.Runners[3])
	return r
}

// truly returns the race as it would be run, if the horses' printed figures were the whole truth.
func (r Race) truly() race.Setup {
	setup := race.Setup{Course: r.Course, Sixteenths: 2 * r.Furlongs}
	for _, runner := range r.Runners {
		setup.Runners = append(setup.Runners, runner.onPaper())
	}
	return setup
}

func TestStyleAndPace(t *testing.T) {
	for summary, want := range map[engine.Summary]Style{
		{Start: 110, Stretch: 100}: FrontRunner, {Start: 109, Stretch: 100}: Stalker,
		{Start: 100, Stretch: 109}: Stalker, {Start: 100, Stretch: 110}: Closer,
	} {
		if got := StyleOf(summary); got != want {
			t.Errorf("%+v is a %v, want a %v", summary, got, want)
		}
	}
	r := equals(6)
	for i, want := range []Pace{SlowPace, LoneSpeed, FairPace, HotPace, HotPace} {
		if got := r.Pace(); got != want {
			t.Errorf("%d front-runners make a pace that is %v, want %v", i, got, want)
		}
		r.Runners[i].Ratings = front
	}
	r.Runners[0].Ratings.Start += outrun + 1
	if r.Pace() != LoneSpeed || r.paceFor(r.Runners[0]) != LoneSpeed || r.paceFor(r.Runners[1]) != HotPace {
		t.Errorf("with one front-runner far the quickest, the pacesetters are %v", r.Pacesetters())
	}
}

// meanFigure returns the mean speed figure of a field of even-paced horses of one class.
func meanFigure(class engine.Class, furlongs int) float64 {
	const runnings = 300
	r := equals(furlongs)
	for i := range r.Runners {
		r.Runners[i].Class = class
	}
	sum := 0
	for seed := range uint64(runnings) {
		running := must.Get(race.New(r.truly(), seed))
		for !running.Done() {
			running.Move(nil)
		}
		for _, f := range running.Result().Order {
			sum += Figure(furlongs, f.Time)
		}
	}
	return float64(sum) / runnings / float64(len(r.Runners))
}

func TestAFigureIsTheSameAtEveryDistance(t *testing.T) {
	for class, want := range map[engine.Class]float64{500: 71, 5000: parFigure, 40_000: 98} {
		for furlongs := engine.MinFurlongs; furlongs <= engine.MaxFurlongs; furlongs++ {
			if got := meanFigure(class, furlongs); math.Abs(got-want) > 1 {
				t.Errorf("class %d earns %.1f at %d furlongs, want %.0f", class, got, furlongs, want)
			}
		}
	}
	if got := Figure(5, 200*race.Second); got != 0 {
		t.Errorf("a walk earns %d", got)
	}
}

func TestTroubleIsTheWorstThatLasted(t *testing.T) {
	const boxed, wide, duel, slow = race.Boxed, race.Wide, race.Dueling, race.SlowStart
	for _, test := range []struct {
		signs []race.Signs
		want  Trouble
	}{
		{nil, NoTrouble},
		{[]race.Signs{boxed, wide, wide, duel, duel}, NoTrouble},
		{[]race.Signs{slow}, OffSlowly},
		{[]race.Signs{slow, duel, duel, duel}, Dueled},
		{[]race.Signs{duel | wide, duel | wide, duel | wide}, RanWide},
		{[]race.Signs{wide, wide | boxed, wide | boxed}, BoxedIn},
	} {
		var frames []race.Frame
		for _, signs := range test.signs {
			horses := []race.Position{{Post: 1, Signs: boxed}, {Post: 2, Signs: signs}}
			frames = append(frames, race.Frame{Horses: horses})
		}
		if got := TroubleIn(frames, 2); got != test.want {
			t.Errorf("%v: got %q, want %q", test.signs, got, test.want)
		}
	}
}

func TestMeritIsOnAScaleOfDoublings(t *testing.T) {
	for m := -3 * doubling; m <= 3*doubling; m += 50 {
		got, want := float64(m.Strength())/float64(Merit(0).Strength()), math.Exp2(float64(m)/1000)
		if math.Abs(got/want-1) > 0.01 {
			t.Errorf("a merit of %d is %.3f times as strong, want %.3f", m, got, want)
		}
	}
	for class := engine.MinClass; class <= engine.MaxClass; class += class / 7 {
		if got, want := doublings(class), 1000*math.Log2(float64(class+cheapness)); math.Abs(float64(got)-want) > 10 {
			t.Errorf("class %d is %d doublings, want %.0f", class, got, want)
		}
	}
}

func TestTheLineGoesByClassAndFinishesAlone(t *testing.T) {
	r := equals(8)
	flat := slices.Repeat([]tote.Odds{600}, 8) // 7-1, less the Track's take
	if diff := cmp.Diff(flat, r.with(func(h *Runner) { h.Ratings.Middle = 130 }).Line()); diff != "" {
		t.Error(diff)
	}
	for name, test := range map[string]struct {
		change func(*Runner)
		want   tote.Odds
	}{
		"class":       {func(h *Runner) { h.Class = 7000 }, 250},
		"three wins":  {func(h *Runner) { h.Outings = engine.Outings{1, 1, 1} }, 350},
		"three lasts": {func(h *Runner) { h.Outings = engine.Outings{16, 9, 12} }, 1000},
		"a walkover":  {func(h *Runner) { h.Class = engine.MaxClass }, 11},
	} {
		if got := r.with(test.change).Line()[3]; got != test.want {
			t.Errorf("%s: the line is %v, want %v", name, got, test.want)
		}
	}
}

// overbet returns the chance that the crowd gives post 4, against its true one.
func overbet(r Race) float64 {
	wins := func(setup race.Setup) (n float64) {
		for _, finish := range must.Get(race.Trials(setup, 1, 6000)) {
			if finish[0] == 4 {
				n++
			}
		}
		return n
	}
	return wins(r.asCrowdSeesIt()) / wins(r.truly())
}

func TestTheCrowdIsWrongAsPeopleAre(t *testing.T) {
	style := func(s engine.Summary) func(*Runner) { return func(h *Runner) { h.Ratings = s } }
	hot := func(furlongs int) Race {
		r := equals(furlongs).with(style(front))
		r.Runners[0].Ratings, r.Runners[6].Ratings = front, front
		return r
	}
	for name, test := range map[string]struct{ liked, neglected Race }{
		"a last win":   {equals(8).with(func(h *Runner) { h.Outings[0] = 1 }), equals(8)},
		"a high class": {equals(8).with(func(h *Runner) { h.Class = 8000 }), equals(8)},
		"trouble":      {equals(8), equals(8).with(func(h *Runner) { h.Runs = []Run{{Trouble: BoxedIn}} })},
		"the pace":     {hot(8), equals(8).with(style(front))},
		"a short race": {hot(9), hot(6)},
		"a long race":  {equals(6).with(style(late)), equals(9).with(style(late))},
	} {
		if liked, neglected := overbet(test.liked), overbet(test.neglected); liked < 1.04*neglected {
			t.Errorf("%s: it is overbet by %.2f, against %.2f", name, liked, neglected)
		}
	}
	rail, wide := equals(8).overrated(Runner{Post: 1}), equals(8).overrated(Runner{Post: 12})
	if rail >= wide {
		t.Errorf("the rail is overrated by %d, and post 12 by %d", rail, wide)
	}
}

func TestTheCrowdCopesWithAnyHorses(t *testing.T) {
	r := equals(9)
	rated := func(n int) engine.Summary { return engine.Summary{Start: n, Middle: n, Stretch: n} }
	r.Runners[0] = Runner{Post: 1, Class: engine.MaxClass, Ratings: rated(engine.MaxRating)}
	r.Runners[1] = Runner{Post: 2, Class: engine.MinClass, Ratings: rated(engine.MinRating)}
	pools := must.Get(r.CrowdBets(tote.SmallCrowd, 0, 6, 1))
	if odds, backed := pools.Odds(2); !backed || odds < 5000 || pools.Total(tote.DailyDouble) == 0 {
		t.Errorf("the worst horse is %v, and the Daily Double has %v", odds, pools.Total(tote.DailyDouble))
	}
	if none := must.Get(r.CrowdBets(tote.NoCrowd, 0, 6, 1)); none.Total(tote.Win) != 0 {
		t.Errorf("no crowd bet %v", none.Total(tote.Win))
	}
}

func TestTheStudentReadsEveryPartOfTheForm(t *testing.T) {
	ran := func(furlongs int, time race.Time, trouble Trouble) Race {
		r := equals(6)
		for i := range r.Runners {
			r.Runners[i].Runs = []Run{{Furlongs: 6, Time: 71_000}}
		}
		return r.with(func(h *Runner) { h.Runs = []Run{{Furlongs: furlongs, Time: time, Trouble: trouble}} })
	}
	lone := func(furlongs int) Race { return equals(furlongs).with(func(h *Runner) { h.Ratings = front }) }
	pressed := lone(6)
	pressed.Runners[0].Ratings = front
	for name, test := range map[string]struct{ better, worse Race }{
		"class":                     {equals(6).with(func(h *Runner) { h.Class = 6000 }), equals(6)},
		"the distance":              {lone(6), lone(9)},
		"the pace":                  {lone(6), pressed},
		"the post":                  {equals(6), equals(6).with(func(h *Runner) { h.Post = 12 })},
		"a fast time":               {ran(6, 70_000, NoTrouble), ran(6, 71_000, NoTrouble)},
		"a troubled trip":           {ran(6, 71_000, BoxedIn), ran(6, 71_000, NoTrouble)},
		"a time at a like distance": {ran(5, 58_000, NoTrouble), ran(9, 100_000, NoTrouble)},
	} {
		if better, worse := test.better.studied()[3], test.worse.studied()[3]; better <= worse {
			t.Errorf("%s: a chance of %d, against %d", name, better, worse)
		}
	}
}

func TestTheStudentBetsOnlyAtAPrice(t *testing.T) {
	for offered, want := range map[tote.Odds]Overlay{700: {}, 1000: {Post: 4, Edge: 39}, 1500: {}} {
		got, ok := equals(8).BestBet(func(post int) tote.Odds {
			if post == 4 {
				return offered
			}
			return 500
		})
		if got != want || ok != (want.Post != 0) {
			t.Errorf("at %v: got %+v, %v, want %+v", offered, got, ok, want)
		}
	}
}

// BenchmarkCrowd makes the crowd's bets on the longest race with the largest field.
func BenchmarkCrowd(b *testing.B) {
	r := Race{Course: race.MileOval(), Furlongs: 9}
	for post := 1; post <= race.MaxRunners; post++ {
		r.Runners = append(r.Runners, Runner{Post: post, Class: engine.Class(5000 + 100*post), Ratings: even})
	}
	for b.Loop() {
		must.Get(r.CrowdBets(tote.NormalCrowd, 0, 0, 1))
	}
}
