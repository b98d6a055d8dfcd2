package leaders

import (
	"maps"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
)

// mostScenes is how many come before the winner's, and so how many presses lead to it.
const mostScenes = 8

// sceneTime is how long a scene lasts on a remote screen, when no Marshall's screen is leading.
const sceneTime = 6 * time.Second

// A scene is what one press of Enter reveals.
type scene struct {
	label string // of Enter, on the scene before
	words string // what it reveals, for those who have no picture
	draw  func(*crt.Console)
}

// Script returns in words each scene that leads up to the winner of a meet with prizes, as a Room numbers them.
func Script(m *game.MeetSummary) (words []string) {
	for _, each := range plan(m) {
		words = append(words, each.words)
	}
	return words
}

// PrizeGiving gives out the last meet's awards, and counts down its places to the winner.
// It returns at once if the meet had no prizes. A session that follows the room's keeps step
// with that, and gets crt.ErrEsc if it leaves before the winner.
func PrizeGiving(s *session.Session) error {
	v := s.View()
	if !v.HasPrizes() {
		return nil
	}
	m := v.LastMeet
	defer s.Open(help.PrizeGiving)()
	s.C.Drain() // an Enter typed ahead would skip a scene
	defer s.Room.ShowScene(presence.Scene{})
	var scenes []scene
	if m.Night || s.IsMarshall() || s.Remote { // a lone player goes straight to the winner
		scenes = plan(m)
	}
	seen, err := followRoom(s, m, scenes)
	if err != nil {
		return err
	}
	if err := showScenes(s, m, scenes, seen); crt.SkipEsc(err) != nil {
		return err
	}
	s.Room.ShowScene(presence.Scene{Meet: m.Number, Number: len(scenes) + 1})
	return crt.SkipEsc(showWinner(s, m))
}

// showScenes steps through the scenes that have not been seen, at the session's own pace.
func showScenes(s *session.Session, m *game.MeetSummary, scenes []scene, seen int) error {
	for i := seen; i < len(scenes); i++ {
		next := "The winner"
		if i+1 < len(scenes) {
			next = scenes[i+1].label
		}
		keys := append([]string{"Enter " + next}, s.Printable("Esc Skip to the winner")...)
		s.Room.ShowScene(presence.Scene{Meet: m.Number, Number: i + 1})
		if err := showScene(s, m, scenes[i], keys); err != nil {
			return err
		}
	}
	return nil
}

// showScene waits for Enter. A screen that would have followed the room also goes on by itself.
func showScene(s *session.Session, m *game.MeetSummary, now scene, keys []string) error {
	show := func() error { return present(s, m, func() { now.draw(s.C) }, nil, keys...) }
	if s.Follows == nil {
		return show()
	}
	return s.For(sceneTime, show)
}

// frame draws a scene with its title and keys.
func frame(s *session.Session, m *game.MeetSummary, draw func(), keys ...string) {
	s.BeginWithNote("THE PRIZE-GIVING", strings.ToUpper(m.Title()), s.WithTalk(keys...)...)
	draw()
	drawChat(s)
}

// present shows a scene until Enter, or Esc, which gives crt.ErrEsc. It takes P, and the keys of any more actions.
func present(s *session.Session, m *game.MeetSummary, draw func(), more session.Actions, keys ...string) error {
	defer s.C.Live(func() { frame(s, m, draw, keys...) })()
	actions := session.Actions{'P': func() error { return s.Print("prizes", report.Options{}) }}
	maps.Copy(actions, more)
	taken := append(slices.Collect(maps.Keys(actions)), crt.Enter)
	for {
		key, err := s.C.Choose(taken...)
		switch {
		case err != nil || key == crt.Enter:
			return err
		case key == crt.Esc:
			return crt.ErrEsc
		}
		if err := actions[key](); err != nil {
			return err
		}
	}
}

// plan returns the scenes that lead up to the winner's. A lone player has none.
//
// To name the runner-up is to name the winner, so the two are held back together, and so is a spoon for either.
func plan(m *game.MeetSummary) (scenes []scene) {
	if m.Prizes.Players == 1 {
		return nil
	}
	all := m.Prizes.Placings
	starts := append(placeStarts(all), len(all))
	finalists := all[:starts[min(2, len(starts)-1)]]
	spoonWaits := m.Prizes.WoodenSpoon.Rank <= finalists[len(finalists)-1].Rank
	for _, a := range report.Awards(m) {
		if a.Title != report.WoodenSpoon || !spoonWaits {
			scenes = append(scenes, awardScene(a, all))
		}
	}
	if all[len(all)-1].Rank == 1 { // all are level, so there is nothing to count down
		return scenes
	}
	end := len(all)
	lower := starts[2 : len(starts)-1]
	if len(lower) > 0 && end-lower[len(lower)-1] == 1 && all[end-1].Tag == m.Prizes.WoodenSpoon.Tag {
		end, lower = end-1, lower[:len(lower)-1] // the spoon has told the last place
	}
	for _, start := range slices.Backward(lower[:min(len(lower), mostScenes-len(scenes)-1)]) {
		scenes = append(scenes, placesScene(m, start, end))
		end = start
	}
	return append(scenes, finalScene(finalists))
}

// placeStarts returns the index at which each place begins. Those who are level share one.
func placeStarts(placings []game.Placing) (starts []int) {
	for i, p := range placings {
		if i == 0 || p.Rank != placings[i-1].Rank {
			starts = append(starts, i)
		}
	}
	return starts
}
