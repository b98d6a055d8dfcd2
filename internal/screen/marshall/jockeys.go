package marshall

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/help"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// jockeyQuestion opens the betting. It returns errMovedOn if the question must be put afresh.
func (m *marshall) jockeyQuestion() error {
	r := m.reckoning()
	if m.View().Night != nil {
		r = toHandOver(r)
	}
	if err := m.showOnce(r); err != nil {
		return err
	}
	m.Help(help.Jockeys)
	put := aboutJockeys(m.View())
	latest := put // changes only while the question is on show, so that no screen above it is closed
	defer m.Until(errMovedOn, func(*game.View) bool { return latest.words != put.words })()
	defer m.C.Live(func() {
		latest = aboutJockeys(m.View())
		m.Begin("", "Y Yes", "N No", "Esc Track Menu")
		betting.DrawBoard(m.Session)
		m.DrawChat(crt.Area(1, betting.NoteRow, crt.Width-2, 1))
		m.C.Print(1, betting.NewsRow, widgets.Note, latest.note)
	})()
	jockeys, err := m.C.YesNo(1, betting.PromptRow, put.words, put.usual)
	if err != nil {
		return err
	}
	return m.Try(game.OpenBetting{Jockeys: jockeys})
}

// A question is one to be answered yes or no.
type question struct {
	words, note string
	usual       bool
}

// aboutJockeys words the question, says who would ride, and names the owners who have asked to.
func aboutJockeys(v *game.View) question {
	q := question{words: "Do you want to be the Jockey?"}
	if v.Field == nil {
		return q
	}
	var owned bool
	var asked []game.Player
	for _, s := range v.Field.Starters {
		owned = owned || s.Horse.Owner != engine.Track
		if s.AsksToRide() && !slices.Contains(asked, s.Rider) {
			asked = append(asked, s.Rider)
		}
	}
	switch {
	case len(asked) > 0 && v.Night != nil:
		q.words, q.usual = whoAsks(asked)+" to ride. Let the owners ride?", true
		q.note = "With yes, the race stops for those who ask, and for owners at the table."
	case len(asked) > 0:
		q.note = "ASKED TO RIDE: " + ask.SomeTags(asked) + ". With yes, every owner rides."
	case v.Night != nil:
		q.note = "Just press Enter for no: the quick and usual way. With yes, the owners ride."
	case owned:
		q.note = "The posts are drawn. With yes, the owners ride their own horses."
	default:
		q.note = "The posts are drawn. No player has a runner, but the Marshall may ride."
	}
	return q
}

// whoAsks names some guests, or counts them if their names would not leave room for the question.
func whoAsks(guests []game.Player) string {
	const room = 35
	if len(guests) == 1 {
		return guests[0].Name + " asks"
	}
	var names []string
	for _, p := range guests {
		names = append(names, p.Name)
	}
	list := english.List(names)
	if utf8.RuneCountInString(list) > room {
		return fmt.Sprint(len(guests), " guests ask")
	}
	return list + " ask"
}
