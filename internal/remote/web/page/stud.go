package page

import (
	"fmt"

	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/bloodstock"
)

// stud is the sires for one of the user's mares, the dearest first, with the one that is suggested on top.
type stud struct {
	Mare  studbook.Record
	From  int
	Sires []sireRow
	Turns []link
}

type sireRow struct {
	stockRow
	Barred, Suggested bool
}

func (stud) name() string { return "stud" }

func (v *visit) stud(mare studbook.No) view {
	all, err := v.user.Stud(mare)
	v.check(err)
	from := v.turnTo()
	s := stud{Mare: all.Mare, From: from}
	s.Turns = v.turnsBy(farmPageSize, from, len(all.Matches), "tab", farmTab, "mare", itoa(mare))
	pick, suggests := all.Suggestion()
	if suggests && from == 0 {
		s.Sires = append(s.Sires, sireRow{matchRow(all, pick), false, true})
	}
	for _, m := range partOf(all.Matches, from, farmPageSize) {
		if from > 0 || m.Sire.No != pick.Sire.No {
			s.Sires = append(s.Sires, sireRow{matchRow(all, m), m.Refusal != nil, false})
		}
	}
	return s
}

func matchRow(all verbs.Stud, m bloodstock.Match) stockRow {
	detail, barred := m.Foal(all.Time, all.Mare)
	if !barred {
		detail = fmt.Sprintf("foal %s; %v, %s", detail, m.Sire.Style, bloodstock.Distance(m.Sire.Stays))
	}
	return stockRow{m.Sire.No, m.Sire.Name, detail, m.Fee.String()}
}
