package solo

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/bots"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/desk"
)

const rivalsHelp = `Rivals are owners that the computer plays. They bid, enter, claim, ride and bet by the same rules as people, and know only what people may know. They can join any game, under any Marshall.

Under you, they ask for a horse now and then (A at the TRACK MENU puts it up), and bid at every auction. They enter the races that have been printed or posted, and after the first race the next one too.

With the computer Marshall on, the track runs itself for whoever is in the grandstand. You can still step in from the TRACK MENU.

Varied programs are drawn up by the computer Marshall for each meet, from the horses there are. A change of program waits for the next meet if today's has been posted.`

const rivalColumns = " %-5s %-20s %-9s %-9s %6s %13s"

// Rivals lists the computer's owners, adds and removes them, and sets how the computer runs the track.
func Rivals(d *desk.Desk) error {
	defer d.C.Save()()
	d.C.Help("Rivals", rivalsHelp)
	s := &rivalsScreen{Desk: d, level: owner.Regular}
	s.list = desk.NewPaged(d, crt.List{
		Area:   crt.Area(1, 2, crt.Width-2, bots.Max+1),
		Header: fmt.Sprintf(rivalColumns, "TAG", "NAME", "LEVEL", "KIND", "HORSES", "WORTH"),
		Empty:  "There are no rivals. A adds one.",
		Moved:  func(int) { s.drawAbout() },
	}, standings, func(o game.Standing) crt.Row {
		p := o.Player
		return crt.Row{Text: fmt.Sprintf(rivalColumns, p.Tag, p.Name, owner.LevelName(p.Rival.Level), p.Rival.Temperament, fmt.Sprint(o.Horses), o.Worth.Floor(100))}
	})
	return d.Pick(&s.list.List, s.draw, s.act)
}

// standings lists the rivals in order of joining, so that the bar stays on one while the game goes on.
func standings(s game.Sight, from, n int) (page game.Page[game.Standing]) {
	all := s.Rivals()
	for _, p := range all[min(from, len(all)):min(from+n, len(all))] {
		o, _ := s.Owner(p.Tag)
		page.Items = append(page.Items, o.Standing)
	}
	page.Total = len(all)
	return page
}

type rivalsScreen struct {
	*desk.Desk
	list  *desk.Paged[game.Standing]
	level int // of the last rival added
}

func (s *rivalsScreen) draw() {
	s.Begin("RIVALS", "A Add", "X Remove", "L Level", "Enter Stable", "Esc Back")
	marshall := "You are the Marshall."
	if s.View().Automatic {
		marshall = "The computer runs the track."
	}
	chosen := office.Ask(s.Office, func(s game.Sight) string { _, name := s.Programs(); return name })
	if chosen == program.Varied {
		chosen = "Varied: the computer Marshall draws up each meet's."
	}
	in := s.C.Box(crt.Area(1, 18, crt.Width-2, 4), desk.Frame, "THE TRACK")
	s.C.Keys(in.X+1, in.Y, "M Marshall")
	s.C.Print(in.X+16, in.Y, desk.Bright, marshall)
	s.C.Keys(in.X+1, in.Y+1, "P Program")
	s.C.Print(in.X+16, in.Y+1, desk.Bright, chosen)
}

func (s *rivalsScreen) drawAbout() {
	about := ""
	if o, ok := s.list.Chosen(); ok {
		about = fmt.Sprintf(" %s: %s.", o.Player.Name, owner.About(o.Player.Rival))
	}
	s.C.Line(16, desk.Note, about)
}

func (s *rivalsScreen) act(key crt.Key) error {
	switch o, ok := s.list.Chosen(); {
	case key == 'A':
		return s.add()
	case key == 'M':
		return s.switchMarshall()
	case key == 'P':
		return s.chooseProgram()
	case !ok:
	case key == crt.Enter:
		return s.Stable(o.Player.Tag)
	case key == 'L':
		p := o.Player
		p.Rival.Level = p.Rival.Level%owner.Sharp + 1
		return s.Try(game.Amend{Player: p})
	case key == 'X':
		what := o.Player.Name + " leaves for good. The horses are cashed in, and the money goes back to the Track."
		_, err := s.Transact("REMOVE", what, game.Retire{Tag: o.Player.Tag})
		return err
	}
	return nil
}

func (s *rivalsScreen) add() error {
	room := bots.Max - s.list.Total
	if room <= 0 {
		return s.Refuse(fmt.Errorf("a track takes %d rivals", bots.Max))
	}
	f := s.Form("ADD RIVALS", fmt.Sprintf("Each starts with %v.", s.View().Rules.Stake), 3)
	n := f.Number("How many", 1, room, 1)
	level := askLevel(f, s.level)
	if err := f.End(); err != nil {
		return err
	}
	s.level = level
	for range n {
		if err := recruit(s.Desk, level); err != nil {
			return s.Refuse(err)
		}
	}
	return nil
}

func (s *rivalsScreen) switchMarshall() error {
	v := s.View()
	if v.Mode.Unattended {
		return s.Refuse(errors.New("the track was started with --unattended, so the computer is its Marshall"))
	}
	return s.Try(computerMarshall(s.Desk, !v.Automatic))
}

func (s *rivalsScreen) chooseProgram() error {
	items := []crt.Item{{Key: 'V', Label: "Varied, meet by meet"}}
	for _, name := range office.Ask(s.Office, programNames) {
		items = append(items, crt.Item{Key: crt.Key('0' + len(items)), Label: name})
	}
	key, err := s.Popup("PROGRAM", items)
	if err != nil {
		return err
	}
	commands := program.Adopt(s.View().Register)
	if key != 'V' {
		commands = []game.Command{game.UseProgram{Name: items[key-'0'].Label}}
	}
	if err := do(s.Desk, commands...); err != nil {
		return s.Refuse(err)
	}
	return nil
}

// programNames lists as many of the kept programs as there are figures to choose them by.
func programNames(s game.Sight) (names []string) {
	kept, _ := s.Programs()
	for _, p := range kept {
		if p.Name != program.Varied && len(names) < 9 {
			names = append(names, p.Name)
		}
	}
	return names
}
