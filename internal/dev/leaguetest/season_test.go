package leaguetest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"
	_ "time/tzdata"

	"hhr/internal/dev/must"
	"hhr/internal/game/calendar"
)

var full = flag.Bool("full", false, "play 50 seasons, and not 2")

// In 2000 the clocks changed on 19 March in Auckland, on 26 March in London, and on 2 April in New York.
var (
	auckland = must.Get(time.LoadLocation("Pacific/Auckland"))
	london   = must.Get(time.LoadLocation("Europe/London"))
	newYork  = must.Get(time.LoadLocation("America/New_York"))
)

const (
	days        = 28 // from Monday 13 March 2000
	racesPerDay = 4
	racesInMeet = 10
	gap         = 5 * time.Minute
	outage      = 48 * time.Hour
)

// onDay returns an hour of one of the season's days, by the clocks of a zone.
func onDay(day, hour int, zone *time.Location) time.Time {
	return time.Date(2000, time.March, 13+day, hour, 0, 0, 0, zone)
}

// leagueCalendar is what the track is told.
func leagueCalendar() calendar.Calendar {
	c := calendar.New(must.Get(calendar.ParsePost("Wed 20:00")), must.Get(calendar.ParsePost("Sun 15:00")))
	c.Zone, c.Races, c.Gap = must.Get(calendar.ParseZone(london.String())), racesPerDay, gap
	return c
}

// postTimes is what that must come to, worked out without the calendar's help.
func postTimes() (posts []time.Time) {
	for monday := 0; monday < days; monday += 7 {
		posts = append(posts, onDay(monday+2, 20, london), onDay(monday+6, 15, london))
	}
	return posts
}

// A season is a track, its five players, and all that they have been told.
type season struct {
	*track
	chance  *rand.Rand
	players []*player
	agenda  []appointment

	missed  time.Time            // the post time that the outage covers
	closes  map[raceID]time.Time // when each race was drawn, as the calendar has it
	offers  map[int]*offer
	letters map[string]*letter // by their text
	visits  []span
	amounts map[int]bool   // the telltales that have been used
	tally   map[string]int // of all that has been done
}

type appointment struct {
	at time.Time
	do func()
}

type span struct{ from, to time.Time }

type raceID struct{ meet, race int }

func TestFourWeeksAmongFiveFriends(t *testing.T) {
	t.Parallel()
	seasons := uint64(2)
	if *full {
		seasons = 50
	}
	tallies := make([]map[string]int, seasons)
	t.Cleanup(func() { checkAllWasTried(t, tallies) })
	for seed := range seasons {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) { tallies[seed] = playSeason(t, seed) })
		})
	}
}

func playSeason(t *testing.T, seed uint64) (tally map[string]int) {
	time.Sleep(time.Until(onDay(0, 0, london)))
	s := &season{
		track: newTrack(t, seed), chance: rand.New(rand.NewPCG(seed, 1)),
		closes: map[raceID]time.Time{}, offers: map[int]*offer{}, letters: map[string]*letter{},
		amounts: map[int]bool{}, tally: map[string]int{},
	}
	defer s.stop()
	s.want(s.marshall, "rivals add 2", "is seated")
	s.want(s.marshall, "rivals add 1 sharp", "is seated")

	// Dee spends all that she has on one horse, for Bob runs her up. Eve buys one too, but stops coming.
	amy := s.invite(&player{tag: "AMY", zone: london, hour: 8, lastDay: days})
	s.invite(&player{tag: "BOB", zone: london, hour: 22, lastDay: days, firstBid: "10 999897"})
	s.invite(&player{tag: "CAL", zone: newYork, hour: 7, lastDay: days})
	dee := s.invite(&player{tag: "DEE", zone: newYork, hour: 21, lastDay: days, firstBid: "10 999997"})
	eve := s.invite(&player{tag: "EVE", zone: auckland, hour: 22, lastDay: 6, firstBid: "11 600007"})
	s.plan(onDay(3, 17, london), func() { s.writeToAll("Good luck to you all.") })
	s.planKills()
	s.planOutage(seed%2 == 1)
	s.run()

	j := readJournal(t, s.folder)
	s.checkBooks()
	s.checkRaceTimes(j)
	s.checkNobodyMet(j)
	s.checkOffersAndLetters(j)
	for _, p := range s.players {
		s.checkAgainstJournal(p, j)
	}
	s.checkForcedSale(dee)
	s.checkMarkedAway(eve, j)
	if !amy.away.from.IsZero() {
		t.Errorf("AMY kept coming, and was marked away at %v", amy.away.from)
	}
	t.Logf("%d races, %d journal records, %v", len(j.offs), j.records, s.tally)
	return s.tally
}

func (s *season) plan(at time.Time, do func()) { s.agenda = append(s.agenda, appointment{at, do}) }

// run keeps the appointments. One that falls while the track is down is lost.
func (s *season) run() {
	slices.SortStableFunc(s.agenda, func(a, b appointment) int { return a.at.Compare(b.at) })
	for _, a := range s.agenda {
		if a.at.Before(s.started) {
			continue
		}
		if time.Now().After(a.at) {
			s.t.Fatalf("at %v, when the next was due, somebody was still at the track", a.at)
		}
		sleep(time.Until(a.at))
		a.do()
	}
}

// invite has a player come on the first day, on three in four of the next, and once when all is over.
func (s *season) invite(p *player) *player {
	s.players = append(s.players, p)
	p.record = newRecord()
	for day := range days + 1 {
		at := onDay(day, p.hour, p.zone).Add(s.between(10*time.Minute, 40*time.Minute))
		switch {
		case day == days:
			s.plan(at, func() { s.visit(p, func() {}) })
		case day == 0 || day <= p.lastDay && s.chance.IntN(4) > 0:
			s.plan(at, func() { s.visit(p, func() { s.play(p) }) })
		}
	}
	return p
}

// planKills kills the track on every race day, with the windows open or in mid-race, and at some hours besides.
// Others come during visits.
func (s *season) planKills() {
	for i, post := range postTimes() {
		off := post.Add(time.Duration(s.chance.IntN(2)) * gap)
		if i%2 == 0 {
			s.plan(off.Add(-s.between(15*time.Second, 2*time.Minute)), func() { s.killDuring(windowsOpen) })
		} else {
			s.plan(off.Add(s.between(time.Second, 5*time.Second)), func() { s.killDuring(midRace) })
		}
	}
	for _, day := range s.chance.Perm(days)[:3] {
		s.plan(onDay(day, 4, london).Add(s.between(time.Minute, 50*time.Minute)), func() { s.kill("at night") })
	}
}

// planOutage takes the track down for two days, over a post time. That may be at the last minute.
func (s *season) planOutage(lastMinute bool) {
	s.missed = postTimes()[2+s.chance.IntN(4)]
	ahead := time.Duration(s.chance.IntN(47))*time.Hour + 5*time.Minute
	if lastMinute {
		ahead = 3 * time.Second
	}
	s.plan(s.missed.Add(-ahead), func() {
		s.cutPower(outage)
		s.checkBooks()
	})
}

// between returns a whole number of seconds.
func (s *season) between(least, most time.Duration) time.Duration {
	return least + time.Duration(s.chance.Int64N(int64(most-least))).Truncate(time.Second)
}

func (s *season) oneIn(n int) bool { return s.chance.IntN(n) == 0 }

func pick[T any](s *season, list []T) T { return list[s.chance.IntN(len(list))] }

// sleep lets time pass, and the track do all that falls due.
func sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}
