package sim

import (
	"encoding/binary"
	"flag"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/shape"
	"hhr/internal/game/studbook"
)

var years = flag.Int("years", 200, "the `number` of years that -full lets pass")

// quickYears is long enough for a few crops to have parents that raced here, and to have raced themselves.
const quickYears = 24

const halfYear = breeding.Year / 2

// A history is what could be seen at a track where time passed, and every race was run by the rules.
type history struct {
	*game.State
	env game.Env

	registers []engine.Register // as each year began
	books     []int             // the records in the stud book then
	lives     []*life           // in the order in which they began
	byNo      map[studbook.No]*life
	sales     [][]lot
	runs      []run
	tiredIn   map[engine.ID]int // the year of each horse's last run, if it was tired for it
	unfilled  int               // races with fewer runners than were asked for
}

// A life is one horse's time in the Register.
type life struct {
	studbook.Record // as it last was there

	ages  map[breeding.Age]engine.Horse // as it was every half year
	stays int
	lean  int  // st less str
	grown bool // it was still racing at five, when even a late horse has shown its best
}

// A lot is a yearling that was sold.
type lot struct {
	game.Lot
	sire studbook.Record
	fee  money.Cents
}

// A run is one horse's part in one race.
type run struct {
	horse  engine.ID
	tired  int
	rested bool    // it is fresh, and was tired at its last run this year
	share  float64 // the size of the field if it won, and otherwise zero
}

// newHistory begins time on a Register, with the sample program. Nobody bets, since the crowd is slow.
func newHistory(t testing.TB, horses engine.Register, seed uint64) *history {
	h := &history{State: meettest.New(t).State, env: game.Env{Now: meettest.Day}, byNo: map[studbook.No]*life{}}
	h.tiredIn = map[engine.ID]int{}
	binary.BigEndian.PutUint64(h.env.Key[:], seed)
	h.ReplaceHorses(horses)
	rules := h.View().Rules
	rules.Crowd = tote.NoCrowd
	h.do(t, game.SetRules{Rules: rules})
	h.do(t, game.SetTime{On: true})
	return h
}

var sharedHistory *history

// longHistory returns what becomes of the starting Register. The caller must not change it.
func longHistory(t testing.TB) *history {
	if sharedHistory == nil {
		h, n := newHistory(t, start().Register, *seed), quickYears
		if *full {
			n = *years
		}
		h.pass(t, n)
		sharedHistory = h
	}
	return sharedHistory
}

func (h *history) do(t testing.TB, c game.Command) []game.Event {
	events, err := h.Do(game.Marshall, c, h.env)
	must.Do(t, err)
	return events
}

func (h *history) time() *game.Time { return h.View().Time }

// pass runs every race of some years, and audits the track after each.
func (h *history) pass(t testing.TB, years int) {
	for range years {
		h.noteYear()
		for meet := range game.SeasonMeets {
			if meet%int(halfYear) == 0 {
				h.noteHorses()
			}
			h.runMeet(t)
		}
		h.noteSale()
		must.Do(t, h.Audit())
	}
}

func (h *history) runMeet(t testing.TB) {
	meet, _ := h.Place()
	for now := meet; now == meet; now, _ = h.Place() {
		h.runRace(t)
	}
}

func (h *history) runRace(t testing.TB) {
	h.do(t, game.CloseEntries{Random: true})
	if h.BetweenRaces() { // It was void.
		h.unfilled++
		return
	}
	must.Get(h.Do(game.Office, h.LineJob(h.env).Run(), h.env))
	tired, q := map[engine.ID]int{}, h.Query(game.Marshall)
	for _, r := range h.View().Field.Starters {
		tired[r.Horse.ID] = q.Tiredness(r.Horse.ID)
	}
	h.do(t, game.OpenBetting{})
	h.do(t, game.Off{})
	for !h.BetweenRaces() {
		for _, e := range h.do(t, game.Hurry{}) {
			if result, ok := game.ResultOf(e); ok {
				h.noteResult(result, tired)
			}
		}
	}
}

func (h *history) noteResult(result game.Result, tired map[engine.ID]int) {
	size := len(result.Finishers)
	if size < engine.RoundField || result.Race == 2 && size < engine.MaxField {
		h.unfilled++
	}
	for i, f := range result.Finishers {
		r := run{horse: f.Horse.ID, tired: tired[f.Horse.ID]}
		r.rested = r.tired == 0 && h.tiredIn[r.horse] == game.YearOf(result.Meet)
		delete(h.tiredIn, r.horse)
		if r.tired > 0 {
			h.tiredIn[r.horse] = game.YearOf(result.Meet)
		}
		if i == 0 {
			r.share = float64(size)
		}
		h.runs = append(h.runs, r)
	}
}

func (h *history) noteYear() {
	h.registers = append(h.registers, h.Horses)
	h.books = append(h.books, len(slices.Collect(h.time().Book.All())))
}

func (h *history) noteHorses() {
	now := h.time()
	for _, horse := range h.Horses {
		r, _ := now.Racer(horse.ID)
		l := h.byNo[r.No]
		if l == nil {
			figures := horse.Ratings.Summary()
			l = &life{ages: map[breeding.Age]engine.Horse{}, stays: shape.Of(horse.Ratings).Stays}
			l.lean = figures.Start - figures.Stretch
			h.byNo[r.No], h.lives = l, append(h.lives, l)
		}
		l.Record, l.grown = r, now.ExactAge(r) >= 5*breeding.Year
		l.ages[now.ExactAge(r)] = horse
	}
}

func (h *history) noteSale() {
	now := h.time()
	var lots []lot
	for _, l := range now.Sale.Lots {
		r, _ := now.Book.Find(l.Horse)
		sire, _ := now.Book.Find(r.Sire)
		lots = append(lots, lot{l, sire, now.Fee(sire)})
	}
	h.sales = append(h.sales, lots)
}
