package game_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/riding"
)

var modelTags = []engine.Tag{"AA", "BB", "CC", "DD", "EE"}

// ahead is what a league's players do before the day.
func (d dealer) ahead() (game.Actor, game.Command) {
	p, v, owned := d.player(), d.View(), d.ownedHorse()
	race := pick(d, v.Race, v.Race, v.Race+1, d.IntN(5))
	slip := bet(p, pick(d, tote.Win, tote.Show, tote.Exacta, tote.DailyDouble), 0).Bet
	slip.Amount = pick(d, d.sum(), 20*dollar, d.Query(game.As(p)).Available().Floor(dollar))
	for i := range slip.Type.Posts() {
		slip.Pick[i] = uint8(1 + d.IntN(6))
	}
	lot := d.horse(engine.ID(1 + d.IntN(25)))
	bid := game.LodgeBid{For: p, Horse: lot.ID, Max: lot.Value() + d.sum(), Race: pick(d, 0, race)}
	if d.IntN(12) == 0 {
		return game.As(owned.Owner), game.GiveOrders{Horse: owned.ID, Plan: pick(d, riding.Plans...)}
	}
	return game.As(p), pick[game.Command](d,
		game.LodgeBet{For: p, Race: race, Bet: slip}, game.LodgeBet{For: p, Race: race, Bet: slip}, bid, bid,
		game.LodgeClaim{For: p, Race: race, Post: d.IntN(9)},
		game.Withdraw{For: p, No: d.Query(game.As(p)).NextLodged() - d.IntN(4)},
		pick[game.Command](d, game.Attend{}, game.ReadNews{Through: d.IntN(99)}, game.ReadMail{Through: d.IntN(20)}),
		game.SendMail{To: pick(d, game.As(d.player()), game.Marshall), Text: "Hello"},
	)
}

// operating is what the Marshall does to a league.
func (d dealer) operating() game.Command {
	c := everyDay(pick(d, "20:00", "20:00", "8:00", "Sat 15:00"))
	c.Races, c.Gap = d.IntN(3), pick(d, time.Second, 40*time.Second, 5*time.Minute)
	if d.View().League == nil {
		return game.SetCalendar{Calendar: c}
	}
	return pick[game.Command](d,
		game.SetCalendar{Calendar: c}, game.Postpone{}, game.Pause{On: d.IntN(2) == 0},
		game.Postpone{To: d.env.Now.Add(pick(d, time.Second, time.Hour))}, game.RecallMail{From: d.player()},
		pick[game.Command](d, game.EndLeague{}, game.SetMessage{Text: "Welcome"}),
	)
}

// A leagueModel also follows each thing lodged, through the journal.
type leagueModel struct {
	*model
	open map[engine.Tag]map[int]game.Lodged
	last map[engine.Tag]int
}

func newLeagueModel(d dealer, plain *model) leagueModel {
	m := leagueModel{plain, map[engine.Tag]map[int]game.Lodged{}, map[engine.Tag]int{}}
	for _, tag := range modelTags {
		m.open[tag] = map[int]game.Lodged{}
	}
	for _, tag := range []engine.Tag{"AA", "CC", "DD"} {
		p, _ := d.see().Player(tag)
		p.Remote = true
		m.step(d.track, game.Marshall, game.Amend{Player: p})
	}
	return m
}

// step gives a command, and checks that what each player has lodged is what the events have left them.
func (m leagueModel) step(k *track, by game.Actor, c game.Command) {
	from := len(m.journal)
	m.model.step(k, by, c)
	var taken []game.Lodged
	for line := range bytes.Lines(m.journal[from:]) {
		taken = m.follow(k, line, taken)
	}
	for _, l := range taken {
		if !refusedAtTheOff(k, l) {
			k.Fatalf("%v of %s was taken, and became no ticket", l, l.Owner)
		}
	}
	for _, tag := range modelTags {
		if _, playing := k.see().Player(tag); !playing || k.View().League == nil {
			clear(m.open[tag])
		}
		got := map[int]game.Lodged{}
		for _, l := range k.Query(game.As(tag)).Lodged() {
			got[l.No] = l
			if l.Kind != game.LodgedBid && (l.Meet != k.View().Meet || !k.View().TakesLodging(l.Race)) {
				k.Fatalf("after %T%+v, %v has outlived its race", c, c, l)
			}
		}
		if !maps.Equal(got, m.open[tag]) {
			k.Fatalf("after %T%+v, %s has %v lodged, want %v", c, c, tag, got, m.open[tag])
		}
	}
}

