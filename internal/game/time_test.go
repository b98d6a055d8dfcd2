package game_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

func TestAFoalComesInSpringAndIsInTrainingAtTwo(t *testing.T) {
	k, mare := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + game.FoalingMeet)
	foals := k.View().Time.Book.Foals(mare)
	if len(foals) != 1 || foals[0].Owner != meettest.Owner || foals[0].Born != game.FirstYear+1 {
		t.Fatalf("the mare's foals are %+v", foals)
	}
	k.Must(game.NameFoal{Horse: foals[0].No, Name: "Long Wait"})
	k.SkipTo(3*game.SeasonMeets + 1)
	v := k.View()
	h := v.Register.Search("Long Wait")
	if len(h) != 1 || v.Time.Age(h[0].ID) != 2 || !v.Time.HomeBred(h[0]) {
		t.Fatalf("the Register has %+v", h)
	}
	must.Do(t, k.Audit())
}

func TestSwitchingTimeOn(t *testing.T) {
	k := newTrack(t, "AMY")
	k.refuses(game.Marshall, game.SetTime{On: true}, "not 70")
	for _, c := range []game.Command{
		game.RetireHorse{Horse: 1}, game.Mate{}, game.NameFoal{}, game.CashInStock{}, game.Consign{},
		game.YearlingBid{For: "AMY"}, game.BeginCareer{},
	} {
		k.refuses(game.Marshall, c, game.ErrAgeless.Error())
	}
	k.enlarge()
	k.refuses("AMY", game.SetTime{On: true}, "only the Marshall")
	k.open(game.CloseEntries{Random: true, Size: 2})
	k.refuses(game.Marshall, game.SetTime{On: true}, "until race 1 is over")
	k.run()

	const best = timedHorses - 2 // colt
	k.give("AMY", best)
	k.must(game.SetTime{On: true})
	now := k.time()
	for _, h := range k.Horses {
		if age := now.Age(h.ID); age < game.RacingAge || age > game.LastRacingAge {
			t.Errorf("%s is %d", h.Name, age)
		}
	}
	greats := now.Book.Select(func(r studbook.Record) bool { return r.Great })
	if len(greats) == 0 || len(k.Horses)+len(greats) != timedHorses || k.horse(best).Owner != "AMY" {
		t.Errorf("%d horses and %d greats are left, and AMY has %+v", len(k.Horses), len(greats), k.horse(best))
	}
	if events, err := k.Do(game.Marshall, game.SetTime{On: true}, k.env); len(events) > 0 || err != nil {
		t.Errorf("a second time gives %v, %v", events, err)
	}
}

func TestATrackWithTimeIsInSeason(t *testing.T) {
	k := newTimedTrack(t)
	if !k.see().InSeason() {
		t.Error("a race night would not disturb it")
	}
	k.refuses(game.Marshall, game.StartNight{}, "a track of its own")
}

func TestSwitchingTimeOffBuysTheFarms(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.skipTo(game.SaleMeet)
	no := k.yearling("AMY", 10)
	k.as("AMY", game.Consign{Horse: no})
	k.as("BOB", game.YearlingBid{Horse: no, For: "BOB", Max: 100 * dollar})
	horses := k.Horses
	k.spends("AMY", -k.time().CashIn(k.record(no)), func() { k.must(game.SetTime{}) })
	k.skipTo(game.SeasonMeets + 1)
	if k.time() != nil || !slices.Equal(horses, k.Horses) || bytes.Contains(k.snapshot(), []byte("yearlingbid")) {
		t.Error("time has not stopped")
	}
}

func TestAHorseIsTiredByRunningAtEveryMeet(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.give("AMY", 10)
	run := func() (tired int) {
		k.card(10_000*dollar, 10_000*dollar)
		tired, fresh := k.see().Tiredness(10), k.horse(10).Ratings
		k.open(game.CloseEntries{Horses: []engine.ID{10}, Random: true, Size: 2})
		printed := k.View().Field.Starters[k.post(10)-1].Horse.Ratings
		off := fresh.Summary().Middle - printed.Summary().Middle
		if off != tired || k.horse(10).Ratings != fresh {
			t.Errorf("%d points tired, it runs %d off, and the Register has %v", tired, off, k.horse(10).Ratings)
		}
		k.run()
		k.must(game.CloseMeet{})
		return tired
	}
	first, second, third := run(), run(), run()
	if first != 0 || second <= first || third <= second {
		t.Errorf("three runs in a row are %d, %d and %d points off", first, second, third)
	}
	k.skipTo(game.SeasonMeets - 1)
	rested := run()
	run()
	if winter := k.see().Tiredness(10); rested != 0 || winter != 0 {
		t.Errorf("it is %d points off after a rest, and %d after the winter", rested, winter)
	}
}

func TestTheStudBookFollowsEditsToTheRegister(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.give("AMY", 10)
	k.card(10_000*dollar, 10_000*dollar)
	k.win(10)
	removed, _ := k.time().Racer(10)
	k.ReplaceHorses(k.Horses.Select(func(h engine.Horse) bool { return h.ID != 10 }))
	renamed, added := k.horse(15), k.horse(15)
	renamed.Name = "New Name"
	added.ID, added.Name, added.Owner = 0, "Stranger", "AMY"
	k.must(game.SetHorses{Horses: []engine.Horse{renamed, added}})
	id := k.Horses.Search("Stranger")[0].ID
	k.refuses("AMY", game.RetireHorse{Horse: id}, "until the next meet")

	k.must(game.CloseMeet{})
	if r := k.record(removed.No); r.Stage != studbook.Gone || k.see().Form(10).Wins != 0 {
		t.Errorf("the horse that was taken out is %+v, with the form %+v", r, k.see().Form(10))
	}
	if r, _ := k.time().Racer(15); r.Name != renamed.Name {
		t.Errorf("the stud book still has %s", r.Name)
	}
	k.as("AMY", game.RetireHorse{Horse: id})
}

