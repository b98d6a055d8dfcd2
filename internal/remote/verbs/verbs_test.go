package verbs_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/verbs"
)

// A party is a race night of four races, for AMY and BOB.
type party struct {
	authtest.Track
	amy, bob, watcher verbs.User
}

func atAParty(t *testing.T, test func(*testing.T, party)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.Night(t, []string{"Amy", "Bob"}, 4).State)
		user := func(tag engine.Tag) verbs.User { return verbs.User{Track: k.Service, Grant: k.Admit(tag)} }
		test(t, party{k, user("AMY"), user("BOB"), verbs.User{Track: k.Service}})
	})
}

func slipOn(u verbs.User, post int) verbs.Slip {
	bet := tote.Bet{Type: tote.Win, Amount: 10 * money.Dollar, Pick: tote.Pick{uint8(post)}}
	return verbs.Slip{Bet: bet, Meet: u.Now().Meet, Race: u.Now().Race, From: must.Get(u.NextTicket())}
}

func errorOf[T any](_ T, err error) error { return err }

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestAResentSlipGetsTheSameAnswer(t *testing.T) {
	atAParty(t, func(t *testing.T, p party) {
		p.OpenBetting(false)
		slip := slipOn(p.amy, 2)
		first := must.Get(p.amy.Bet(slip))
		again := must.Get(p.amy.Bet(slip))
		elsewhere := slip
		elsewhere.Meet++
		wantRefusal(t, errorOf(p.amy.Bet(elsewhere)), "another meet")
		p.Must(game.Off{})
		late := must.Get(p.amy.Bet(slip))
		if !strings.HasPrefix(first, "Ticket 1, race 1: ") || again != first || late != first {
			t.Errorf("the answers are %q, %q and %q", first, again, late)
		}
		wantRefusal(t, errorOf(p.bob.Bet(slip)), "they are off")
		amys, bobs := must.Get(p.amy.Tickets()), must.Get(p.bob.Tickets())
		if len(amys.Open) != 1 || len(bobs.Open) != 0 {
			t.Errorf("AMY has %+v, and BOB %+v", amys, bobs)
		}
	})
}

// ownVerbs tries each verb that is only for a player, and that goes to the office.
func ownVerbs(u verbs.User) map[string]error {
	return map[string]error{
		"Bet": errorOf(u.Bet(verbs.Slip{})), "Tickets": errorOf(u.Tickets()), "Money": errorOf(u.Money()),
		"LastRace": errorOf(u.LastRace()), "Ready": errorOf(u.Ready(true)), "Stable": errorOf(u.Stable()),
		"Enter": errorOf(u.Enter(1, 2, true)), "Scratch": errorOf(u.Scratch(1, true)), "Sell": errorOf(u.Sell(1, true)),
		"PutUp": errorOf(u.PutUp(1)), "Bid": errorOf(u.Bid(game.Bid{Horse: 1}, true)), "Waive": errorOf(u.Waive(1)),
		"Pick": errorOf(u.Pick(1)), "Claim": errorOf(u.Claim(1, true)), "OwnClaimIn": errorOf(u.OwnClaimIn(1)),
		"Offer": errorOf(u.Offer(1, "", 0, true)), "Offers": errorOf(u.Offers()), "Accept": errorOf(u.Accept(1, false)),
		"Decline": errorOf(u.Decline(1)), "Ride": errorOf(u.Ride(verbs.Turn{}, race.Leave)),
		"Reins": errorOf(u.Reins(verbs.Turn{}, true)), "AskToRide": errorOf(u.AskToRide(true)),
	}
}

func TestAWatcherCanOnlyLook(t *testing.T) {
	atAParty(t, func(t *testing.T, p party) {
		p.OpenBetting(true)
		p.Must(game.Bet{Bet: slipOn(p.amy, 1).Bet}, game.Off{}) // a bearer ticket has no tag either
		must.Do(t, p.amy.Say("Hello"))
		tried := ownVerbs(p.watcher)
		tried["Say"] = p.watcher.Say("Hello")
		for name, err := range tried {
			if err == nil || !strings.Contains(err.Error(), "a watcher can only look") {
				t.Errorf("%s gave %v", name, err)
			}
		}
		runners, standings := must.Get(p.watcher.Runners()), must.Get(p.watcher.Standings(0, 10))
		if len(runners)+len(p.watcher.Mounts())+len(p.watcher.Chat()) > 0 || len(p.bob.Chat()) != 1 {
			t.Errorf("the watcher has %v, %v and %v", runners, p.watcher.Mounts(), p.watcher.Chat())
		}
		if len(standings.Rows) != 2 || standings.Own.Rank != 0 {
			t.Errorf("the watcher's standings are %+v", standings)
		}
	})
}

