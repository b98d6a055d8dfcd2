package studbook

import "slices"

// Generations is how many of a horse's forebears' generations the book keeps.
const Generations = 3

// A Pedigree is a horse at index 1, and its forebears. The sire of the horse at
// index i is at 2i, and its dam at 2i+1. One that is unknown is the zero Record.
type Pedigree [2 << Generations]Record

// Pedigree returns the pedigree of a horse, which need not be in the book.
func (b Book) Pedigree(of Record) (p Pedigree) {
	p[1] = of
	for i := 1; 2*i < len(p); i++ {
		p[2*i], _ = b.Find(p[i].Sire)
		p[2*i+1], _ = b.Find(p[i].Dam)
	}
	return p
}

// Foals lists the sons and daughters of a horse that the book still has.
func (b Book) Foals(parent No) []Record {
	return b.Select(func(r Record) bool { return parent != 0 && (r.Sire == parent || r.Dam == parent) })
}

// Related reports whether one of two horses is the other's parent or grandparent, or they have a parent in common.
func (b Book) Related(x, y Record) bool {
	sibling := x.Sire != 0 && x.Sire == y.Sire || x.Dam != 0 && x.Dam == y.Dam
	return sibling || b.descends(x, y) || b.descends(y, x)
}

func (b Book) descends(young, old Record) bool {
	const grandparents = 8
	p := b.Pedigree(young)
	return slices.ContainsFunc(p[2:grandparents], func(r Record) bool { return r.No == old.No })
}

// Forgotten lists the horses that are gone, and are in the pedigree of none that is living or on its way.
func (b Book) Forgotten() (nos []No) {
	wanted := map[No]bool{}
	want := func(of Record) {
		p := b.Pedigree(of)
		for i := range p {
			wanted[p[i].No] = true
		}
	}
	for _, r := range b.records {
		if r.Stage != Gone {
			want(r)
		}
		if r.InFoal.Sire != 0 {
			want(Record{Sire: r.InFoal.Sire})
		}
	}
	for _, r := range b.records {
		if !wanted[r.No] {
			nos = append(nos, r.No)
		}
	}
	return nos
}
