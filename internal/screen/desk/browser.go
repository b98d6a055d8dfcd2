package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/text/english"
)

const browserHelp = `Class ranks a horse against the others, and its value is ten dollars a point. st, mid and str rate its first half mile, its second, and its run through the stretch; 100 is average. A high st means early speed, and a high str a late run. LAST FIVE are its finishes, the latest first.

S sorts by the next column, and R turns the order round. / finds horses by part of a name, by ID# or by an owner's tag; an empty search shows them all again.`

// An order is a way to sort horses, with the best first.
type order struct {
	name    string
	compare func(a, b engine.Horse) int
}

func most[T cmp.Ordered](of func(engine.Horse) T) func(a, b engine.Horse) int {
	return func(a, b engine.Horse) int { return cmp.Compare(of(b), of(a)) }
}

var orders = []order{
	{"class", most(func(h engine.Horse) engine.Class { return h.Class })},
	{"st", most(func(h engine.Horse) int { return h.Ratings.Summary().Start })},
	{"mid", most(func(h engine.Horse) int { return h.Ratings.Summary().Middle })},
	{"str", most(func(h engine.Horse) int { return h.Ratings.Summary().Stretch })},
	{"owner", func(a, b engine.Horse) int { return cmp.Compare(sortableOwner(a), sortableOwner(b)) }},
	{"earnings", most(func(h engine.Horse) int64 { return int64(h.Earnings) })},
	{"ID#", most(func(h engine.Horse) engine.ID { return -h.ID })},
	{"name", func(a, b engine.Horse) int { return cmp.Compare(strings.ToUpper(a.Name), strings.ToUpper(b.Name)) }},
}

func sortableOwner(h engine.Horse) engine.Tag {
	if h.Owner == engine.Track {
		return "~"
	}
	return h.Owner
}

const horseLayout = "%5v %-24s %1s %6v %3v %3v %3v %-5s %8s %s"

func horseRow(h engine.Horse) crt.Row {
	r := h.Ratings.Summary()
	row := crt.Row{Text: fmt.Sprintf(horseLayout, h.ID, h.Name, h.Sex, h.Class, r.Start, r.Middle, r.Stretch, h.Owner, Short(h.Earnings), h.Outings)}
	if h.Owner != engine.Track {
		row.Attr = Head
	}
	return row
}

// A browser pages, sorts and searches some horses.
type browser struct {
	*Desk
	title    string
	horses   engine.Register
	shown    []int32 // indexes into horses, which is shared and may be very long
	order    int
	reversed bool
	search   string
	list     crt.List
	help     string       // goes before the browser's own
	add      func() error // what A does, if anything
}

func (d *Desk) browser(title string, horses engine.Register) *browser {
	b := &browser{Desk: d, title: title, horses: horses}
	b.list = crt.List{
		Area:   crt.Area(0, 2, crt.Width, 19),
		Header: fmt.Sprintf(horseLayout, "ID#", "NAME", "S", "CLASS", "st", "mid", "str", "OWNER", "EARNED", "LAST FIVE"),
		Empty:  "There are no such horses.",
		Fetch:  Rows(func() []int32 { return b.shown }, func(i int32) crt.Row { return horseRow(b.horses[i]) }),
		Moved: func(int) {
			h := b.chosen()
			d.C.Line(KeyRow-1, Note, fmt.Sprintf("%s, a %s. Value %v. %s", h.Name, strings.ToLower(h.Sex.Word()), h.Value(), styleWords(h)))
		},
	}
	b.arrange()
	return b
}

func (b *browser) chosen() engine.Horse { return b.horses[b.shown[b.list.At]] }

func (b *browser) arrange() {
	found := map[engine.ID]bool{}
	if b.search != "" {
		for _, h := range FindHorses(b.horses, b.search) {
			found[h.ID] = true
		}
	}
	b.shown, b.list.At = b.shown[:0], 0
	for i, h := range b.horses {
		if b.search == "" || found[h.ID] || strings.EqualFold(string(h.Owner), b.search) {
			b.shown = append(b.shown, int32(i))
		}
	}
	slices.SortStableFunc(b.shown, func(i, j int32) int { return orders[b.order].compare(b.horses[i], b.horses[j]) })
	if b.reversed {
		slices.Reverse(b.shown)
	}
}

// run browses until Esc, or until enter returns ErrDone.
func (b *browser) run(enterKeys []string, act func(crt.Key, engine.Horse) error) error {
	defer b.C.Save()()
	b.C.Help(b.title, b.help+browserHelp)
	draw := func() {
		b.Begin(b.title, append(enterKeys, "/ Find", "S Sort", "R Reverse", "Esc Back")...)
		status := english.Count(len(b.shown), "horse") + ", by " + orders[b.order].name
		if b.search != "" {
			status += fmt.Sprintf(", matching %q", b.search)
		}
		b.C.Print(1, 1, Plain, status)
	}
	return b.Pick(&b.list, draw, func(key crt.Key) error {
		switch key {
		case 'S':
			b.order, b.reversed = (b.order+1)%len(orders), false
		case 'R':
			b.reversed = !b.reversed
		case '/', 'F':
			return b.find(draw)
		default:
			if key == 'A' && b.add != nil {
				return b.add()
			}
			if len(b.shown) == 0 {
				return nil
			}
			return act(key, b.chosen())
		}
		b.arrange()
		return nil
	})
}

// find narrows the list as the search is typed.
func (b *browser) find(draw func()) error {
	narrow := func(typed string) {
		if typed = strings.TrimSpace(typed); typed != b.search {
			b.search = typed
			b.arrange()
		}
		draw()
		b.C.DrawList(&b.list)
		b.Keys("Enter Keep these", "Esc Show all")
		b.C.Line(KeyRow-1, Plain, "")
	}
	narrow("")
	_, err := b.C.Ask(crt.Prompt{X: 1, Y: KeyRow - 1, Label: "Find:", Limit: engine.MaxNameLen, Note: crt.Area(40, KeyRow-1, 39, 1),
		Hint: func(typed string) (string, string) {
			narrow(typed)
			return "Part of a name, an ID# or an owner.", ""
		}})
	if err != nil {
		narrow("")
	}
	return err
}

// Browse pages, sorts and searches some horses, and shows any one's card.
func (d *Desk) Browse(title string, horses engine.Register) error {
	return d.browser(title, horses).run([]string{"Enter Its card"}, func(key crt.Key, h engine.Horse) error {
		if key == crt.Enter {
			return d.HorseCard(h.ID)
		}
		return nil
	})
}

// ChooseHorse is Browse that returns the horse chosen, or crt.ErrEsc.
func (d *Desk) ChooseHorse(title string, horses engine.Register) (chosen engine.Horse, err error) {
	err = d.browser(title, horses).run([]string{"Enter Choose", "1 Its card"}, func(key crt.Key, h engine.Horse) error {
		switch key {
		case '1':
			return d.HorseCard(h.ID)
		case crt.Enter:
			chosen = h
			return ErrDone
		}
		return nil
	})
	if err == nil && chosen.ID == 0 {
		err = crt.ErrEsc
	}
	return chosen, err
}
