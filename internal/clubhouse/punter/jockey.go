package punter

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

const (
	maxSkill = 200
	baseFee  = 200 * bookie.Pound

	// A jockey's form starts at par, where the fee is baseFee.
	parForm, minForm, maxForm = 100, 40, 400
)

// A Jockey rides for whoever asks, unless a player retains them.
type Jockey struct {
	Name        string
	Rides, Wins int
	RetainedBy  int

	form  int
	skill int
}

// Fee is the charge for one ride, which follows the jockey's recent form.
func (j *Jockey) Fee() money.Cents { return baseFee.Percent(j.form).Floor(5 * bookie.Pound) }

// Rate is the percentage of the jockey's rides that have won.
func (j *Jockey) Rate() int { return 100 * j.Wins / max(j.Rides, 1) }

// JockeysByRate returns all the jockeys, the best Rate first.
func (g *Game) JockeysByRate() []int {
	order := indexes(g.Jockeys)
	sortBy(order, func(j int) int { return -g.Jockeys[j].Rate() })
	return order
}

// reputation is the skill that the jockey's strike rate suggests. One win in
// six is average, and counts for more the fewer rides there are to go on.
func (j *Jockey) reputation() int {
	const assumed = 120
	perMille := int(1000 * int64(j.Wins+assumed/6) / int64(j.Rides+assumed))
	return clamp(maxSkill/2+perMille-1000/6, 0, maxSkill)
}

func (j *Jockey) record(place int) {
	j.Rides++
	j.form -= j.form / 10
	switch place {
	case 1:
		j.Wins++
		j.skill += 2
		j.form += 36
	case 2, 3:
		j.skill++
		j.form += 12
	}
	j.skill, j.form = min(j.skill, maxSkill), clamp(j.form, minForm, maxForm)
}

// Retainer is what it costs to have a jockey for the rest of the season: the
// fee for one ride at each meeting that is left.
func (g *Game) Retainer(jockey int) money.Cents {
	return g.Jockeys[jockey].Fee() * money.Cents(Meetings-g.meetingOfSeason())
}

// Mount returns the stall of the horse that a jockey rides in this race, or
// Nobody.
func (g *Game) Mount(jockey int) int {
	return slices.IndexFunc(g.Card, func(r Runner) bool { return r.Jockey == jockey })
}

// Retained returns the jockey whom a player retains, or Nobody.
func (g *Game) Retained(player int) int {
	return slices.IndexFunc(g.Jockeys, func(j Jockey) bool { return j.RetainedBy == player })
}

// Runners returns the stalls of a player's horses in this race.
func (g *Game) Runners(player int) []int {
	return slices.DeleteFunc(indexes(g.Card), func(stall int) bool { return g.Horse(stall).Owner != player })
}

// Unbooked returns those of them that have only the trainer's choice of jockey.
func (g *Game) Unbooked(player int) []int {
	return slices.DeleteFunc(g.Runners(player), func(stall int) bool { return g.Card[stall].Hired })
}

// bookJockeys mounts the field. A retained jockey rides for their player, and
// a player's other horses get the least skilled of those who are left.
func (g *Game) bookJockeys() {
	for player := range g.Players {
		g.mountRetained(player)
	}
	free := g.random(forBookings).Perm(len(g.Jockeys))
	free = slices.DeleteFunc(free, func(j int) bool { return g.Mount(j) != Nobody })
	for stall := range g.Card {
		if g.Horse(stall).Owner == Nobody {
			g.Card[stall].Jockey, free = free[0], free[1:]
		}
	}
	sortBy(free, func(j int) int {
		if g.Jockeys[j].RetainedBy != Nobody {
			return maxSkill + 1
		}
		return g.Jockeys[j].skill
	})
	for stall := range g.Card {
		if g.Card[stall].Jockey == Nobody {
			g.Card[stall].Jockey, free = free[0], free[1:]
		}
	}
}

// mountRetained lets a player's retained jockey, if free, choose the best of
// the player's runners, by their true ratings.
func (g *Game) mountRetained(player int) {
	jockey, stalls := g.Retained(player), g.Unbooked(player)
	if jockey == Nobody || len(stalls) == 0 || g.Mount(jockey) != Nobody {
		return
	}
	sortBy(stalls, func(stall int) points { return -g.horseRating(stall) })
	g.Card[stalls[0]].Jockey, g.Card[stalls[0]].Hired = jockey, true
}

// CanHire says why a jockey cannot be hired for this race, or returns nil.
func (g *Game) CanHire(jockey int) error {
	if err := g.checkJockey(jockey); err != nil {
		return err
	}
	switch j := &g.Jockeys[jockey]; {
	case len(g.Runners(g.Turn)) == 0:
		return bookie.Refusal("You have no horse in this race.")
	case len(g.Unbooked(g.Turn)) == 0:
		return bookie.Refusal("You have already booked a jockey for every horse you have in this race.")
	case g.Mount(jockey) != Nobody:
		return bookie.Refusef("%s already rides %s in this race.", j.Name, g.Horse(g.Mount(jockey)).Name)
	default:
		return g.Player().afford(j.Fee())
	}
}

// Hire pays a jockey to ride the player's horse in a stall. The odds stand.
func (g *Game) Hire(jockey, stall int) error {
	if err := g.CanHire(jockey); err != nil {
		return err
	}
	if !slices.Contains(g.Unbooked(g.Turn), stall) {
		return bookie.Refusal("That is not a horse of yours in need of a jockey.")
	}
	g.Player().Cash -= g.Jockeys[jockey].Fee()
	g.Card[stall].Jockey, g.Card[stall].Hired = jockey, true
	return nil
}

// CanRetain says why a jockey cannot be retained, or returns nil.
func (g *Game) CanRetain(jockey int) error {
	if err := g.checkJockey(jockey); err != nil {
		return err
	}
	if own := g.Retained(g.Turn); own != Nobody {
		return bookie.Refusef("You retain %s until the season ends, and one is the limit.", g.Jockeys[own].Name)
	}
	return g.Player().afford(g.Retainer(jockey))
}

// Retain pays a jockey to ride the player's horses for the rest of the season.
func (g *Game) Retain(jockey int) error {
	if err := g.CanRetain(jockey); err != nil {
		return err
	}
	g.Player().Cash -= g.Retainer(jockey)
	g.Jockeys[jockey].RetainedBy = g.Turn
	g.mountRetained(g.Turn)
	return nil
}

func (g *Game) checkJockey(jockey int) error {
	if jockey < 0 || jockey >= len(g.Jockeys) {
		return bookie.Refusal("There is no such jockey.")
	}
	if j := &g.Jockeys[jockey]; j.RetainedBy != Nobody {
		return bookie.Refusef("%s is retained by %s for the season.", j.Name, g.Players[j.RetainedBy].Name)
	}
	return g.checkBetting()
}
