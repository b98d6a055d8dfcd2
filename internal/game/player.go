package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/cp437"
)

// Limits on players.
const (
	MaxPlayers    = 10_000
	MaxPlayerName = 20
)

// A Player is somebody at the track.
type Player struct {
	Tag     engine.Tag `json:"tag"`
	Serial  int64      `json:"serial"` // tells them from one with the same tag on a track that was reset
	Name    string     `json:"name"`
	Silks   Silks      `json:"silks"`
	Chips   bool       `json:"chips,omitzero"`   // holds play money, of which the account is only a tally
	Remote  bool       `json:"remote,omitzero"`  // plays from a terminal of their own
	Rides   bool       `json:"rides,omitzero"`   // asks the computer Marshall for jockeys
	Trainer bool       `json:"trainer,omitzero"` // leaves their entries to the trainer
	Away    bool       `json:"away,omitzero"`    // pays no feed and enters no race
	Retired bool       `json:"retired,omitzero"` // has left; the tag is never given to anyone else
	Rival   Rival      `json:"rival,omitzero"`
}

// Silks are an owner's racing colours.
type Silks struct {
	Body Color `json:"body"`
	Trim Color `json:"trim"`
}

// A Rival says how a computer player plays. It is zero for a person.
type Rival struct {
	Temperament string `json:"temperament"`
	Level       int    `json:"level"`
}

// Computer reports whether the player is one of the computer's.
func (p Player) Computer() bool { return p.Rival != Rival{} }

// AtTable reports whether the player is in the room, with the Marshall to act for them.
func (p Player) AtTable() bool { return !p.Remote && !p.Computer() }

// TrainerEnters reports whether the trainer is to make the player's entries just now.
func (p Player) TrainerEnters() bool { return p.Trainer && !p.Computer() && !p.Away && !p.Retired }

// trainers is what the player adds to a View's count.
func (p Player) trainers() int {
	if p.TrainerEnters() {
		return 1
	}
	return 0
}

func (p Player) validate() error {
	tag, err := engine.ParseTag(string(p.Tag))
	switch {
	case err != nil:
		return err
	case tag != p.Tag:
		return errors.New("a tag is written in capitals")
	case max(p.Silks.Body, p.Silks.Trim) >= Colors || p.Silks.Body == p.Silks.Trim:
		return errors.New("racing colours are two different colours of the sixteen")
	case p.Chips && !p.AtTable():
		return errors.New("only a player at the table can use chips")
	}
	return checkName("a player's name", p.Name, MaxPlayerName)
}

// An account is a player with all that the track keeps on them, but for the balance.
type account struct {
	Player
	history
	base money.Cents // their worth as the meet began, with what the Track has staked them since
}

type history struct {
	Lines  []Line        `json:"lines,omitempty"`
	Worth  []money.Cents `json:"worth,omitempty"` // at the close of each meet, the latest last
	Season Tally         `json:"season,omitzero"`

	LastYear Tally `json:"last_year,omitzero"` // where time passes

	News       newsFile `json:"news,omitzero"`
	Visit      visit    `json:"visit,omitzero"`
	Zone       string   `json:"zone,omitzero"` // in which they see a league's times, if not its own
	LastLodged int      `json:"last_lodged,omitzero"`
}

// player finds a player who has not retired.
func (s *State) player(tag engine.Tag) (*account, error) {
	p := s.players[tag]
	switch {
	case p == nil && s.isSyndicate(tag):
		return nil, fmt.Errorf("%s is a syndicate, not a player", tag)
	case p == nil:
		return nil, fmt.Errorf("no player has the tag %.40s", cp437.Tidy(string(tag)))
	case p.Retired && s.meet.Night != nil:
		return nil, fmt.Errorf("%s has gone home", tag)
	case p.Retired:
		return nil, fmt.Errorf("%s has retired", tag)
	}
	return p, nil
}

// agent finds who acts for an owner: the player, or a syndicate's manager.
func (s *State) agent(owner engine.Tag) (*account, error) {
	if syndicate, ok := s.syndicates[owner]; ok {
		owner = syndicate.Manager()
	}
	return s.player(owner)
}

func (s *State) tagFree(tag engine.Tag) error {
	if s.players[tag] != nil || s.isSyndicate(tag) {
		return fmt.Errorf("the tag %s is taken", tag)
	}
	return nil
}

// Join adds a player, with the starting stake. Silks left zero are chosen for them.
// During a race night they are dealt in.
type Join struct{ Player Player }

