package page

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/game/riding"
)

// inLeague gives a test Jo's phone, at a league that runs two races on Tuesdays at 20:00 in New York.
// It is Friday 31 December 1999 there, at 19:00.
func inLeague(t *testing.T, test func(*testing.T, league, *phone)) {
	synctest.Test(t, func(t *testing.T) {
		k := league{authtest.Open(t, meettest.New(t).State)}
		k.Must(game.Join{Player: game.Player{Tag: "JO", Name: "Jo", Remote: true}})
		k.Must(game.Join{Player: game.Player{Tag: "BO", Name: "Bo", Remote: true}})
		c := meettest.Calendar(2, "Tue 20:00")
		c.Zone = must.Get(calendar.ParseZone("America/New_York"))
		k.Must(game.SetCalendar{Calendar: c})
		test(t, k, newPhone(t, k.Track, "JO"))
	})
}

type league struct{ authtest.Track }

func (k league) day() game.Day { return k.Office.View().League.Day }

func sleepUntil(at time.Time) {
	time.Sleep(time.Until(at))
	synctest.Wait()
}

func (k league) draw() { sleepUntil(k.day().Closes.Add(time.Minute)) }

func (k league) runDay() { sleepUntil(k.day().Post.Add(time.Hour)) }

func (p *phone) comeBack() *phone {
	p.t.Helper()
	return p.show(Home{User: p.user, Past: p.past, Place: tab(standingsTab), Back: true})
}

// bid lodges the least for the first horse that is listed for race 1.
func (p *phone) bid() engine.ID {
	p.t.Helper()
	p.tap("tab-race", "race-1").tap(p.first(`horse-\d+`))
	p.form("lodge", "most", p.attribute(withID("most"), "value"), "buy", "1")()
	if p.has("yes") {
		p.tap("yes")
	}
	return p.wantLodged(1)[0].Horse
}

func (p *phone) wantLodged(n int) []game.Lodged {
	p.t.Helper()
	list := must.Get(p.user.Lodged())
	if len(list) != n {
		p.t.Fatalf("%v is lodged, want %d things: %s", list, n, p.text())
	}
	return list
}

func TestEveryPageOfALeagueSaysWhenTheNextRaceIs(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, p *phone) {
		const next = "Race 1: Tue 4 Jan 20:00 EST in 4 days"
		time.Sleep(time.Second) // into an hour that has all but that to run
		k.Must(game.SetMessage{Text: "Cup <day>"})
		p.refresh().want("ENTRIES ARE OPEN They close Sun 2 Jan 20:00 EST in 2 days", "THE MARSHALL: Cup <day>")
		for _, id := range append(everyTab, "tab-mail", "part-news", "part-chat") {
			p.tap(id).want(next).wantNo("ready")
		}
		if lasts := p.attribute("data-lasts", "data-lasts"); lasts != "3600" {
			t.Errorf("the page is asked for again in %s seconds", lasts)
		}
		if zone := p.attribute(withID("local"), "data-zone"); zone != "-18000" {
			t.Errorf("the script is told of the zone %s", zone)
		}
		newPhone(t, k.Track, "").want(next).show(Welcome{Now: p.user.Now(), Time: time.Now()}).want(next)
		k.Must(game.Pause{On: true})
		p.tap("tab-race").want("has paused the racing").wantNo(" in 4 days", " in 2 days")
	})
}

func TestASealedBidBuysAndEntersAHorseThatTakesOrders(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, p *phone) {
		id := p.bid()
		p.want("Lodged as number 1", "to run in race 1")
		newPhone(t, k.Track, "BO").tap("tab-tickets").want("Nothing just now")
		p.open(placeOf(id)).want("Your bid: Up to", "Bids are opened Sun 2 Jan 20:00 EST")
		p.form("lodge", "most", "1", "buy", "1")()
		if !p.has("refused") || p.attribute(withID("most"), "value") != "1" {
			t.Errorf("a bid that is too low brings: %s", p.text())
		}
		k.draw()
		p.comeBack().want("WHILE YOU WERE AWAY", "You bought", "It is entered in race 1").tap("read")
		p.want("THE FIELDS ARE DRAWN").open(placeOf(id)).wantNo("Scratch", "Sell")
		p.tap("plan-Rail").want("will " + riding.Rail.Words())
		plan := must.Get(p.user.Horse(id)).Orders
		if plan != riding.Rail || p.attribute(withID("plan-Rail"), "aria-current") == "" {
			t.Errorf("the orders are %q, or are not marked", plan)
		}
		p.comeBack().want("THE LEADERS")
	})
}

