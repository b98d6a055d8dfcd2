package report

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"hhr/internal/game/studbook"
)

// The most room that PedigreeLines take.
const (
	PedigreeWidth  = 78
	PedigreeHeight = len(studbook.Pedigree{}) - 1
)

// A PedigreeLine is one horse in a tree, in three parts so that a screen can colour them.
type PedigreeLine struct {
	Branches, Name, About string

	Horse      studbook.Record // the zero Record if it is unknown
	Generation int             // 0 for the horse itself, and 1 for its parents
}

func (l PedigreeLine) String() string { return l.Branches + l.Name + l.About }

// The parts of a tree, each as wide as one generation.
const (
	toSire   = " ┌──────── "
	toDam    = " └──────── "
	passing  = " │         "
	noBranch = "           "
)

// PedigreeLines draws a horse and its forebears as a tree, with each sire above his foal and each dam below.
// A branch ends at a horse that is unknown, and at a forebear neither of whose parents is known.
func PedigreeLines(book studbook.Book, of studbook.Record) []PedigreeLine {
	p := book.Pedigree(of)
	return branch(&p, 1, "", "", "")
}

// branch returns the lines of p[i] and its forebears. They begin with above, own and below.
func branch(p *studbook.Pedigree, i int, above, own, below string) []PedigreeLine {
	line := PedigreeLine{Branches: own, Name: "unknown", Horse: p[i], Generation: bits.Len(uint(i)) - 1}
	if p[i].Name != "" {
		line.Name, line.About = p[i].Name, "  "+inTree(p[i])
	}
	sire, dam := 2*i, 2*i+1
	if dam >= len(p) || i > 1 && p[sire].No == 0 && p[dam].No == 0 {
		return []PedigreeLine{line}
	}
	return slices.Concat(
		branch(p, sire, above+noBranch, above+toSire, above+passing),
		[]PedigreeLine{line},
		branch(p, dam, below+passing, below+toDam, below+noBranch),
	)
}

// inTree is what a tree says after a horse's name.
func inTree(r studbook.Record) string {
	var facts []string
	if !r.Great { // whose year in the stud book is not the real one
		facts = append(facts, fmt.Sprint(r.Born))
	}
	if r.Best != 0 {
		facts = append(facts, fmt.Sprint("class ", int(r.Best)))
	}
	return strings.Join(facts, ", ")
}
