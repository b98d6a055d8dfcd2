package stables

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// tonight is the night's stables and races at one moment. It is empty if there is no night.
type tonight struct {
	stables []stable // by name, so that guests can find their own
	races   []race
	pick    game.Pick // zero except in a draft
}

// A stable is a guest or a team.
type stable struct {
	tag     engine.Tag
	name    string
	members []game.Player // the guest alone, or the team's manager first
	managed bool          // whoever is looking may pick, name and swap its horses
}

// A race is one on the card, whether it is to come, is on, or has been run.
type race struct {
	engine.Conditions
	number  int
	runners []runner // by post, or once it is run in order of finish
	open    bool     // its entries have not closed
	over    bool
}

type runner struct {
	game.Runner
	place int // 0 unless it has finished
}

func lookUp(s *session.Session) tonight { return office.Ask(s.Office, tonightOf) }

func tonightOf(q game.Query) (t tonight) {
	v := q.View()
	if v.Night == nil {
		return t
	}
	t.pick, _ = q.NextPick()
	for _, tag := range v.Night.Stables {
		t.stables = append(t.stables, stableOf(q, tag))
	}
	slices.SortFunc(t.stables, func(a, b stable) int {
		return cmp.Or(widgets.CompareNames(a.name, b.name), cmp.Compare(a.tag, b.tag))
	})
	for i := range v.Card {
		t.races = append(t.races, raceOf(q, v, i+1))
	}
	return t
}

func stableOf(q game.Query, tag engine.Tag) stable {
	team, ok := q.Syndicate(tag)
	if !ok {
		guest, _ := q.Player(tag)
		return stable{tag, guest.Name, []game.Player{guest}, q.ActsFor(tag)}
	}
	st := stable{tag: tag, name: team.Name, managed: q.ActsFor(tag)}
	for _, m := range team.Members {
		guest, _ := q.Player(m.Tag)
		st.members = append(st.members, guest)
	}
	return st
}

func raceOf(q game.Query, v *game.View, number int) race {
	r := race{Conditions: v.Card[number-1].Conditions, number: number}
	result := slices.IndexFunc(v.Results, func(result game.Result) bool { return result.Race == number })
	switch {
	case result >= 0:
		r.over = true
		for i, f := range v.Results[result].Finishers {
			r.runners = append(r.runners, runner{f.Runner, i + 1})
		}
		r.add(v.Results[result].Scratched...)
	case number == v.Race && v.Field != nil:
		for _, starter := range v.Field.Starters {
			r.add(starter.Runner)
		}
	default:
		drawn, ok := q.Drawn(number)
		r.open = ok
		r.add(drawn.Runners...)
	}
	return r
}

func (r *race) add(runners ...game.Runner) {
	for _, each := range runners {
		r.runners = append(r.runners, runner{Runner: each})
	}
}

// runnerFor returns a stable's runner. One that ran before its owner's stable became a team counts as the team's.
func (r race) runnerFor(st stable) (runner, bool) {
	return find(r.runners, func(each runner) bool { return st.has(each.Horse.Owner) })
}

func (r race) runner(id engine.ID) (runner, bool) {
	return find(r.runners, func(each runner) bool { return each.Horse.ID == id })
}

// stableWith returns the stable of a guest, or the one with a team's tag.
func (t tonight) stableWith(tag engine.Tag) (stable, bool) {
	return find(t.stables, func(st stable) bool { return st.has(tag) })
}

// lacking lists the stables that have no runner in a race.
func (t tonight) lacking(r race) []stable {
	return slices.DeleteFunc(slices.Clone(t.stables), func(st stable) bool {
		_, ok := r.runnerFor(st)
		return ok
	})
}

func (t tonight) race(number int) (race, bool) {
	return find(t.races, func(r race) bool { return r.number == number })
}

func (t tonight) lastRace() (race, bool) { return t.race(len(t.races)) }

func (t tonight) hasTeams() bool { return slices.ContainsFunc(t.stables, stable.isTeam) }

func (st stable) manager() game.Player { return st.members[0] }

func (st stable) isTeam() bool { return st.tag != st.manager().Tag }

// has reports whether a tag is the stable's own, or a member's.
func (st stable) has(tag engine.Tag) bool {
	return tag == st.tag || slices.ContainsFunc(st.members, func(p game.Player) bool { return p.Tag == tag })
}

func find[T any](items []T, match func(T) bool) (item T, ok bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return item, false
}
