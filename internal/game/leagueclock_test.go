package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
)

// offs lets time pass, and returns when each race started. Riders take the reins again whenever they lose them.
func (k *track) offs(until time.Time) (times []time.Time) {
	for at := k.Deadline(); !at.IsZero() && !at.After(until); at = k.Deadline() {
		was := k.View().Phase
		k.waitUntil(at)
		v := k.View()
		if v.Phase != game.Running {
			continue
		}
		if was != game.Running {
			times = append(times, at)
		}
		for _, s := range v.Field.Starters {
			if s.Rider.Tag != "" && !s.Scratched && v.Field.Jockeys {
				k.as(game.As(s.Rider.Tag), game.Reins{Post: s.Post, Take: true})
			}
		}
	}
	k.waitUntil(until)
	return times
}

func (k *track) wantOffs(until time.Time, want ...time.Time) {
	k.Helper()
	equal(k, "the offs", fmt.Sprint(k.offs(until)), fmt.Sprint(want))
}

// races returns the post times of some races, five minutes apart.
func races(n int, first time.Time) (times []time.Time) {
	for i := range n {
		times = append(times, first.Add(time.Duration(i)*5*time.Minute))
	}
	return times
}

func TestNoRiderPutsOffALaterRace(t *testing.T) {
	for pace, gap := range map[game.Pace]time.Duration{
		game.ManualPace: 20 * time.Second, game.PartyPace: time.Minute, game.RealPace: 2 * time.Minute,
	} {
		k := newLeague(t, "AMY")
		k.rule(func(r *game.Rules) { r.RideSeconds, r.TwoStarters = game.MaxWaitSeconds, game.GuardOff })
		k.must(game.SetPace{Pace: pace})
		k.calendar(func(c *calendar.Calendar) { c.Gap = gap })
		for id := engine.ID(11); id <= 30; id++ {
			k.give("AMY", id)
			k.as("AMY", game.Enter{Race: 1 + int(id)/21, Horse: id})
		}
		post := may(6, 20, 0)
		k.wantOffs(may(6, 23, 0), post, post.Add(gap), post.Add(2*gap))
	}
}

func TestNoRiderIsAskedWithoutTimeToChoose(t *testing.T) {
	for gap, wantAsked := range map[time.Duration]bool{10 * time.Second: false, time.Minute: true} {
		k := newLeague(t, "AMY")
		k.must(game.SetPace{Pace: game.ManualPace})
		k.calendar(func(c *calendar.Calendar) { c.Gap = gap })
		k.give("AMY", 11)
		k.as("AMY", game.Enter{Race: 1, Horse: 11})
		k.waitUntil(k.day().Post)
		asked := false
		for v := k.View(); v.Phase == game.Running; v = k.View() {
			if f := v.Field; len(f.Asks) > 0 {
				asked = true
				equal(t, "there is time to choose", f.NextMove.Sub(f.Moved) >= game.LeastRide, true)
			}
			k.waitUntil(k.Deadline())
		}
		equal(t, "asked, at a gap of "+gap.String(), asked, wantAsked)
	}
}

