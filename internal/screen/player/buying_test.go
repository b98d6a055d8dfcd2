package player

import (
	"testing"

	"hhr/crt"
	"hhr/internal/game"
)

func TestANewcomersFirstKeysBuyASafeHorse(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.as("AMY", game.CashIn{Horse: tr.horse.ID})
		amy := tr.atHome()
		amy.Want("THE MEET'S RACES", "a later day")
		amy.Type(" ")
		amy.Want("THE MEET'S PROGRAM", "later")
		amy.Type("b")
		amy.Want("FIT FOR RACE 3", "is safe.")
		amy.Type("\r\r\r")
		amy.Want("YOUR BID IS LODGED", "to run in race 3")
		amy.Press(crt.Enter, crt.Home)
		amy.Type("b")
		amy.Want("Race 1 is a CLAIMING RACE", "AT RISK", "Race 3 is a better")
		amy.Press(crt.Home, crt.Enter, crt.Enter, crt.Enter)
		amy.Want("Lodge the bid?")
		amy.Type("n")
		tr.wantLodged("Up to ")
	})
}

func TestAClaimThatIsFinalIsStillListed(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.awaitDraw()
		tr.as("AMY", game.LodgeClaim{For: "AMY", Race: 1, Post: 1})
		tr.awaitWindows(1)
		amy := tr.connect("AMY")
		amy.Until("U Lodged")
		amy.Type("u")
		amy.Want("a claim on ", "final")
		amy.Type("w")
		amy.Want("TOO LATE")
	})
}

func TestTheOffersOpenOnOneToAnswerAndMakeAnother(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.do(game.Join{Player: game.Player{Tag: "ZED", Name: "Zed", Remote: true}})
		sale := game.Sale{Horse: tr.horse.ID, Seller: "AMY", Buyer: "ZED", Price: tr.horse.Value()}
		for range 2 {
			tr.as("ZED", game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}})
		}
		tr.as("AMY", game.Answer{Offer: 2, For: "AMY"})
		amy := tr.atHome()
		amy.Type("f")
		amy.Want("Waiting for AMY", "O Make an offer")
		amy.Type("o")
		amy.Want("RE-SALE")
	})
}
