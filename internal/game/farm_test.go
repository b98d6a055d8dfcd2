package game_test

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

func TestRetiringAHorse(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.syndicate("SYN", game.Member{Tag: "AMY", Shares: 1}, game.Member{Tag: "BOB", Shares: 1})
	young := k.aged(game.RacingAge, engine.Filly).ID
	k.give("AMY", 10, 11, 14, 15, young, goodSire)
	k.give("SYN", 20)
	k.as("AMY", game.Enter{Race: 1, Horse: 15})
	for id, words := range map[engine.ID]string{
		999: "no horse has", 25: "only a player has a farm", 20: "only a player has a farm",
		14: "gelding", young: "too young", 11: "no breeder",
	} {
		k.refuses("AMY", game.RetireHorse{Horse: id}, words)
	}
	k.refuses("BOB", game.RetireHorse{Horse: 10}, "only AMY")
	k.open(game.CloseEntries{Random: true, Size: 2})
	k.refuses("AMY", game.RetireHorse{Horse: 15}, "race 1")

	k.as("AMY", game.ReadNews{})
	k.as("AMY", game.RetireHorse{Horse: 10})
	k.as("AMY", game.RetireHorse{Horse: goodSire})
	farm := k.time().Farm("AMY")
	_, racing := k.Horses.Horse(10)
	if racing || len(farm) != 2 || farm[0].Stage != studbook.Broodmare || farm[1].Stage != studbook.Stallion {
		t.Fatalf("the farm is %+v", farm)
	}
	if news := k.Query("AMY").News(); news.Change != (game.Change{Horses: news.Worth - news.WasWorth}) {
		t.Errorf("the change in worth is put down to %+v", news.Change)
	}
}

func TestRetiringAHorseScratchesIt(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.give("AMY", 15)
	before := k.Query("AMY").Available()
	k.as("AMY", game.Enter{Race: 1, Horse: 15})
	k.as("AMY", game.RetireHorse{Horse: 15})
	race := k.View().Card[0]
	if lost := before - k.Query("AMY").Available(); len(race.Entries) != 0 || lost != race.EntryFee/2 || lost == 0 {
		t.Errorf("it cost %v, and the entries are %v", lost, race.Entries)
	}
}

func TestAFarmFills(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	var mare studbook.No
	for i := range engine.ID(game.MaxFarm - 1) {
		mare = k.toFarm("AMY", 5*(i+1))
	}
	k.as("AMY", game.Mate{Mare: mare, Sire: k.great().No})
	k.give("AMY", goodSire)
	k.refuses("AMY", game.RetireHorse{Horse: goodSire}, "farm is full")
	k.refuses("AMY", game.Mate{Mare: k.time().Farm("AMY")[0].No, Sire: k.great().No}, "farm is full")
}

func TestRetiringCannotEmptyTheRegister(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.ReplaceHorses(k.Horses[:k.time().Size/2])
	k.give("AMY", 10)
	k.refuses("AMY", game.RetireHorse{Horse: 10}, "can spare no more")
}

func TestMating(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	mare, daughter, old := k.toFarm("AMY", 10), k.toFarm("AMY", 200), k.toFarm("AMY", 20)
	sire, great := k.toFarm("BOB", goodSire), k.great()
	k.rewrite(daughter, func(r *studbook.Record) { r.Sire = sire })
	k.rewrite(old, func(r *studbook.Record) { r.Born = game.FirstYear - game.LastBreedingAge - 1 })
	k.refuses("BOB", game.Mate{Mare: mare, Sire: sire}, "only AMY")
	k.refuses("AMY", game.Mate{Mare: great.No, Sire: sire}, "no player's farm")
	k.refuses("BOB", game.Mate{Mare: sire, Sire: sire}, "not a broodmare")
	k.refuses("AMY", game.Mate{Mare: mare, Sire: old}, "no such sire")
	k.refuses("AMY", game.Mate{Mare: old, Sire: sire}, "too old")
	k.refuses("AMY", game.Mate{Mare: daughter, Sire: sire}, "closely related")

	fee := k.time().Fee(k.record(sire))
	k.must(game.Restake{Tag: "AMY", Cash: fee})
	k.spends("BOB", -fee, func() { k.as("AMY", game.Mate{Mare: mare, Sire: sire}) })
	k.refuses("AMY", game.Mate{Mare: mare, Sire: sire}, "in foal, and due in 1990")
	k.refuses("AMY", game.Mate{Mare: daughter, Sire: great.No}, "to spare")
}

func TestNoStudFeePassesBetweenPlayersOnAnOpenTrack(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.Mode.Open = true
	amys, bobs, sire := k.toFarm("AMY", 10), k.toFarm("BOB", 15), k.toFarm("BOB", goodSire)
	k.spends("BOB", 0, func() {
		k.spends("AMY", k.time().Fee(k.record(sire)), func() { k.as("AMY", game.Mate{Mare: amys, Sire: sire}) })
		k.as("BOB", game.Mate{Mare: bobs, Sire: sire})
	})
}

