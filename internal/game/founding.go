package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/internal/game/breeding"
	"hhr/internal/game/handicap"
	"hhr/internal/game/horsename"
	"hhr/internal/game/studbook"
)

// The stud as time begins.
const (
	oldGreats     = 16
	firstSires    = 24
	firstStandard = 200 // until the first crop sets it
)

// beginTime gives every horse an age, sends the greats to stud, and invents the Track's first breeding stock.
func (t *turn) beginTime() []Event {
	breed := Breed{
		Size: len(t.Horses), Scale: breeding.ScaleOf(t.Horses), Standard: firstStandard, Par: firstStandard,
		LastID: t.Horses[len(t.Horses)-1].ID,
	}
	in := t.intake(Time{Breed: breed, Meet: t.meet.Number}, "founding")
	greats := t.greats()
	for _, h := range t.Horses {
		r, genes := in.found(h)
		if i := slices.Index(greats, h.ID); i >= 0 {
			r, genes = in.now.AsRetired(r, h, studbook.Stallion), genes.AsGreat(i, len(greats))
			r.Sex, r.Born, r.Retired = engine.Stallion, in.now.Year()-10, in.now.Year()-5
			r.Great, r.Best, r.Merit, r.Wins = true, h.Class, genes.Talent.Passes(), t.form[h.ID].Wins
		}
		in.put(r, genes)
	}
	for i := range firstSires {
		const least, step = -1400, 150
		in.inventRetired(engine.Stallion, studbook.Stallion, breeding.Score(least+i*step))
	}
	for range breed.mares() {
		in.inventRetired(engine.Mare, studbook.Broodmare, breeding.AnyTalent(in.chance))
	}
	return append(in.events(), horsesLeft{greats})
}

// greats picks the best of the Track's colts and horses that are free to go, the best first.
func (t *turn) greats() (ids []engine.ID) {
	males := t.Horses.Select(func(h engine.Horse) bool {
		return h.Owner == engine.Track && isEntire(h.Sex) && t.engaged(h) == nil && !t.hasLodgedBid(h.ID)
	})
	slices.SortStableFunc(males, func(a, b engine.Horse) int { return cmp.Compare(b.Class, a.Class) })
	for _, h := range males[:min(len(males), oldGreats)] {
		ids = append(ids, h.ID)
	}
	return ids
}

func isEntire(sex engine.Sex) bool { return sex == engine.Colt || sex == engine.Stallion }

func isFemale(sex engine.Sex) bool { return studbook.Record{Sex: sex}.Female() }

// found returns a record and genes for a horse that is in the Register already.
func (in *intake) found(h engine.Horse) (studbook.Record, breeding.Genes) {
	r := studbook.Record{Name: h.Name, Sex: h.Sex, Stage: studbook.Racing, ID: h.ID, Best: h.Class}
	r.Born = in.now.Year() - in.likelyAge(h)
	genes := in.now.Scale.Found(h, in.now.ExactAge(r), in.chance)
	r.Promise = genes.Talent.Has() // so that it has nothing left to show
	if r.Age(in.now.Year()) >= adultAge {
		r.Best = breeding.LikelyPeak(h.Class, in.now.ExactAge(r))
	}
	return r, genes
}

// likelyAge draws an age that fits a horse's sex. It makes no horse so young that it would outgrow the
// breed, and few of the cheapest young at all, since they would all leave the cheap races together.
func (in *intake) likelyAge(h engine.Horse) int {
	const youngest, span = 2, 3
	age := youngest + in.chance.IntN(span)
	if h.Sex == engine.Stallion || h.Sex == engine.Mare || h.Sex == engine.Gelding && in.chance.IntN(2) == 0 {
		return age + span
	}
	talent := breeding.AnyTalent(in.chance)
	if h.Class < in.now.Scale.Peak(talent-1500) {
		return adultAge - 1
	}
	limit := in.now.Scale.Peak(talent + 1400)
	for age < adultAge-1 && breeding.LikelyPeak(h.Class, breeding.Age(age)*breeding.Year) > limit {
		age++
	}
	return age
}

// inventRetired adds a horse of the Track's that is taken to have raced elsewhere.
func (in *intake) inventRetired(sex engine.Sex, stage studbook.Stage, talent breeding.Score) {
	const youngest, span, raced = 9, 9, 5
	genes := breeding.Invent(talent, in.chance).AsProven()
	r := studbook.Record{
		Name: in.name(horsename.Foal{Sex: sex}), Sex: sex, Stage: stage, Owner: engine.Track,
		Born: in.now.Year() - youngest - in.chance.IntN(span), Best: in.now.Scale.Peak(talent),
	}
	r.Retirement = studbook.Retirement{
		Retired: r.Born + raced, Stays: genes.Stays(), Merit: genes.Talent.Passes(),
		Style: handicap.StyleOf(engine.Summary{Start: genes.Lean()}), Value: engine.Horse{Class: r.Best}.Value(),
	}
	in.put(r, genes)
}

// followEdits gives a record to each horse that has been added to the Register, and closes those of any taken out.
func (t *turn) followEdits() []Event {
	added := t.Horses.Select(func(h engine.Horse) bool { return t.time.Age(h.ID) == 0 })
	gone := t.time.Book.Select(func(r studbook.Record) bool {
		if r.Stage != studbook.Racing {
			return false
		}
		_, there := t.Horses.Horse(r.ID)
		return !there
	})
	if len(added)+len(gone) == 0 {
		return nil
	}
	in := t.intake(*t.time, "edits")
	for _, h := range added {
		in.put(in.found(h))
	}
	var left horsesLeft
	for _, r := range gone {
		left.IDs = append(left.IDs, r.ID)
		r.Stage, r.ID = studbook.Gone, 0
		in.put(r, breeding.Genes{})
	}
	return append(in.events(), left)
}
