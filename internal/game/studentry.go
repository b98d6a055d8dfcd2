package game

import (
	"math/rand/v2"

	"hhr/engine"
	"hhr/internal/game/breeding"
	"hhr/internal/game/handicap"
	"hhr/internal/game/horsename"
	"hhr/internal/game/shape"
	"hhr/internal/game/studbook"
	"hhr/internal/text/english"
)

// An intake gathers what one step writes in the stud book, and gives out numbers and names.
type intake struct {
	*turn
	chance *rand.Rand
	now    Time // with the numbers that have been given out
	names  map[string]bool
	booked booked
}

func (t *turn) intake(now Time, purpose string) *intake {
	in := &intake{turn: t, chance: t.chanceIn(0, purpose), now: now, names: map[string]bool{}}
	in.booked.Genes = map[studbook.No]breeding.Genes{}
	for _, h := range t.Horses {
		in.names[english.Key(h.Name)] = true
	}
	for r := range now.Book.All() {
		in.names[english.Key(r.Name)] = true
	}
	return in
}

// events returns what has been gathered, or nothing if that is nothing.
func (in *intake) events() []Event {
	if len(in.booked.Records) == 0 {
		return nil
	}
	return []Event{timeSet{&in.now.Breed}, in.booked}
}

// put writes a record, and numbers one that is new.
func (in *intake) put(r studbook.Record, genes breeding.Genes) studbook.Record {
	if r.No == 0 {
		in.now.LastNo++
		r.No = in.now.LastNo
		in.booked.Genes[r.No] = genes
	}
	in.booked.Records = append(in.booked.Records, r)
	return r
}

func (in *intake) name(f horsename.Foal) string {
	name := horsename.Invent(f, func(name string) bool { return in.names[english.Key(name)] }, in.chance)
	in.names[english.Key(name)] = true
	return name
}

// nextID returns a free ID#. After the highest, they start again from 1.
func (in *intake) nextID() engine.ID {
	for {
		in.now.LastID = in.now.LastID%engine.MaxID + 1
		if _, taken := in.Horses.Horse(in.now.LastID); !taken {
			return in.now.LastID
		}
	}
}

// conceive returns a new foal that has yet to be put in the book.
func (in *intake) conceive(sire, dam studbook.Record, born int) (studbook.Record, breeding.Genes) {
	genes := breeding.Foal(in.genes[sire.No], in.genes[dam.No], in.now.Standard, in.chance)
	foal := studbook.Record{
		Sex: engine.Colt, Born: born, Sire: sire.No, Dam: dam.No,
		Stage: studbook.Young, Owner: dam.Owner, Promise: in.now.Promise(sire, dam),
	}
	if in.chance.IntN(2) == 0 {
		foal.Sex = engine.Filly
	}
	foal.Name = in.name(horsename.Foal{Sex: foal.Sex, Sire: sire.Name, Dam: dam.Name})
	foal.Looks = genes.Looks(foal.Promise, in.chance)
	return foal, genes
}

// debut puts a young horse into training, and returns its line of the Register.
func (in *intake) debut(r studbook.Record, genes breeding.Genes) engine.Horse {
	h := engine.Horse{ID: in.nextID(), Name: r.Name, Sex: r.Sex, Owner: r.Owner, Price: r.Price, Bought: r.Bought}
	nature := breeding.Nature{Genes: genes, Promise: r.Promise, Scale: in.now.Scale}
	h.Class, h.Ratings = nature.Debut(in.now.ExactAge(r), in.chance)
	r.Stage, r.ID, r.Owner, r.Best, r.Unnamed = studbook.Racing, h.ID, "", h.Class, false
	r.Price, r.Bought = 0, engine.Date{}
	in.put(r, genes)
	return h
}

// Promise returns the talent to expect of a foal by a sire out of a dam.
func (t *Time) Promise(sire, dam studbook.Record) breeding.Score {
	return breeding.Promise(sire.Merit, dam.Merit, t.Par)
}

// Showed returns the talent that a horse in training has shown, allowing for its youth.
func (t *Time) Showed(r studbook.Record, h engine.Horse) breeding.Score {
	const grown = 5 * breeding.Year
	best, age := max(r.Best, h.Class), t.ExactAge(r)
	if age < grown {
		best = max(best, breeding.LikelyPeak(h.Class, age))
	}
	return t.Scale.Talent(best)
}

// AsRetired returns the record that a horse would have if it left the Register now, for the given stage.
// It has no wins, which the Register does not count.
func (t *Time) AsRetired(r studbook.Record, h engine.Horse, stage studbook.Stage) studbook.Record {
	r.Retirement = studbook.Retirement{
		Retired: t.Year(), Starts: h.Starts, Earnings: h.Earnings, Value: h.Value(),
		Style: handicap.StyleOf(h.Ratings.Summary()), Stays: shape.Of(h.Ratings).Stays,
		Merit: breeding.Merit(pedigreePromise(r), t.Showed(r, h)),
	}
	r.Name, r.Sex, r.Best, r.Stage, r.ID = h.Name, h.Sex, max(r.Best, h.Class), stage, 0
	if stage.OnFarm() {
		r.Owner = h.Owner
	}
	return r
}

// pedigreePromise is zero for a horse whose parents are unknown. Its Promise is from its own class.
func pedigreePromise(r studbook.Record) breeding.Score {
	if r.Sire == 0 {
		return 0
	}
	return r.Promise
}

func (s *State) asRetired(r studbook.Record, h engine.Horse, stage studbook.Stage) studbook.Record {
	r = s.time.AsRetired(r, h, stage)
	r.Wins = s.form[h.ID].Wins
	return r
}
