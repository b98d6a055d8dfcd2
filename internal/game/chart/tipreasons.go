package chart

import (
	"slices"

	"hhr/internal/game/handicap"
)

// A tipReason is a heading in phrases/tips.txt, and whether it is true of a runner.
type tipReason struct {
	kind  string
	holds bool
}

// reasonsFor returns the kinds of reason that are true of a runner, the most telling first:
// those in its favour if it is fancied, and otherwise those against. There is at least one.
func reasonsFor(r handicap.Race, runner handicap.Runner, fancied bool) (kinds []string) {
	p := newProfile(r, runner)
	reasons := p.against()
	if fancied {
		reasons = p.inFavour()
	}
	for _, reason := range reasons {
		if reason.holds {
			kinds = append(kinds, reason.kind)
		}
	}
	if len(kinds) == 0 {
		return []string{p.style.String()}
	}
	return kinds
}

// A profile is how a runner compares with the rest of its field.
type profile struct {
	handicap.Runner
	style                                 handicap.Style
	pace                                  handicap.Pace
	sprint, setsPace                      bool
	class, start, middle, stretch, inside comparison
}

func newProfile(r handicap.Race, runner handicap.Runner) profile {
	by := func(figure func(handicap.Runner) int) comparison { return compare(r, runner, figure) }
	return profile{
		Runner: runner, style: handicap.StyleOf(runner.Ratings), pace: r.Pace(),
		sprint: handicap.IsSprint(r.Furlongs), setsPace: slices.Contains(r.Pacesetters(), runner.Post),

		class:   by(func(h handicap.Runner) int { return int(h.Class) }),
		start:   by(func(h handicap.Runner) int { return h.Ratings.Start }),
		middle:  by(func(h handicap.Runner) int { return h.Ratings.Middle }),
		stretch: by(func(h handicap.Runner) int { return h.Ratings.Stretch }),
		inside:  by(func(h handicap.Runner) int { return -h.Post }),
	}
}

func (p profile) inFavour() []tipReason {
	return []tipReason{
		{"won last", p.Outings[0] == 1},
		{"lone speed", p.setsPace && p.pace == handicap.LoneSpeed},
		{"top class", p.class.best()},
		{"best start", p.start.best() && p.sprint},
		{"best finish", p.stretch.best()},
		{"best middle", p.middle.best() && !p.sprint},
		{"pace to chase", p.style == handicap.Closer && p.pace == handicap.HotPace},
		{"excuse", len(p.Runs) > 0 && p.Runs[0].Trouble != handicap.NoTrouble},
		{"classy", p.class.high()},
		{"strong finish", p.stretch.high()},
		{"quick start", p.start.high()},
		{"inside", p.Post <= 2 && p.inside.high()},
	}
}

func (p profile) against() []tipReason {
	leads := p.style == handicap.FrontRunner
	return []tipReason{
		{"least class", p.class.worst()},
		{"outrun", leads && !p.setsPace},
		{"too short", p.style == handicap.Closer && p.sprint},
		{"too far", leads && !p.sprint},
		{"duel", p.setsPace && p.pace >= handicap.FairPace},
		{"beaten last", p.Outings[0] >= 6},
		{"outclassed", p.class.low()},
		{"weak finish", p.stretch.low()},
		{"slow start", p.start.low()},
		{"outside", p.inside.beats < 2 && p.inside.low()},
	}
}

// A comparison counts the rivals that a runner beats on one figure, and those that beat it.
type comparison struct{ beats, beaten, rivals int }

func compare(r handicap.Race, runner handicap.Runner, figure func(handicap.Runner) int) comparison {
	s := comparison{rivals: len(r.Runners) - 1}
	for _, rival := range r.Runners {
		switch {
		case figure(runner) > figure(rival):
			s.beats++
		case figure(runner) < figure(rival):
			s.beaten++
		}
	}
	return s
}

func (s comparison) best() bool  { return s.beats == s.rivals }
func (s comparison) worst() bool { return s.beaten == s.rivals }
func (s comparison) high() bool  { return 3*s.beats >= 2*s.rivals }
func (s comparison) low() bool   { return 3*s.beaten >= 2*s.rivals }