func TestASlipLodgesOnceAndCanBeWithdrawn(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		send := p.refresh().tap("race-2", "form", "post-3", "amount-20").want("LODGE $20", "Pays about").form("buy")
		send()
		send().want("Lodged as number 1", "RACE 2 of", "You have lodged 1 bet on it, for $20")
		p.wantLodged(1)
		p.tap("post-3", "amount-20", "buy").wantLodged(2)
		p.tap("back", "race-1", "post-1", "type-D", "pick-2", "buy").wantLodged(3)
		p.tap("tab-tickets").want("It holds $42").tap("withdraw-1").want("Number 1 is withdrawn", "It holds $22")
		newPhone(p.t, k.Track, "").tap("race-2").want("morning line").wantNo("LODGE", "lodged", "BET")
	})
}

func TestAClaimIsLodgedAhead(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		p.refresh().tap("race-1", "claim", "claim-1", "yes").want("The claim is lodged as number 1", "RACE 1 of")
		p.tap("claim").want("You have claimed").tap("tab-tickets", "withdraw-1").wantLodged(0)
	})
}

func TestThePageFollowsALeaguesRaceLive(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		early := p.refresh().tap("race-1", "post-1").form("buy")
		early()
		sleepUntil(k.day().Post.Add(-time.Minute))
		early().wantTickets(0)
		p.refresh().want("TAP A HORSE TO BET", "You have lodged 1 bet", "Race 2").wantNo("ready")
		p.tap("post-2").want("BUY for $2").tap("buy").wantTickets(1)
		sleepUntil(k.day().Post.Add(time.Second))
		p.tap("tab-mail").want("Race 1 is being run").tap("called").want("furlongs to go", "$2 Win 1")
		k.Finish()
		p.refresh().want("RACE 1 IS OFFICIAL", "THE FIELDS ARE DRAWN").comeBack().wantNo("have not seen")
	})
}

func TestComingBackGivesNoResultAway(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		p.bid()
		k.draw()
		p.tap("tab-race", "race-2", "post-1", "buy")
		sleepUntil(k.day().Post.Add(3 * time.Minute))
		first := *k.Office.View().Last
		p.past = func(int, int) (game.Result, error) { return first, nil }
		k.runDay()
		cash := must.Get(p.user.Money()).Free.String()
		spoilers := []string{cash, " of 2 ", "Class ", "lost", "paid", "OFFICIAL"}
		p.open("/").want("2 races that you have not seen", "Your runner", "A bet").wantNo(spoilers...)

		p.comeBack().tap("follow-1-1").wantNo(spoilers...).wantNo("wins")
		for p.has("on") {
			p.tap("on").wantNo(cash)
		}
		p.want(first.Finishers[0].Horse.Name).tap("finish").want("1st", "in race 1").wantNo(cash)
		p.tap("back").want("a race that you have not seen").tap("read-1-2").wantNo(cash)
		p.tap("tab-mail", "part-news", "tell").want(cash, "Your bets", "Race 2: $2 Win 1", "Earlier", "You are worth")
		p.tap("read").want("ENTRIES ARE OPEN").comeBack().want("THE LEADERS")
		p.open("/?tab=news&replay=9.x&line=99").open("/?tab=news&replay=1.1&from=999")
		p.past = nil
		p.open("/?tab=news&replay=1.1").want("no longer on file")
	})
}

func TestAResultThatWasNotFollowedWaitsToBeAskedFor(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		p.tap("tab-race", "race-1", "post-1", "buy", "back", "race-2", "post-1", "buy")
		sleepUntil(k.day().Post.Add(8 * time.Minute))
		cash := must.Get(p.user.Money()).Free.String()
		p.comeBack().want("2 races that you have not seen")
		for _, id := range []string{"tab-race", "tab-tickets", "tab-mail"} {
			p.tap(id).wantNo("OFFICIAL", "YOU COLLECT", cash)
		}
		p.comeBack().want("2 races that you have not seen")
		p.tap("tab-race", "last-result").want("RACE 2 IS OFFICIAL").refresh().want("RACE 2 IS OFFICIAL")
		asked := p.attribute("data-place", "data-place")
		p.comeBack().want("a race that you have not seen")
		k.draw()
		k.runDay()
		p.open(asked).wantNo("OFFICIAL")
	})
}

