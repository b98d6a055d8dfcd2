package bots

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/bots/owner"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

// A party is an unattended track with guests, where time jumps to the next thing that is due.
type party struct {
	*season
	post   time.Duration
	guests []*guest
	beat   time.Time // when the guests act next
}

// newParty seats a guest for each list of habits. AMY, who does nothing, is there too.
func newParty(t *testing.T, seed uint64, post time.Duration, rivals int, habits ...[]habit) *party {
	p := &party{season: newSeason(t, seed, false, slices.Repeat([]int{owner.Regular}, rivals)...), post: post}
	p.state.Mode.Pace = time.Second
	p.people = presence.NewReadiness(p.season, post)
	p.players = newPlayers(p.season, p.people, seed)
	p.beat = p.Now().Add(beat / 2)
	dice := rand.New(rand.NewPCG(seed, 1))
	tagOf := func(n int) engine.Tag { return engine.Tag(fmt.Sprint("G", n)) }
	p.seat(amy)
	for n, list := range habits {
		p.seat(tagOf(n))
		p.guests = append(p.guests, &guest{p.season, dice, tagOf(n), tagOf(n ^ 1), list})
	}
	return p
}

func (p *party) seat(tag engine.Tag) {
	player := game.Player{Tag: tag, Name: "Guest", Remote: true, Rides: true}
	must.Do(p, p.do(game.Marshall, game.Join{Player: player}))
	p.people.Arrive(tag)
}

// giveRunners gives each guest a horse for the next race, and enters it if they can pay.
func (p *party) giveRunners() {
	for _, g := range p.guests {
		race := p.View().Race
		for _, h := range p.state.Query(game.Marshall).ForSale(race) {
			h.Owner = g.tag
			if p.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{h}}) == nil {
				g.try(game.Enter{Race: race, Horse: h.ID})
				break
			}
		}
	}
}

// step does the next thing that is due.
func (p *party) step() {
	if _, wanted := p.state.LineWanted(); wanted {
		must.Do(p, p.do(game.Office, p.state.LineJob(p.env).Run()))
	}
	wake, alarm := p.players.play(), p.state.Deadline()
	next := p.beat
	for _, at := range []time.Time{wake, alarm} {
		if !at.IsZero() && at.Before(next) {
			next = at
		}
	}
	if _, wanted := p.state.LineWanted(); wanted {
		return
	}
	if next.After(p.Now()) {
		p.env.Now = next
	}
	switch next {
	case alarm:
		must.Do(p, p.do(game.Office, game.Tick{}))
	case p.beat:
		p.beat = p.beat.Add(beat)
		for _, g := range p.guests {
			for _, act := range g.habits {
				act(g, p.View())
			}
		}
	}
}

// await steps until something is done, and fails if that takes over a limit since the track was last empty.
func (p *party) await(what string, limit time.Duration, done func(*game.View) bool) {
	p.Helper()
	for since := p.Now(); !done(p.View()); p.step() {
		v := p.View()
		if p.people.Of(amy).Status().Present == 0 {
			since = p.beat
		}
		if p.Now().Sub(since) > limit {
			p.Fatalf("race %d is not %s after %v, with a post time of %v: %s", v.Race, what, limit, p.post, v.Phase)
		}
	}
}

// runRace holds one race to the times that docs/rivals.md states.
func (p *party) runRace() {
	p.Helper()
	p.giveRunners()
	start := p.View()
	over := func(v *game.View) bool { return v.Race != start.Race }
	p.await("off", p.post+90*time.Second, func(v *game.View) bool { return v.Phase == game.Running || over(v) })
	jockeyTime := time.Duration(start.Rules.RideSeconds) * time.Second
	moves := 2 * start.Conditions().Furlongs
	p.await("official", p.post+jockeyTime+time.Duration(moves)*(start.Mode.Pace+10*time.Second), over)
	must.Do(p, p.state.Audit())
}

func TestGuestsWhoStallOnPurposeHoldUpNoRace(t *testing.T) {
	idle := []habit{leaveTheRing}
	for name, habits := range map[string][][]habit{
		"raising one's own bid": {{requestHorses, raiseAlways}, idle},
		"a bidding war":         {{requestHorses, raiseAtTheLastCall}, {raiseAtTheLastCall}},
		"endless requests":      {{requestHorses}, {requestHorses, changeMind}},
		"passing a debt":        {{passTheDebt}, {passTheDebt}},
		"riding late":           {{rideLate}, {rideLate}},
		"walking out late":      {{rideLate}, {walkOutLate, rideLate}, {walkOutLate}, {walkOutLate}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newParty(t, 1, 20*time.Second, 0, habits...)
			p.people.Attend(amy, presence.CanBet) // so the Marshall hurries the calls
			p.runRace()
			p.runRace()
		})
	}
}

func TestWhateverGuestsDoEachRaceIsRunInTime(t *testing.T) {
	seeds, races := uint64(12), 2
	if *full {
		seeds, races = 500, 11
	}
	posts := []time.Duration{time.Second, 20 * time.Second, time.Minute, 2 * time.Minute, 10 * time.Minute}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(seed, 0))
			habits := make([][]habit, 2+2*dice.IntN(3))
			for n := range habits {
				for _, i := range dice.Perm(len(everyHabit))[:1+dice.IntN(6)] {
					habits[n] = append(habits[n], everyHabit[i])
				}
			}
			p := newParty(t, seed, posts[dice.IntN(len(posts))], dice.IntN(3), habits...)
			if dice.IntN(2) == 0 {
				p.people.Leave(amy)
			}
			for range races {
				p.runRace()
			}
		})
	}
}
