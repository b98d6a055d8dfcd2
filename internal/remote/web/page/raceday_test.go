package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/text/english"
)

var everyTab = []string{"tab-tickets", "tab-standings", "tab-stable", "tab-race"}

func TestNothingIsToldBeforeTheRoomHasSeenIt(t *testing.T) {
	atNight(t, func(_ *testing.T, k authtest.Track, p *phone) {
		p.want("YOUR RUNNERS TONIGHT", "1st of 3", "$10,000")
		k.OpenBetting(false)
		for post := range k.Office.View().Field.Posts.Posts() {
			p.refresh().tap("post-"+itoa(post), "buy")
		}
		k.Must(game.Off{})
		p.refresh().want("furlongs to go", "You hold $200 Win 1,")
		k.AwaitLastMove()
		for _, tab := range everyTab {
			p.tap(tab).want("Jo Hill $ ? ? ?").wantNo("of 3", "PAID", "OFFICIAL")
		}
		p.want("HOLD ALL TICKETS").open("/?result=last").wantNo("OFFICIAL")
		k.Finish()
		winner := k.Office.View().Last.Finishers[0].Horse.Name
		p.refresh().want("RACE 1 IS OFFICIAL", winner, "Your tickets paid", "Next: race 2")
		p.tap("tab-tickets").want(winner, "PAID")

		stop := k.People.Room.LeadUpTo(presence.Outcome{Meet: 1})
		k.Must(game.CloseMeet{})
		p.tap("tab-standings").want("WATCH THE SCREEN").wantNo("of 3", "Amy")
		p.tap("tab-race").want("WATCH THE SCREEN").wantNo("of 3")
		stop()
		p.refresh().want("Race night is over", english.Ordinal(must.Get(p.user.Money()).Place)+" of 3, with")
	})
}

func TestARideIsCalledOnEveryTabAndAnsweredOnce(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		p.tap("rides").want("I want to ride")
		k.OpenBetting(true)
		k.Must(game.Off{})
		for p.user.Mounts()[0].Choices == nil {
			time.Sleep(time.Second)
		}
		p.tap("tab-tickets").want("Your ride!").tap("called").want("YOUR RIDE", "The jockey chooses in")
		if p.attribute("<body", "data-buzz") == "" {
			t.Error("the phone does not vibrate")
		}
		ride := p.form(p.first(`ride-\d+-[a-z]+`))
		ride().wantNo("YOUR RIDE", "has been made")
		ride().want("That move has been made")
		reins := p.first(`reins-\d+`)
		p.tap(reins).want("Take the reins").tap(reins).want("Let the jockey ride")
	})
}

func TestTheDraftAndTheSale(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		k.Must(game.Reshare{By: game.Drafting})
		for d := must.Get(p.user.Draft()); !d.Mine; d = must.Get(p.user.Draft()) {
			p.refresh().want(string(d.Stable) + " is picking")
			k.Must(game.Draft{Horse: d.Options[0].Horse.ID})
		}
		p.refresh().want("YOUR PICK").tap(p.first(`pick-\d+`)).want("runs for you in race 4")

		k.Must(game.DealTheRest{}, game.Reshare{By: game.Selling})
		late := p.refresh().want("BID $100").form("bid")
		k.Must(game.PassLot{})
		if late(); !p.has("refused") || k.Office.View().Auction.Bid != 0 {
			t.Errorf("a late bid gets: %s", p.text())
		}
		p.form("bid-typed", "amount", "99999")().want("You do not have $99,999 to spare")
		p.form("bid-typed", "amount", "250")().want("YOUR BID LEADS", "$9,750")
		k.Must(game.Bid{Horse: k.Office.View().Auction.Horse, For: "BO", Amount: 300 * money.Dollar})
		p.refresh().want("BID $400").tap("bid").want("$400 from JO")
	})
}

func TestAnOwnersDayAtAPlainTrack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		k.Must(game.Join{Player: game.Player{Tag: "JH", Name: "Jo", Remote: true}})
		k.Must(game.Join{Player: game.Player{Tag: "BO", Name: "Bo", Remote: true}})
		p, other := newPhone(t, k, "JH").want("YOU'RE IN"), newPhone(t, k, "BO")
		p.tap("tab-stable", "buy-1", "later").tap(p.first(`horse-\d+`), "put-up")
		id := k.Office.View().Requests[0].Horse
		k.Must(game.OpenAuction{Horse: id})
		p.refresh().form("bid-typed", "amount", "900000")().want("cannot be taken back").tap("no", "bid")
		k.Must(game.Gavel{}, game.Gavel{}, game.Gavel{})
		p.refresh().want("is sold to JH")
		p.tap("tab-stable", "horse-"+itoa(id), "enter-2", "yes").want("is entered in race 2")
		p.tap("horse-"+itoa(id), "scratch", "yes").want("is scratched from race 2")

		must.Get(other.user.Offer(id, "", 2000*money.Dollar, true))
		p.refresh().want("You have an offer").tap("called", "decline-1").want("Offer 1 is off")

		k.Must(game.Restake{Tag: "JH", Cash: money.Dollar}, game.CloseEntries{RoundOut: true})
		p.refresh().want("must sell a horse").tap("sell-"+itoa(id), "yes").want("is sold to the Track")

		k.Must(game.OpenBetting{}, game.LetAllBet{})
		before := p.open("/").html
		other.refresh().tap("claim", "claim-1", "yes").want("The claim is lodged").tap("claim").want("You have claimed")
		if p.refresh().html != before {
			t.Error("a claim shows on another's page")
		}
	})
}