func (c Join) decide(t *turn) ([]Event, error) {
	p := c.Player
	p.Name, p.Retired, p.Serial = cp437.Tidy(p.Name), false, t.now.UnixNano()
	if p.Silks == (Silks{}) {
		p.Silks = NthSilks(len(t.joined))
	}
	if err := firstError(t.marshallOnly(), p.validate(), t.tagFree(p.Tag)); err != nil {
		return nil, err
	}
	if len(t.active) >= MaxPlayers {
		return nil, fmt.Errorf("the track is full: it holds %d players", MaxPlayers)
	}
	b := t.bill()
	b.pay(money.Track, p.Tag.Account(), t.stake(), money.Capital, "Starting stake")
	if t.meet.Night != nil {
		events, err := t.dealIn(p)
		return append(events, b.events()...), err
	}
	return append([]Event{playerSet{p}}, b.events()...), nil
}

// NthSilks suggests colours for the nth player to join, counting from 0.
// The early ones are the easiest to tell apart.
func NthSilks(n int) Silks {
	bodies := [...]Color{12, 14, 11, 13, 10, 9, 15, 4, 5, 3, 1, 2}
	silks := Silks{Body: bodies[n%len(bodies)], Trim: [...]Color{0, 15, 14, 1}[n/len(bodies)%4]}
	if silks.Trim == silks.Body || silks.Trim == 0 && silks.Body < 8 {
		silks.Trim = 7
	}
	return silks
}

// Amend changes a player's particulars. Players may change their own name,
// silks, wish to ride and use of the trainer. The rest is for the Marshall.
type Amend struct{ Player Player }

func (c Amend) decide(t *turn) ([]Event, error) {
	was, err := t.player(c.Player.Tag)
	if err != nil {
		return nil, err
	}
	p := c.Player
	p.Name, p.Retired, p.Serial = cp437.Tidy(p.Name), false, was.Serial
	if t.by != Marshall {
		own := was.Player
		own.Name, own.Silks, own.Rides, own.Trainer = p.Name, p.Silks, p.Rides, p.Trainer
		if t.by != As(p.Tag) || p != own {
			return nil, t.marshallOnly()
		}
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	if was.Chips && !p.Chips && t.available(p.Tag) < 0 {
		return nil, fmt.Errorf("%s's tally is too low for an account: correct it first", p.Tag)
	}
	events := append([]Event{playerSet{p}}, t.renameCareer(p)...)
	if p.Away && !was.Away && t.meet.Night == nil {
		events = append(events, t.withdrawAll(p.Tag)...)
	}
	if was.Away && !p.Away && (t.league != nil || was.Visit.Lapsed) {
		events = append(events, visited{p.Tag, t.visit()})
		events = append(events, t.restartArrears(p.Tag)...)
	}
	return events, nil
}

// forget drops what was kept for a player who has retired.
func (s *State) forget(p *account) {
	p.News, p.Visit = newsFile{}, visit{}
	p.Zone, s.zones = "", nil
	s.setBox(As(p.Tag), nil)
	delete(s.lastLetter, As(p.Tag))
	s.dropLodgedOf(p.Tag, func(Lodged) bool { return true })
	s.arrears = slices.DeleteFunc(s.arrears, func(d Debt) bool { return d.Tag == p.Tag })
	s.yearlingBids = slices.DeleteFunc(s.yearlingBids, func(b YearlingBid) bool { return b.For == p.Tag })
}

type playerSet struct {
	Player Player `json:"player"`
}

func (e playerSet) apply(s *State) error {
	p := s.players[e.Player.Tag]
	if p == nil {
		p = &account{Player: Player{Retired: true}}
		s.players[e.Player.Tag] = p
		s.joined = append(s.joined, e.Player.Tag)
	} else if p.Retired && !e.Player.Retired { // back for another race night, and so the last to join
		s.joined = slices.DeleteFunc(s.joined, func(tag engine.Tag) bool { return tag == p.Tag })
		s.joined = append(s.joined, p.Tag)
	}
	switch {
	case p.Retired && !e.Player.Retired:
		s.active = append(s.active, p)
		s.trimNews()
	case !p.Retired && e.Player.Retired:
		s.active = slices.DeleteFunc(s.active, func(other *account) bool { return other == p })
		p.base = 0 // like their worth, in case they come back
		s.forget(p)
	}
	s.trainers += e.Player.trainers() - p.trainers()
	p.Player, s.ranking = e.Player, nil
	return e.Player.validate()
}
