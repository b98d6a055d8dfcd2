package register

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/handicap"
	"hhr/internal/report"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// An order is a way to sort horses, with the best first.
type order struct {
	name    string
	compare func(a, b engine.Horse) int
}

var orders = []order{
	{"class", falling(func(h engine.Horse) engine.Class { return h.Class })},
	{"st", falling(func(h engine.Horse) int { return h.Ratings.Summary().Start })},
	{"mid", falling(func(h engine.Horse) int { return h.Ratings.Summary().Middle })},
	{"str", falling(func(h engine.Horse) int { return h.Ratings.Summary().Stretch })},
	{"owner", rising(ownerWithTrackLast)},
	{"earnings", falling(func(h engine.Horse) money.Cents { return h.Earnings })},
	{"ID#", rising(func(h engine.Horse) engine.ID { return h.ID })},
	{"name", rising(func(h engine.Horse) string { return strings.ToUpper(h.Name) })},
}

// ordersIn adds the order of age, the youngest first, where time passes.
func ordersIn(t *game.Time) []order {
	if t == nil {
		return orders
	}
	byAge := order{"age", rising(func(h engine.Horse) int { return t.Age(h.ID) })}
	return slices.Insert(slices.Clone(orders), 1, byAge)
}

func rising[T cmp.Ordered](key func(engine.Horse) T) func(a, b engine.Horse) int {
	return func(a, b engine.Horse) int { return cmp.Compare(key(a), key(b)) }
}

func falling[T cmp.Ordered](key func(engine.Horse) T) func(a, b engine.Horse) int {
	return func(a, b engine.Horse) int { return cmp.Compare(key(b), key(a)) }
}

func ownerWithTrackLast(h engine.Horse) engine.Tag {
	if h.Owner == engine.Track {
		return "~"
	}
	return h.Owner
}

var horseTable = paper.Table{
	paper.Figures("ID#", 5), {Head: "NAME", Width: 24}, {Head: "S", Width: 1}, paper.Figures("CLASS", 6),
	paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3), {Head: "OWNER", Width: 5},
	paper.Figures("EARNED", 8), {Head: "LAST FIVE", Whole: true},
}

// withAges returns a table of horses whose column for the sex has room for the age too, where time passes.
func withAges(t *game.Time, table paper.Table) paper.Table {
	const name, sex = 1, 2
	if t == nil {
		return table
	}
	table = slices.Clone(table)
	table[sex] = paper.Figures("AGE", 3)
	table[name].Width -= 2
	return table
}

func horseRow(table paper.Table, t *game.Time, h engine.Horse) crt.Row {
	r, attr := h.Ratings.Summary(), widgets.Head
	if h.Owner == engine.Track {
		attr = widgets.Plain
	}
	return describe.Row(table, attr, h.ID, h.Name, chart.AgeAndSex(t, h), h.Class,
		r.Start, r.Middle, r.Stretch, h.Owner, describe.Short(h.Earnings), h.Outings)
}

// aboutHorse goes below a list, for the horse under the bar.
func aboutHorse(t *game.Time, h engine.Horse) string {
	what, style := strings.ToLower(h.Sex.Word()), handicap.StyleOf(h.Ratings.Summary())
	if t.Age(h.ID) > 0 {
		what += fmt.Sprint(" of ", t.Age(h.ID))
	}
	return fmt.Sprintf("%s, a %s. Value %v. A %v.", h.Name, what, h.Value(), style)
}

// A horseList pages, sorts and searches some horses.
type horseList struct {
	*session.Session
	title  string
	help   help.Topic
	keys   []string
	add    func() error // what A does, if anything
	advice string       // for the rows that a shortlist leaves above it

	horses   engine.Register
	orders   []order
	order    int
	reversed bool
	search   string
	list     *session.List[int32] // of indexes into horses, which is shared and may be very long
}

