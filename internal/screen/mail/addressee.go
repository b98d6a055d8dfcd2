package mail

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// An addressee is somebody who can be written to.
type addressee struct {
	box  game.Actor
	name string
}

var addresseeTable = paper.Table{{Head: "TAG", Width: 8}, {Head: "NAME", Width: 30}, {Width: 16}}

// addressees lists the players by tag, and then the Marshall, or for the Marshall everyone.
func (b *box) addressees() []addressee {
	var people []addressee
	for _, p := range office.Ask(b.s.Office, game.Query.Addressees) {
		people = append(people, addressee{game.As(p.Tag), p.Name})
	}
	slices.SortFunc(people, func(x, y addressee) int { return cmp.Compare(x.box, y.box) })
	if b.s.IsMarshall() {
		return append(people, addressee{game.AllPlayers, "Every player with a box"})
	}
	return append(people, addressee{game.Marshall, "Who runs the track"})
}

// find returns the place of the first whose tag begins with some capitals, or else whose name does, or -1.
func find(people []addressee, typed string) int {
	i := slices.IndexFunc(people, func(a addressee) bool { return strings.HasPrefix(string(a.box), typed) })
	if i >= 0 {
		return i
	}
	return slices.IndexFunc(people, func(a addressee) bool { return strings.HasPrefix(strings.ToUpper(a.name), typed) })
}

func (b *box) addresseeRow(a addressee) crt.Row {
	note := ""
	if b.drafts[a.box] != "" {
		note = "begun, not sent"
	}
	return describe.Row(addresseeTable, widgets.Bright, a.box, a.name, note)
}

// pickAddressee asks whom a letter is for. The arrows move the bar, and so does typing a tag or a name.
func (b *box) pickAddressee() (game.Actor, error) {
	s := b.s
	defer s.C.Save()()
	list := session.NewList(crt.Area(1, 5, crt.Width-2, noteRow-5), addresseeTable, b.addresseeRow)
	list.Items = b.addressees()
	list.At = max(slices.IndexFunc(list.Items, func(a addressee) bool { return b.drafts[a.box] != "" }), 0)
	draw := func() {
		s.BeginWithNote("A LETTER", "", "Enter Write", "Esc Back")
		s.C.DrawList(&list.List)
	}
	defer s.C.Live(draw)()
	steps := map[crt.Key]int{crt.Up: -1, crt.Down: 1, crt.PgUp: -list.Area.H, crt.PgDn: list.Area.H}
	entered := false // and not left by an arrow
	ask := crt.Prompt{
		X: 2, Y: 2, Label: "To whom?", Limit: 20, Upper: true, Until: slices.Collect(maps.Keys(steps)),
		Check: func(typed string) error {
			err := b.checkAddressee(list.Items, typed)
			entered = err == nil
			return err
		},
		Hint: func(typed string) (string, string) {
			i := find(list.Items, strings.TrimSpace(typed))
			if typed != "" && i >= 0 {
				list.At = i
				s.C.DrawList(&list.List)
			}
			return "Type a tag or a name, or use the arrows.", ""
		},
	}
	for {
		_, err := s.C.Ask(ask)
		if err != nil || entered {
			chosen, _ := list.Chosen()
			return chosen.box, err
		}
		arrow, err := s.C.Key()
		if err != nil {
			return "", err
		}
		list.At += steps[arrow]
		draw()
	}
}

// checkAddressee says why nobody on the list fits what was typed, or returns nil.
func (b *box) checkAddressee(people []addressee, typed string) error {
	if find(people, typed) >= 0 {
		return nil
	}
	to, err := game.ParseBox(typed)
	if err == nil {
		err = b.s.Allowed(game.SendMail{To: to, Text: typed})
	}
	return errors.New(english.Sentence(cmp.Or(err, errors.New("that is not on the list"))))
}
