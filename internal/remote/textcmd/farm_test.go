package textcmd

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
)

// The meets at which the foal of meettest.Breeder's mare is born, and can be sold.
const (
	foalsMeet = game.SeasonMeets + game.FoalingMeet
	salesMeet = 2*game.SeasonMeets + game.SaleMeet
)

// A breeder is meettest.Owner, at a track where time passes.
type breeder struct{ owner }

func (b breeder) time() *game.Time { return b.track.Office.View().Time }

func (b breeder) stock(i int) studbook.Record { return b.time().Farm(meettest.Owner)[i] }

func asBreeder(t *testing.T, start *meettest.Track, test func(breeder)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, start.State)
		test(breeder{owner{t: t, track: k, grant: k.Admit(meettest.Owner)}})
	})
}

// breederAt is asBreeder for meettest.Breeder's track, at a later meet.
func breederAt(t *testing.T, meet int, test func(breeder)) {
	start, _ := meettest.Breeder(t)
	start.SkipTo(meet)
	asBreeder(t, start, test)
}

func TestAPlainTrackHasNoFarm(t *testing.T) {
	withOwners(t, amyBuys, func(_ authtest.Track, amy, _ owner) {
		help := amy.want("help", 0, "Owning horses")
		for _, line := range []string{
			"farm", "retire 627", "sires", "mate a b", "name a b", "pedigree 627", "yearlings", "consign", "trainer",
		} {
			name, _, _ := strings.Cut(line, " ")
			amy.want(line, 1, "time does not pass")
			amy.want("help "+name, 0, "Time does not pass")
			if !IsOfFarm(name) || strings.Contains(help, name) {
				t.Errorf("%s is not kept to a track with time", name)
			}
		}
	})
}

func TestRetiringAndMating(t *testing.T) {
	start, _ := meettest.Breeder(t)
	h := start.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	h.Owner, h.Name = meettest.Owner, "Granny's Old Hat"
	start.Must(game.SetHorses{Horses: []engine.Horse{h}})
	asBreeder(t, start, func(jo breeder) {
		jo.want("horse granny's", 0, fmt.Sprint(jo.time().Age(h.ID), " years old. Fresh."))
		jo.want(fmt.Sprint("pedigree ", h.ID), 0, "In training for JH")
		jo.want("retire granny's old", 1, "will never run again")
		jo.want("stable", 0, h.Name)
		jo.want("retire granny's old --yes", 0, "has retired to your farm. To choose a sire for Granny's Old Hat")
		jo.want("horse granny's old", 1, "is not in training. For its story: pedigree B")
		jo.want("farm", 0, "not in foal")
		jo.follow("sires granny", 1, "If you are sure, add --yes")
		jo.want("mate granny's old hat", 2, "To choose one: sires B")
		jo.want("mate granny's old hat Xyzzy", 1, `no horse at stud has the name or number "Xyzzy"`)
		jo.want("mate Xyzzy B1", 1, "no horse on your farm")

		sire := jo.time().Sires()[1]
		jo.want("sires", 0, verbs.BookNumber(sire.No))
		jo.want(`mate "Granny's Old Hat" `+sire.Name+" --yes", 0, fmt.Sprint("You paid ", jo.time().Fee(sire)))
		jo.want("farm", 0, "in foal to "+sire.Name)
		jo.want("sires granny", 1, "is in foal")

		jo.want("sell granny", 1, "Her unborn foal goes with her")
		jo.want("sell granny --yes", 0, "is sold to the Track")
		if n := len(jo.time().Farm(meettest.Owner)); n != 1 {
			t.Errorf("the farm has %d horses", n)
		}
	})
}

func TestNamingAFoal(t *testing.T) {
	breederAt(t, foalsMeet, func(jo breeder) {
		mare, foal := jo.stock(0), jo.stock(1)
		no := verbs.BookNumber(foal.No)
		jo.want("stable", 0, "needs a name. To give one: name "+no+" NEWNAME")
		jo.want("name "+no+" "+mare.Name, 1, mare.Name)
		jo.want("name "+mare.Name+" Xyzzy", 1, "keeps that name")
		jo.want("name "+no, 0, foal.Name+" keeps that name.")
		if strings.Contains(jo.want("farm", 0, "foal"), "needs") {
			t.Error("the foal still needs a name")
		}
		jo.want("name "+foal.Name+" Jo's Big Idea", 0, "is now called Jo's Big Idea.")
		jo.want("name jo's big", 2, "To keep the name Jo's Big Idea")
		jo.want("pedigree jo's big", 0, "out of "+mare.Name)
		jo.want("pedigree "+no+" --format csv", 0, fmt.Sprintf("B%d,%s,dam,", mare.No, mare.Name))
		jo.want("pedigree "+mare.Name, 0, "Foals: Jo's Big Idea.")
		jo.want("pedigree w", 1, "horses:")
		jo.want("consign "+no, 1, "on show only during meet")
		jo.want("yearlings xyzzy 100", 1, "on show only during meet")
	})
}

