package page

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"hhr/engine"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func onTheFarm(t *testing.T, start *meettest.Track, test func(authtest.Track, *phone)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, start.State)
		test(k, newPhone(t, k, meettest.Owner).tap("tab-stable"))
	})
}

// row follows the first row of a list that has some text in it.
func (p *phone) row(text string) *phone {
	p.t.Helper()
	anyRow := regexp.MustCompile(`<a [^>]*class="row" href="([^"]*)">.*?</a>`)
	for _, row := range anyRow.FindAllStringSubmatch(p.html, -1) {
		if strings.Contains(html.UnescapeString(row[0]), text) {
			return p.open(html.UnescapeString(row[1]))
		}
	}
	p.t.Fatalf("no row has %q in: %s", text, p.text())
	return nil
}

func TestAPlainTrackHasNoFarm(t *testing.T) {
	inLeague(t, func(_ *testing.T, _ league, jo *phone) {
		jo.tap("tab-stable").wantNo("farm", "trainer")
		jo.open("/?tab=farm").want("ENTRIES ARE OPEN")
		jo.show(Do(jo.user, "trainer-on", nil)).want("Time does not pass")
	})
}

func TestRetiringMatingAndSelling(t *testing.T) {
	start, _ := meettest.Breeder(t)
	h := start.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	h.Owner = meettest.Owner
	start.Must(game.SetHorses{Horses: []engine.Horse{h}})
	onTheFarm(t, start, func(_ authtest.Track, jo *phone) {
		jo.row(h.Name).want("years old").tap("retire").want("will never run again")
		jo.tap("yes").want("has retired to your farm", "YOUR FARM")
		jo.open(placeOf(h.ID)).want("YOUR HORSES")
		jo.tap("to-farm").row("not in foal").tap("to-stud", "later")
		jo.tap(jo.first(`sire-\d+`)).want("This cannot be undone")
		again := jo.form("yes")
		again().want(h.Name + " is in foal to")
		again().want(h.Name + " is in foal, and due")
		jo.row(h.Name).tap("sell-stock").want("Her unborn foal goes with her").tap("yes").want("is sold to the Track")
	})
}

func TestNamingAndTheYearlingSale(t *testing.T) {
	start, _ := meettest.Breeder(t)
	start.SkipTo(2*game.SeasonMeets + game.SaleMeet)
	onTheFarm(t, start, func(k authtest.Track, jo *phone) {
		now := k.Office.View().Time
		mare, lot := now.Farm(meettest.Owner)[0], now.Sale.Lots[0]
		jo.tap("to-foal").want("ITS FAMILY", mare.Name+" dam").form("name-foal", "typed", mare.Name)()
		if !jo.has("refused") || jo.attribute(withID("name-foal-typed"), "value") != mare.Name {
			t.Errorf("a name that is taken gives: %s", jo.text())
		}
		jo.tap("keep-name").want("keeps that name").wantNo("needs a name")
		jo.row("yearling").form("name-foal", "typed", "Jo's <b>")().want("is now called Jo's <b>.")
		jo.row("Jo's <b>").form("consign", "typed", "900")().want("with a reserve of $900")
		jo.row("Jo's <b>").tap("unconsign").want("is out of the sale")

		jo.tap("to-sale").row(lot.Guide.String()).form("yearling-bid", "typed", dollars(10*lot.Guide))().want("is only")
		jo.tap("yes").row("you bid").tap("unbid").want("You have no bid").wantNo("you bid")
		k.Must(game.CloseMeet{})
		jo.refresh().want("to the trade")
	})
}

func TestTheTrainersPage(t *testing.T) {
	start, _ := meettest.Breeder(t)
	h := start.Query(game.Marshall).ForSale(4)[0]
	h.Owner = meettest.Owner
	start.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.Announce{})
	onTheFarm(t, start, func(_ authtest.Track, jo *phone) {
		jo.tap("to-trainer", "trainer-on").want("The trainer makes your entries.")
		jo.tap("trainer-off", "enter-all").want(h.Name + " is entered in race").wantNo("as advised")
	})
}

func TestFullListsKeepWithinTheLimitOfSizeWhereTimePasses(t *testing.T) {
	start, _ := meettest.Breeder(t)
	start.SkipTo(game.SaleMeet)
	mares := start.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[:game.MaxFarm+pageSize]
	for i := range mares {
		mares[i].Owner = meettest.Owner
	}
	start.Must(game.SetHorses{Horses: mares})
	for _, h := range mares[:game.MaxFarm-3] {
		start.Must(game.RetireHorse{Horse: h.ID})
	}
	onTheFarm(t, start, func(_ authtest.Track, jo *phone) {
		jo.want("More").tap("to-trainer").want("More").tap("back", "to-farm").want("More")
		jo.row("not in foal").tap("to-stud")
		jo.tap(jo.first(`sire-\d+`)).want("This cannot be undone")
	})
}