func TestAWatcherIsOfferedNoForm(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, _ *phone) {
		p := newPhone(t, k, "")
		look := func(want string) {
			for _, query := range []string{"tab=standings", "tab=tickets", "tab=stable", "race=1.1&posts=1"} {
				if strings.Contains(p.open("/?"+query).html, "<form") {
					t.Errorf("%s has a form: %s", query, p.text())
				}
			}
			p.want(want, "Join in")
		}
		look("THE NEXT FIELD")
		k.Must(game.Reshare{By: game.Selling})
		look("UP FOR AUCTION")
		k.Must(game.DealTheRest{})
		k.OpenBetting(false)
		look("The betting is open")
		k.Must(game.Off{})
		look("to go")
		k.Finish()
		look("OFFICIAL")
	})
}

func TestATeamIsCheeredForTheLastRace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		night := meettest.Night(t, meettest.LongNames(20), 4)
		for range 3 {
			night.Draw(0)
			night.Run()
		}
		k := authtest.Open(t, night.State)
		k.OpenBetting(false)
		starters := k.Office.View().Field.Starters
		k.Must(game.Off{})
		k.Finish()
		last := k.Office.View().Last
		best := last.Finishers[last.BestOwned()-1]
		newPhone(t, k, starters[best.Post-1].Partners[1]).tap("last-result").want(best.Purse.String(), "YOURS")
	})
}

// The phone itself checks the size of each page.
func TestTheLargestPagesAreSmall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		for i, name := range meettest.LongNames(game.MaxPlacings) {
			k.Must(game.Join{Player: game.Player{Tag: engine.Tag(fmt.Sprint("G", i)), Name: name}})
		}
		k.Must(game.CloseEntries{Random: true, Size: 16}, game.OpenBetting{}, game.LetAllBet{})
		p := newPhone(t, k, "G199")
		p.tap("post-16", "type-T", "box")
		for post := 1; post < 16; post++ {
			p.tap("pick-" + itoa(post))
		}
		p.want("3360 bets of $2").tap("type-D", "pick-16")
		for i := range game.MaxTicketsEach {
			bet := tote.Bet{Type: tote.Across, Amount: 1000 * money.Dollar, Pick: tote.Pick{uint8(1 + i%16)}}
			k.Must(game.Bet{For: "G199", Bet: bet})
		}
		p.tap("tab-tickets", "later").want("You hold 100 tickets").tap(everyTab...).tap("claim")
		k.Must(game.Off{})
		p.refresh().want("and 92 more")
		k.Finish()
		p.tap(everyTab...)
		seats := office.Ask(k.Office.Client(game.Marshall), func(q game.Query) []game.Player {
			return q.Players(0, game.MaxPlacings).Items
		})
		p.show(Welcome{Now: p.user.Now(), Seats: seats}).want(seats[199].Name)
		p.show(Welcome{Now: p.user.Now(), Seats: slices.Concat(seats, seats)}).want("Your tag")
	})
}

func TestTheWaysInKeepNamesAsText(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		const name = `<i a="b">Jo & Co`
		jo := game.Player{Tag: "JC", Name: name}
		k.Must(game.Join{Player: jo})
		for _, page := range []Page{
			Gate{Note: Note{name, true}}, Refusal{name}, Home{User: p.user, Place: tab(standingsTab)},
			Welcome{Now: p.user.Now(), Seats: []game.Player{jo}, Typed: fields("name", name)},
			Welcome{Now: p.user.Now(), Request: &auth.SeatRequest{Player: jo, Refused: true}},
			Welcome{Now: p.user.Now(), Request: &auth.SeatRequest{Player: jo, Number: 417}},
		} {
			if p.show(page).want(name); strings.Contains(p.html, name) || strings.Contains(p.html, "password") {
				t.Errorf("%T has markup from a name, or asks for a password", page)
			}
		}
		p.want("Show this number to the Marshall 417")
	})
}
