package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// CanBreed reports whether a mare or a sire is still young enough.
func (t *Time) CanBreed(r studbook.Record) bool { return r.Great || r.Age(t.Year()) <= LastBreedingAge }

// Sires lists those at stud, the dearest first.
func (t *Time) Sires() []studbook.Record {
	sires := t.Book.Select(func(r studbook.Record) bool { return r.Stage == studbook.Stallion && t.CanBreed(r) })
	slices.SortStableFunc(sires, func(a, b studbook.Record) int { return cmp.Compare(b.Merit, a.Merit) })
	return sires
}

// Fee returns what it costs to send a mare to another owner's sire.
func (t *Time) Fee(sire studbook.Record) money.Cents { return t.Scale.Fee(sire.Merit) }

// FeeFor is what a mare's owner pays for a sire, which for their own is nothing.
func (t *Time) FeeFor(sire, mare studbook.Record) money.Cents {
	if sire.Owner == mare.Owner {
		return 0
	}
	return t.Fee(sire)
}

// MayCover says why a horse on a farm cannot be sent to any sire just now, or returns nil.
func (t *Time) MayCover(mare studbook.Record) error {
	switch {
	case mare.Stage != studbook.Broodmare:
		return fmt.Errorf("%s is not a broodmare", mare.Name)
	case mare.InFoal.Due != 0:
		return fmt.Errorf("%s is in foal, and due in %d", mare.Name, mare.InFoal.Due)
	case !t.CanBreed(mare):
		return fmt.Errorf("%s is too old for another foal", mare.Name)
	}
	return t.farmHasRoom(mare.Owner, 0)
}

// Mate sends a player's mare to a sire, and pays his fee. The foal comes next spring.
// On an open track, the fee for another player's sire goes to the Track.
type Mate struct{ Mare, Sire studbook.No }

func (c Mate) decide(t *turn) ([]Event, error) {
	mare, err := t.stockOf(c.Mare)
	if err != nil {
		return nil, err
	}
	sire, _ := t.time.Book.Find(c.Sire)
	if err := t.time.MayCover(mare); err != nil {
		return nil, err
	}
	switch {
	case sire.Stage != studbook.Stallion || !t.time.CanBreed(sire):
		return nil, errors.New("no such sire stands at stud")
	case t.time.Book.Related(sire, mare):
		return nil, fmt.Errorf("%s and %s are too closely related", sire.Name, mare.Name)
	}
	payee := sire.Owner
	if t.Mode.Open && payee != mare.Owner {
		payee = engine.Track // or cheap mares would be a way to pass money on
	}
	b := t.bill()
	b.pay(mare.Owner.Account(), payee.Account(), t.time.Fee(sire), money.Sales, "Stud fee: "+sire.Name)
	mare.InFoal = studbook.Mating{Sire: sire.No, Due: t.time.Year() + 1, Meet: t.meet.Number}
	if payee == engine.Track || payee != mare.Owner && t.players[payee].Computer() {
		mare.InFoal.Fee = t.time.Fee(sire) // a fee between people could be handed back
	}
	return append(b.events(), book(mare)), nil
}

// foal delivers the foals that are due. Each has a name until its owner gives it a better.
func (t *turn) foal() []Event {
	in, year := t.intake(*t.time, "foals"), t.time.Year()
	var news bulletin
	var foals []studbook.Record
	for mare := range t.time.Book.All() {
		if mare.InFoal.Due == 0 || mare.InFoal.Due > year {
			continue
		}
		sire, _ := t.time.Book.Find(mare.InFoal.Sire)
		foal, genes := in.conceive(sire, mare, year)
		if mare.Owner != engine.Track {
			foal.Breeder, foal.Unnamed = mare.Owner, true
		}
		foals = append(foals, in.put(foal, genes))
		mare.InFoal = studbook.Mating{}
		in.put(mare, breeding.Genes{})
		words := fmt.Sprintf("%s has had a %s by %s.", mare.Name, sexWord(foal.Sex), sire.Name)
		news.add(mare.Owner, Item{Topic: OfFarm, Occasion: FoalBorn, Words: words})
	}
	return slices.Concat(in.events(), t.tell(news), t.noteFoals(foals))
}

// StudLimit returns the most that the Track's mares bring an owner's sire in a spring. It is just under what
// a year on the farm and a cash-in take off his value, so that nobody gains by buying a horse for one spring.
func (t *Time) StudLimit(sire studbook.Record) money.Cents {
	const share = 18 // percent of his value on the day that he retired
	return sire.Value.Percent(share).Floor(money.Dollar)
}

// payStudFees pays the owners of sires for the Track's mares that go to them this spring.
// A sire has none in the year of his retirement, or while his owner is away and pays no keep.
func (t *turn) payStudFees() []Event {
	b, chance := t.bill(), t.chanceIn(0, "covers")
	var news bulletin
	for _, sire := range t.time.Sires() {
		if sire.Owner == engine.Track || sire.Retired == t.time.Year() || t.players[sire.Owner].Away {
			continue
		}
		covers := breeding.Covers(sire.Merit, chance)
		fees := min(t.time.Fee(sire)*money.Cents(covers), t.time.StudLimit(sire))
		b.pay(money.Track, sire.Owner.Account(), fees, money.Sales, "Stud fees: "+sire.Name)
		words := fmt.Sprintf("%s has earned %v at stud this spring.", sire.Name, fees)
		news.add(sire.Owner, Item{Topic: OfFarm, Words: words, Gain: fees})
	}
	return append(b.events(), t.tell(news)...)
}
