package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

func (u *ui) more() error {
	return u.submenu("MORE",
		option{label: "Options", do: u.optionsMenu},
		option{label: "Game", do: u.gameMenu},
		option{label: "Board", do: u.boardMenu},
		option{label: "Log", do: u.logMenu},
		option{label: "Time", do: u.showTime},
		option{label: "Results", do: func() error { return u.env.ShowBest(title) }},
		option{"DOS", u.shell, unless(u.env.Local, "The shell is only at the track's own computer.")},
	)
}

func (u *ui) showTime() error {
	u.tick()
	s := u.match.Seconds
	return u.c.Alert("TIME", fmt.Sprintf("The time     %s\nTime played  %d:%02d:%02d\nDice rolls   %d\nTurn         %d",
		u.c.Now().Format("15:04:05"), s/3600, s/60%60, s%60, u.g.Rolls, u.g.Turns))
}

func (u *ui) shell() error {
	if u.c.Suspend() {
		return nil
	}
	return u.c.Alert("DOS", "This terminal cannot go back to a shell. "+
		"The game is saved as it goes, so quit and come back instead.")
}

func (u *ui) optionsMenu() error {
	return u.submenu("OPTIONS",
		option{label: "Set options", do: u.setOptions},
		option{label: "Reset options", do: func() error {
			for o, value := range baron.FactoryOptions() {
				if err := u.setOption(baron.Option(o), value); err != nil {
					return err
				}
			}
			u.say("The options are back at their factory settings.")
			return nil
		}},
		option{label: "Keep options", do: func() error {
			if err := u.library.KeepOptions(u.g.Options); err != nil {
				return u.c.Alert("NOT KEPT", err.Error())
			}
			u.say("New games will start with these options.")
			return nil
		}},
	)
}

func (u *ui) setOption(o baron.Option, value int) error {
	if u.g.Options[o] == value {
		return nil
	}
	return u.playSilently(baron.Move{Verb: baron.SetOption, Option: o, Value: value})
}

var optionColumns = paper.Table{{Gap: 1, Width: 41}, {Width: 7, Right: true}, {Whole: true}}

func (u *ui) setOptions() error {
	defer widgets.Open(u.c, "Options", help("options"))()
	var list crt.List
	draw := func() {
		var lines []string
		for o := range baron.OptionCount {
			value, mark := u.g.Options[o], ""
			if value != o.Info().Factory {
				mark = "changed"
			}
			lines = append(lines, optionColumns.Format(o.Info().Caption, o.Show(value), mark))
		}
		u.draw(u.scene())
		u.frameList(&list, crt.Area(interior.X, interior.Y-1, interior.W, len(lines)+2), "OPTIONS", lines)
		u.c.Strip("Enter Change", "Esc Done", "F1 Help")
	}
	return crt.SkipEsc(widgets.Pick(u.c, &list, draw, func(key crt.Key) error {
		if err := u.changeOption(baron.Option(list.At), key.Upper()); err != nil {
			return err
		}
		return u.saveIfChanged()
	}))
}

func (u *ui) changeOption(o baron.Option, key crt.Key) (err error) {
	info, value := o.Info(), u.g.Options[o]
	switch chosen := key == crt.Enter || key == crt.Space; {
	case info.Max == 1 && chosen:
		value = 1 - value
	case info.Max == 1 && key == 'Y':
		value = 1
	case info.Max == 1 && key == 'N':
		value = 0
	case info.Max > 1 && (chosen || key >= '0' && key <= '9'):
		if !chosen {
			u.c.Unread(crt.Event{Key: key})
		}
		money := o == baron.StartingCash || o == baron.JailFine
		value, err = u.askInSteps(info.Caption+":", value, info.Min, info.Max, money)
		if err != nil {
			return err
		}
	}
	return u.setOption(o, value)
}

func (u *ui) gameMenu() error {
	notNow := unless(u.g.Started() && u.g.Idle(), "A game can be finished only between rolls.")
	return u.submenu("GAME",
		option{label: "New game", do: u.startOver},
		option{label: "Load game", do: u.loadGame},
		option{label: "Save game", do: u.saveGame},
		option{"Finish game", u.finishGame, notNow},
	)
}

func (u *ui) startOver() error {
	if u.underWay() {
		if yes, err := u.c.Confirm("Set this game aside, and start a new one?"); !yes {
			return err
		}
	}
	return u.newGame(u.g.Board)
}

func (u *ui) finishGame() error {
	if yes, err := u.c.Confirm("End the game now? The player who is worth most wins."); !yes {
		return err
	}
	return u.do(baron.Move{Verb: baron.Finish, Who: slices.Collect(u.g.Seats())[0]})
}
