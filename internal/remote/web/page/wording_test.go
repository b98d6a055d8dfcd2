package page

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func TestASaleIsToldWhileItIsNewsAndTrue(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		k.Must(game.Reshare{By: game.Selling}, game.PassLot{})
		p.refresh().want("unsold")
		k.Must(game.DealTheRest{})
		v := k.Office.View()
		h, _ := v.Register.Horse(v.Gone.Horse)
		if h.Owner == engine.Track {
			t.Fatalf("%s is dealt to nobody", h.Name)
		}
		p.refresh().wantNo("unsold")

		k.Must(game.Reshare{By: game.Selling})
		k.Must(game.Bid{Horse: k.Office.View().Auction.Horse, For: "BO", Amount: 300 * money.Dollar})
		k.Must(game.Gavel{}, game.Gavel{}, game.Gavel{})
		p.refresh().want("is sold to BO")
		k.Must(game.DealTheRest{})
		k.OpenBetting(false)
		k.Must(game.Off{})
		k.Finish()
		p.refresh().want("OFFICIAL").wantNo("is sold", "unsold")
	})
}

func TestAnOwnerIsToldWhoRides(t *testing.T) {
	atNight(t, func(_ *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		p.refresh().want("Let me ride from the next race on").tap("rides").want("Owners do not ride in this race")
		k.Must(game.Off{})
		k.Finish()
		k.OpenBetting(true)
		watcher := newPhone(t, k, "").wantNo("ride")
		p.refresh().want("You ride ")
		k.Must(game.Off{})
		for p.user.Mounts()[0].Choices == nil {
			time.Sleep(time.Second)
		}
		watcher.refresh().want("Waiting for ", "to choose a move. At most")
		p.refresh().wantNo("Waiting for")
	})
}

func TestANewcomerIsLedToGoodHorses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		k.Must(game.Join{Player: game.Player{Tag: "JH", Name: "Jo", Remote: true}})
		const cash = 20_000 * money.Dollar
		k.Must(game.Restake{Tag: "JH", Cash: cash})
		p := newPhone(t, k, "JH").tap("to-stable", "buy-1")
		var best money.Cents
		for _, h := range must.Get(p.user.ForSale(1)) {
			if h.Value() <= cash {
				best = max(best, h.Value())
			}
		}
		p.tap(p.first(`horse-\d+`)).want("worth "+best.String(), "Ask to bid on it")
	})
}

func TestAListedNameIsOfferedItsSeat(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		p.show(Welcome{Now: p.user.Now(), Seats: k.Seats(), Typed: fields("name", " jo  hill")})
		if p.want("I am Jo Hill: ask for my seat").attribute(withID("my-seat"), "value") != "JO" {
			t.Error("the button asks for another's seat")
		}
	})
}

func TestTheCallKeepsItsLinesWhole(t *testing.T) {
	long := strings.Repeat("and on ", 14) // three rows
	for _, tt := range []struct{ call, want []string }{
		{[]string{"a", "b", "c", "d", "e"}, []string{"b", "c", "d", "e"}},
		{[]string{long, "a", "b"}, []string{"a", "b"}},
		{[]string{"a", long + long}, []string{long + long}},
	} {
		if got := latestCall(tt.call); !slices.Equal(got, tt.want) {
			t.Errorf("of %q it keeps %q", tt.call, got)
		}
	}
}

func TestOnlyFormThatIsShownIsExplained(t *testing.T) {
	atNight(t, func(t *testing.T, k authtest.Track, p *phone) {
		k.OpenBetting(false)
		text := p.refresh().text()
		if strings.Contains(text, ", came ") != strings.Contains(text, `"Came" gives`) {
			t.Errorf("the board is: %s", text)
		}
	})
}

func TestTheWaitForTheNextRaceIsCountedDownOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		k.People = presence.NewTracker(k.Office, time.Minute)
		rules := game.DefaultRules()
		rules.ComputerMarshall = true
		k.Must(game.Join{Player: game.Player{Tag: "JH", Name: "Jo", Remote: true}}, game.SetRules{Rules: rules})
		k.Must(game.CloseEntries{Random: true, Size: 8}, game.OpenBetting{}, game.Off{})
		k.Finish()
		p := newPhone(t, k, "JH").want("Next: race 2. Entries close in")
		if strings.Count(p.html, "data-left") != 1 {
			t.Errorf("the page is: %s", p.text())
		}
	})
}
