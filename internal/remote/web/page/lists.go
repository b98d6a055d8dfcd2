package page

import (
	"errors"
	"slices"
	"strconv"

	"hhr/internal/game"
	"hhr/internal/remote/verbs"
)

// pageSize is how many rows of a long list are shown at once.
const pageSize = 25

// turnTo returns where the page of a list that the user has turned to begins.
func (v *visit) turnTo() int {
	from, _ := strconv.Atoi(v.place.Get("from"))
	return min(max(from, 0), game.MaxPlayers)
}

// turns returns the links to the pages before and after, of a list at a place. It makes that the user's place.
func (v *visit) turns(from, total int, pairs ...string) []link {
	return v.turnsBy(pageSize, from, total, pairs...)
}

// turnsBy is turns for pages of another size.
func (v *visit) turnsBy(size, from, total int, pairs ...string) (links []link) {
	at := func(from int) []string { return append(slices.Clip(pairs), "from", itoa(from)) }
	v.place = fields(at(from)...)
	if from > 0 {
		links = append(links, link{ID: "earlier", Text: "◄ Back", To: address(fields(at(max(from-size, 0))...))})
	}
	if from+size < total {
		links = append(links, link{ID: "later", Text: "More ►", To: address(fields(at(from + size)...))})
	}
	return links
}

func pageOf[T any](list []T, from int) []T { return partOf(list, from, pageSize) }

func partOf[T any](list []T, from, size int) []T {
	return list[min(from, len(list)):min(from+size, len(list))]
}

// standings are a page of them, and the user's own row if that is on another.
type standings struct {
	Rows  []standing
	Turns []link
}

type standing struct {
	verbs.Standing
	Own bool
}

func (standings) name() string { return "standings" }

// Moved says how many places the last race was worth.
func (s standing) Moved() string {
	switch {
	case s.Player.Retired:
		return "left"
	case s.Was > s.Rank:
		return "▲" + itoa(s.Was-s.Rank)
	case s.Was != 0 && s.Was < s.Rank:
		return "▼" + itoa(s.Rank-s.Was)
	}
	return ""
}

func (v *visit) standings() view {
	from := v.turnTo()
	all, err := v.user.Standings(from, pageSize)
	s := standings{Turns: v.turns(from, all.Total, "tab", standingsTab)}
	if errors.Is(err, verbs.ErrPrizesDue) {
		return prizesDue{}
	}
	v.check(err)
	for _, row := range all.Rows {
		s.Rows = append(s.Rows, standing{row, row.Player.Tag == v.user.Tag()})
	}
	if all.Own.Rank > 0 && !slices.ContainsFunc(s.Rows, func(row standing) bool { return row.Own }) {
		s.Rows = append(s.Rows, standing{all.Own, true})
	}
	return s
}