func TestAPhoneThatWasPutAwayDuringARaceIsNotToldItsResult(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		p.tap("tab-race", "race-2", "post-1", "buy")
		sleepUntil(k.day().Post.Add(5*time.Minute + time.Second))
		p.tap("tab-race")
		k.Finish()
		time.Sleep(2 * time.Minute)
		p.refresh().wantNo("OFFICIAL").tap("to-news").want("a race that you have not seen")
	})
}

func TestAResultMakesWayForTheNextDaysFields(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		sleepUntil(k.day().Post.Add(5*time.Minute + time.Second))
		p.tap("tab-race")
		k.Finish()
		p.refresh().want("RACE 2 IS OFFICIAL").refresh().want("RACE 2 IS OFFICIAL")
		k.Must(game.Postpone{To: time.Now().Add(8 * time.Minute)})
		sleepUntil(k.day().Closes.Add(time.Second))
		p.refresh().want("THE FIELDS ARE DRAWN").wantNo("OFFICIAL")
	})
}

func TestAPlainTracksPhoneThatComesLateIsNotToldTheResult(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.draw()
		p.tap("tab-race", "race-2", "post-1", "buy")
		k.runDay()
		k.Must(game.EndLeague{})
		p.open("/").wantNo("OFFICIAL").tap("to-news").want("have not seen")
		p.tap("tell", "read").want("RACE 2 IS OFFICIAL")
	})
}

func TestAClaimedHorseIsNotMarkedAsOwn(t *testing.T) {
	r := game.Result{Finishers: []game.Finisher{{}, {ClaimedBy: "BO"}}}
	rows := placed(r, []runner{{Own: true}, {Own: true}})
	if !rows[0].Own || rows[1].Own || rows[1].Owner != "claimed by BO" {
		t.Errorf("the rows are %+v", rows)
	}
}

func TestAnOfferSaysWhenItLapses(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, p *phone) {
		id := p.bid()
		k.draw()
		k.runDay()
		h, _ := k.Office.View().Register.Horse(id)
		if h.Owner != "JO" {
			t.Fatalf("%s has the horse", h.Owner)
		}
		must.Get(newPhone(t, k.Track, "BO").user.Offer(id, "", h.Value(), true))
		p.tap("tab-race").want("AN OFFER", "It lapses in 7 days")
	})
}

func TestFeedThatIsOwedIsOnTheFirstTab(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		p.bid()
		k.draw()
		k.Must(game.Restake{Tag: "JO", Cash: 0})
		k.runDay()
		k.Must(game.Restake{Tag: "JO", Cash: 0})
		k.draw()
		p.tap("tab-race").want("for feed: pay by")
	})
}

func TestALeaguesLongestListsFit(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		k.Must(game.SetMessage{Text: strings.Repeat("&", game.MaxMessage)})
		names := meettest.LongNames(race.MaxRunners)
		for i, h := range must.Get(p.user.ForSale(1))[:race.MaxRunners] {
			tag := engine.Tag("G" + itoa(i))
			k.Must(game.Join{Player: game.Player{Tag: tag, Name: names[i], Remote: true}})
			must.Get(k.Office.Client(game.As(tag)).Do(game.LodgeBid{For: tag, Horse: h.ID, Max: h.Value(), Race: 1}))
		}
		k.draw()
		p.tap("tab-race", "race-1", "form", "later")
		p.tap("post-16", "type-T", "box")
		for post := 1; post < race.MaxRunners; post++ {
			p.tap("pick-" + itoa(post))
		}
		p.want("3360 bets of $2")
		for range 40 {
			p.tap("tab-race", "race-1", "post-1", "buy")
			time.Sleep(time.Second)
		}
		p.tap("tab-tickets", "later", "later").want("Race 1: $2 Win 1")
		k.runDay()
		p.comeBack().tap("tell").want("40 tickets cost $80")
	})
}

func TestAskingForPagesCountsAsComing(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, jo *phone) {
		bo := newPhone(t, k.Track, "BO")
		for range game.AbsentDays + 1 {
			must.Do(t, jo.user.Grant.CountPage())
			k.draw()
			k.runDay()
		}
		if must.Get(jo.user.Money()).Player.Away || !must.Get(bo.user.Money()).Player.Away {
			t.Error("Jo is marked away, or Bo is not")
		}
	})
}

func TestAPlainTrackOnlyLinksToTheNews(t *testing.T) {
	inLeague(t, func(_ *testing.T, k league, p *phone) {
		p.bid()
		k.Must(game.EndLeague{})
		p.comeBack().want("THE LEADERS").wantNo("Race 1: Tue")
		p.open("/").tap("to-news").want("The league has ended").tap("read").wantNo("While you were away")
	})
}
