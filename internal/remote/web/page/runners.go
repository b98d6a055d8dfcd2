package page

import (
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/screen/racecard"
	"hhr/internal/text/english"
)

// A runner is a horse's row in a list.
type runner struct {
	ID     string
	To     string // where a tap leads, if anywhere
	Post   int
	Silks  game.Silks // as on the big screen
	Horse  engine.ID
	Name   string
	Owner  string
	Own    bool
	Backed bool
	Detail string
	Odds   string
}

// form gives a horse's style, and as many of its finishes as a row has room for, or else its class.
func form(h engine.Horse) string {
	const finishes = 4
	style := handicap.StyleOf(h.Ratings.Summary()).String()
	if h.Outings == (engine.Outings{}) {
		return style + ", class " + itoa(h.Class)
	}
	latest := strings.Split(h.Outings.String(), "-")
	place, err := strconv.Atoi(latest[0])
	if err == nil && len(latest) == 1 {
		return style + ", came " + english.Ordinal(place)
	}
	return style + ", came " + strings.Join(latest[:min(len(latest), finishes)], "-")
}

// rows returns those of a whole field, in its order and with its morning line.
func rows(field []game.Runner, course game.Course) []runner {
	worn := racecard.Worn(field, course)
	list := make([]runner, len(field))
	for i, r := range field {
		list[i] = runner{
			ID: "post-" + itoa(r.Post), Post: r.Post, Silks: worn[r.Post],
			Horse: r.Horse.ID, Name: r.Horse.Name, Detail: form(r.Horse),
		}
		if r.Line != 0 {
			list[i].Odds = r.Line.String()
		}
	}
	return list
}

// ownedRows is rows with the owners looked up.
func (v *visit) ownedRows(field []game.Runner, course game.Course) []runner {
	owners, err := v.user.Owners(field)
	v.check(err)
	list := rows(field, course)
	for i, r := range field {
		owner := owners[r.Horse.Owner]
		list[i].Owner, list[i].Own = owner.Name, owner.Own
	}
	return list
}

// drawn returns the field of a night's race whose entries have not closed.
func (v *visit) drawn(race int) []runner {
	field, err := v.user.Drawn(race)
	v.check(err)
	return v.ownedRows(field, v.now.Course)
}

// starters returns the race at hand by post, with those scratched. It looks nothing up.
func (v *visit) starters() []runner { return v.startersOf(v.now.Field) }

func (v *visit) startersOf(f *game.Field) []runner {
	field := make([]game.Runner, len(f.Starters))
	for i, s := range f.Starters {
		field[i] = s.Runner
	}
	list := rows(field, v.now.Course)
	for i, s := range f.Starters {
		r := &list[i]
		r.Own = slices.Contains(s.Partners, v.user.Tag())
		r.Owner = s.Rider.Name
		if len(s.Partners) > 1 {
			r.Owner = string(s.Horse.Owner)
		}
		if f.LineUp {
			r.Odds = s.Odds.String()
		}
		if s.Scratched {
			r.Detail, r.Odds = "scratched", "OUT"
		}
	}
	return list
}
