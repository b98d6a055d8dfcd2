package game

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
	"hhr/internal/text/cp437"
)

// BeginCareer starts a player on a small stake and a filly, in the first meet of a season of a track with time.
// After one career has ended its player may begin another, and gives up all that they have.
type BeginCareer struct {
	Player Player
	Horse  string   // the filly's name
	Rivals []Player // who join now, spread over the grades
}

func (c BeginCareer) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.timedOnly(), t.betweenRaces()); err != nil {
		return nil, err
	}
	c.Player.Name, c.Horse = cp437.Tidy(c.Player.Name), cp437.Tidy(c.Horse)
	if err := firstError(t.mayBeginCareer(c.Player.Tag), t.maySeat(c), t.nameFree(c.Horse, 0)); err != nil {
		return nil, err
	}
	career := &Career{
		Tag: c.Player.Tag, Name: c.Player.Name, Began: t.meet.Number, Grade: licence.First,
		Licences: map[engine.Tag]licence.Licence{},
	}
	if t.inCareer() {
		maps.Copy(career.Licences, t.time.Career.Licences)
	}
	rules := t.rules
	rules.Stake, rules.ComputerMarshall = licence.First.Terms().Stake, true
	events := []Event{rulesSet{rules}}
	for i, p := range append([]Player{c.Player}, c.Rivals...) {
		grade := licence.First + licence.Grade(max(i-1, 0))%licence.Top
		seated, err := t.stakeAfresh(p, i, grade.Terms().Stake)
		if err != nil {
			return nil, err
		}
		events = append(events, seated...)
		career.Licences[p.Tag] = licence.Licence{Grade: grade}
	}
	filly, foaled := t.firstHorse(c.Player.Tag, c.Horse)
	career.Worth = []money.Cents{rules.Stake + filly.Value()}
	words := fmt.Sprintf("Took out a licence, with %v and the filly %s.", rules.Stake, filly.Name)
	career.note(t.meet.Number, Began, words)
	return slices.Concat(events, foaled, []Event{newsCleared{c.Player.Tag}, careerSet{career}}), nil
}

func (t *turn) mayBeginCareer(tag engine.Tag) error {
	_, place := SeasonOf(t.meet.Number)
	switch {
	case t.league != nil:
		return errors.New("this track is a league, so a career needs a track of its own")
	case !t.inCareer() && len(t.joined) > 0:
		return errors.New("this track has players already, so a career needs a track of its own")
	case t.inCareer() && !t.time.Career.Over():
		return fmt.Errorf("%s's career is still going on", t.time.Career.Name)
	case t.inCareer() && t.time.Career.Tag != tag:
		return fmt.Errorf("the careers of this track are under the tag %s", t.time.Career.Tag)
	case place != 1:
		return errors.New("a career begins at the first meet of a season")
	}
	return t.notBidding(tag)
}

// maySeat says why the players of a new career cannot all have a place, or returns nil.
func (t *turn) maySeat(c BeginCareer) error {
	if max(len(t.active), 1)+len(c.Rivals) > MaxPlayers {
		return fmt.Errorf("the track is full: it holds %d players", MaxPlayers)
	}
	seated := map[engine.Tag]bool{c.Player.Tag: true}
	for _, p := range c.Rivals {
		if seated[p.Tag] {
			return fmt.Errorf("the tag %s is taken", p.Tag)
		}
		seated[p.Tag] = true
	}
	return nil
}

// stakeAfresh gives the nth player of a new career their stake, and takes whatever they had before.
func (t *turn) stakeAfresh(p Player, n int, stake money.Cents) ([]Event, error) {
	p.Name, p.Serial, p.Retired = cp437.Tidy(p.Name), t.now.UnixNano(), false
	p.Silks = cmp.Or(p.Silks, NthSilks(len(t.joined)+n))
	if was, err := t.player(p.Tag); err == nil && n == 0 {
		p.Serial, p.Silks = was.Serial, was.Silks
	} else if err := t.tagFree(p.Tag); err != nil {
		return nil, err
	}
	events := slices.Concat([]Event{playerSet{p}}, t.cashIn(t.stable(p.Tag)...), t.cashInStock(t.time.Farm(p.Tag)...))
	has := t.cash(p.Tag) + net(payments(events))[p.Tag.Account()]
	b := t.bill()
	b.pay(money.Track, p.Tag.Account(), stake-has, money.Capital, "Starting stake")
	return append(events, b.events()...), p.validate()
}

// firstHorse makes a three-year-old filly, so that the owner has a mare to breed from one day.
func (t *turn) firstHorse(owner engine.Tag, name string) (engine.Horse, []Event) {
	const age = 3
	in := t.intake(*t.time, "first horse")
	nature := t.time.Scale.FirstHorse(in.chance)
	r := studbook.Record{Name: name, Sex: engine.Filly, Owner: owner, Promise: nature.Promise}
	r.Born = t.time.Year() - age
	h := in.debut(r, nature.Genes)
	h.Bought = t.date
	return h, append(in.events(), horsesSet{[]engine.Horse{h}})
}