func TestNamingAFoal(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	mare, sold := k.toFarm("AMY", 10), k.toFarm("AMY", 15)
	k.must(game.Mate{Mare: mare, Sire: k.great().No}, game.Mate{Mare: sold, Sire: k.great().No})
	k.spends("AMY", -k.time().CashIn(k.record(sold)), func() { k.as("AMY", game.CashInStock{Horse: sold}) })
	k.refuses("AMY", game.CashInStock{Horse: sold}, "no player's farm")
	k.skipTo(game.SeasonMeets + game.FoalingMeet)
	k.told("AMY", " has had a ")
	foal, tracks := k.time().Book.Foals(mare)[0], k.time().Book.Foals(sold)[0]
	if !foal.Unnamed || foal.Breeder != "AMY" || tracks.Unnamed || tracks.Owner != engine.Track {
		t.Errorf("the foals are %+v and %+v", foal, tracks)
	}
	for name, words := range map[string]string{
		"": "1 to", strings.Repeat("x", engine.MaxNameLen+1): "1 to", "?!": "a letter or a figure",
		strings.ToUpper(k.Horses[0].Name): "already", k.great().Name: "already", "horse 10": "already",
	} {
		k.refuses("AMY", game.NameFoal{Horse: foal.No, Name: name}, words)
	}
	k.refuses("BOB", game.NameFoal{Horse: foal.No, Name: "Mine"}, "only AMY")
	k.refuses("AMY", game.NameFoal{Horse: mare, Name: "Mother"}, "keeps that name")
	k.as("AMY", game.NameFoal{Horse: foal.No, Name: foal.Name})
	k.as("AMY", game.NameFoal{Horse: foal.No, Name: " Long Wait "})
	if r := k.record(foal.No); r.Name != "Long Wait" || r.Unnamed {
		t.Errorf("the foal is %+v", r)
	}
}

func TestASireEarnsButNotEnoughToBeBoughtForOneSpring(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	value := k.horse(goodSire).Value()
	sire, resting := k.toFarm("AMY", goodSire), k.toFarm("BOB", otherSire)
	k.rewrite(sire, func(r *studbook.Record) { r.Merit, r.Born = k.great().Merit, game.FirstYear-3 })
	k.amend("BOB", func(p *game.Player) { p.Away = true })
	k.spends("BOB", 0, func() { k.skipTo(game.SeasonMeets + game.FoalingMeet) })
	k.told("AMY", "at stud this spring") // and not in the year that he retired
	k.as("AMY", game.CashInStock{Horse: sire})
	owner, _ := k.see().Owner("AMY")
	if got := owner.Season.Sales; got >= value || got <= k.time().CashIn(k.record(sire)) {
		t.Errorf("a horse worth %v brought in %v", value, got)
	}
	if k.record(resting).Owner != "BOB" {
		t.Error("a player who is away has lost his sire")
	}
}

func TestAPlayerWhoLeavesGivesUpFarmLotsAndBids(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.skipTo(game.SaleMeet)
	tracks, amys := k.time().Sale.Lots[0].Horse, k.yearling("AMY", 10)
	k.as("AMY", game.Consign{Horse: amys})
	k.as("AMY", game.YearlingBid{Horse: tracks, For: "AMY", Max: 900_000 * dollar})
	k.as("BOB", game.YearlingBid{Horse: amys, For: "BOB", Max: 900_000 * dollar})
	k.must(game.Retire{Tag: "AMY"})
	if _, listed := k.time().Sale.OpenLot(amys); listed || len(k.Query("BOB").YearlingBids("BOB")) > 0 {
		t.Error("her yearling is still on show, or bid for")
	}
	k.must(game.CloseMeet{})
	if owned := k.time().Book.Owned(); owned != 0 {
		t.Errorf("players have %d horses on their farms", owned)
	}
}

func TestAGrowingHorseIsNotHadForItsBareValue(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.Mode.Open = true
	h := k.aged(game.RacingAge)
	k.give("AMY", h.ID)
	fair := k.time().FairPrice(h)
	k.refuses("AMY", sale(h.ID, "AMY", "BOB", h.Value()/dollar), "within 5% of the value, "+fair.String())

	claimer := engine.Conditions{Name: "Claimer", Furlongs: 5, Purse: 10_000 * dollar, Claiming: h.Value()}
	k.must(game.SetCard{Program: engine.Program{Name: "Claimers", Races: []engine.Conditions{claimer}}})
	k.open(game.CloseEntries{Horses: []engine.ID{h.ID}, Random: true, Size: 2})
	if price := k.View().Field.Starters[k.post(h.ID)-1].ClaimPrice(claimer); price != fair || fair <= h.Value() {
		t.Errorf("a two-year-old valued at %v, and worth %v, can be claimed for %v", h.Value(), fair, price)
	}
}

func TestAHorseIsAtRiskOnlyIfAClaimWouldPayLessThanItsFairPrice(t *testing.T) {
	k := newTimedTrack(t)
	for _, h := range []engine.Horse{k.aged(game.RacingAge), k.aged(6)} {
		fair := k.time().FairPrice(h)
		for _, claiming := range []money.Cents{h.Value() / 2, h.Value(), fair, 2 * fair} {
			c := engine.Conditions{Claiming: claiming}
			price := k.time().OwnersClaimPrice(c, h)
			if price < claiming || game.AtRisk(c, h) != (price < fair) {
				t.Errorf("worth %v, for %v it goes for %v, and AtRisk is %v", fair, claiming, price, game.AtRisk(c, h))
			}
		}
	}
}
