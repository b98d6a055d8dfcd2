package marshall_test

import (
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

// breeding is begin for a track at some meet, where time passes and a player at the table has a mare.
func breeding(t *testing.T, meet int) night {
	k, _ := meettest.Breeder(t)
	k.SkipTo(meet)
	return resume(t, k)
}

func resume(t *testing.T, k *meettest.Track) night {
	o := officetest.Open(t, k.State, office.Options{Seed: 1, Clock: stopped{}})
	n := night{t: t, office: o.Client(game.Marshall)}
	n.Session = crttest.Start(t, n.screen)
	return n
}

// closeMeetUntil closes the meet early, and passes over the screens that come before some words.
func (n night) closeMeetUntil(words string) {
	n.t.Helper()
	meet := n.office.View().Meet
	n.Type("mxy")
	for range 30 {
		if n.office.View().Meet > meet && n.Has(words) {
			return
		}
		if n.Has("Esc Next meet") {
			n.Press(crt.Esc)
		} else {
			n.Press(crt.Enter)
		}
	}
	n.t.Fatalf("%q never came:\n%s", words, n.Text())
}

func TestOnlyATrackWithTimeHasFarms(t *testing.T) {
	begin(t).WantNot("Farms")
	k, mare := meettest.Breeder(t)
	record, _ := k.View().Time.Book.Find(mare)
	n := resume(t, k)
	n.Want("&   Farms and breeding")
	n.Type("&f" + string(meettest.Owner) + "\r")
	n.Want(record.Name)
	n.Type("\x1b&s")
	n.Want(k.View().Time.Sires()[0].Name)
}

func TestTheRoomSeesTheSaleBeforeItsPayments(t *testing.T) {
	n := breeding(t, game.SaleMeet)
	n.Want("The yearling sale is held as this meet closes")
	lots := n.office.View().Time.Sale.Lots
	cheap := lots[0]
	for _, lot := range lots {
		if lot.Guide < cheap.Guide {
			cheap = lot
		}
	}
	n.do(game.YearlingBid{Horse: cheap.Horse, For: meettest.Owner, Max: 3 * cheap.Guide})
	yearling, _ := n.office.View().Time.Book.Find(cheap.Horse)
	n.Type("mx")
	n.Want("Go ahead?")
	n.WantNot("Yearling sale:")
	n.Type("y")
	n.Want("LOT ", yearling.Name, fmt.Sprintf("Guide: %v.", cheap.Guide))
	n.Type("\x1b\r")
	n.Want("CLOSE THE MEET: DONE", "Yearling sale")
}

func TestTheRoomSeesTheNewYearAndTheFoals(t *testing.T) {
	breeding(t, game.SeasonMeets).closeMeetUntil("HAPPY NEW YEAR")
	n := breeding(t, game.SeasonMeets+game.FoalingMeet-1)
	n.closeMeetUntil("FOAL")
	n.Advance(time.Minute)
	n.Type("Little Penny\r")
	for _, r := range n.office.View().Time.Farm(meettest.Owner) {
		if r.Name == "Little Penny" {
			return
		}
	}
	t.Errorf("the foal was not named:\n%s", n.Text())
}

func TestARaceNightLeavesATrackWithTimeAlone(t *testing.T) {
	n := begin(t, game.SetTime{On: true})
	n.Type("*")
	n.Want("A TRACK OF ITS OWN")
}
