package builder

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/screen/desk"
)

const programsHelp = `Every meet opens with the program that is in use. Choosing another, or saving a change to that one, replaces today's card too, unless one of today's races has been announced. Then it starts with the next meet.

N begins a program of one race. C begins a copy of the one under the bar, and S a copy of the sample program that came with the game.`

// A shelf is the programs that a track keeps.
type shelf struct {
	kept  []engine.Program
	inUse string
}

func (s shelf) index(name string) int {
	return slices.IndexFunc(s.kept, func(p engine.Program) bool { return strings.EqualFold(p.Name, name) })
}

func (b *builder) programs() error {
	defer b.C.Save()()
	defer func() { b.news = "" }() // it has been told here
	b.C.Help("Programs", programsHelp)
	const layout = "%-36s %5v %15v   %s"
	s := b.shelf()
	list := &crt.List{
		Area: crt.Rows(1, 8), Attr: desk.Bright, Header: fmt.Sprintf(layout, "PROGRAM", "RACES", "PURSES", ""), At: s.index(s.inUse),
		Fetch: desk.Rows(func() []engine.Program { return s.kept }, func(p engine.Program) crt.Row {
			if p.Name == s.inUse {
				return crt.Row{Text: fmt.Sprintf(layout, p.Name, len(p.Races), purses(p), "IN USE"), Attr: desk.Head}
			}
			return crt.Row{Text: fmt.Sprintf(layout, p.Name, len(p.Races), purses(p), "")}
		}),
		Moved: func(at int) { b.preview(s.kept[at]) },
	}
	return b.Pick(list, func() {
		s = b.shelf()
		b.Begin("PROGRAMS", "Enter Change", "U Use", "N New", "C Copy", "S Sample", "D Drop", "Esc Back")
		if b.news != "" {
			b.tell(" DONE ", good, b.news)
		} else {
			b.C.Line(desk.KeyRow-1, desk.Note, "Using another program, or changing the one in use, replaces "+b.firstCard()+".")
		}
	}, func(key crt.Key) error {
		if b.news = ""; len(s.kept) == 0 {
			return nil
		}
		saved, err := b.shelve(key, s.kept[list.At])
		if i := b.shelf().index(saved); i >= 0 {
			list.At = i
		}
		return err
	})
}

// firstCard names the first card on which a change of program would be felt.
func (b *builder) firstCard() string {
	v := b.View()
	if slices.ContainsFunc(v.Card, func(r game.CardRace) bool { return r.Announced }) {
		return "next meet's card"
	}
	return "today's card"
}

// preview lists a program's races, in two columns if there are many.
func (b *builder) preview(p engine.Program) {
	const rows = engine.MaxRaces / 2
	in := b.C.Box(crt.Rows(9, rows+3), desk.Frame, strings.ToUpper(p.Name))
	if len(p.Races) <= rows {
		b.C.Print(in.X, in.Y, desk.Note, raceHeader)
	}
	for i, c := range p.Races {
		if len(p.Races) <= rows {
			b.C.Print(in.X, in.Y+1+i, desk.Plain, crt.Fit(b.raceRow(i+1, c, false).Text, in.W))
		} else {
			b.C.Printf(in.X+i/rows*in.W/2, in.Y+1+i%rows, desk.Plain, "%2d %s %df %5s", i+1, crt.Abridge(c.Name, 25), c.Furlongs, desk.Short(c.Purse))
		}
	}
}

// shelve does what a key means for a program, and returns the name of any that it saves.
func (b *builder) shelve(key crt.Key, p engine.Program) (saved string, err error) {
	switch key {
	case crt.Enter:
		return b.program(p, p)
	case 'N':
		return b.newProgram("A NEW PROGRAM", []engine.Conditions{newRace()})
	case 'C':
		return b.newProgram("A COPY OF "+strings.ToUpper(p.Name), p.Races)
	case 'S':
		sample, err := starter.Program()
		if err != nil {
			return "", b.Refuse(err)
		}
		return b.newProgram("A COPY OF THE SAMPLE", sample.Races)
	case 'U':
		if why := b.save("It is in use, and replaces "+b.firstCard()+".", game.UseProgram{Name: p.Name}); why != nil {
			return "", b.Refuse(why)
		}
	case 'D', crt.Delete:
		return "", b.dropProgram(p.Name)
	}
	return "", nil
}

// nameFree returns a check that no kept program has a name, but for the one called own.
func (b *builder) nameFree(own string) func(string) error {
	return func(name string) error {
		if !strings.EqualFold(name, own) && b.shelf().index(name) >= 0 {
			return errors.New("another program has that name")
		}
		return nil
	}
}

func (b *builder) newProgram(title string, races []engine.Conditions) (saved string, err error) {
	name, err := b.askName(title, "", func(name string) error {
		if err := b.nameFree("")(name); err != nil {
			return err
		}
		return b.Allowed(game.KeepProgram{Program: engine.Program{Name: name, Races: races}})
	})
	if err != nil {
		return "", err
	}
	return b.program(engine.Program{}, engine.Program{Name: name, Races: races})
}

// program edits now, to be kept in place of was, which is zero for a new one. It returns its name if it is saved.
func (b *builder) program(was, now engine.Program) (saved string, err error) {
	e := &cardEditor{builder: b, was: was, now: now, check: engine.Program.Validate, free: b.nameFree(was.Name)}
	err = e.run("this program", func() error {
		name, inUse := e.now.Name, was.Name == b.shelf().inUse
		commands := []game.Command{game.KeepProgram{Program: e.now}}
		if was.Name != "" && !strings.EqualFold(name, was.Name) {
			if inUse {
				commands = append(commands, game.UseProgram{Name: name})
			}
			commands = append(commands, game.DropProgram{Name: was.Name})
		}
		news := "It is saved. U puts it in use."
		if inUse {
			news = "It is saved, and replaces " + b.firstCard() + "."
		}
		saved = name
		return b.save(news, commands...)
	})
	return saved, err
}

func (b *builder) dropProgram(name string) error {
	drop := game.DropProgram{Name: name}
	if why := b.Allowed(drop); why != nil {
		return b.Refuse(why)
	}
	if yes, err := b.C.Confirm("Drop " + name + " for good?"); !yes {
		return err
	}
	return b.Try(drop)
}
