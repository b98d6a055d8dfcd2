package game

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game/studbook"
)

// The ages at which a horse's life changes.
const (
	LastRacingAge   = 9
	LastBreedingAge = 18
	pensionAge      = LastBreedingAge + 2 // by when a mare has had her last foal
)

// retiring is the percentage of the Track's horses of an age that stop racing as they reach it.
var retiring = map[int]int{5: 10, 6: 25, 7: 45, 8: 70}

// mares is how many broodmares the Track keeps.
func (b Breed) mares() int { return b.Size / 2 }

// A YearReview is what changed as a year began.
type YearReview struct {
	Year    int           `json:"year,omitzero"`
	Retired int           `json:"retired,omitzero"`
	Notable []studbook.No `json:"notable,omitempty"` // the best of those, who have gone to stud or to the paddocks
	Crop    int           `json:"crop,omitzero"`     // two-year-olds
}

func (r YearReview) apply(s *State) error { return s.changeTime(func(t *Time) { t.Review = r }) }

// retireTheOld takes horses out of the Register and off the farms.
func (t *turn) retireTheOld() []Event {
	leaving := t.leaving()
	records, news := t.pension()
	review := YearReview{Year: t.time.Year(), Retired: len(leaving)}
	var left horsesLeft
	var owned []engine.Horse
	for i, stage := range t.stagesFor(leaving, records) {
		h := leaving[i]
		if h.Owner != engine.Track {
			owned = append(owned, h)
			words := fmt.Sprintf("%s is too old to race, and was cashed in for %v.", h.Name, h.CashIn())
			news.addAll(t.partners(h.Owner), Item{Topic: OfStable, Words: words})
		}
		h.Owner = engine.Track
		r, _ := t.time.Racer(h.ID)
		records = append(records, t.asRetired(r, h, stage))
		left.IDs = append(left.IDs, h.ID)
		if stage != studbook.Gone && len(review.Notable) < Honoured {
			review.Notable = append(review.Notable, r.No)
		}
	}
	return slices.Concat(t.cashIn(owned...), []Event{book(records...), left, review}, t.tell(news))
}

// leaving picks the horses whose racing is over, the best first. One that somebody is bidding for has another year.
func (t *turn) leaving() []engine.Horse {
	chance := t.chanceIn(0, "retiring")
	horses := t.Horses.Select(func(h engine.Horse) bool {
		age, lot := t.time.Age(h.ID), chance.IntN(100)
		tracks := h.Owner == engine.Track && (age == LastRacingAge || lot < retiring[age])
		return (tracks || age > LastRacingAge) && t.free(h) == nil && !t.hasLodgedBid(h.ID)
	})
	best := func(h engine.Horse) engine.Class {
		r, _ := t.time.Racer(h.ID)
		return r.Best
	}
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(best(b), best(a)) })
	return horses
}

func (s *State) hasLodgedBid(id engine.ID) bool {
	for _, list := range s.lodged {
		if slices.ContainsFunc(list, func(l Lodged) bool { return l.Kind == LodgedBid && l.Horse == id }) {
			return true
		}
	}
	return false
}

// stagesFor says what becomes of the horses that are leaving. The best mares fill the Track's paddocks, and the
// two best males go to stud. A few modest ones of each sex are kept too, whose foals a small owner can afford.
func (t *turn) stagesFor(leaving []engine.Horse, pensioned []studbook.Record) []studbook.Stage {
	const bestSires, modestOneIn = 2, 5
	room := t.time.mares() - len(t.time.tracks(studbook.Broodmare))
	for _, r := range pensioned {
		if r.Female() {
			room++
		}
	}
	stages := make([]studbook.Stage, len(leaving))
	var males, females []int
	for i, h := range leaving {
		switch {
		case isFemale(h.Sex):
			females = append(females, i)
		case isEntire(h.Sex):
			males = append(males, i)
		}
	}
	modest := room / modestOneIn
	for rank, i := range females {
		if rank < room-modest || rank >= len(females)-modest {
			stages[i] = studbook.Broodmare
		}
	}
	for rank, i := range males {
		if rank < bestSires || rank == len(males)*5/6 {
			stages[i] = studbook.Stallion
		}
	}
	return stages
}

// tracks lists the Track's own farm stock at some stage.
func (t *Time) tracks(stage studbook.Stage) []studbook.Record {
	return t.Book.Select(func(r studbook.Record) bool { return r.Stage == stage && r.Owner == engine.Track })
}

// pension returns the mares and sires that are too old to keep, as they are once they have gone.
func (t *turn) pension() (records []studbook.Record, news bulletin) {
	for r := range t.time.Book.All() {
		if !r.Stage.OnFarm() || r.Great || r.Age(t.time.Year()) < pensionAge {
			continue
		}
		words := fmt.Sprintf("%s is %d, and has gone to end its days at grass.", r.Name, r.Age(t.time.Year()))
		news.add(r.Owner, Item{Topic: OfFarm, Words: words})
		r.Stage, r.Owner = studbook.Gone, ""
		records = append(records, r)
	}
	return records, news
}

func (t *turn) forgetForebears() []Event { return []Event{booked{Dropped: t.time.Book.Forgotten()}} }

// horsesLeft takes horses out of the Register, with all that is kept under their ID#s.
type horsesLeft struct {
	IDs []engine.ID `json:"ids"`
}

func (e horsesLeft) apply(s *State) error {
	gone := map[engine.ID]bool{}
	for _, id := range e.IDs {
		gone[id] = true
		s.market = s.market.without(id)
		delete(s.form, id)
		delete(s.orders, id)
	}
	s.ReplaceHorses(s.Horses.Select(func(h engine.Horse) bool { return !gone[h.ID] }))
	return nil
}
