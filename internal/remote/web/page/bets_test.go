package page

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

var guests = []string{"Jo Hill", "Amy", "Bo"}

// atNight runs a test at a race night, with Jo Hill's phone.
func atNight(t *testing.T, test func(*testing.T, authtest.Track, *phone)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.Night(t, guests, 4).State)
		test(t, k, newPhone(t, k, "JO"))
	})
}

func TestEveryBetIsCostedAndThenBought(t *testing.T) {
	atNight(t, func(_ *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		for i, tt := range []struct{ taps, cost, bet string }{
			{"amount-500", "$500", "$500 Win 3"},
			{"type-P", "$200", "$200 Place 3"},
			{"amount-50 type-S", "$50", "$50 Show 3"},
			{"type-A amount-100", "$300", "$100 Across 3"},
			{"type-X pick-5 pick-1", "$200", "$200 Exacta 3+1"},
			{"type-T pick-5 pick-1 pick-5 pick-2", "$200", "$200 Trifecta 3+1+2"},
			{"type-T box pick-5 pick-1 pick-2 amount-50", "$1,200", "$50 Trifecta BOX 1+2+3+5"},
			{"type-X pick-5 type-D pick-3", "$200", "$200 Daily Double 3+3"},
			{"type-T box pick-5 pick-1 type-W", "$200", "$200 Win 3"},
		} {
			p.refresh().tap("post-3").tap(strings.Fields(tt.taps)...).refresh().want("BUY for " + tt.cost)
			p.tap("buy").want(fmt.Sprintf("Ticket %d, race 1: %s", i+1, tt.bet))
		}
		p.want("You hold 9 tickets, for $3,050.", "$6,950")
	})
}

func TestAResentSlipBuysOneTicket(t *testing.T) {
	atNight(t, func(_ *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		buy := p.refresh().tap("post-2").form("buy")
		buy().want("Ticket 1,")
		buy().want("Ticket 1,").wantTickets(1)
		p.tap("post-2", "buy").want("Ticket 2,").wantTickets(2)
	})
}

func TestLateFormsDoNothingToTheNextRace(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		ready := p.refresh().form("ready")
		buy, slip := p.tap("post-2").form("buy"), p.attribute("<body", "data-place")
		k.Must(game.Off{})
		k.Finish()
		k.OpenBetting(false)
		buy().want("Race 1 is not the one at hand").wantTickets(0)
		ready().want("nothing was done")
		if p.open(slip).has("buy") || p.user.Status().Ready {
			t.Error("the last race's slip is open, or its player is ready")
		}
		p.tap("ready").want("Ready (1 of 1)").tap("ready").want("I'm ready")
	})
}

func TestBuyTakesWhatIsTypedOrSaysWhyNot(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		horse := k.Office.View().Field.Starters[1].Horse.Name
		p.refresh().tap("post-2").form("buy", "other", "35")().want("$35 Win 2, on " + horse + ".")
		for _, amount := range []string{"1", "lots", "99999"} {
			p.open("/").tap("post-2").form("buy", "other", amount)().wantNo("BUY for", "JO ")
			if !p.has("refused") {
				t.Errorf("a bet of %s gets: %s", amount, p.text())
			}
		}
		p.want("You do not have $99,999 to spare.")
		p.tap("amount-50", "type-D", "buy").want("No bet yet: first tap the winner of the next race.").wantTickets(1)
	})
}

func TestASlipThatIsOpenAtTheOffSaysWhatBecameOfIt(t *testing.T) {
	atNight(t, func(_ *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		bought := p.refresh().tap("post-1").attribute("<body", "data-place")
		late := p.tap("buy", "post-2").form("buy")
		k.Must(game.Off{})
		p.refresh().want("the bet on your slip was not made", "to go").refresh().wantNo("slip")
		late().want("the bet on your slip was not made")
		p.open(bought).want("Tickets shows what you bought").wantNo("not made")
	})
}

func TestLosingBetsAreCounted(t *testing.T) {
	atNight(t, func(_ *testing.T, k authtest.Track, p *phone) {
		for race := 1; race <= 2; race++ {
			k.OpenBetting(false)
			before := must.Get(p.user.Money()).Cash
			for post := range k.Office.View().Field.Posts.Posts() {
				p.open("/").tap("post-"+itoa(post), "buy")
			}
			k.Must(game.EatTicket{No: must.Get(p.user.NextTicket()) - 1}, game.Off{})
			k.Finish()
			paid, net := must.Get(p.user.Tickets()).Won(), must.Get(p.user.Money()).Cash-before
			effect := fmt.Sprint("brought you ", net)
			if net < 0 {
				effect = fmt.Sprint("cost you ", -net)
			}
			p.refresh().want("You bet $1,400. In all, the race " + effect + ".")
			p.tap("tab-tickets").want(fmt.Sprintf("RACE BY RACE Race %d bet $1,400, paid %v", race, paid), "Race 1 bet")
		}
	})
}

func TestNonsenseIsRefusedOrPassedOver(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		for _, query := range []string{
			"tab=nowhere", "race=1.1&posts=99", "race=1.1&posts=1-1-0&type=T", "race=1.1&posts=1-16&type=D&amount=-",
			"race=1.1&claim=1", "result=last", "tab=stable&horse=-1&buy=99", "tab=tickets&from=9223372036854775807",
			"tab=standings&from=-5", "race=1.1&posts=1&other=" + strings.Repeat("9", 4000),
		} {
			p.open("/?" + query).want("Jo Hill")
		}
		for verb := range actions {
			if p.show(Do(p.user, verb, nil)); !p.has("refused") && !strings.Contains(verb, "-rid") {
				t.Errorf("%s takes an empty form", verb)
			}
		}
		p.show(Do(p.user, "off", nil)).want("no such form").wantTickets(0)
	})
}
