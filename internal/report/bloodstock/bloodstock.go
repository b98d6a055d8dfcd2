// Package bloodstock words what the stud book knows of a horse, alike for screens, print-outs and remote commands.
// Its words are ASCII. A phrase has no capital and no full stop; sentences.go and matches.go have whole sentences.
package bloodstock

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
	"hhr/internal/text/english"
)

// Kind says what a horse is: "mare", "sire", "filly foal", "yearling colt", or else its sex.
func Kind(t *game.Time, r studbook.Record) string {
	switch {
	case r.Stage == studbook.Broodmare:
		return "mare"
	case r.Stage == studbook.Stallion:
		return "sire"
	case r.Stage != studbook.Young:
		return Sex(r)
	case r.Age(t.Year()) == 0:
		return Sex(r) + " foal"
	}
	return "yearling " + Sex(r)
}

// Sex is a horse's sex: "colt".
func Sex(r studbook.Record) string { return strings.ToLower(r.Sex.Word()) }

// Name returns the name of a horse in the stud book, or "unknown".
func Name(t *game.Time, no studbook.No) string {
	r, _ := t.Book.Find(no)
	return cmp.Or(r.Name, "unknown")
}

// Parents is "by SIRE out of DAM", with as much of that as is known. It is empty if neither is.
func Parents(t *game.Time, r studbook.Record) string {
	var parts []string
	if sire, ok := t.Book.Find(r.Sire); ok {
		parts = append(parts, "by "+sire.Name)
	}
	if dam, ok := t.Book.Find(r.Dam); ok {
		parts = append(parts, "out of "+dam.Name)
	}
	return strings.Join(parts, " ")
}

// Doing says what a horse on a farm is doing: "in foal to Nashua, due 1991". It is empty for any other.
func Doing(t *game.Time, r studbook.Record) string {
	_, consigned := t.Sale.OpenLot(r.No)
	switch {
	case !r.Stage.OnFarm():
		return ""
	case consigned:
		return "in the yearling sale"
	case r.Stage == studbook.Young:
		return fmt.Sprint("races from ", RacesFrom(r))
	case r.InFoal.Due != 0:
		return fmt.Sprintf("in foal to %s, due %d", Name(t, r.InFoal.Sire), r.InFoal.Due)
	case !t.CanBreed(r):
		return "too old to breed"
	case r.Stage == studbook.Stallion:
		return fmt.Sprint("at stud for ", t.Fee(r))
	}
	return "not in foal"
}

// RacesFrom returns the year in which a young horse comes into training.
func RacesFrom(r studbook.Record) int { return r.Born + game.RacingAge }

// Raced gives a retired horse's record: "3 wins from 12 starts, $40,000". It is empty for one with no start.
func Raced(r studbook.Record) string {
	switch {
	case r.Starts == 0:
		return ""
	case r.Wins == 0: // or they were not counted, before time began
		return fmt.Sprintf("%s, %v", english.Count(r.Starts, "start"), r.Earnings)
	}
	return fmt.Sprintf("%s from %s, %v", english.Count(r.Wins, "win"), english.Count(r.Starts, "start"), r.Earnings)
}

var looks = [breeding.MaxLooks + 1]struct{ word, phrase string }{
	1: {"weedy", "small, and a little crooked in front"},
	2: {"plain", "plain, but sound enough"},
	3: {"neat", "neat and well made"},
	4: {"handsome", "handsome, with a long easy stride"},
	5: {"superb", "superb, the sort that stops people at the gate"},
}

// Looks puts a mark for looks into one word, of at most 8 letters. It is empty for no mark.
func Looks(mark int) string { return looks[markOf(mark)].word }

// LooksInFull is Looks for a sentence: "neat and well made".
func LooksInFull(mark int) string { return looks[markOf(mark)].phrase }

// Stars writes a mark for looks as that many asterisks.
func Stars(mark int) string { return strings.Repeat("*", markOf(mark)) }

func markOf(mark int) int { return min(max(mark, 0), breeding.MaxLooks) }

// Distance says how far a horse runs before it begins to stop: "stays 8 furlongs". It is empty for zero.
func Distance(furlongs int) string {
	if furlongs == 0 {
		return ""
	}
	return "stays " + Furlongs(furlongs)
}

// Furlongs is how far a horse stays: "8 furlongs", or "any distance" if no race is longer.
func Furlongs(stays int) string {
	if stays >= engine.MaxFurlongs {
		return "any distance"
	}
	return english.Count(stays, "furlong")
}

// ShortDistance is Furlongs for a narrow column: "8f", or "any".
func ShortDistance(stays int) string {
	if stays >= engine.MaxFurlongs {
		return "any"
	}
	return fmt.Sprint(stays, "f")
}

// Range gives the classes between which four in five horses of some promise have their best: "1200-8500".
func Range(t *game.Time, promise breeding.Score) string {
	low, high := t.Scale.Range(promise)
	return fmt.Sprintf("%d-%d", breeding.Rounded(low), breeding.Rounded(high))
}

// Typical is the class that half the horses of some promise reach.
func Typical(t *game.Time, promise breeding.Score) engine.Class {
	return breeding.Rounded(t.Scale.Peak(promise))
}

// Likely is the Range of a young horse, by its pedigree and its looks.
func Likely(t *game.Time, r studbook.Record) string {
	if r.Looks == 0 {
		return Range(t, r.Promise)
	}
	return Range(t, breeding.WithLooks(r.Promise, r.Looks))
}

// GoodClass is the class that about one horse in three reaches. Sires are compared by their foals' chance of it.
func GoodClass(t *game.Time) engine.Class {
	const oneInThree breeding.Score = 450
	return Typical(t, oneInThree)
}

// MayReach returns about what class a horse in training will grow to, if it is still growing.
func MayReach(t *game.Time, h engine.Horse) (peak engine.Class, growing bool) {
	peak, growing = t.Growing(h)
	return max(breeding.Rounded(peak), h.Class), growing
}

// Sort says what sort of racehorse two retired parents are likely to have: "a closer that stays about 8 furlongs".
// It is empty unless both have retired.
func Sort(sire, dam studbook.Record) string {
	if sire.Stays == 0 || dam.Stays == 0 {
		return ""
	}
	style := "a " + sire.Style.String()
	early, late := min(sire.Style, dam.Style), max(sire.Style, dam.Style)
	switch late - early {
	case 0:
	case 1:
		style = fmt.Sprintf("a %v or %v", early, late)
	default:
		style = "a " + ((early + late) / 2).String()
	}
	stays := (sire.Stays + dam.Stays + 1) / 2
	if stays >= engine.MaxFurlongs {
		return style + " that " + Distance(stays)
	}
	return style + " that stays about " + Furlongs(stays)
}
