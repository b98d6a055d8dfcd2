package solo

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/bots"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var rivalTable = paper.Table{
	{Head: "TAG", Width: 5, Gap: 1}, {Head: "NAME", Width: 20}, {Head: "LEVEL", Width: 9},
	{Head: "KIND", Width: 9, Whole: true}, paper.Figures("HORSES", 6), paper.Figures("WORTH", 13),
}

// Rivals lists the computer's owners, adds and removes them, and sets how the computer runs the track.
func Rivals(s *session.Session) error {
	defer s.Open(help.Rivals)()
	list := session.NewList(crt.Area(1, 2, crt.Width-2, bots.Max+1), rivalTable, func(o game.Standing) crt.Row {
		p, level := o.Player, owner.LevelName(o.Player.Rival.Level)
		worth := o.Worth.Floor(money.Dollar)
		return describe.Row(rivalTable, widgets.Plain, p.Tag, p.Name, level, p.Rival.Temperament, o.Horses, worth)
	})
	list.Empty = "There are no rivals. A adds one."
	list.About = func(o game.Standing) {
		s.C.Line(16, widgets.Note, fmt.Sprintf(" %s: %s.", o.Player.Name, owner.About(o.Player.Rival)))
	}
	r := &rivalsScreen{Session: s, list: list, level: owner.Regular}
	return s.Pick(&list.List, r.draw, r.act)
}

// standings lists the rivals in order of joining, so that the bar stays on one while the game goes on.
func standings(q game.Query) (list []game.Standing) {
	for _, p := range q.Rivals() {
		o, _ := q.Owner(p.Tag)
		list = append(list, o.Standing)
	}
	return list
}

type rivalsScreen struct {
	*session.Session
	list  *session.List[game.Standing]
	level int // of the last rival added
}

func (r *rivalsScreen) draw() {
	r.list.Items = office.Ask(r.Office, standings)
	r.Begin("RIVALS", "A Add", "X Remove", "L Level", "Enter Stable", "Esc Back")
	marshall := "You are the Marshall."
	if r.View().Automatic {
		marshall = "The computer runs the track."
	}
	if r.View().League != nil {
		marshall = "The league's calendar runs the track."
	}
	_, chosen := r.Programs()
	if chosen == program.Varied {
		chosen = "Varied: the computer Marshall draws up each meet's."
	}
	in := r.C.Box(crt.Area(1, 18, crt.Width-2, 4), widgets.Frame, "THE TRACK")
	r.C.Keys(in.X+1, in.Y, "M Marshall")
	r.C.Print(in.X+16, in.Y, widgets.Bright, marshall)
	r.C.Keys(in.X+1, in.Y+1, "P Program")
	r.C.Print(in.X+16, in.Y+1, widgets.Bright, chosen)
}

func (r *rivalsScreen) act(key crt.Key) error {
	switch o, ok := r.list.Chosen(); {
	case key == 'A':
		return r.add()
	case key == 'M':
		return r.switchMarshall()
	case key == 'P':
		return r.chooseProgram()
	case !ok:
	case key == crt.Enter:
		return entries.Stable(r.Session, o.Player.Tag)
	case key == 'L':
		p := o.Player
		p.Rival.Level = p.Rival.Level%owner.Sharp + 1
		return r.Try(game.Amend{Player: p})
	case key == 'X':
		what := o.Player.Name + " leaves for good. The horses are cashed in, and the money goes back to the Track."
		return payments.Confirm(r.Session, "REMOVE", what, game.Retire{Tag: o.Player.Tag})
	}
	return nil
}

func (r *rivalsScreen) add() error {
	room := bots.Max - r.list.Total
	if room <= 0 {
		return r.Refuse(fmt.Errorf("a track takes %d rivals", bots.Max))
	}
	f := ask.NewForm(r.Session, "ADD RIVALS", fmt.Sprintf("Each starts with %v.", r.View().Rules.Stake), 3)
	n := f.Number("How many", 1, room, 1)
	level := askLevel(f, r.level)
	if err := f.End(); err != nil {
		return err
	}
	r.level = level
	if err := recruit(r.Session, n, level); err != nil {
		return r.Refuse(err)
	}
	return nil
}

func (r *rivalsScreen) switchMarshall() error {
	v := r.View()
	if v.League != nil {
		return r.Refuse(errors.New("this track is a league, so its calendar runs the races"))
	}
	if v.Mode.Unattended {
		return r.Refuse(errors.New("the track was started with --unattended, so the computer is its Marshall"))
	}
	return r.Try(computerMarshall(r.Session, !v.Automatic))
}

func (r *rivalsScreen) chooseProgram() error {
	var menu session.Menu
	vary := func() error { return r.Try(program.Adopt(r.View().Register)...) }
	menu.Add('V', "Varied, meet by meet", session.Bound(vary), "")
	kept, _ := r.Programs()
	for _, p := range kept {
		if key := crt.Key('0' + len(menu)); p.Name != program.Varied && key <= '9' {
			use := func() error { return r.Try(game.UseProgram{Name: p.Name}) }
			menu.Add(key, p.Name, session.Bound(use), "")
		}
	}
	return menu.Popup(r.Session, "PROGRAM")
}
