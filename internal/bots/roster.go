package bots

import (
	"fmt"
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

// The roster goes round the temperaments, so that any few rivals are a mixed company.
var (
	temperaments = [...]string{owner.Collector, owner.Claimer, owner.Plunger, owner.Student}

	roster = [...]struct {
		tag  engine.Tag
		name string
	}{
		{"GILT", "Col. Gilt-Fetlock"}, {"PIP", "Pip Haltermann"}, {"DICE", "Dicey Malloon"}, {"PROF", "Prof. Furlongby"},
		{"DUCH", "Duchess of Oatlands"}, {"NICK", "Nickel Annie Crupp"}, {"MOON", "Moonshot McGaffe"}, {"INKY", "Inky Tallymore"},
		{"OIL", "Tex Derrickson III"}, {"SWAP", "Swapper Dunnage"}, {"LULU", "Lulu Longodds"}, {"TICK", "Miss Tickwatch"},
		{"PEARL", "Pearl Vandersnaffle"}, {"BURR", "Burr Tacklebox"}, {"ZIP", "Zip Parlayne"}, {"DOC", "Doc Sliderule"},
		{"BARON", "Baron von Withers"}, {"MUD", "Muddy Pastern"}, {"ACE", "Ace Shirtless"}, {"OWL", "Owl Chartwright"},
		{"MINK", "Minka Goldstirrup"}, {"HAY", "Hayseed Farthing"}, {"WHIM", "Whimsy Doubledown"}, {"SUMS", "Sums Ledgerwood"},
	}
)

// recruit returns the nth rival that a track could take on, from 0. After the roster come its heirs.
func recruit(n, level int) game.Player {
	r := roster[n%len(roster)]
	if heir := n / len(roster); heir > 0 {
		number := strconv.Itoa(heir + 1)
		r.tag = r.tag[:min(len(r.tag), 5-len(number))] + engine.Tag(number)
	}
	return game.Player{Tag: r.tag, Name: r.name, Rival: game.Rival{Temperament: temperaments[n%len(temperaments)], Level: level}}
}

// Recruit returns the command, for the Marshall to give, that adds a rival of a level to a track.
// It takes the Marshall's sight.
func Recruit(s game.Query, level int) (game.Join, error) {
	const generations = 99
	playing := map[string]bool{}
	rivals := s.Rivals()
	if len(rivals) >= Max {
		return game.Join{}, fmt.Errorf("a track takes %d rivals", Max)
	}
	for _, p := range rivals {
		playing[p.Name] = true
	}
	var err error
	for n := range generations * len(roster) {
		join := game.Join{Player: recruit(n, level)}
		if playing[join.Player.Name] {
			continue
		}
		if _, err = s.Quote(join); err == nil {
			return join, nil
		}
	}
	return game.Join{}, err
}

// bankrupt finds a rival who has gone broke, and can be retired. It takes the Marshall's sight.
func bankrupt(s game.Query, stake money.Cents) (game.Player, bool) {
	for _, p := range s.Rivals() {
		if o, _ := s.Owner(p.Tag); len(o.Stable) == 0 && o.Worth < min(broke, stake/10) {
			if _, err := s.Quote(game.Retire{Tag: p.Tag}); err == nil {
				return p, true
			}
		}
	}
	return game.Player{}, false
}

// replaceBankrupts retires the rivals who have gone broke, and seats a newcomer of the same level for each.
func replaceBankrupts(t track) error {
	for range Max {
		var gone game.Player
		var found bool
		if err := t.look(game.Marshall, func(s game.Query) { gone, found = bankrupt(s, t.View().Rules.Stake) }); err != nil || !found {
			return err
		}
		if err := t.do(game.Marshall, game.Retire{Tag: gone.Tag}); err != nil {
			return err
		}
		var join game.Join
		var full error
		if err := t.look(game.Marshall, func(s game.Query) { join, full = Recruit(s, gone.Rival.Level) }); err != nil || full != nil {
			return err
		}
		if err := t.do(game.Marshall, join); err != nil {
			return err
		}
	}
	return nil
}