func newList(s *session.Session, title string, horses engine.Register, keys ...string) *horseList {
	l := &horseList{Session: s, title: title, horses: horses}
	t := s.View().Time
	table := withAges(t, horseTable)
	l.help = help.Topic{Title: title, Text: help.Register.Text}.ThenIf(t != nil, help.Ages)
	l.orders = ordersIn(t)
	l.keys = append(keys, "/ Find", "S Sort", "R Reverse", "Esc Back")
	l.list = session.NewList(crt.Rows(2, 19), table, func(i int32) crt.Row { return horseRow(table, t, l.horses[i]) })
	l.list.Empty = "There are no such horses."
	l.list.About = func(i int32) { s.C.Line(widgets.KeyRow-1, widgets.Note, aboutHorse(t, l.horses[i])) }
	l.arrange()
	return l
}

// arrange applies the search and the order, and puts the bar at the top.
func (l *horseList) arrange() {
	found := map[engine.ID]bool{}
	if l.search != "" {
		for _, h := range report.FindHorses(l.horses, l.search) {
			found[h.ID] = true
		}
	}
	shown := l.list.Items[:0]
	for i, h := range l.horses {
		if l.search == "" || found[h.ID] || strings.EqualFold(string(h.Owner), l.search) {
			shown = append(shown, int32(i))
		}
	}
	slices.SortStableFunc(shown, func(i, j int32) int { return l.orders[l.order].compare(l.horses[i], l.horses[j]) })
	if l.reversed {
		slices.Reverse(shown)
	}
	l.list.Items, l.list.At = shown, 0
}

// moveTo puts the bar on a horse, and reports whether the search lets it be seen.
func (l *horseList) moveTo(id engine.ID) bool {
	l.arrange()
	l.list.At = slices.IndexFunc(l.list.Items, func(i int32) bool { return l.horses[i].ID == id })
	return l.list.At >= 0
}

func (l *horseList) draw() {
	l.Begin(l.title, l.keys...)
	status := english.Count(len(l.list.Items), "horse") + ", by " + l.orders[l.order].name
	if l.search != "" {
		status += fmt.Sprintf(", matching %q", l.search)
	}
	l.C.Print(1, 1, widgets.Plain, status)
	if l.advice != "" {
		l.C.Paragraph(crt.Area(1, 2, crt.Width-2, 3), widgets.Head, strings.TrimSpace(l.advice))
	}
}

// horseActions are what some keys do with the horse under the bar.
type horseActions map[crt.Key]func(engine.Horse) error

func (l *horseList) showCard(h engine.Horse) error { return Card(l.Session, h.ID) }

// run shows the list until Esc, or until an action returns widgets.ErrDone.
func (l *horseList) run(on horseActions) error {
	defer l.Open(l.help)()
	return l.Pick(&l.list.List, l.draw, func(key crt.Key) error {
		switch i, ok := l.list.Chosen(); {
		case key == 'S':
			l.order, l.reversed = (l.order+1)%len(l.orders), false
			l.arrange()
		case key == 'R':
			l.reversed = !l.reversed
			l.arrange()
		case key == '/', key == 'F':
			return l.find()
		case key == 'A' && l.add != nil:
			return l.add()
		case ok && on[key] != nil:
			return on[key](l.horses[i])
		}
		return nil
	})
}

// find narrows the list as the search is typed.
func (l *horseList) find() error {
	const row = widgets.KeyRow - 1
	narrow := func(typed string) (note, completion string) {
		if search := strings.TrimSpace(typed); search != l.search {
			l.search = search
			l.arrange()
		}
		l.draw()
		l.C.DrawList(&l.list.List)
		l.Keys("Enter Keep these", "Esc Show all")
		l.C.Line(row, widgets.Plain, "")
		return "Part of a name, an ID# or an owner.", ""
	}
	narrow("")
	note := crt.Area(40, row, 39, 1)
	_, err := l.C.Ask(crt.Prompt{X: 1, Y: row, Label: "Find:", Limit: engine.MaxNameLen, Note: note, Hint: narrow})
	if err != nil {
		narrow("")
	}
	return err
}
