package bots

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/game"
)

// Max is how many rivals a track takes.
const Max = 12

// broke is the worth below which a rival with no horses is out of the game.
const broke = 5_000 * money.Dollar

// The roster goes round the temperaments, so that any few rivals play differently.
var (
	temperaments = [...]string{owner.Collector, owner.Claimer, owner.Plunger, owner.Student}

	roster = [...]struct {
		tag  engine.Tag
		name string
	}{
		{"GILT", "Col. Gilt-Fetlock"}, {"PIP", "Pip Haltermann"}, {"DICE", "Dicey Malloon"},
		{"PROF", "Prof. Furlongby"}, {"DUCH", "Duchess of Oatlands"}, {"NICK", "Nickel Annie Crupp"},
		{"MOON", "Moonshot McGaffe"}, {"INKY", "Inky Tallymore"}, {"OIL", "Tex Derrickson III"},
		{"SWAP", "Swapper Dunnage"}, {"LULU", "Lulu Longodds"}, {"TICK", "Miss Tickwatch"},
		{"PEARL", "Pearl Vandersnaffle"}, {"BURR", "Burr Tacklebox"}, {"ZIP", "Zip Parlayne"},
		{"DOC", "Doc Sliderule"}, {"BARON", "Baron von Withers"}, {"MUD", "Muddy Pastern"},
		{"ACE", "Ace Shirtless"}, {"OWL", "Owl Chartwright"}, {"MINK", "Minka Goldstirrup"},
		{"HAY", "Hayseed Farthing"}, {"WHIM", "Whimsy Doubledown"}, {"SUMS", "Sums Ledgerwood"},
	}
)

// recruit returns the nth rival that a track could take on, from 0.
// When the roster runs out, its names come round again with numbered tags.
func recruit(n, level int) game.Player {
	r := roster[n%len(roster)]
	if round := n / len(roster); round > 0 {
		number := strconv.Itoa(round + 1)
		r.tag = r.tag[:min(len(r.tag), 5-len(number))] + engine.Tag(number)
	}
	rival := game.Rival{Temperament: temperaments[n%len(temperaments)], Level: level}
	return game.Player{Tag: r.tag, Name: r.name, Rival: rival}
}

// CareerRivals returns the first n rivals of the roster, and at most Max, for a game.BeginCareer.
func CareerRivals(n, level int) (rivals []game.Player) {
	for i := range min(n, Max) {
		rivals = append(rivals, recruit(i, level))
	}
	return rivals
}

// Recruit returns the command, for the Marshall to give, that adds a rival of a level to a track.
// The query must be the Marshall's.
func Recruit(q game.Query, level int) (game.Join, error) {
	const rounds = 99
	playing := q.Rivals()
	if len(playing) >= Max {
		return game.Join{}, fmt.Errorf("a track takes %d rivals", Max)
	}
	var err error
	for n := range rounds * len(roster) {
		join := game.Join{Player: recruit(n, level)}
		if slices.ContainsFunc(playing, func(p game.Player) bool { return p.Name == join.Player.Name }) {
			continue
		}
		_, err = q.Quote(join)
		if err == nil {
			return join, nil
		}
	}
	return game.Join{}, err
}

// bankrupt finds a rival who has gone broke, and can be retired. The query must be the Marshall's.
func bankrupt(q game.Query, below money.Cents) (game.Player, bool) {
	for _, p := range q.Rivals() {
		if o, _ := q.Owner(p.Tag); len(o.Stable) == 0 && o.Worth < below {
			if _, err := q.Quote(game.Retire{Tag: p.Tag}); err == nil {
				return p, true
			}
		}
	}
	return game.Player{}, false
}

func brokeBelow(v *game.View) money.Cents {
	if v.Career() != nil {
		return game.BrokeBelow
	}
	return min(broke, v.Rules.Stake/10)
}

// replaceBankrupts retires the rivals who have gone broke, and adds a newcomer of the same level for each.
func replaceBankrupts(t track) error {
	for range Max {
		var gone game.Player
		var found bool
		err := t.look(game.Marshall, func(q game.Query) { gone, found = bankrupt(q, brokeBelow(t.View())) })
		if err != nil || !found {
			return err
		}
		if err := t.do(game.Marshall, game.Retire{Tag: gone.Tag}); err != nil {
			return err
		}
		var join game.Join
		var full error
		err = t.look(game.Marshall, func(q game.Query) { join, full = Recruit(q, gone.Rival.Level) })
		if err != nil || full != nil {
			return err
		}
		if err := t.do(game.Marshall, join); err != nil {
			return err
		}
	}
	return nil
}
