package game

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// RacingAge is the age at which a horse enters the Register.
const RacingAge = 2

// The Track's way of breeding, in percentages.
const (
	toGreats = 8  // of its mares go to the old greats
	gelded   = 40 // of its colts
)

// bringInCrop puts the two-year-olds into training. Those that the Track has bred
// are only now written in the stud book, and are as many as keep the Register to its size.
func (t *turn) bringInCrop() []Event {
	in, born := t.intake(*t.time, "crop"), t.time.Year()-RacingAge
	var crop horsesSet
	var news bulletin
	for _, r := range t.time.Book.Select(func(r studbook.Record) bool { return r.Stage == studbook.Young }) {
		if r.Born > born {
			continue
		}
		h := in.debut(r, t.genes[r.No])
		crop.Horses = append(crop.Horses, h)
		const format = "%s, your two-year-old %s, has come into training at class %d. " +
			"That is a fraction of its grown class, which may be about %d, and its value will follow."
		peak := breeding.Rounded(breeding.LikelyPeak(h.Class, breeding.FirstRace))
		news.add(h.Owner, Item{Topic: OfFarm, Words: fmt.Sprintf(format, h.Name, sexWord(h.Sex), h.Class, peak)})
	}

	pairs := in.trackMatings(t.time.cropSize(len(t.Horses))-len(crop.Horses), born)
	in.setStandard(pairs)
	for _, p := range pairs {
		foal, genes := in.conceive(p.sire, p.dam, born)
		if foal.Sex == engine.Colt && in.chance.IntN(100) < gelded {
			foal.Sex = engine.Gelding
		}
		crop.Horses = append(crop.Horses, in.debut(foal, genes))
	}
	review := t.time.Review
	review.Crop = len(crop.Horses)
	news.addAll(t.joined, review.item())
	return slices.Concat(in.events(), []Event{crop, review}, t.tell(news))
}

func sexWord(sex engine.Sex) string { return strings.ToLower(sex.Word()) }

// cropSize keeps near the usual crop, so that a short year is not followed by another when that crop retires.
func (b Breed) cropSize(horses int) int {
	const yearsOfRacing = 5
	usual := b.Size / yearsOfRacing
	return min(max(b.Size-horses, usual*3/4), usual*5/4)
}

// A pair is a sire and a dam.
type pair struct{ sire, dam studbook.Record }

// trackMatings picks the parents of up to n foals that the Track had in some year. No mare has two in one.
func (in *intake) trackMatings(n, born int) (pairs []pair) {
	foaled := map[studbook.No]bool{}
	var dams, sires, greats []studbook.Record
	for r := range in.now.Book.All() {
		switch {
		case r.Born == born:
			foaled[r.Dam] = true
		case r.Retired >= born:
		case r.Great:
			greats = append(greats, r)
		case r.Stage == studbook.Stallion:
			sires = append(sires, r)
		case r.Stage == studbook.Broodmare && r.Owner == engine.Track:
			dams = append(dams, r)
		}
	}
	in.chance.Shuffle(len(dams), func(i, j int) { dams[i], dams[j] = dams[j], dams[i] })
	for _, dam := range dams {
		from := sires
		if len(sires) == 0 || len(greats) > 0 && in.chance.IntN(100) < toGreats {
			from = greats
		}
		if len(pairs) >= n || len(from) == 0 {
			break
		}
		sire := from[in.chance.IntN(len(from))]
		if !foaled[dam.No] && !in.now.Book.Related(sire, dam) {
			pairs = append(pairs, pair{sire, dam})
		}
	}
	return pairs
}

func (in *intake) setStandard(pairs []pair) {
	if len(pairs) == 0 {
		return
	}
	var passed, merit breeding.Score
	for _, p := range pairs {
		passed += breeding.Expected(in.genes[p.sire.No], in.genes[p.dam.No])
		merit += (p.sire.Merit + p.dam.Merit) / 2
	}
	in.now.Standard, in.now.Par = passed/breeding.Score(len(pairs)), merit/breeding.Score(len(pairs))
}
