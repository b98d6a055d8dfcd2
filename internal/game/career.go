package game

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
	"hhr/internal/text/cp437"
)

// BrokeBelow is the net worth under which a career is over: it would not keep the cheapest horse for a season.
const BrokeBelow = 5_000 * money.Dollar

// MaxCareers is how many the table of best careers keeps.
const MaxCareers = 10

// A Career is one player's climb, as far as it has got. It is replaced and never changed.
type Career struct {
	Tag    engine.Tag `json:"tag"`
	Name   string     `json:"name"`
	Began  int        `json:"began"`          // the meet
	Ended  int        `json:"ended,omitzero"` // likewise
	Ending Ending     `json:"ending,omitzero"`

	Grade  licence.Grade `json:"grade"`
	Worth  []money.Cents `json:"worth"` // at the start, at the end of each season, and at the end
	Starts int           `json:"starts,omitzero"`
	Wins   int           `json:"wins,omitzero"`
	Purses money.Cents   `json:"purses,omitzero"`
	Foals  int           `json:"foals,omitzero"`
	Story  []Milestone   `json:"story,omitempty"`
	Stars  []Star        `json:"stars,omitempty"` // the biggest earner first

	Licences map[engine.Tag]licence.Licence `json:"licences,omitempty"` // everyone's; not kept in the table
}

// An Ending is how a career ended.
type Ending string

// The endings. A career that is still going has the zero one.
const (
	WonClassic Ending = "classic"
	WentBroke  Ending = "broke"
	GaveUp     Ending = "retired"
)

// Over reports whether the career has ended.
func (c Career) Over() bool { return c.Ending != "" }

// Season returns which season of the career a meet is in, from 1.
func (c Career) Season(meet int) int { return YearOf(meet) - YearOf(c.Began) + 1 }

// FinalWorth is the last net worth that was noted.
func (c Career) FinalWorth() money.Cents { return c.Worth[len(c.Worth)-1] }

func (s *State) inCareer() bool { return s.time != nil && s.time.Career != nil }

// careerOf returns a copy of a player's career that may be changed, if they have one under way.
func (s *State) careerOf(tag engine.Tag) (*Career, bool) {
	if !s.inCareer() || s.time.Career.Tag != tag || s.time.Career.Over() {
		return nil, false
	}
	return s.time.Career.clone(), true
}

func (c Career) clone() *Career {
	c.Worth, c.Story, c.Stars = slices.Clone(c.Worth), slices.Clone(c.Story), slices.Clone(c.Stars)
	c.Licences = maps.Clone(c.Licences)
	return &c
}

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
	if err := firstError(t.mayBeginCareer(c.Player.Tag), t.nameFree(c.Horse, 0)); err != nil {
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
	career.note(t.meet.Number, Began, fmt.Sprintf("Took out a licence, with %v and the filly %s.", rules.Stake, filly.Name))
	return slices.Concat(events, foaled, []Event{careerSet{career}}), nil
}

func (t *turn) mayBeginCareer(tag engine.Tag) error {
	switch _, place := SeasonOf(t.meet.Number); {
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

// stakeAfresh gives the nth player of a new career their stake, and takes whatever they had before.
func (t *turn) stakeAfresh(p Player, n int, stake money.Cents) ([]Event, error) {
	p.Serial, p.Retired = t.now.UnixNano(), false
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
	r := studbook.Record{Name: name, Sex: engine.Filly, Born: t.time.Year() - age, Owner: owner, Promise: nature.Promise}
	h := in.debut(r, nature.Genes)
	h.Bought = t.date
	return h, append(in.events(), horsesSet{[]engine.Horse{h}})
}

// EndCareer ends a career that has neither been won nor lost.
type EndCareer struct{ Tag engine.Tag }

func (c EndCareer) decide(t *turn) ([]Event, error) {
	career, ok := t.careerOf(c.Tag)
	if !ok {
		return nil, errors.New("there is no such career going on")
	}
	career.note(t.meet.Number, Ended, "Handed in the licence.")
	return t.endCareer(career, GaveUp, t.worthOf(c.Tag)), t.actForPlayer(c.Tag)
}

func (s *State) worthOf(tag engine.Tag) money.Cents { return s.standing(tag, s.holding(tag)).Worth }

// judgeCareer notes the worth at the end of a season, and ends the career of a player who is broke.
func (t *turn) judgeCareer() []Event {
	if !t.inCareer() || t.time.Career.Over() {
		return nil
	}
	career := t.time.Career.clone()
	worth := t.worthOf(career.Tag)
	if worth < BrokeBelow {
		career.note(t.meet.Number-1, Ended, fmt.Sprintf("Went broke, with %v left.", worth))
		return t.endCareer(career, WentBroke, worth)
	}
	if _, place := SeasonOf(t.meet.Number); place != 1 {
		return nil
	}
	career.Worth = append(latest(career.Worth, maxSeasons-1), worth)
	return []Event{careerSet{career}}
}

// endCareer ends a career at the meet of its last milestone, and gives it its place in the table.
func (t *turn) endCareer(c *Career, how Ending, worth money.Cents) []Event {
	c.Ending, c.Ended, c.Worth = how, c.Story[len(c.Story)-1].Meet, append(c.Worth, worth)
	kept := *c
	kept.Licences = nil
	table := append(slices.Clone(t.time.Careers), kept)
	slices.SortStableFunc(table, compareCareers)
	return append(t.tellMilestone(c, CareerOver), careerSet{c}, careersSet{table[:min(len(table), MaxCareers)]})
}

// compareCareers puts those that won the Classic first, the quickest first. The rest go by grade, and then by worth.
func compareCareers(a, b Career) int {
	toClassic := func(c Career) int {
		if c.Ending != WonClassic {
			return math.MaxInt
		}
		return c.Season(c.Ended)
	}
	return cmp.Or(
		cmp.Compare(toClassic(a), toClassic(b)), cmp.Compare(b.Grade, a.Grade), cmp.Compare(b.FinalWorth(), a.FinalWorth()))
}

type careerSet struct {
	Career *Career `json:"career"`
}

func (e careerSet) apply(s *State) error {
	if e.Career == nil || len(e.Career.Worth) == 0 || s.players[e.Career.Tag] == nil {
		return errors.New("the career has no player, or no stake")
	}
	return s.changeTime(func(t *Time) { t.Career = e.Career })
}

type careersSet struct {
	Careers []Career `json:"careers"`
}

func (e careersSet) apply(s *State) error {
	if slices.ContainsFunc(e.Careers, func(c Career) bool { return len(c.Worth) == 0 }) {
		return errors.New("a career in the table has no stake")
	}
	return s.changeTime(func(t *Time) { t.Careers = e.Careers })
}