func TestAHorseInheritsNothingWithARetiredOnesID(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.give("AMY", 10)
	k.card(10_000*dollar, 10_000*dollar)
	k.win(10)
	again := k.horse(10)
	again.Name = "Another"
	mare := k.toFarm("AMY", 10)
	k.must(game.SetHorses{Horses: []engine.Horse{again}}, game.CloseMeet{})
	if r, _ := k.time().Racer(10); r.No == mare || r.Name != again.Name || len(k.see().Form(10).Runs) > 0 {
		t.Errorf("the new horse is %+v, with the form %+v", r, k.see().Form(10))
	}
	if r := k.record(mare); r.Stage != studbook.Broodmare || r.Wins != 1 {
		t.Errorf("the mare is %+v", r)
	}
}

func TestIDsStartAgainAfterTheHighest(t *testing.T) {
	k := newTrack(t)
	k.enlarge()
	last := k.horse(14)
	last.ID, last.Name = engine.MaxID-1, "Last But One"
	k.must(game.SetHorses{Horses: []engine.Horse{last}}, game.SetTime{On: true})
	k.skipTo(game.SeasonMeets + 1)
	now := k.time()
	crop := k.Horses.Select(func(h engine.Horse) bool { return now.Age(h.ID) == game.RacingAge })
	if len(crop) != now.Review.Crop || crop[len(crop)-1].ID != engine.MaxID || crop[0].ID > timedHorses {
		t.Errorf("of a crop of %d, the Register has %v", now.Review.Crop, crop)
	}
}

func TestTheAuditNamesADamagedStudBook(t *testing.T) {
	k := newCareer(t)
	k.skipTo(game.SaleMeet)
	sound, lot := k.snapshot(), k.time().Sale.Lots[0].Horse
	record := func(no studbook.No, fields string) string {
		return fmt.Sprintf(`studbook {"records":[{"no":%d,"name":"Odd","sex":"M","born":1985,%s}]}`, no, fields)
	}
	next := k.time().LastNo + 1
	const career = `career {"career":{"tag":"JH","began":1,"worth":[1],"story":[{}],`
	for line, words := range map[string]string{
		`passed {"meet":7,"left":99}`:                                        "does not fit meet 7",
		`studbook {"genes":{"99999":{}}}`:                                    "are living",
		fmt.Sprintf(`studbook {"dropped":[%d]}`, lot):                        "not a yearling of its seller's",
		record(next, `"best":5`):                                             "yet to be given out",
		record(1, `"best":5`) + "\n" + record(1, `"stage":"racing","id":1`):  "no genes",
		record(1, `"stage":"racing","id":2`):                                 "has the ID# 2 too",
		record(1, `"stage":"broodmare","owner":"WHO"`):                       "WHO",
		record(1, `"stage":"broodmare","owner":"JH","in_foal":{"due":1990}`): "no living sire",
		record(1, `"stage":"flying"`):                                        "not a stage",
		`yearlings {"year":1980,"open":true}`:                                "sale of 1980 is open",
		`yearlings {"lots":[{"horse":1},{"horse":1}]}`:                       "twice",
		`yearlings {"lots":[{"horse":1,"reserve":-5}]}`:                      "out of range",
		`yearlingbid {"horse":1,"for":"JH","max":100}`:                       "cannot take",
		fmt.Sprintf(`yearlingbid {"horse":%d,"for":"WHO","max":100}`, lot):   "cannot take",
		career + `"grade":9}}`:                                               "is not whole",
		career + `"grade":1,"licences":{"WHO":{"grade":1}}}}`:                `licence of "WHO"`,
		`careers {"careers":[{"worth":[1],"ending":"lost"}]}`:                "career 1 of the table",
	} {
		k.State = k.restored(append(slices.Clip(sound), line...), k.Horses)
		if err := k.Audit(); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("after %s the audit says %v, want %q", line, err, words)
		}
	}
}

func TestNoGenesOrBidsShowToAnyoneElse(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.skipTo(game.SaleMeet)
	mare := k.toFarm("BOB", 10)
	k.as("BOB", game.Mate{Mare: mare, Sire: k.great().No})
	lot := k.time().Sale.Lots[0].Horse
	known := func() map[string]string {
		all := k.known()
		all["the stud book"] = fmt.Sprint(slices.Collect(k.time().Book.All()))
		return all
	}
	before := known()
	k.as("AMY", game.YearlingBid{Horse: lot, For: "AMY", Max: 54_321 * dollar})
	must.Do(t, k.read(fmt.Sprintf(`studbook {"genes":{"%d":{},"%d":{},"11":{}}}`, lot, mare)))
	if !maps.Equal(before, known()) {
		t.Error("a bid or a horse's genes can be found out")
	}
	if bids := k.Query("AMY").YearlingBids("AMY"); len(bids) != 1 {
		t.Errorf("AMY sees %v of her own", bids)
	}
}
