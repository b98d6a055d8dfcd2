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
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// programIndex returns the place of a name among the programs that are kept, or -1.
func (b *builder) programIndex(name string) int {
	kept, _ := b.Programs()
	return slices.IndexFunc(kept, func(p engine.Program) bool { return strings.EqualFold(p.Name, name) })
}

var programTable = paper.Table{
	{Head: "PROGRAM", Width: 36}, paper.Figures("RACES", 5), paper.Figures("PURSES", 15), {Gap: 2, Whole: true},
}

func (b *builder) programs() error {
	defer widgets.Open(b.C, "Programs", help("programs"))()
	defer func() { b.message = "" }() // it has been shown here
	_, inUse := b.Programs()
	list := session.NewList(crt.Rows(1, 8), programTable, func(p engine.Program) crt.Row {
		if p.Name == inUse {
			return describe.Row(programTable, widgets.Head, p.Name, len(p.Races), purses(p), "IN USE")
		}
		return describe.Row(programTable, widgets.Bright, p.Name, len(p.Races), purses(p))
	})
	list.Attr, list.At, list.About = widgets.Bright, b.programIndex(inUse), b.preview
	draw := func() {
		list.Items, inUse = b.Programs()
		b.Begin("PROGRAMS", "Enter Change", "U Use", "N New", "C Copy", "S Sample", "D Drop", "Esc Back")
		if b.message != "" {
			b.drawMessage(" DONE ", good, b.message)
		} else {
			hint := "Using another program, or changing the one in use, replaces " + b.firstCard() + "."
			b.C.Line(messageRow, widgets.Note, hint)
		}
	}
	return b.Pick(&list.List, draw, func(key crt.Key) error {
		b.message = ""
		p, ok := list.Chosen()
		if !ok {
			return nil
		}
		saved, err := b.actOnProgram(key, p)
		if i := b.programIndex(saved); i >= 0 {
			list.At = i
		}
		return err
	})
}

// firstCard names the first card on which a change of program would be felt.
func (b *builder) firstCard() string {
	if slices.ContainsFunc(b.View().Card, func(r game.CardRace) bool { return r.Announced }) {
		return "next meet's card"
	}
	return "today's card"
}

// preview lists a program's races, in two columns if there are many.
func (b *builder) preview(p engine.Program) {
	const rows = engine.MaxRaces / 2
	in := b.C.Box(crt.Rows(9, rows+3), widgets.Frame, strings.ToUpper(p.Name))
	if len(p.Races) <= rows {
		b.C.Print(in.X, in.Y, widgets.Note, raceTable.FormatHead())
		for i, c := range p.Races {
			b.C.Print(in.X, in.Y+1+i, widgets.Plain, crt.Fit(b.raceRow(i+1, c, false).Text, in.W))
		}
		return
	}
	for i, c := range p.Races {
		line := fmt.Sprintf("%2d %s %df %5s", i+1, crt.Abridge(c.Name, 25), c.Furlongs, describe.Short(c.Purse))
		b.C.Print(in.X+i/rows*in.W/2, in.Y+1+i%rows, widgets.Plain, line)
	}
}

// actOnProgram does what a key means for a program, and returns the name of any that it saves.
func (b *builder) actOnProgram(key crt.Key, p engine.Program) (saved string, err error) {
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
		message := "It is in use, and replaces " + b.firstCard() + "."
		if why := b.save(message, game.UseProgram{Name: p.Name}); why != nil {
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
		if !strings.EqualFold(name, own) && b.programIndex(name) >= 0 {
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
		_, current := b.Programs()
		name, inUse := e.now.Name, was.Name == current
		commands := []game.Command{game.KeepProgram{Program: e.now}}
		if was.Name != "" && !strings.EqualFold(name, was.Name) {
			if inUse {
				commands = append(commands, game.UseProgram{Name: name})
			}
			commands = append(commands, game.DropProgram{Name: was.Name})
		}
		message := "It is saved. U puts it in use."
		if inUse {
			message = "It is saved, and replaces " + b.firstCard() + "."
		}
		saved = name
		return b.save(message, commands...)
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
