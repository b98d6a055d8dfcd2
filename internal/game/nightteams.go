package game

import (
	"maps"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/game/night"
)

// stablesFor returns the owners of so many stables, in the order of the draft, and the events that form any teams.
func (t *turn) stablesFor(guests []Player, stables int) (owners []engine.Tag, teams []Event) {
	taken := func(tag engine.Tag) bool {
		return t.tagTaken(tag) || hasTag(guests, tag) || slices.Contains(owners, tag)
	}
	for i, first := range guests[:stables] {
		team := newTeam(first, taken)
		for j := i + stables; j < len(guests); j += stables {
			team = team.with(guests[j].Tag, 1)
		}
		if len(team.Members) == 1 {
			owners = append(owners, first.Tag)
			continue
		}
		owners = append(owners, team.Tag)
		teams = append(teams, syndicateSet{team})
	}
	t.chance("draft").Shuffle(len(owners), func(i, j int) { owners[i], owners[j] = owners[j], owners[i] })
	return owners, teams
}

func (s *State) breakUpTeams() (events []Event) {
	for _, tag := range slices.Sorted(maps.Keys(s.syndicates)) {
		events = append(events, syndicateSet{Syndicate{Tag: tag}})
	}
	return events
}

// teamNames go by the colour of a team's silks.
var teamNames = [Colors]string{
	"Black", "Navy", "Green", "Teal", "Rust", "Plum", "Brown", "Grey",
	"Slate", "Blue", "Lime", "Sky", "Red", "Pink", "Gold", "White",
}

func newTeam(manager Player, taken func(engine.Tag) bool) Syndicate {
	name := teamNames[manager.Silks.Body]
	tag := engine.Tag(strings.ToUpper(name))
	if taken(tag) {
		tag = SuggestTag(name, taken)
	}
	return Syndicate{Tag: tag, Name: "Team " + name, Members: []Member{{manager.Tag, 1}}, InFull: true}
}

func (t *turn) joinTeam(n Night, p Player) []Event {
	size := func(stable engine.Tag) int {
		if t.notBidding(stable) != nil {
			return night.MaxGuests // its bid was made for those who were in it then
		}
		return len(t.partners(stable))
	}
	stable := slices.MinFunc(n.Stables, func(a, b engine.Tag) int { return size(a) - size(b) })
	manager := t.players[t.partners(stable)[0]].Player
	p.Silks = manager.Silks
	if team, ok := t.syndicates[stable]; ok {
		return []Event{playerSet{p}, syndicateSet{team.with(p.Tag, 1)}}
	}
	team := newTeam(manager, func(tag engine.Tag) bool { return t.tagTaken(tag) || tag == p.Tag })
	n.Stables[slices.Index(n.Stables, stable)] = team.Tag
	events := []Event{playerSet{p}, syndicateSet{team.with(p.Tag, 1)}, n}
	for _, h := range t.stable(stable) {
		if _, toRun := t.meet.entered[h.ID]; toRun {
			events = append(events, handedOver{h.ID, team.Tag, h.Price, h.Bought})
		}
	}
	return events
}

// stableOf returns the owner of a guest's horses: the guest, or their team.
func (s *State) stableOf(tag engine.Tag) engine.Tag {
	if teams := s.syndicatesOf(tag); len(teams) > 0 {
		return teams[0].Tag
	}
	return tag
}

// StableOf returns the owner of a guest's horses: the guest, or their team.
func (q Query) StableOf(guest engine.Tag) engine.Tag { return q.s.stableOf(guest) }
