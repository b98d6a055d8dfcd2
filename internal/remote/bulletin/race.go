package bulletin

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

const (
	// A reader who has missed more than maxMissed moves gets only the last freshLines of the call.
	maxMissed  = 2
	freshLines = 2

	placings   = 3  // of a race, and of a meet
	boardWidth = 39 // at most
)

// heard is how much of a race's call has been told.
type heard struct {
	race         game.RaceID
	lines, moves int
}

func inProgress(v *game.View) bool { return v.Phase == game.Running || v.Phase == game.Slips }

// moves counts those of the race that a moment's call is of.
func moves(v *game.View) int {
	switch {
	case inProgress(v):
		return len(v.Field.Frames)
	case v.Last != nil:
		return len(v.Last.Frames)
	}
	return 0
}

func (r *Reader) tellCall(m *shown.Moment) {
	now := heard{m.LastRun(), len(m.Call), moves(m.View)}
	if inProgress(m.View) {
		now.race = m.AtHand()
	}
	was := r.call
	if was.race != now.race {
		was = heard{}
		r.noteTickets(now.race)
	}
	r.call = now
	lines := m.Call[min(was.lines, now.lines):]
	if now.moves-was.moves > maxMissed && m.Tempo.Beat > 0 { // with no beat, a whole race comes at once
		lines = lines[max(len(lines)-freshLines, 0):]
	}
	for _, line := range lines {
		r.add(Call, "%s", line)
	}
}

// noteTickets looks at the off, since tickets that lose are not kept.
func (r *Reader) noteTickets(race game.RaceID) {
	r.posts = nil
	tickets, _ := r.user.Tickets() // a watcher has none
	for _, t := range tickets.Open {
		if t.Race != race.Race {
			continue
		}
		r.backed = race
		if t.Bet.Type.Posts() == 1 {
			r.posts = append(r.posts, int(t.Bet.Pick[0]))
		}
	}
}

// lostAll reports whether the user bet on the last race, and has nothing to show for it.
func (r *Reader) lostAll() bool {
	if r.backed != r.result {
		return false
	}
	tickets, err := r.user.Tickets()
	return err == nil && len(tickets.Paid)+len(tickets.Open) == 0
}

func (r *Reader) tellRides() {
	var asked []verbs.Turn
	for _, mount := range r.user.Mounts() {
		if len(mount.Choices) == 0 {
			continue
		}
		asked = append(asked, mount.Turn)
		if !slices.Contains(r.rides, mount.Turn) {
			text := fmt.Sprintf("RIDE #%d %s: %s.", mount.Post, mount.Horse.Name, mount.Standing)
			r.items = append(r.items, Item{Kind: Ride, Text: text, Mount: mount})
		}
	}
	r.rides = asked
}

// runnerRow gives a post, a name and its odds, after a mark. The name gives way in a narrow window.
func (r *Reader) runnerRow(mark string, runner game.Runner, odds tote.Odds) string {
	const postWidth, oddsWidth = 2, 5
	name := min(r.width, boardWidth) - len(mark) - postWidth - oddsWidth - len("  ")
	row := paper.Table{paper.Figures("", postWidth), {Width: name}, paper.Figures("", oddsWidth)}
	return mark + row.Format(fmt.Sprint(runner.Post), runner.Horse.Name, odds.String())
}

func (r *Reader) drawBoard(v *game.View) string {
	terms := v.Conditions()
	lines := []string{fmt.Sprintf("RACE %d: %s, %s", v.Race, terms.Name, notation.Furlongs(terms.Furlongs))}
	own, _ := r.user.Runners() // the board is of use without its marks
	for _, s := range v.Field.Starters {
		mark := " "
		if slices.ContainsFunc(own, func(mine game.Runner) bool { return mine.Post == s.Post }) {
			mark = "*"
		}
		if !s.Scratched {
			lines = append(lines, r.runnerRow(mark, s.Runner, s.Odds))
		}
	}
	if len(own) > 0 {
		lines = append(lines, "* is yours.")
	}
	return strings.Join(lines, "\n")
}

func (r *Reader) tellResult(m *shown.Moment) {
	if m.LastRun() == r.result {
		return
	}
	r.result = m.LastRun()
	lines := r.describeResult(m.Last)
	if r.lostAll() {
		lines = append(lines, "None of your tickets won.")
	}
	// The race's own news is told even if a look-up fails, as it does for a watcher.
	own, _ := r.user.LastRace()
	lines = append(lines, own...)
	money, err := r.user.Money()
	switch {
	case err != nil:
	case money.Of > 1:
		lines = append(lines, fmt.Sprintf("You have %v, and are %s of %d.",
			money.Cash, english.Ordinal(money.Place), money.Of))
	case !m.PrizesDue:
		lines = append(lines, fmt.Sprintf("You have %v.", money.Cash))
	}
	r.items = append(r.items, Item{Kind: Result, Text: strings.Join(lines, "\n"), Race: r.result})
}

func (r *Reader) describeResult(result *game.Result) []string {
	if result.Void() {
		return []string{fmt.Sprintf("Race %d was void, and all bets went back.", result.Race)}
	}
	lines := []string{fmt.Sprintf("RESULT OF RACE %d", result.Race)}
	for i, f := range result.Finishers[:min(len(result.Finishers), placings)] {
		lines = append(lines, r.runnerRow(english.Ordinal(i+1)+" ", f.Runner, f.Odds))
	}
	for _, p := range result.Prices {
		if p.Pool == tote.Win && p.Price > 0 {
			lines = append(lines, fmt.Sprintf("$2 to win paid $%s.", p.Price.Plain()))
		}
	}
	return lines
}
