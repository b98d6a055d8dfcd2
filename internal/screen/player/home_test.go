package player

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/describe"
)

func TestHomeShowsTheCardAndAllTheTerms(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	race := engine.Suggest(14000, 23000)
	race.Name = "The Stony Brook Selling Stakes"
	race.Claiming, race.Supplement = 180_000*money.Dollar, 12_500*money.Dollar
	card := engine.Program{Name: "Long"}
	for range 10 {
		card.Races = append(card.Races, race)
	}
	tr.do(game.SetCard{Program: card})
	tr.connect("AMY").Want("RACE 1  "+race.Name, "Class 23000-14000", "$180,000.", " 7 Stony Brook Selling Stak.")
}

func TestASlipTypedStraightAtTheWindowIsABet(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("w 10 4\r")
	amy.Want("Ticket 1: $10 Win 4", "0 ready")
	amy.Type("x 2 1+2\r")
	amy.Want("Ticket 2: $2 Exacta 1+2", "0 ready")
}

func TestOtherScreensSayThatTheBettingIsOpen(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	amy := tr.connect("AMY")
	amy.Type("y")
	amy.WantNot("BETTING IS OPEN")
	amy.Advance(time.Since(crttest.Epoch) + time.Minute) // past the office's time
	tr.openBetting(false)
	amy.Until("BETTING IS OPEN")
	amy.Press(crt.Esc)
	amy.Want("Enter Bet")
	amy.WantNot("BETTING IS OPEN")
}

func TestAPlayerBoxesAtTheirOwnWindow(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.do(game.Join{Player: game.Player{Tag: "BOX", Name: "Somebody else"}})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("x 10 1 4 box\r")
	amy.Until("$10 Exacta BOX 1+4 for AMY. $20 from the account, for 2 bets.")
}

func TestTheLastCallReachesEveryScreen(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("\x1bb")
	tr.do(game.LastCall{Wait: game.MaxLastCall})
	amy.Advance(time.Until(tr.office.View().Field.OffAt) + time.Since(crttest.Epoch) - 20*time.Second)
	amy.Until("LAST CALL: they are off in 0:2")
	amy.Want("THE HORSE REGISTER")
	amy.Type("\x1bw")
	amy.Want("LAST CALL", "5 furlongs  ")
	amy.WantNot("$10 ")
}

func TestALineOfChatHasItsRowToItself(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	amy := tr.connect("AMY")
	amy.Type("khello")
	tr.do(game.OwnUp{})
	amy.Until("Cash $1,000,100")
	amy.Want("Say: hello")
	amy.WantNot("eady\n")
}

func TestAnEarlyLookAtTheWindowDoesNotLoseTheCall(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.do(game.CloseEntries{RoundOut: true})
	amy := tr.connect("AMY")
	amy.Type("w")
	amy.Want("The posts are drawn", "Esc Home")
	amy.Press(crt.Esc)
	amy.Want("WHAT NOW?")
	tr.do(game.OpenBetting{})
	amy.Until("Enter Bet")
}

func TestTheProgramStaysBehindTheEntryOfAHorseJustBought(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	amy := tr.connect("AMY")
	amy.Type("eb\r")
	amy.Until("in line for the ring")
	tr.do(game.OpenAuction{Horse: tr.office.View().Requests[0].Horse})
	amy.Until("then Enter")
	amy.Type("b\r")
	amy.Advance(3 * time.Second)
	tr.do(game.Gavel{}, game.Gavel{}, game.Gavel{})
	amy.Until("is sold to AMY")
	amy.Press(crt.Enter)
	amy.Want("Go ahead?", "CLAIMING ENTRIES")
}

func TestNoticesHaveTheRowsThatTheChatLeaves(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	horses := tr.office.View().Register
	tr.do(game.OpenAuction{Horse: horses[0].ID})
	must.Get(tr.office.Client(game.As("BOB")).Do(game.RequestAuction{Horse: horses[1].ID, For: "BOB"}))
	amy := tr.connect("AMY")
	amy.Type("khello\r")
	amy.Want("IN THE RING", "New to the races?", "are after "+horses[1].Name, "AMY: hello")
}

func TestFortunes(t *testing.T) {
	ran := func(name string, owner, claimant engine.Tag, purse money.Cents) game.Finisher {
		h := engine.Horse{Name: name, Owner: owner, Class: 1400}
		runner := game.Runner{Horse: h}
		return game.Finisher{Runner: runner, NewClass: 1450, Purse: purse * money.Dollar, ClaimedBy: claimant}
	}
	r := &game.Result{Conditions: engine.Conditions{Claiming: 900 * money.Dollar}, Finishers: []game.Finisher{
		ran("Omaha", "AMY", "", 6000), ran("Swaps", "BOB", "AMY", 2000),
		ran("Kelso", "BOB", "", 0), ran("Gun Bow", "AMY", "BOB", 0), ran("Nashua", engine.Track, "AMY", 0),
	}}
	r.Finishers[4].ClaimAt = 14_000 * money.Dollar
	want := []string{
		"Omaha was 1st, earning $6,000. Class 1400 to 1450.",
		"Your claim stands: Swaps is yours, for $900.",
		"Gun Bow was 4th. BOB claimed it.",
		"Your claim stands: Nashua is yours, for $14,000.",
	}
	if diff := cmp.Diff(want, describe.Fortunes(&game.View{Last: r}, "AMY")); diff != "" {
		t.Error(diff)
	}
}

func TestBiddersSeeWhenTheRingCloses(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	amy := tr.connect("AMY")
	amy.Advance(time.Since(crttest.Epoch))
	tr.do(game.OpenAuction{Horse: tr.office.View().Register[0].ID}, game.LimitAuction{Wait: 10 * time.Minute})
	amy.Until("The ring closes in")
	amy.Type("a")
	amy.Want("THE RING", "The ring closes in")
	amy.Until("LAST BIDS, by 5% or more. 0:20 left at most.")
}

func TestTheTrackDoesNotWaitForAPlayerInTheClubhouse(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	amy := tr.connect("AMY")
	follows := func() bool {
		here, _ := tr.people.Find("AMY")
		return here.Can.Has(presence.CanFollow)
	}
	amy.Type("g")
	if follows() {
		t.Error("she is waited for in the Clubhouse")
	}
	amy.Press(crt.Enter)
	if !follows() {
		t.Error("she is not waited for at home")
	}
}