func TestNoVerbGivesTheResultAway(t *testing.T) {
	atAParty(t, func(t *testing.T, p party) {
		p.OpenBetting(false)
		for post := range p.amy.Now().Field.Posts.Posts() {
			must.Get(p.amy.Bet(slipOn(p.amy, post)))
		}
		p.Must(game.Off{})
		p.AwaitLastMove()
		tried := ownVerbs(p.amy)
		tried["Standings"], tried["Horse"] = errorOf(p.watcher.Standings(0, 1)), errorOf(p.watcher.Horse(1))
		for name, err := range tried {
			if !errors.Is(err, verbs.ErrFinishing) {
				t.Errorf("%s gave %v", name, err)
			}
		}
		if words := p.amy.Status().Words; words != "They are off. The betting is closed." {
			t.Errorf("at the wire the status is %q", words)
		}
		runner := must.Get(p.amy.Runners())[0]

		p.Finish()
		tickets, news := must.Get(p.amy.Tickets()), must.Get(p.amy.LastRace())
		if len(tickets.Paid) != 1 || len(news) != 2 || news[0] != "Your tickets paid "+tickets.Won().String()+"." ||
			!strings.HasPrefix(news[1], runner.Horse.Name+" was ") {
			t.Errorf("the tickets are %+v, and the news is %q", tickets, news)
		}
	})
}

func TestStandingsHaveTheUsersRowUntilThePrizesAreDue(t *testing.T) {
	atAParty(t, func(t *testing.T, p party) {
		prizes := presence.Outcome{Meet: 1}
		defer p.People.Room.LeadUpTo(prizes)()
		for race := 1; race <= 4; race++ {
			for _, u := range []verbs.User{p.amy, p.bob} {
				page, own := must.Get(u.Standings(1, 1)), must.Get(u.Money())
				if !page.Night || page.Total != 2 || len(page.Rows) != 1 || page.Own.Player.Tag != u.Tag() ||
					page.Own.Rank != own.Place || own.Of != 2 || (page.Own.Was == 0) != (race == 1) {
					t.Errorf("before race %d: %+v, and %+v", race, page, own)
				}
			}
			p.OpenBetting(false)
			p.Must(game.Off{})
			p.Finish()
		}
		_, err := p.amy.Standings(0, 2)
		if own := must.Get(p.amy.Money()); !errors.Is(err, verbs.ErrPrizesDue) || own.Place != 0 {
			t.Errorf("before the prize-giving: %v, and place %d", err, own.Place)
		}
		p.People.Room.Tell(prizes)
		if own := must.Get(p.amy.Money()); own.Place == 0 {
			t.Error("there is no place after the prize-giving")
		}
	})
}

func TestStatusCountsDownAndKnowsWhoIsReady(t *testing.T) {
	atAParty(t, func(t *testing.T, p party) {
		want := func(sentence string) {
			t.Helper()
			if got := p.watcher.Status().Sentence(time.Now()); got != sentence {
				t.Errorf("the status is %q, want %q", got, sentence)
			}
		}
		want("The betting on this race has not started.")
		p.Must(game.Reshare{By: game.Drafting})
		want("The draft is on.")
		p.OpenBetting(false)
		p.Must(game.LastCall{Wait: 30 * time.Second})
		time.Sleep(10 * time.Second)
		want("The betting is open. They are off in 20 seconds.")
		p.Must(game.Pause{On: true})
		want("The betting is open. The track is paused.")

		for _, ready := range []bool{true, false} {
			must.Get(p.amy.Ready(ready))
			if p.amy.Status().Ready != ready || p.bob.Status().Ready {
				t.Errorf("after Ready(%v): %+v and %+v", ready, p.amy.Status(), p.bob.Status())
			}
		}
	})
}

func TestARideIsForOneRiderAndOneMove(t *testing.T) {
	atAParty(t, func(t *testing.T, p party) {
		p.OpenBetting(true)
		p.Must(game.Off{})
		must.Get(p.bob.Reins(p.bob.Mounts()[0].Turn, false))
		for range p.Shown.Follow(t.Context()) {
			if len(p.amy.Mounts()[0].Choices) > 0 {
				break
			}
		}
		m := p.amy.Mounts()[0]
		tactic, stale, later := m.Choices[0].Tactic, m.Turn, m.Turn
		stale.Move--
		later.Race++
		wantRefusal(t, errorOf(p.bob.Ride(m.Turn, tactic)), "only AMY")
		wantRefusal(t, errorOf(p.bob.Reins(m.Turn, false)), "only AMY")
		wantRefusal(t, errorOf(p.amy.Ride(stale, tactic)), "that move has been made")
		wantRefusal(t, errorOf(p.amy.Ride(later, tactic)), "not being run")
		got := must.Get(p.amy.Ride(m.Turn, tactic))
		if got != m.Horse.Name+": "+tactic.Label()+"." || m.Next.At.IsZero() {
			t.Errorf("the answer to %+v is %q", m, got)
		}
		wantRefusal(t, errorOf(p.amy.Ride(m.Turn, tactic)), "that move has been made")
	})
}

func TestFindHorse(t *testing.T) {
	register := engine.Register{
		{ID: 1, Name: "Star"}, {ID: 2, Name: "Star Dust"}, {ID: 3, Name: "Dusty"}, {ID: 4, Name: "Man o' War"},
	}
	for text, want := range map[string]engine.ID{"STAR": 1, "star d": 2, "dust": 3, "#4": 4, "3": 3, "war": 4} {
		if h, err := verbs.FindHorse(register, text); h.ID != want {
			t.Errorf("%q is %+v (%v), want ID# %d", text, h, err, want)
		}
	}
	for text, why := range map[string]string{
		"sta": "fits 2 horses: Star (ID# 1) and Star Dust (ID# 2)", "5": "no horse has", " ": "give a horse's name",
	} {
		wantRefusal(t, errorOf(verbs.FindHorse(register, text)), why)
	}
}
