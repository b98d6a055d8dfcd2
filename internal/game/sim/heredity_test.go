package sim

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
)

// slope returns the regression of y on x, and its standard error.
func slope(x, y sample) (b, standardError float64) {
	var xx, xy, yy float64
	meanX, meanY := x.mean(), y.mean()
	for i := range x {
		dx, dy := x[i]-meanX, y[i]-meanY
		xx, xy, yy = xx+dx*dx, xy+dx*dy, yy+dy*dy
	}
	b = xy / xx
	return b, math.Sqrt((yy - b*xy) / float64(len(x)-2) / xx)
}

func aboutMean(s sample) (off sample) {
	mean := s.mean()
	for _, x := range s {
		off.add(x - mean)
	}
	return off
}

// A trait measures a horse.
type trait func(*life) float64

// families returns a trait of foals and the mean of their parents', where all three raced here until they were grown.
// Class is relative, so as breeders do it compares each foal only with its own crop.
func (h *history) families(of trait) (parents, foals sample) {
	type crop struct{ parents, foals sample }
	crops := map[int]*crop{}
	for _, foal := range h.lives {
		sire, dam := h.byNo[foal.Sire], h.byNo[foal.Dam]
		if sire == nil || dam == nil || !foal.grown || !sire.grown || !dam.grown {
			continue
		}
		if crops[foal.Born] == nil {
			crops[foal.Born] = new(crop)
		}
		crops[foal.Born].parents.add((of(sire) + of(dam)) / 2)
		crops[foal.Born].foals.add(of(foal))
	}
	for _, year := range slices.Sorted(maps.Keys(crops)) {
		parents = append(parents, aboutMean(crops[year].parents)...)
		foals = append(foals, aboutMean(crops[year].foals)...)
	}
	return parents, foals
}

// checkHeritability regresses foals on their parents.
// Without -full the sample is small, so it is allowed three standard errors.
func checkHeritability(t *testing.T, histories []*history, name string, of trait, lo, hi float64) {
	t.Helper()
	var parents, foals sample
	for _, h := range histories {
		p, f := h.families(of)
		parents, foals = append(parents, p...), append(foals, f...)
	}
	b, standardError := slope(parents, foals)
	if !*full {
		lo, hi = lo-3*standardError, hi+3*standardError
	}
	within(t, fmt.Sprintf("heritability of %s, %d foals", name, len(foals)), b, lo, hi)
}

func checkInheritance(t *testing.T, histories ...*history) {
	var bests sample
	for _, h := range histories {
		for _, l := range h.lives {
			if l.grown {
				bests.add(float64(l.Best))
			}
		}
	}
	slices.Sort(bests)
	rank := func(l *life) float64 {
		i, _ := slices.BinarySearch(bests, float64(l.Best))
		return float64(i)
	}
	logarithm := func(l *life) float64 { return math.Log(float64(l.Best)) }
	distance := func(l *life) float64 { return float64(l.stays) }
	style := func(l *life) float64 { return float64(l.lean) }
	checkHeritability(t, histories, "best class, as a rank", rank, 0.3, 0.4)
	checkHeritability(t, histories, "best class, as a logarithm", logarithm, 0.3, 0.4)
	checkHeritability(t, histories, "distance", distance, 0.4, 0.7)
	checkHeritability(t, histories, "style", style, 0.4, 0.7)
}

func TestYearsShowWhatIsInherited(t *testing.T) { checkInheritance(t, longHistory(t)) }

// TestYearsShowItFromTheStart pools the years that people really play, since one track has few sires in them.
func TestYearsShowItFromTheStart(t *testing.T) {
	if !*full {
		t.Skip("needs -full")
	}
	histories := make([]*history, 8)
	for i := range histories {
		histories[i] = newHistory(t, start().Register, *seed+uint64(i))
		histories[i].pass(t, quickYears)
	}
	checkInheritance(t, histories...)
}

