package bulletin

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/remote/shown"
	"hhr/internal/text/english"
)

const (
	quarterMoves = 4 // in a quarter of a mile
	mostFollowed = 3 // of the user's own horses, and those that they have backed
)

// A checkpoint is a part of a race in which the running order is given once: from the break, or from a quarter pole.
type checkpoint struct {
	race    game.RaceID
	quarter int
}

// tellOrder gives the running order, which the call leaves to the picture.
func (r *Reader) tellOrder(m *shown.Moment) {
	if m.Phase != game.Running {
		return
	}
	frame := m.Field.Frames[len(m.Field.Frames)-1]
	at := checkpoint{m.AtHand(), frame.Move / quarterMoves}
	if frame.Move == 0 || at == r.order || at.race != r.call.race {
		return
	}
	r.order = at
	name := func(post int) string { return m.Field.Starters[post-1].Horse.Name }
	r.add(Call, "%s", describeOrder(frame, name, r.followed(at.race)))
}

// followed lists the posts of the user's horses, and then of those that they have backed.
func (r *Reader) followed(id game.RaceID) (posts []int) {
	own, _ := r.user.Runners() // the order is of use without them
	for _, runner := range own {
		posts = append(posts, runner.Post)
	}
	if r.backed == id {
		posts = append(posts, r.posts...)
	}
	return posts
}

// describeOrder names the leaders, and says where the first few of some posts are.
func describeOrder(frame race.Frame, name func(post int) string, posts []int) string {
	var leading []string
	for _, p := range frame.Horses[:min(len(frame.Horses), placings)] {
		leading = append(leading, fmt.Sprintf("#%d %s", p.Post, name(p.Post)))
	}
	words := "ORDER: " + strings.Join(leading, ", ") + "."
	var told []int
	for _, post := range posts {
		p, running := frame.Horse(post)
		if running && len(told) < mostFollowed && !slices.Contains(told, post) {
			told = append(told, post)
			words += fmt.Sprintf(" Your #%d is %s.", post, english.Ordinal(p.Place))
		}
	}
	return words
}
