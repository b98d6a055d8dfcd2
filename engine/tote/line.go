package tote

import "hhr/engine/race"

// lineTrials runnings put the standard error of any horse's chance under three
// quarters of a percentage point.
const lineTrials = 4500

// A Forecast is what many runnings of one field came to. The crowd's bets are made from one.
type Forecast struct {
	field    Field
	finishes [][3]uint8
	wins     [maxPost + 1]int64
}

// NewForecast runs the race many times, each with fresh desire and energy. It
// takes some tens of milliseconds.
func NewForecast(setup race.Setup, seed uint64) (*Forecast, error) {
	return NewForecastN(setup, seed, lineTrials)
}

// NewForecastN is [NewForecast] with n runnings, and at least one. Fewer are quicker, and rougher.
func NewForecastN(setup race.Setup, seed uint64, n int) (*Forecast, error) {
	finishes, err := race.Trials(setup, seed, max(n, 1))
	if err != nil {
		return nil, err
	}
	return newForecast(setup, finishes), nil
}

// BlindForecast is for a full field that has yet to be drawn, such as the second
// leg of the Daily Double. All it can tell is what each post is worth.
func BlindForecast(course race.Course, sixteenths int, seed uint64) (*Forecast, error) {
	setup := race.Setup{Course: course, Sixteenths: sixteenths, Runners: make([]race.Runner, maxPost)}
	var finishes [][3]uint8
	for turn := range maxPost { // A typical field, each horse from each post in turn.
		for i := range setup.Runners {
			horse := (i + turn) % maxPost
			level, style := race.Par+10*(horse*7%maxPost-8), 14*(horse*5%maxPost-8)
			setup.Runners[i] = race.Runner{Post: i + 1, Ability: []int{level + style}, Stretch: level - style}
		}
		more, err := race.Trials(setup, seed+uint64(turn), lineTrials/2/maxPost)
		if err != nil {
			return nil, err
		}
		finishes = append(finishes, more...)
	}
	return newForecast(setup, finishes), nil
}

func newForecast(setup race.Setup, finishes [][3]uint8) *Forecast {
	f := &Forecast{finishes: finishes}
	for _, r := range setup.Runners {
		f.field = f.field.With(r.Post)
	}
	for _, finish := range finishes {
		f.wins[finish[0]]++
	}
	return f
}

// lineSteps are the odds that a morning line is written in.
var lineSteps = [...]Odds{
	11, 20, 40, 50, 60, 80, 100, 120, 140, 150, 160, 180, 200, 250, 300, 350, 400, 450,
	500, 600, 700, 800, 900, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 9900,
}

// Line returns the step of a morning line that is nearest to a horse's fair odds,
// with nothing taken out. It is zero for a post without a runner.
func (f *Forecast) Line(post int) Odds {
	if !f.field.Has(post) {
		return 0
	}
	return nearestStep(f.wins[post] * certain / int64(len(f.finishes)))
}

// InSteps returns the nearest odds that a morning line is written in, from 1-9 to 99-1.
func (o Odds) InSteps() Odds { return nearestStep(certain * 100 / (max(int64(o), 0) + 100)) }

func nearestStep(chance int64) Odds {
	best, least := Odds(0), int64(certain)
	for _, step := range lineSteps {
		implied := certain * 100 / int64(step+100)
		if miss := max(implied-chance, chance-implied); miss < least {
			best, least = step, miss
		}
	}
	return best
}
