package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/night"
	"hhr/internal/text/cp437"
)

var errNightFull = fmt.Errorf("a race night holds %d guests", night.MaxGuests)

// Guests returns the players that a StartNight would seat, with their tags and colours.
func (q Query) Guests(names []string, listed []engine.Tag) ([]Player, error) {
	return q.s.guests(names, listed)
}

// guests finds or makes a player for each name, and adds those who play from elsewhere and were not listed.
func (s *State) guests(names []string, listed []engine.Tag) ([]Player, error) {
	if len(names) > night.MaxGuests {
		return nil, errNightFull
	}
	var guests []Player
	for _, name := range names {
		name = cp437.Tidy(name)
		if err := CheckGuestName(name); err != nil {
			return nil, fmt.Errorf("%.30q will not do: %w", name, err)
		}
		guests = append(guests, s.guestNamed(name, guests))
	}
	for _, p := range s.active {
		if !p.AtTable() && !hasTag(guests, p.Tag) && !slices.Contains(listed, p.Tag) {
			guests = append(guests, p.Player)
		}
	}
	if len(guests) > night.MaxGuests {
		return nil, errNightFull
	}
	giveSilks(guests, night.Stables(len(guests)))
	return guests, nil
}

// giveSilks gives each of so many stables colours of its own, which the guests who share it all wear.
func giveSilks(guests []Player, stables int) {
	for i := range guests {
		if i < stables {
			guests[i].Silks = distinctSilks(guests[i].Silks, guests[:i])
		} else {
			guests[i].Silks = guests[i%stables].Silks
		}
	}
}

// guestNamed returns a person who has a name and is not yet seated, or else one who had it and has
// retired, or else a new one. One who has retired has no login any more, and so comes back to the table.
func (s *State) guestNamed(name string, seated []Player) Player {
	for _, retired := range []bool{false, true} {
		for _, tag := range s.joined {
			p := s.players[tag]
			if p.Retired == retired && !p.Computer() && strings.EqualFold(p.Name, name) && !hasTag(seated, tag) {
				guest := p.Player
				guest.Remote = p.Remote && !retired
				return guest
			}
		}
	}
	taken := func(tag engine.Tag) bool { return s.tagTaken(tag) || hasTag(seated, tag) }
	return Player{Tag: guestTag(name, taken), Name: name}
}

func hasTag(players []Player, tag engine.Tag) bool {
	return slices.ContainsFunc(players, func(p Player) bool { return p.Tag == tag })
}

// distinctSilks returns the silks wanted if no other stable's are like them, and else the first that are free.
func distinctSilks(wanted Silks, others []Player) Silks {
	free := func(silks Silks) bool {
		alike := func(p Player) bool { return p.Silks.Body == silks.Body }
		return silks != Silks{} && !slices.ContainsFunc(others, alike)
	}
	for n := 0; !free(wanted) && n < night.MaxStables; n++ {
		wanted = NthSilks(n)
	}
	return wanted
}

// seat gives each guest the night's stake, and retires the other players.
func (t *turn) seat(guests []Player, chips bool) []Event {
	var seated, gone []Event
	b := t.bill()
	for _, p := range t.active {
		if !hasTag(guests, p.Tag) {
			b.pay(p.Tag.Account(), money.Track, t.cash(p.Tag), money.Capital, "Retired")
			gone = append(gone, retired(p.Player))
		}
	}
	for _, p := range guests {
		if p.Serial == 0 || p.Retired {
			p.Serial = t.now.UnixNano()
		}
		p.Chips, p.Away, p.Retired = chips && p.AtTable(), false, false
		b.pay(money.Track, p.Tag.Account(), night.Stake-t.cash(p.Tag), money.Capital, "Race night stake")
		seated = append(seated, playerSet{p})
	}
	return slices.Concat(seated, b.events(), gone)
}

// dealIn seats a late guest. Once the guests have gathered, they get a stable of their own if
// the Track has the runners, and nobody is sharing. Otherwise they join the smallest team.
func (t *turn) dealIn(p Player) ([]Event, error) {
	if len(t.active)+len(t.meet.Left) >= night.MaxGuests {
		return nil, errNightFull
	}
	if t.gathering() {
		return t.startOver(p), nil
	}
	n := *t.meet.Night
	n.Stables = slices.Clone(n.Stables)
	if len(t.syndicates) > 0 || len(n.Stables) >= t.fieldSize() {
		return t.joinTeam(n, p), nil
	}
	var others []Player
	for _, other := range t.active {
		others = append(others, other.Player)
	}
	p.Silks = distinctSilks(p.Silks, others)
	n.Stables = append(n.Stables, p.Tag)
	if n.Sharing == Shared {
		n.Sharing = Dealing
	}
	return []Event{playerSet{p}, n}, nil
}

// fieldSize is how many run in each of the night's races.
func (s *State) fieldSize() int {
	if s.field != nil {
		return len(s.field.Runners)
	}
	return len(s.meet.current().Entries)
}

// dealOut takes a guest who is leaving out of their stable. Horses that nobody is left to own run for the Track.
func (t *turn) dealOut(tag engine.Tag) []Event {
	events := giveBack(t.stable(tag))
	closed := []engine.Tag{tag}
	for _, team := range t.syndicatesOf(tag) {
		rest := team.with(tag, -1)
		if len(rest.Members) == 0 {
			events = append(events, giveBack(t.stable(team.Tag))...)
			closed = append(closed, team.Tag)
		}
		events = append(events, syndicateSet{rest})
	}
	n := *t.meet.Night
	isClosed := func(stable engine.Tag) bool { return slices.Contains(closed, stable) }
	n.Stables = slices.DeleteFunc(slices.Clone(n.Stables), isClosed)
	return append(events, n)
}

// CheckGuestName says what is wrong with a name for a guest list, if anything.
func CheckGuestName(name string) error {
	switch length := utf8.RuneCountInString(name); {
	case length > MaxPlayerName:
		return fmt.Errorf("a name has at most %d characters, and this has %d", MaxPlayerName, length)
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return errors.New("a name needs a letter or a figure that this screen can show")
	}
	return nil
}