// TestYearsBearOutPromise compares what was said of foals with what they became.
func TestYearsBearOutPromise(t *testing.T) {
	h := longHistory(t)
	scale := h.time().Scale
	for _, band := range []struct {
		name     string
		from, to breeding.Score
	}{{"cheap", -3000, -400}, {"middling", -400, 400}, {"top", 400, 3000}} {
		var inside, peaks, forecasts sample
		for _, l := range h.lives {
			if l.Sire == 0 || !l.grown || l.Promise < band.from || l.Promise >= band.to {
				continue
			}
			low, high := scale.Range(l.Promise)
			inside.count(l.Best >= low && l.Best <= high)
			peaks.add(float64(l.Best))
			forecasts.add(float64(scale.MeanPeak(breeding.WithLooks(l.Promise, l.Looks))))
		}
		for i := range peaks {
			peaks[i] /= forecasts.mean()
		}
		meanWithin(t, fmt.Sprintf("%d %s matings: inside the range, %%", len(inside), band.name), inside, 76, 84)
		meanWithin(t, "and its mean against the one that the guide price is from", peaks, 0.9, 1.1)
	}
}

// TestYearsRewardAGoodMating takes a good mare to be one that reached the best quarter of the breed.
func TestYearsRewardAGoodMating(t *testing.T) {
	h := longHistory(t)
	now := h.time()
	byGreat := func(l *life) bool {
		sire, _ := now.Book.Find(l.Sire)
		return sire.Great
	}
	var all, first, second sample
	for _, l := range h.lives {
		dam := h.byNo[l.Dam]
		if dam == nil || !l.grown {
			continue
		}
		all.add(float64(l.Best))
		switch {
		case !byGreat(l) || dam.Best < now.Scale.Peak(675):
		case byGreat(dam):
			second.add(float64(l.Best))
		default:
			first.add(float64(l.Best))
		}
	}
	above(t, "median best class of a good mare's foal by a great, against all", first.median(), all.median())
	above(t, "all foals' median against the worst tenth of those", all.median(), first.percentile(10))
	if *full { // There are too few in a few years.
		above(t, "median if the mare is by a great too", second.median(), first.median())
	}
}

// TestYearsOfSales takes the select yearlings to be the dearest quarter of each sale.
func TestYearsOfSales(t *testing.T) {
	// The mare is kept for a year, and the foal from its birth until the sale is over.
	const keep = game.KeepBill * (2*game.SeasonMeets + game.SaleMeet - game.FoalingMeet + 1)
	var cheapest, dearest, byGreat, multiple, profit, ofGuide sample
	for _, sale := range longHistory(t).sales {
		lots := slices.Clone(sale)
		topper := lots[len(lots)-1]
		cheapest.add(inDollars(lots[0].Guide))
		dearest.add(inDollars(topper.Guide))
		byGreat.count(topper.sire.Great)
		slices.SortFunc(lots, func(a, b lot) int { return int((b.Price - a.Price) / money.Dollar) })
		for i, l := range lots {
			if i < len(lots)/4 {
				multiple.add(inDollars(l.Price) / inDollars(l.fee))
			}
			profit.count(l.Price-engine.Commission(l.Price) > l.fee+keep)
			ofGuide.add(inDollars(l.Price) / inDollars(l.Guide))
		}
	}
	medianWithin(t, "the cheapest lot's guide price", cheapest, 5_000, 18_000)
	medianWithin(t, "the dearest lot's", dearest, 150_000, 400_000)
	meanWithin(t, "the dearest is by a great, %", byGreat, 75, 100)
	meanWithin(t, "price against guide", ofGuide, 0.95, 1.05)
	meanWithin(t, "select yearlings' price against the fee", multiple, 2.3, 5.2)
	meanWithin(t, "yearlings that make a profit after fee and keep, %", profit, 30, 50)
}

func inDollars(c money.Cents) float64 { return float64(c) / float64(money.Dollar) }
