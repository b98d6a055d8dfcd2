package player

import (
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
)

func TestAClaimantSeesEachPriceFirst(t *testing.T) {
	tr := newTimelyTrack(t, game.Mode{})
	dear := tr.office.View().Register.Select(func(h engine.Horse) bool { return h.Class > 500 && h.Class <= 1000 })[0]
	tr.do(game.Enter{Race: 1, Horse: dear.ID}, game.Enter{Race: 1, Horse: tr.give("BOB", 1).ID})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Want("Claiming $1,000, * at value.", "PLACE")

	amy.Type("c")
	amy.Want("CLAIM FOR", "costs its value")
	post := 0
	for _, s := range tr.office.View().Field.Starters {
		amy.Want(s.ClaimPrice(tr.office.View().Conditions()).String())
		if s.Horse.ID == dear.ID {
			post = s.Post
		}
	}
	amy.Type(fmt.Sprint(post, "\r"))
	amy.Want(fmt.Sprintf("for %v?", dear.Value()))
	amy.Type("y")
	amy.Want("Your claim is on post", "PLACE")
	amy.WantNot("CLAIM FOR")
	amy.Press(crt.Esc)
	amy.Want(fmt.Sprintf("holds back %v of", dear.Value()))
}

func TestAGuestStaysWithTheFinishUntilItIsOfficial(t *testing.T) {
	tr := newTrack(t, game.Mode{Pace: time.Hour})
	tr.do(game.Join{Player: game.Player{Tag: "CY", Name: "At the table"}})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	tr.do(game.Off{})
	amy.Until("AT THE POST")
	for tr.office.View().Phase == game.Running {
		tr.do(game.Hurry{})
	}
	for !amy.Has("has yet to make it official") {
		amy.Press(crt.Space)
	}
	amy.Advance(time.Minute)
	amy.Type("\r ")
	amy.Want("FINISH", " wins by", "has yet to make it official")
	tr.do(game.MakeOfficial{})
	amy.Until("O F F I C I A L")
}
