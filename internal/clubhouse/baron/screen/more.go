package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

func (t *table) more() error {
	return t.submenu("MORE",
		option{label: "Options", do: t.optionsMenu},
		option{label: "Game", do: t.gameMenu},
		option{label: "Board", do: t.boardMenu},
		option{label: "Log", do: t.logMenu},
		option{label: "Time", do: t.showTime},
		option{label: "Results", do: func() error { return t.visit.ShowBest(title) }},
		option{"DOS", t.shell, unless(t.visit.Local, "The shell is only at the track's own computer.")},
	)
}

func (t *table) showTime() error {
	t.tick()
	s := t.match.Seconds
	return t.c.Alert("TIME", fmt.Sprintf("The time     %s\nTime played  %d:%02d:%02d\nDice rolls   %d\nTurn         %d",
		t.c.Now().Format("15:04:05"), s/3600, s/60%60, s%60, t.g.Rolls, t.g.Turns))
}

func (t *table) shell() error {
	if t.c.Suspend() {
		return nil
	}
	return t.c.Alert("DOS", "This terminal cannot go back to a shell. The game is saved as it goes, so quit and come back instead.")
}

func (t *table) optionsMenu() error {
	return t.submenu("OPTIONS",
		option{label: "Set options", do: t.setOptions},
		option{label: "Reset options", do: func() error {
			for o, value := range baron.FactoryOptions() {
				if err := t.setOption(baron.Option(o), value); err != nil {
					return err
				}
			}
			t.say("The options are back at their factory settings.")
			return nil
		}},
		option{label: "Keep options", do: func() error {
			if err := t.shelf.KeepOptions(t.g.Options); err != nil {
				return t.c.Alert("NOT KEPT", err.Error())
			}
			t.say("New games will start with these options.")
			return nil
		}},
	)
}

func (t *table) setOption(o baron.Option, value int) error {
	if t.g.Options[o] == value {
		return nil
	}
	return t.quietly(baron.Move{Verb: baron.SetOption, Option: o, Value: value})
}

func (t *table) setOptions() error {
	defer t.c.Save()()
	t.c.Help("Options", optionsHelp)
	var list crt.List
	for {
		if err := t.keep(); err != nil {
			return err
		}
		var lines []string
		for o := range baron.OptionCount {
			mark := ""
			if t.g.Options[o] != o.Info().Factory {
				mark = "changed"
			}
			lines = append(lines, fmt.Sprintf(" %-42s%7s %s", o.Info().Caption, o.Show(t.g.Options[o]), mark))
		}
		t.draw(t.scene())
		list.Area = t.c.DoubleBox(crt.Area(interior.X, interior.Y-1, interior.W, len(lines)+2), crt.White, "OPTIONS")
		list.Fetch = crt.Lines(lines)
		t.hints("Enter Change", "Esc Done", "F1 Help")
		key, err := t.c.Pick(&list)
		if err != nil || key == crt.Esc {
			return err
		}
		if err := crt.SkipEsc(t.changeOption(baron.Option(list.At), key.Upper())); err != nil {
			return err
		}
	}
}

func (t *table) changeOption(o baron.Option, key crt.Key) (err error) {
	info, value := o.Info(), t.g.Options[o]
	switch chosen := key == crt.Enter || key == crt.Space; {
	case info.Max == 1 && chosen:
		value = 1 - value
	case info.Max == 1 && key == 'Y':
		value = 1
	case info.Max == 1 && key == 'N':
		value = 0
	case info.Max > 1 && (chosen || key >= '0' && key <= '9'):
		if !chosen {
			t.c.Unread(crt.Event{Key: key})
		}
		step := countStep
		if o == baron.StartingCash || o == baron.JailFine {
			step = moneyStep
		}
		if value, err = t.askInSteps(info.Caption+":", value, info.Min, info.Max, step); err != nil {
			return err
		}
	}
	return t.setOption(o, value)
}