// Whether the track was down or paused, it goes on in the same way, and runs no backlog.
func TestAStoppedLeagueRunsNoBacklog(t *testing.T) {
	midRace := func(minute int) time.Time { return may(6, 20, minute).Add(3 * time.Second) }
	for name, c := range map[string]struct {
		from, to time.Time
		offs     []time.Time // until the end of that day's racing
		told     string
	}{
		"before the close":   {may(6, 14, 0), may(6, 16, 0), races(3, may(6, 20, 0)), ""},
		"over the close":     {may(6, 16, 0), may(6, 18, 0), races(3, may(6, 20, 0)), "has moved to Sat 6 May 19:00"},
		"long over it":       {may(6, 16, 0), may(6, 19, 0), races(3, may(7, 20, 0)), "has moved to Sun 7 May 20:00"},
		"over two posts":     {may(6, 16, 0), may(8, 9, 0), races(3, may(8, 20, 0)), "has moved to Mon 8 May 20:00"},
		"after the draw":     {may(6, 18, 0), may(6, 19, 59), races(3, may(6, 20, 0)), ""},
		"over the post":      {may(6, 18, 0), may(6, 20, 1), races(3, may(7, 20, 0)), "racing of Sat 6 May 20:00"},
		"in the windows":     {may(6, 19, 58), may(6, 19, 59), races(3, may(6, 20, 0)), ""},
		"out of the windows": {may(6, 19, 58), may(6, 21, 0), races(3, may(7, 20, 0)), "racing of Sat 6 May 20:00"},
		"a little of a race": {midRace(0), may(6, 20, 2), races(2, may(6, 20, 5)), ""},
		"long in a race":     {midRace(0), may(6, 22, 0), races(2, may(7, 20, 0)), "racing of Sat 6 May 20:05"},
		"between races":      {may(6, 20, 6), may(6, 22, 0), races(1, may(7, 20, 0)), "racing of Sat 6 May 20:10"},
		"in the last race":   {midRace(10), may(8, 9, 0), races(3, may(8, 20, 0)), ""},
	} {
		for _, why := range []game.Cause{game.Down, game.WasPaused} {
			t.Run(name+" "+string(why), func(t *testing.T) {
				k := newLeague(t, "AMY")
				k.waitUntil(c.from)
				if why == game.Down {
					k.downUntil(c.to)
				} else {
					k.must(game.Pause{On: true})
					k.wantOffs(c.to)
					k.must(game.Pause{})
				}
				k.wantOffs(c.offs[0].Add(time.Hour), c.offs...)
				if c.told == "" {
					other := func(item game.Item) bool { return item.Topic != game.OfMeet }
					equal(t, "news but of meets", slices.ContainsFunc(k.Query("AMY").UnreadItems(), other), false)
					return
				}
				k.told("AMY", c.told)
				k.told("AMY", "The track was "+string(why))
			})
		}
	}
}

func TestARaceThatOutlastsTheMovedPostIsNoSecondOutage(t *testing.T) {
	k := newLeague(t, "AMY")
	k.must(game.SetPace{Pace: game.RealPace})
	k.waitUntil(may(6, 20, 0))
	k.downUntil(may(7, 20, 0).Add(-time.Second))
	equal(t, "races run", len(k.offs(may(7, 21, 0))), 2)
	k.told("AMY", "The track was down")
}

func TestPostponingKeepsTheFieldsAndAllThatIsStaked(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.toTheDraw()
	drawn, _ := k.see().Drawn(1)
	k.as("AMY", lodge(1, bet("AMY", tote.Win, 10, 1)))
	k.as("AMY", game.LodgeClaim{For: "AMY", Race: 1, Post: 2})
	k.waitUntil(may(6, 19, 59))
	k.as("BOB", bet("BOB", tote.DailyDouble, 5, 1, 2))
	k.refuses("AMY", game.Postpone{}, "only the Marshall")
	k.refuses(game.Marshall, game.Postpone{To: k.env.Now}, "has passed")
	k.refuses(game.Marshall, game.Postpone{To: may(100, 0, 0)}, "90 days")
	k.must(game.Postpone{})
	again, _ := k.see().Drawn(1)
	equal(t, "the field", fmt.Sprint(again), fmt.Sprint(drawn))
	equal(t, "lodged", fmt.Sprint(len(k.lodged("AMY")), len(k.lodged("BOB"))), "2 1")
	k.gains(gained{"AMY": 0, "BOB": 0})
	k.told("BOB", "The Marshall has moved the racing of Sat 6 May 20:00 UTC to Sun 7 May 20:00 UTC.")

	k.must(game.Postpone{To: may(7, 9, 0)})
	k.wantOffs(may(7, 9, 0), may(7, 9, 0))
	k.gains(gained{"AMY": -10 * dollar, "BOB": -5 * dollar})
	equal(t, "the claim", k.Query("AMY").Claim(), 2)
	k.refuses(game.Marshall, game.Postpone{}, "until race 1 is over")
}

func TestAClockSetBackRunsNoDayTwice(t *testing.T) {
	k := newLeague(t)
	k.waitUntil(may(6, 20, 11))
	k.downUntil(may(6, 19, 0))
	k.wantOffs(may(7, 21, 0), races(3, may(7, 20, 0))...)
}

