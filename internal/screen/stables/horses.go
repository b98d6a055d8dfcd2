package stables

import (
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

var (
	errNotManager = errors.New("only the first member of a team, or the Marshall, names and swaps its horses")
	errNoneLeft   = errors.New("this stable has no horse in a race that is still to come")
	errOneLeft    = errors.New("a swap needs two horses in races that are still to come")
)

// An entry is a stable's runner in a race whose entries have not closed.
type entry struct {
	race  race
	horse engine.Horse
}

func (t tonight) entries(st stable) (entries []entry) {
	for _, r := range t.races {
		if own, ok := r.runnerFor(st); ok && r.open {
			entries = append(entries, entry{r, own.Horse})
		}
	}
	return entries
}

func chooseStable(s *session.Session, question string, among []stable) (stable, error) {
	if len(among) == 1 {
		return among[0], nil
	}
	var items []crt.Item
	for i, st := range among {
		label := st.label(crt.Width)
		if st.isTeam() {
			label += ": " + listInLine(st.memberNames(), crt.Width*2/3)
		}
		items = append(items, crt.Item{Key: letter(i), Label: label})
	}
	key, err := widgets.Popup(s.C, question, items)
	if err != nil {
		return stable{}, err
	}
	return among[key-letter(0)], nil
}

// letter returns the key for a row of a list, counting from 0.
func letter(row int) crt.Key { return crt.Key('A' + row) }

// nameHorses asks for a name for each of a stable's horses in turn. Each is kept as soon as it is given.
func nameHorses(s *session.Session, st stable) error {
	entries := lookUp(s).entries(st)
	if len(entries) == 0 {
		return s.Refuse(errNoneLeft)
	}
	intro := fmt.Sprintf("Type a name of up to %d letters, or Enter alone to keep one.\n"+
		"The horses get their own names back after the night.", engine.MaxNameLen)
	f := ask.NewForm(s, "NAME THE HORSES: "+st.name, intro, len(entries))
	s.Keys("Enter Next horse", "Esc Done")
	f.LabelWidth = len("Race 10 ")
	for i, e := range entries { // so that the whole stable is on show from the start
		f.C.Printf(f.Area.X, f.Area.Y+i, widgets.Plain.On(crt.Blue), "Race %-3d %s", e.race.number, e.horse.Name)
	}
	for _, e := range entries {
		p := crt.Prompt{Label: fmt.Sprint("Race ", e.race.number), Limit: engine.MaxNameLen, Default: e.horse.Name}
		p.Check = func(name string) error {
			if name == e.horse.Name {
				return nil
			}
			return s.DoAll(game.NameHorse{Horse: e.horse.ID, Name: name})
		}
		f.Ask(p)
	}
	return f.End()
}

// swapHorses has two of a stable's horses change races.
func swapHorses(s *session.Session, st stable) error {
	entries := lookUp(s).entries(st)
	if len(entries) < 2 {
		return s.Refuse(errOneLeft)
	}
	first, err := chooseEntry(s, "SWAP WHICH HORSE?", entries)
	if err != nil {
		return err
	}
	a := entries[first].horse
	entries = slices.Delete(entries, first, first+1)
	second, err := chooseEntry(s, "SWAP "+a.Name+" WITH WHICH?", entries)
	if err != nil {
		return err
	}
	return s.Try(game.Swap{A: a.ID, B: entries[second].horse.ID})
}

// chooseEntry returns the index of the entry that is chosen, by the last digit of its race.
func chooseEntry(s *session.Session, question string, among []entry) (int, error) {
	var items []crt.Item
	for _, e := range among {
		label := fmt.Sprintf("Race %-2d %s  %s %-7s class %d", e.race.number, notation.Furlongs(e.race.Furlongs),
			crt.Fit(e.horse.Name, engine.MaxNameLen), style(e.horse), e.horse.Class)
		items = append(items, crt.Item{Key: e.race.key(), Label: label})
	}
	key, err := widgets.Popup(s.C, question, items)
	return slices.IndexFunc(items, func(item crt.Item) bool { return item.Key == key }), err
}

// key returns the digit that stands for a race: 0 for the tenth.
func (r race) key() crt.Key { return crt.Key('0' + r.number%10) }
