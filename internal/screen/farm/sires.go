package farm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var sireArea = crt.Rows(2, 13)

// sireTable returns the columns of a list of sires, of which the last differs from list to list.
func sireTable(last string) paper.Table {
	return paper.Table{
		{Head: "SIRE", Width: engine.MaxNameLen}, paper.Figures("FEE", 10), paper.Figures("BEST", 6),
		paper.Figures("STAYS", 5), {Head: "STYLE", Width: 7}, {Head: "OWNER", Width: 6}, paper.Figures(last, 13),
	}
}

// sireCells are all of a sire's row but the last cell.
func sireCells(sire studbook.Record, fee string) []string {
	owner := string(sire.Owner)
	switch {
	case sire.Great:
		owner = "*great"
	case sire.Owner == engine.Track:
		owner = "Track"
	}
	style, _, _ := strings.Cut(sire.Style.String(), "-")
	return []string{sire.Name, fee, fmt.Sprint(sire.Best), bloodstock.ShortDistance(sire.Stays), style, owner}
}

// StudBook lists the sires that stand at stud.
func StudBook(s *session.Session) error {
	t := s.View().Time
	if t == nil {
		return s.Refuse(game.ErrAgeless)
	}
	defer widgets.Open(s.C, "The stud book", help("sires"))()
	var runners map[studbook.No][]engine.Horse
	table := sireTable("FOALS RACING")
	list := session.NewList(sireArea, table, func(sire studbook.Record) crt.Row {
		cells := append(sireCells(sire, t.Fee(sire).String()), fmt.Sprint(len(runners[sire.No])))
		return crt.Row{Text: table.Format(cells...), Attr: sireColor(sire)}
	})
	list.Empty = "No sire stands at stud."
	list.About = func(sire studbook.Record) {
		s.C.Fill(crt.Rows(15, 1), widgets.Frame, '─')
		s.Explain(16, 7, widgets.Bright, describe.Paragraphs(bloodstock.AboutSire(t, sire), progeny(runners[sire.No])))
	}
	draw := func() {
		t = cmp.Or(s.View().Time, t)
		list.Items, runners = t.Sires(), bySire(t, s.View().Register)
		s.BeginWithNote("THE STUD BOOK", bloodstock.Date(t), "Enter Pedigree", "/ Find", "Esc Back")
		s.C.Line(1, widgets.Note, "The dearer the sire, the better his foals tend to be.")
	}
	return s.Pick(&list.List, draw, func(key crt.Key) error {
		sire, chosen := list.Chosen()
		switch {
		case !chosen:
		case key == '/':
			return find(s, list, func(r studbook.Record) string { return r.Name })
		case key == crt.Enter, key == 'P':
			return Pedigree(s, sire)
		}
		return nil
	})
}

func sireColor(sire studbook.Record) crt.Attr {
	if sire.Great {
		return widgets.Head
	}
	return widgets.Bright
}

func bySire(t *game.Time, horses engine.Register) map[studbook.No][]engine.Horse {
	foals := map[studbook.No][]engine.Horse{}
	for _, h := range horses {
		r, _ := t.Racer(h.ID)
		foals[r.Sire] = append(foals[r.Sire], h)
	}
	return foals
}

// progeny names the best of a sire's foals in training.
func progeny(runners []engine.Horse) string {
	if len(runners) == 0 {
		return "None of his foals is in training."
	}
	best := slices.MaxFunc(runners, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
	const format = "He has %s in training. The best is %s, at class %d."
	return fmt.Sprintf(format, english.Count(len(runners), "foal"), best.Name, best.Class)
}

// find moves the bar to the first name that has what is being typed in it. Esc puts the bar back.
func find[T any](s *session.Session, list *session.List[T], name func(T) string) error {
	was := list.At
	follow := func(typed string) (note, completion string) {
		key := english.Key(typed)
		at := slices.IndexFunc(list.Items, func(item T) bool { return strings.Contains(english.Key(name(item)), key) })
		switch {
		case key == "":
			at = was
		case at < 0:
			at, note = was, "No sire has such a name."
		}
		list.At = at
		s.C.DrawList(&list.List)
		return note, ""
	}
	defer s.C.Save()()
	s.C.Fill(crt.Rows(1, 1), widgets.Plain, ' ')
	s.Keys("Enter Done", "Esc Cancel")
	p := crt.Prompt{X: 1, Y: 1, Label: "Find:", Limit: engine.MaxNameLen, Hint: follow, Note: crt.Area(35, 1, 44, 1)}
	_, err := s.C.Ask(p)
	if err != nil {
		list.At = was
	}
	return err
}