func TestTheYearlingSale(t *testing.T) {
	breederAt(t, salesMeet, func(jo breeder) {
		lot, own := jo.time().Sale.Lots[0], verbs.BookNumber(jo.stock(1).No)
		bid := func(most money.Cents) string { return fmt.Sprintf("yearlings B%d %d", lot.Horse, most/money.Dollar) }
		jo.want("farm", 0, "The yearlings are on show")
		jo.want(bid(10*lot.Guide), 1, "is only "+lot.Guide.String())
		jo.want(bid(lot.Guide), 0, "You bid up to "+lot.Guide.String())
		jo.want("yearlings", 0, "your bid "+lot.Guide.String())
		jo.want("yearlings "+own+" lots", 2, "NO BID")

		jo.track.Must(game.Join{Player: game.Player{Tag: "BOB", Name: "Bob", Remote: true}})
		bob := owner{t: t, track: jo.track, grant: jo.track.Admit("BOB")}
		var lots []struct{ Bid *float64 }
		must.Do(t, json.Unmarshal([]byte(bob.want("yearlings --format json", 0, "")), &lots))
		if lots[0].Bid != nil {
			t.Error("another player sees the bid")
		}
		bob.want("consign "+own, 1, "no horse on your farm")
		jo.want(bid(0), 0, "You have no bid")

		jo.follow("consign", 0, "is in the sale, with a reserve of")
		jo.want("consign "+own+" --withdraw", 0, "is out of the sale.")
		jo.want("consign "+own+" 0", 0, "with no reserve")
		jo.want("sell "+own+" --yes", 1, "must be taken out first")
		jo.track.Must(game.CloseMeet{})
		jo.want("yearlings", 0, "to the trade")
		jo.want("consign", 0, "You have no yearling.")
	})
}

func TestTheTrainer(t *testing.T) {
	start, _ := meettest.Breeder(t)
	h := start.Query(game.Marshall).ForSale(4)[0]
	h.Owner = meettest.Owner
	start.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.Announce{})
	asBreeder(t, start, func(jo breeder) {
		jo.want("trainer on", 0, "The trainer makes your entries.")
		jo.want("trainer", 0, "To change that: trainer off")
		jo.want("trainer off", 0, "You make your own entries.")
		jo.want("trainer", 0, "trainer enter")
		jo.want("trainer enter", 0, h.Name+" is entered in race")
		jo.want("trainer enter", 0, "no more entries")
		jo.want("trainer up", 2, "usage: trainer")
	})
}

func TestATiredHorseIsMarked(t *testing.T) {
	start, h := meettest.Tired(t)
	asBreeder(t, start, func(jo breeder) {
		jo.want("stable", 0, "tired")
		jo.want(fmt.Sprint("horse ", h.ID), 0, "below its ratings until rested")
	})
}

func TestTheTrackAsksMoreThanAYoungHorsesWorth(t *testing.T) {
	breederAt(t, 1, func(jo breeder) {
		jo.track.BeginLeague()
		var horses []struct {
			ID           engine.ID
			Value, Price float64
		}
		must.Do(t, json.Unmarshal([]byte(jo.want("auction --race 1 --format json", 0, "")), &horses))
		for _, h := range horses {
			if h.Price > h.Value {
				hint := fmt.Sprintf("bid %d %.0f", h.ID, h.Price)
				jo.want(fmt.Sprint("auction ", h.ID), 0, hint)
				jo.want(hint, 0, "Lodged")
				return
			}
		}
		t.Error("no horse is dearer than its worth")
	})
}

func TestDearerClaimsArePricedWhereTimePasses(t *testing.T) {
	start := meettest.New(t)
	start.Must(game.SetTime{On: true}, game.Join{Player: game.Player{Tag: meettest.Owner, Name: "Jo"}})
	start.Draw(8)
	v := start.View()
	var prices []string
	for post := range v.Field.ClaimedAtValue().Posts() {
		prices = append(prices, fmt.Sprintf("%d at %v", post, v.Time.Asking(v.Field.Starters[post-1].Horse)))
	}
	asBreeder(t, start, func(jo breeder) {
		jo.want("form", 0, "Posts that cost more: "+strings.Join(prices, ", ")+".")
	})
}
