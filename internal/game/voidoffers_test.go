package game_test

import (
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

func offerFor(horse engine.ID, seller, buyer engine.Tag) game.Propose {
	sale := game.Sale{Horse: horse, Seller: seller, Buyer: buyer, Price: 9_000 * dollar}
	return game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}}
}

func TestAnOfferThatCanNeverGoThroughIsVoidAtOnce(t *testing.T) {
	const gone = "AMY no longer has "
	for name, c := range map[string]struct {
		spoil func(*track)
		why   string
	}{
		"cashed in": {func(k *track) { k.as("AMY", game.CashIn{Horse: 10}) }, gone},
		"rewritten": {func(k *track) { k.give("CAL", 10) }, gone},
		"retired":   {func(k *track) { k.must(game.Retire{Tag: "AMY"}) }, "AMY has retired"},
		"sold to another": {func(k *track) {
			k.as("CAL", offerFor(10, "AMY", "CAL"))
			k.as("AMY", game.Answer{Offer: 2, For: "AMY", Yes: true})
		}, gone},
	} {
		t.Run(name, func(t *testing.T) {
			k := newLeague(t, "AMY", "BOB", "CAL")
			k.give("AMY", 10)
			k.as("BOB", offerFor(10, "AMY", "BOB"))
			c.spoil(k)
			equal(t, "the offer", k.Query("BOB").Offers()[0].Status, game.Void)
			k.told("BOB", "Offer 1 is void, since "+c.why)
		})
	}
}

func TestAnOfferOutlastsTheDrawButNotAClaim(t *testing.T) {
	k := newLeague(t, "AMY", "BOB", "CAL")
	k.give("AMY", 1, 2)
	for _, horse := range []engine.ID{1, 2} {
		k.as("BOB", offerFor(horse, "AMY", "BOB"))
		k.as("AMY", game.Enter{Race: 1, Horse: horse})
	}
	k.toTheDraw()
	equal(t, "once drawn", k.Query("BOB").Offers()[0].Status, game.Waiting)
	for _, s := range k.Query("CAL").FieldOf(1).Starters {
		if s.Horse.ID == 1 {
			k.as("CAL", game.LodgeClaim{For: "CAL", Race: 1, Post: s.Post})
		}
	}
	k.toTheNextDay()
	offers := k.Query("BOB").Offers()
	equal(t, "for the horse claimed", offers[0].Status, game.Void)
	equal(t, "for the other", offers[1].Status, game.Waiting)
	k.told("AMY", "Offer 1 is void")
	items := k.Query("BOB").News().Items
	equal(t, "the race that it gives away", items[len(items)-2].Race, 1) // the last is of the meet
}
