package punter

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// The limits on horses.
const (
	FormLines = 15 // runs that the form book keeps for a horse
	MinWeight = Weight(7*14 + 7)
	MaxWeight = Weight(10 * 14)

	// horsesInTraining is twice the runners at an average meeting.
	horsesInTraining = 72
	youngest, oldest = 3, 9
)

// A Weight is what a horse carries, in pounds.
type Weight int

// String writes stones and pounds: 9-02.
func (w Weight) String() string { return fmt.Sprintf("%d-%02d", w/14, w%14) }

// A Horse is one of those in training.
type Horse struct {
	Name, Trainer string
	Age           int
	Weight        Weight
	Owner         int
	Runs, Wins    int
	PrizeMoney    money.Cents
	Paid          money.Cents // by its owner
	Form          []Outing    // oldest first

	rested int    // meetings since it last ran
	mark   points // what its results suggest of its class
	class  points
	trip   int // its best distance, in furlongs
	ground Going
}

// An Outing is a line of the form book.
type Outing struct {
	Venue          string
	Furlongs       int
	Going          Going
	Weight         Weight
	Odds           bookie.Odds
	Jockey         string
	Place, Runners int
}

// Figures sums up the last six runs, the latest on the right: 1 to 4, L for
// last, and 0 for anywhere else, or for a race that the horse has yet to run.
func (h *Horse) Figures() string {
	const shown = 6
	recent := h.Form[max(0, len(h.Form)-shown):]
	figures := strings.Repeat("0", shown-len(recent))
	for _, o := range recent {
		switch {
		case o.Place == o.Runners:
			figures += "L"
		case o.Place <= 4:
			figures += strconv.Itoa(o.Place)
		default:
			figures += "0"
		}
	}
	return figures
}

// record enters a run in the form book, and changes the weight for the next.
func (h *Horse) record(o Outing, prize money.Cents) {
	h.Form = append(h.Form[max(0, len(h.Form)+1-FormLines):], o)
	h.Runs++
	h.PrizeMoney += prize
	switch o.Place {
	case 1:
		h.Wins++
		h.Weight += 2
	case 2:
		h.Weight++
	case o.Runners:
		h.Weight--
	}
	h.Weight = clamp(h.Weight, MinWeight, MaxWeight)
}

// builtInNames returns the names for horses, jockeys or trainers.
func builtInNames(kind string) []string {
	text := bookie.File("punter/" + kind + ".txt")
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// breed returns an unraced horse, under a name that none in training has.
func (g *Game) breed(rng *rand.Rand, age int) Horse {
	names := slices.DeleteFunc(builtInNames("horses"), func(name string) bool {
		return slices.ContainsFunc(g.Horses, func(h Horse) bool { return h.Name == name })
	})
	trainers := builtInNames("trainers")
	class := points(jitter(rng, classReach))
	return Horse{
		Name:    names[rng.IntN(len(names))],
		Trainer: trainers[rng.IntN(len(trainers))],
		Age:     age,
		Weight:  Weight(8*14 + rng.IntN(15)),
		Owner:   Nobody,
		rested:  1,
		class:   class,
		mark:    class + points(jitter(rng, markError)),
		trip:    distances[rng.IntN(len(distances))],
		ground:  Going(rng.IntN(len(goingNames))),
	}
}
