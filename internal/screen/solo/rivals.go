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
	{Head: "KIND", Width: 9, Whole: true}, {Head: "HORSES", Width: 6, Right: true},
	{Head: "WORTH", Width: 13, Right: true},
}

// Rivals lists the computer's owners, adds and removes them, and sets how the computer runs the track.
func Rivals(s *session.Session) error {
	defer s.Open(help.Rivals)()
	r := &rivalsScreen{Session: s, level: owner.Regular}
	r.list = session.NewPaged(s, crt.List{
		Area:   crt.Area(1, 2, crt.Width-2, bots.Max+1),
		Header: rivalTable.FormatHead(),
		Empty:  "There are no rivals. A adds one.",
		Moved:  func(int) { r.drawAbout() },
	}, standings, func(o game.Standing) crt.Row {
		p, level := o.Player, owner.LevelName(o.Player.Rival.Level)
		worth := o.Worth.Floor(money.Dollar)
		return describe.Row(rivalTable, widgets.Plain, p.Tag, p.Name, level, p.Rival.Temperament, o.Horses, worth)
	})
	return s.Pick(&r.list.List, r.draw, r.act)
}

// standings lists the rivals in order of joining, so that the bar stays on one while the game goes on.
func standings(q game.Query, from, n int) (page game.Page[game.Standing]) {
	all := q.Rivals()
	for _, p := range all[min(from, len(all)):min(from+n, len(all))] {
		o, _ := q.Owner(p.Tag)
		page.Items = append(page.Items, o.Standing)
	}
	page.Total = len(all)
	return page
}

type rivalsScreen struct {
	*session.Session
	list  *session.Paged[game.Standing]
	level int // of the last rival added
}

func (r *rivalsScreen) draw() {
	r.Begin("RIVALS", "A Add", "X Remove", "L Level", "Enter Stable", "Esc Back")
	marshall := "You are the Marshall."
	if r.View().Automatic {
		marshall = "The computer runs the track."
	}
	chosen := office.Ask(r.Office, func(q game.Query) string {
		_, name := q.Programs()
		return name
	})
	if chosen == program.Varied {
		chosen = "Varied: the computer Marshall draws up each meet's."
	}
	in := r.C.Box(crt.Area(1, 18, crt.Width-2, 4), widgets.Frame, "THE TRACK")
	r.C.Keys(in.X+1, in.Y, "M Marshall")
	r.C.Print(in.X+16, in.Y, widgets.Bright, marshall)
	r.C.Keys(in.X+1, in.Y+1, "P Program")
	r.C.Print(in.X+16, in.Y+1, widgets.Bright, chosen)
}

func (r *rivalsScreen) drawAbout() {
	about := ""
	if o, ok := r.list.Chosen(); ok {
		about = fmt.Sprintf(" %s: %s.", o.Player.Name, owner.About(o.Player.Rival))
	}
	r.C.Line(16, widgets.Note, about)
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
	for range n {
		if err := recruit(r.Session, level); err != nil {
			return r.Refuse(err)
		}
	}
	return nil
}

func (r *rivalsScreen) switchMarshall() error {
	v := r.View()
	if v.Mode.Unattended {
		return r.Refuse(errors.New("the track was started with --unattended, so the computer is its Marshall"))
	}
	return r.Try(computerMarshall(r.Session, !v.Automatic))
}

func (r *rivalsScreen) chooseProgram() error {
	items := []crt.Item{{Key: 'V', Label: "Varied, meet by meet"}}
	for _, name := range office.Ask(r.Office, programNames) {
		items = append(items, crt.Item{Key: crt.Key('0' + len(items)), Label: name})
	}
	key, err := widgets.Popup(r.C, "PROGRAM", items)
	if err != nil {
		return err
	}
	commands := program.Adopt(r.View().Register)
	if key != 'V' {
		commands = []game.Command{game.UseProgram{Name: items[key-'0'].Label}}
	}
	if err := r.DoAll(commands...); err != nil {
		return r.Refuse(err)
	}
	return nil
}

// programNames lists as many of the kept programs as there are figures to choose them by.
func programNames(q game.Query) (names []string) {
	kept, _ := q.Programs()
	for _, p := range kept {
		if p.Name != program.Varied && len(names) < 9 {
			names = append(names, p.Name)
		}
	}
	return names
}