// follow takes in one line of the journal, and returns the bets that are taken and are not tickets yet.
func (m leagueModel) follow(k *track, line []byte, taken []game.Lodged) []game.Lodged {
	name, body, _ := bytes.Cut(line, []byte(" "))
	var e struct {
		game.Lodged
		For engine.Tag
	}
	kind := string(name)
	if kind != "lodged" && kind != "unlodged" && kind != "taken" && kind != "ticket" {
		return taken
	}
	must.Do(k, json.Unmarshal(body, &e))
	m.done[kind]++
	switch kind {
	case "lodged":
		if e.No <= m.last[e.Owner] {
			k.Fatalf("a number is given twice: %s", line)
		}
		m.last[e.Owner], m.open[e.Owner][e.No] = e.No, e.Lodged
	case "unlodged":
		if _, open := m.open[e.For][e.No]; !open {
			k.Fatalf("it has ended already: %s", line)
		}
		delete(m.open[e.For], e.No)
	case "taken":
		return m.take(e.Kind, e.Race)
	}
	i := slices.IndexFunc(taken, func(l game.Lodged) bool { return l.Owner == e.Owner && l.Bet == e.Bet })
	if i < 0 && len(taken) > 0 {
		k.Fatalf("nobody lodged %s", line)
	}
	if i < 0 {
		return nil
	}
	return slices.Delete(taken, i, i+1)
}

func (m leagueModel) take(kind game.LodgedKind, race int) (bets []game.Lodged) {
	for _, own := range m.open {
		for no, l := range own {
			if l.Kind != kind || kind != game.LodgedBid && l.Race != race {
				continue
			}
			delete(own, no)
			if kind == game.LodgedBet {
				bets = append(bets, l)
			}
		}
	}
	return bets
}

// refusedAtTheOff reports whether a bet's owner has been told that it was not taken, or gets no news.
func refusedAtTheOff(k *track, l game.Lodged) bool {
	p, _ := k.see().Player(l.Owner)
	return !p.Remote || strings.Contains(k.news(l.Owner), l.String()+" was not taken")
}

// settle ticks until no deadline has passed, which must take only a few.
func (m leagueModel) settle(k *track) {
	for range 100 {
		if _, wanted := k.LineWanted(); wanted {
			m.step(k, game.Office, k.QuickLine())
		}
		at := k.Deadline()
		if at.IsZero() || at.After(k.env.Now) {
			return
		}
		m.step(k, game.Office, game.Tick{})
	}
	k.Fatalf("the clock is stuck at %v, with %+v", k.Deadline(), k.View().League)
}

// passTime goes on to some of the next deadlines. Now and then the track is down, or its clock is put back.
func (m leagueModel) passTime(d dealer) {
	switch d.IntN(30) {
	case 0:
		d.env.Now = d.env.Now.Add(pick(d, time.Minute, 5*time.Hour, 50*time.Hour, 200*time.Hour))
		m.done["outages"]++
	case 1:
		d.env.Now = d.env.Now.Add(-pick(d, time.Second, time.Hour))
	}
	for range pick(d, 1, 1, 1, 12) {
		m.settle(d.track)
		if at := d.Deadline(); !at.IsZero() {
			d.env.Now = at
		}
	}
	m.settle(d.track)
}

func TestRandomCommandsKeepALeaguesPromises(t *testing.T) {
	done := map[string]int{}
	for seed := range games(6) {
		d, plain := newModel(t, seed, done)
		m := newLeagueModel(d, plain)
		if seed%3 == 0 { // too few horses for some races
			d.ReplaceHorses(d.Horses[:17+seed%2])
			m.fold(d.track)
		}
		for range 2000 {
			m.turn(d)
		}
		m.restart(d.track)
		done["meets"] += d.View().Meet - 1
	}
	for _, what := range []string{
		"game.LodgeBet", "game.LodgeClaim", "game.LodgeBid", "game.Withdraw", "game.GiveOrders", "game.Postpone",
		"game.EndLeague", "game.SendMail", "game.Bet", "taken", "outages", "meets",
	} {
		if done[what] == 0 {
			t.Errorf("there was never a %s", what)
		}
	}
	t.Log(done)
}

func (m leagueModel) turn(d dealer) {
	switch n := d.IntN(100); {
	case n < 45:
		by, c := d.ahead()
		m.step(d.track, by, c)
	case n < 88:
		by, c := d.command()
		m.step(d.track, by, c)
	case n < 90:
		m.step(d.track, game.Marshall, d.operating())
	case n < 99:
		m.passTime(d)
	default:
		m.restart(d.track)
		m.fold(d.track)
	}
}
