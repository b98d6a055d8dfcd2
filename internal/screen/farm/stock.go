package farm

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const doingWidth = 30

var stockArea = crt.Rows(8, 10)

var stockTable = paper.Table{
	{Head: "HORSE", Width: engine.MaxNameLen}, {Width: 5}, paper.Figures("AGE", 3),
	{Width: doingWidth, Gap: 1}, paper.Figures("WORTH", 10),
}

// keys returns some hints about the chosen horse, with those that are always there.
func (f *farm) keys(own ...string) []string {
	if f.acts {
		own = append(own, "R Retire")
	}
	return append(own, "S Sires", "Esc Back")
}

func (f *farm) row(r studbook.Record) crt.Row {
	kind, doing, attr := bloodstock.Kind(f.time, r), bloodstock.Doing(f.time, r), widgets.Plain
	switch {
	case r.Stage == studbook.Young && r.Age(f.time.Year()) == 0:
		kind, doing = bloodstock.Sex(r), "foal, "+doing
	case r.Stage == studbook.Young:
		kind, doing = bloodstock.Sex(r), "yearling, "+doing
	case f.needsSire(r):
		attr = widgets.Head
	case r.InFoal.Due != 0 && len(doing) > doingWidth:
		doing = fmt.Sprint("in foal, due ", r.InFoal.Due)
	}
	return describe.Row(stockTable, attr, r.Name, kind, r.Age(f.time.Year()), doing, f.time.Worth(r))
}

func (f *farm) about(r studbook.Record) {
	switch {
	case !f.acts:
		f.s.Keys(f.keys("Enter Pedigree")...)
	case f.needsSire(r):
		f.s.Keys(f.keys("Enter Mate her", "P Pedigree", "C Cash in")...)
	case r.Stage == studbook.Young:
		f.s.Keys(f.keys("Enter Pedigree", "N Name", "C Cash in")...)
	default:
		f.s.Keys(f.keys("Enter Pedigree", "C Cash in")...)
	}
	who := strings.TrimSpace(bloodstock.Kind(f.time, r) + " " + bloodstock.Parents(f.time, r))
	if f.tag == "" {
		who = string(r.Owner) + "'s " + who
	} else {
		who = "a " + who
	}
	f.s.C.Fill(crt.Rows(18, 1), widgets.Frame, '─')
	f.s.Explain(19, 4, widgets.Bright, fmt.Sprintf("%s is %s. %s", r.Name, who, bloodstock.Outlook(f.time, r)))
}
