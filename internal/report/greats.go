package report

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// An earner is a horse in the hall of fame.
type earner struct {
	name, owner string
	class       engine.Class
	wins        int
	earnings    money.Cents
}

// greatEarners returns the horses that have earned the most, with the retired winners that the stud book still has.
func greatEarners(q game.Query) (earners []earner) {
	for _, h := range Earners(q) {
		earners = append(earners, earner{h.Name, string(h.Owner), h.Class, q.Form(h.ID).Wins, h.Earnings})
	}
	t := q.View().Time
	if t != nil {
		for _, r := range t.Book.Select(func(r studbook.Record) bool { return r.Wins > 0 }) {
			earners = append(earners, earner{r.Name, "ret.", r.Best, r.Wins, r.Earnings})
		}
	}
	slices.SortStableFunc(earners, func(a, b earner) int { return cmp.Compare(b.earnings, a.earnings) })
	return earners[:min(len(earners), greatHorses)]
}
