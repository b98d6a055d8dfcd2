package page

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// running is a race from the off until it is official.
type running struct {
	Title       string
	Finishing   bool
	Status      string // if the race is not simply going on
	Awaited     string // the other riders who have yet to choose
	Patience    clock  // until their jockeys do
	Move, Moves int
	Mounts      []mount
	Asked       *mount // the first of them that has a choice to make
	Call        []string
	Dirt        game.Color
	Order       []position
	Tickets     []game.Ticket
	MoreTickets int
	Ready       *button
}

func (running) name() string { return "race" }

// A position is a runner's row in the order.
type position struct {
	Runner runner
	Lead   string // blanks that put its horse as far along the row as it is in the field
}

// A mount is a horse that the user rides, or could.
type mount struct {
	Runner   runner
	Standing string
	Clock    clock
	Turn     url.Values
	Choices  []verbs.Choice
	Reins    button
}

func (v *visit) race() view {
	const tickets = 8
	m, starters := v.now, v.starters()
	frame := m.Field.Frames[len(m.Field.Frames)-1]
	r := running{
		Title: fmt.Sprintf("RACE %d: %s to go", m.Race, notation.Sixteenths(frame.Moves-frame.Move)),
		Move:  frame.Move, Moves: frame.Moves, Finishing: m.Finishing, Dirt: m.Course.Dirt,
		Call: latestCall(m.Call),
	}
	if v.plays() && !m.Finishing {
		open := get(v, v.user.Tickets).Open
		r.Tickets, r.MoreTickets = open[:min(len(open), tickets)], max(len(open)-tickets, 0)
		markBacked(starters, open)
	}
	for _, at := range frame.Horses {
		r.Order = append(r.Order, position{starters[at.Post-1], lead(at.Behind)})
	}
	if m.Finishing || m.Phase == game.Slips {
		r.Title = fmt.Sprintf("RACE %d: at the wire", m.Race)
	}
	if m.Finishing {
		return r
	}
	status := v.user.Status()
	if m.Paused || status.Holdup || m.Phase == game.Slips {
		r.Status = status.Words
		if m.Paused {
			r.Ready = v.ready(status, "I'm ready to go on")
		}
	}
	for _, own := range v.user.Mounts() {
		next := v.mount(own, starters)
		r.Mounts = append(r.Mounts, next)
		if r.Asked == nil && next.Choices != nil {
			r.Asked = &next
		}
	}
	if r.Asked == nil {
		r.Awaited = awaited(m.Field)
		r.Patience = v.clock(verbs.Countdown{What: "At most", At: m.Field.NextMove})
	}
	return r
}

// latestCall returns as many whole lines as fit the box on the narrowest phone, and at least one.
func latestCall(call []string) []string {
	const columns, rows = 35, 4
	used := 0
	for i, line := range slices.Backward(call) {
		used += len(crt.Wrap(line, columns))
		if used > rows {
			return call[min(i+1, len(call)-1):]
		}
	}
	return call
}

// awaited names the riders for whom the race has stopped, if it has.
func awaited(f *game.Field) string {
	const most = 2
	var names []string
	for _, ask := range f.Asks {
		rider := f.Starters[ask.Post-1].Rider
		if !rider.Computer() && !slices.Contains(names, rider.Name) {
			names = append(names, rider.Name)
		}
	}
	if len(names) > most {
		return english.Count(len(names), "rider")
	}
	return english.List(names)
}

// lead gives a column to every two lengths.
func lead(behind race.Distance) string {
	const columns = 8
	return strings.Repeat(" ", max(columns-int(behind/(2*race.Length)), 0))
}

func (v *visit) mount(m verbs.Mount, starters []runner) mount {
	if m.Post > len(starters) { // it is of a later race, and the page will be gathered again
		return mount{}
	}
	turn := fields("race", itoa(m.Meet)+"."+itoa(m.Race), "post", itoa(m.Post), "move", itoa(m.Move))
	reins := button{
		ID: "reins-" + itoa(m.Post), Text: "Take the reins", Verb: "take-reins",
		Fields: fields("race", turn.Get("race"), "post", turn.Get("post")),
	}
	if m.Reins {
		reins.Text, reins.Verb = "Let the jockey ride the rest", "drop-reins"
	}
	return mount{starters[m.Post-1], m.Standing, v.clock(m.Next), turn, m.Choices, reins}
}
