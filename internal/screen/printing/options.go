package printing

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
)

// askTonight offers, during a race night, to keep a report to the night's horses.
func askTonight(c *crt.Console, r report.Report, src report.Source) (opt report.Options, err error) {
	if r.Takes&report.OnlyTonight == 0 || r.Static || !src.AtNight() {
		return opt, nil
	}
	defer c.Save()()
	in := c.Window(crt.Centered(66, 7), onBlue, r.Label).Inset(1, 1)
	c.Keys(in.X, in.Y+2, "Enter Accept", "Esc Back")
	form := widgets.Form{C: c, Area: crt.Area(in.X, in.Y, in.W, 1), Notes: crt.Area(in.X, in.Y+1, in.W, 1)}
	opt.Tonight = form.YesNo("Only tonight's horses?", true)
	return opt, form.Err()
}

// askOptions asks, one after another, the questions that a report takes.
func askOptions(c *crt.Console, r report.Report) (opt report.Options, err error) {
	var prompts []crt.Prompt
	ask := func(option report.Option, label, usual string, set func(string) error) {
		check := func(answer string) error {
			if strings.EqualFold(answer, usual) {
				return nil
			}
			return set(answer)
		}
		if r.Takes&option != 0 {
			prompts = append(prompts, crt.Prompt{Label: crt.Fit(label, 32), Default: usual, Width: 24, Check: check})
		}
	}
	ask(report.ByClass, "Class, such as 2000-4000:", "all", opt.Class.Set)
	ask(report.ByOwner, "Whose? One tag, or several:", "all", opt.Owners.Set)
	setHorse := func(name string) error {
		if strings.TrimSpace(name) == "" {
			return errors.New("type a horse's ID#, or its name or part of it")
		}
		opt.Horse = name
		return nil
	}
	if r.Takes&report.OneHorse != 0 {
		prompts = append(prompts, crt.Prompt{Label: "Which horse? Its ID# or name:", Width: 24, Check: setHorse})
	} else {
		ask(report.ByHorse, "One horse, by ID# or name:", "all", setHorse)
	}
	ask(report.ByPlace, "Its place among the best:", "latest", number(&opt.Place, game.MaxCareers))
	ask(report.ByMeet, "Meet number:", "latest", number(&opt.Meet, 999_999))
	ask(report.ByRace, "Race number:", r.UsualRace(), number(&opt.Race, engine.MaxRaces))
	ask(report.Copies, "How many sets?", "1", number(&opt.Copies, report.MaxCopies))
	if r.Takes&report.Words != 0 {
		prompts = append(prompts, crt.Prompt{
			Label: "Words:", Default: report.UsualBanner, Limit: report.MaxBanner, Width: 52, Check: opt.SetText,
		})
	}
	if len(prompts) == 0 {
		return opt, nil
	}

	defer c.Save()()
	rows := len(prompts)
	if r.Takes&report.OnlyChanged != 0 {
		rows++
	}
	in := c.Window(crt.Centered(66, rows+7), onBlue, r.Label).Inset(1, 1)
	c.Keys(in.X, in.Y+rows+3, "Enter Accept", "Esc Back")
	for i, p := range prompts {
		c.Print(in.X, in.Y+i, crt.LightGray.On(crt.Blue), p.Label+" "+p.Default)
	}
	form := widgets.Form{C: c, Area: crt.Area(in.X, in.Y, in.W, rows), Notes: crt.Area(in.X, in.Y+rows+1, in.W, 2)}
	for _, p := range prompts {
		form.Ask(p)
	}
	if r.Takes&report.OnlyChanged != 0 {
		opt.Changed = form.YesNo("Only horses that are owned or have raced?", false)
	}
	return opt, form.Err()
}

// number returns a check that stores a number from 1 to limit in n.
func number(n *int, limit int) func(string) error {
	return func(text string) error {
		value, err := strconv.Atoi(text)
		if err != nil || value < 1 || value > limit {
			return fmt.Errorf("type a number from 1 to %d", limit)
		}
		*n = value
		return nil
	}
}
