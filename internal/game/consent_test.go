package game_test

import (
	"bytes"
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

func TestAManagerDealsWithTheSyndicateOnlyByConsent(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC")
	k.syndicate("SYN", game.Member{Tag: "AA", Shares: 1}, game.Member{Tag: "BB", Shares: 99})
	k.buy("AA", 1)
	k.buy("SYN", 50, 60)
	dear := k.as("AA", sale(1, "AA", "SYN", 900_000)).Offer
	cheap := k.as("AA", sale(50, "SYN", "AA", 0)).Offer
	if k.horse(1).Owner != "AA" || k.horse(50).Owner != "SYN" {
		t.Fatal("the manager alone has dealt with the syndicate")
	}
	k.as("BB", game.Answer{Offer: dear, For: "BB"})
	k.as("BB", game.Answer{Offer: cheap, For: "BB", Yes: true})
	k.as("CC", game.Answer{Offer: k.as("AA", sale(60, "SYN", "CC", 60_000)).Offer, For: "CC", Yes: true})
	for id, want := range map[engine.ID]engine.Tag{1: "AA", 50: "AA", 60: "CC"} {
		if got := k.horse(id).Owner; got != want {
			t.Errorf("#%d belongs to %s, want %s", id, got, want)
		}
	}
}

func TestAShareIsSoldAsItWasOffered(t *testing.T) {
	offer := func() (*track, game.Answer) {
		k := newTrack(t, "AA", "BB", "CC")
		k.syndicate("SYN", game.Member{Tag: "AA", Shares: 1}, game.Member{Tag: "BB", Shares: 1})
		k.buy("SYN", 50)
		share := game.ShareSale{Syndicate: "SYN", Shares: 1, Seller: "AA", Buyer: "CC", Price: 25_000 * dollar}
		offer := k.as("AA", game.Propose{Deal: game.Deal{Share: &share}}).Offer
		return k, game.Answer{Offer: offer, For: "CC", Yes: true}
	}
	k, yes := offer()
	k.as("AA", game.CashIn{Horse: 50})
	k.refuses("CC", yes, "offered again")

	k, yes = offer()
	k.must(game.CashIn{Horse: 50}, game.Dissolve{Tag: "SYN"})
	k.syndicate("SYN", game.Member{Tag: "AA", Shares: 1}, game.Member{Tag: "BB", Shares: 999})
	k.buy("SYN", 50)
	k.refuses("CC", yes, "offered again")

	k, yes = offer()
	k.as("CC", yes)
}

func TestAnOfferSharesNothingWithItsCommand(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC")
	k.syndicate("SYN", game.Member{Tag: "AA", Shares: 1}, game.Member{Tag: "BB", Shares: 1})
	k.amend("BB", func(p *game.Player) { p.Chips = true })
	k.buy("AA", 1)
	sales := []game.Sale{{Horse: 1, Seller: "AA", Buyer: "BB"}}
	share := game.ShareSale{Syndicate: "SYN", Shares: 1, Seller: "AA", Buyer: "CC"}
	present := game.Gift{From: "AA", To: "BB", Amount: dollar}
	members := []game.Member{{Tag: "AA", Shares: 1}, {Tag: "CC", Shares: 1}}
	form := game.Syndicate{Tag: "CO", Name: "Company", Members: members}
	for _, deal := range []game.Deal{{Sales: sales}, {Share: &share}, {Gift: &present}, {Form: &form}} {
		k.as("AA", game.Propose{Deal: deal})
	}
	before := k.snapshot()
	sales[0].Price, share.Price, present.Amount = dollar, dollar, 2*dollar
	form.Name, form.Members[0].Shares = "Other", 9
	if !bytes.Equal(before, k.snapshot()) {
		t.Error("the state changed with no event")
	}
}

func TestALateClaimNeverLandsOnAnotherHorse(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{RoundOut: true})
	late := game.Claim{For: "AA", Post: 1, Horse: k.View().Field.Starters[1].Horse.ID}
	k.refuses("AA", late, "another horse")
	late.Post = 2
	k.as("AA", late)
}
