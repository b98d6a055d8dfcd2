package admin_test

import (
	"fmt"
	"net/url"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/admin"
	"hhr/internal/remote/auth"
)

// withPhones shows the TRACK MENU of a track that serves phones, and has KIM at the table with chips.
func withPhones(t *testing.T, command string) (*crttest.Session, *admin.Panel) {
	gatehouse, panel := start(t)
	gatehouse.Hangup()
	panel.Command = command
	panel.Site = func() (admin.Site, bool) {
		return admin.Site{URL: url.URL{Scheme: "http", Host: "192.0.2.1:1989"}, Bound: ":1989"}, true
	}
	kim := game.Player{Tag: "KIM", Name: "Kim", Chips: true}
	must.Get(panel.Office.Client(game.Marshall).Do(game.Join{Player: kim}))
	return trackMenu(t, panel), panel
}

// askFor has a phone ask for a seat, and returns how the screen names the request.
func askFor(t *testing.T, panel *admin.Panel, phone, tag string) string {
	caller := auth.Caller{Key: phone}
	must.Do(t, panel.AskForSeat(caller, "", tag))
	request, _ := panel.SeatRequest(caller)
	return fmt.Sprintf("%s's own phone show %d?", tag, request.Number)
}

func isIn(panel *admin.Panel, phone string) bool {
	_, in := panel.ByKey(auth.Caller{Key: phone})
	return in
}

func TestASeatIsToldOfAndGranted(t *testing.T) {
	s, panel := withPhones(t, "")
	s.Type("kHello")
	question := askFor(t, panel, "kim's", "KIM")
	s.Until("SEAT WANTED")
	s.Type(" y\r")
	s.Want(": Hello y")
	s.Press(crt.F6)
	s.Want(question, "KIM must hand in their chips.")
	s.Advance(time.Second)
	s.Type("y")
	s.Want("Collect $1,000,000 in chips from Kim.")
	s.Press(crt.Enter)
	s.Want("Kim is in.", "JOINED: 2")
	s.Press(crt.Esc)
	s.WantNot("SEAT WANTED")
	if !isIn(panel, "kim's") || s.Bells() != 1 {
		t.Errorf("the phone is not in, or the bell rang %d times", s.Bells())
	}
}

func TestAKeyAnswersOnlyTheRequestThatWasRead(t *testing.T) {
	s, panel := withPhones(t, "")
	s.Press(crt.F6)
	s.Until(askFor(t, panel, "first", "KIM"))
	s.Advance(time.Second)
	panel.WithdrawSeatRequest(auth.Caller{Key: "first"})
	second := askFor(t, panel, "second", "AMY")
	s.Press(crt.News) // Until would let time pass
	s.Want(second)
	s.Type("y")
	s.Want("look, and press again", "AMY has a login already.")
	third := askFor(t, panel, "third", "AMY")
	s.Until("The same seat")
	s.Advance(time.Second)
	s.Type("ny")
	s.Want(third)
	if isIn(panel, "first") || isIn(panel, "second") || isIn(panel, "third") {
		t.Error("a phone was let in")
	}
}

func TestTheGatehouseShowsTheWaysInThatAreServed(t *testing.T) {
	s, panel := withPhones(t, "")
	must.Get(panel.People.Enter(presence.Visitor{Tag: "KIM", Name: "Kim", Phone: true}))
	s.Type("x")
	s.Want("Phones    192.0.2.1:1989", "by phone")
	s.WantNot("To join", "Host key")
	s.Press(crt.F6)
	s.Want("Scan the code")

	s, _ = withPhones(t, "ssh track")
	s.Want("To join   ssh track  Phones    192.0.2.1:1989")
	s.Type("x")
	s.Want("Phones    192.0.2.1:1989", "To join   ssh track", "H Host keys", "Amy Lane")
}

func TestARequestThatWasWaitingIsAnsweredAtOnce(t *testing.T) {
	s, panel := withPhones(t, "")
	askFor(t, panel, "amy's", "AMY")
	s.Type("kHalf")
	s.Press(crt.F6, 'y', crt.Esc)
	s.Type(" typed\r")
	s.Want(": Half typed")
	if !isIn(panel, "amy's") {
		t.Error("the phone is not in")
	}
}