func TestChangingTheCalendar(t *testing.T) {
	k := newLeague(t, "AMY")
	k.must(game.SetCalendar{Calendar: everyDay("Sat 20:00")})
	equal(t, "news of a post that has not moved", k.news("AMY"), "The post times were changed to Sat 20:00 (UTC).\n")
	k.must(game.SetCalendar{Calendar: everyDay("21:00")})
	k.told("AMY", "to Sat 6 May 21:00 UTC")
	k.calendar(func(c *calendar.Calendar) { c.Lead = time.Hour })
	equal(t, "the close", k.day().Closes, may(6, 20, 0))

	k.waitUntil(may(6, 21, 2))
	k.calendar(func(c *calendar.Calendar) { c.Posts, c.Gap = everyDay("9:00").Posts, time.Minute })
	k.wantOffs(may(7, 9, 0), may(6, 21, 5), may(6, 21, 6), may(7, 9, 0))
	k.refuses(game.Marshall, game.SetCalendar{}, "post times")
}

func TestALeagueBeginsAtAnyStep(t *testing.T) {
	closeUp := game.CloseEntries{Horses: []engine.ID{10}, RoundOut: true}
	for name, c := range map[string]struct {
		steps func(*track)
		offs  int // at 20:00 today
	}{
		"entering": {func(*track) {}, 3},
		"auction": {func(k *track) {
			k.must(game.OpenAuction{Horse: 5}, game.Bid{Horse: 5, For: "BOB", Amount: 5_000 * dollar})
		}, 3},
		"in debt":   {func(k *track) { k.must(game.Restake{Tag: "AMY"}, game.CloseEntries{}) }, 3},
		"paused":    {func(k *track) { k.must(game.Pause{On: true}) }, 3},
		"drawn":     {func(k *track) { k.must(closeUp) }, 1},
		"scratched": {func(k *track) { k.must(closeUp, game.Scratch{Horse: 10}) }, 1},
		"betting": {func(k *track) {
			k.must(closeUp, game.OpenBetting{}, bet("BOB", tote.Win, 2, 1), bet("", tote.Win, 2, 1))
			k.must(game.LastCall{Wait: time.Minute})
		}, 1},
		"running": {func(k *track) { k.must(closeUp, game.OpenBetting{}, game.Off{}) }, 2},
		"slips": {func(k *track) {
			k.open(closeUp)
			k.toTheWire()
		}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			k := newTrack(t, "AMY", "BOB")
			k.give("AMY", 10)
			c.steps(k)
			k.must(game.SetCalendar{Calendar: everyDay("20:00")})
			k.wantOffs(may(6, 23, 0), races(c.offs, may(6, 20, 0))...)
			equal(t, "held", k.see().Books().Held, 0)
		})
	}
}

func TestALeagueEndsAtAnyStepAndFeedsOnce(t *testing.T) {
	for _, end := range []time.Time{
		may(6, 14, 0), may(6, 18, 0), may(6, 19, 59), may(6, 20, 0), may(6, 20, 1), may(6, 20, 4), may(6, 20, 10),
	} {
		k := newLeague(t, "AMY", "BOB")
		k.give("AMY", 5)
		k.as("BOB", bidUpTo("BOB", 10, 10_000, 0))
		k.waitUntil(end)
		k.must(game.EndLeague{})
		equal(t, "to spare", k.Query("BOB").Available(), k.cash("BOB"))
		for k.View().Meet == 1 {
			switch k.View().Phase {
			case game.Entering:
				k.open(game.CloseEntries{RoundOut: true})
			case game.Betting:
				k.run()
			default:
				k.wait(time.Hour)
			}
		}
		k.gains(gained{"AMY": -3 * game.FeedBill})
	}
}

func TestEndingALeagueRepaysDoublesOnPostsThatAreDrawnAnew(t *testing.T) {
	k := newLeague(t, "BOB")
	holdEveryDouble(k)
	k.waitUntil(may(6, 20, 1))
	k.must(game.EndLeague{})
	k.told("BOB", "$32 is back from your Daily Double")
	k.gains(gained{"BOB": -7 * 32 * dollar})
}
