package marshall_test

import (
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

// player returns the player with a tag, if there is one.
func (n night) player(tag engine.Tag) (p game.Player, found bool) {
	n.t.Helper()
	must.Do(n.t, n.office.Look(func(s game.Query) { p, found = s.Player(tag) }))
	return p, found
}

func (n night) wantOwner(id engine.ID, want engine.Tag) {
	n.t.Helper()
	if h, _ := n.office.View().Register.Horse(id); h.Owner != want {
		n.t.Errorf("horse %d is owned by %q, want %s", id, h.Owner, want)
	}
}

func TestSigningUp(t *testing.T) {
	n := begin(t)
	n.Type("u")
	n.Want("PLAYER 1", "Each player starts with $1,000,000.")
	n.Type("Jo Hill\r\r\r")
	n.Want("PLAYER 2")
	n.WantNot("Jo Hill has an account")
	n.Type("Jan Hope\r")
	n.Press(crt.Ctrl('U'))
	n.Type("JH\r")
	n.Want("JH is taken")
	n.Press(crt.Ctrl('U'))
	n.Type("JAN\ry")
	n.Want("CHIPS: hand JAN $1,000,000.")
	n.Type("\r\r")
	n.Want("PLAYERS AND CASHIER", "Jo Hill", "Jan Hope")
	n.WantNot("PLAYER 3")

	for tag, chips := range map[engine.Tag]bool{"JH": false, "JAN": true} {
		if p, found := n.player(tag); !found || p.Chips != chips {
			t.Errorf("%s is %+v, want a player whose Chips is %v", tag, p, chips)
		}
	}
}

func TestCashingAHorseIn(t *testing.T) {
	n := begin(t, owners...)
	n.Type("$740\r")
	n.Want("value of $9,100", "The Track pays AMY $8,645.")
	n.Type("n")
	n.wantOwner(740, "AMY")

	n.Type("$740\ry")
	n.Want("CHIPS: hand AMY $8,645.")
	n.wantOwner(740, engine.Track)

	n.Type("\r$")
	n.Want("There is no horse to cash in.")
}

func TestSellingShares(t *testing.T) {
	n := begin(t, owners...)
	n.Type("uyaThe Pair\r\rJH\r3\rAMY\r1\r\ry")
	n.Want("The Pair", "JH 3, AMY 1")
	n.Type("sJH\rAMY\r1\r500\r")
	n.Want("JH sells AMY 1 of the 4 shares", "AMY pays JH $500.", "JH pays the Track $25.")
	n.Type("y")
	n.Want("JH now has "+(1_000_475*money.Dollar).String(), "CHIPS: collect $500 from AMY.")
	n.Type("\r")
	n.Want("JH 2, AMY 2")
}

func TestRetiringAPlayer(t *testing.T) {
	n := begin(t, owners...)
	n.Type("u/AMY\rcx")
	n.Want("Amy leaves the game for good.", "The Track pays AMY $8,645.")
	n.Type("y\r")
	n.Want("PLAYERS AND CASHIER", "Jo Hill")
	n.WantNot("AMY")
	n.wantOwner(740, engine.Track)
	if p, found := n.player("AMY"); found {
		t.Errorf("%+v is still a player", p)
	}
}

func TestQuitting(t *testing.T) {
	n := begin(t, owners...)
	n.Press(crt.Esc)
	if n.Ended() {
		t.Fatal("Esc left the TRACK MENU")
	}
	n.Type("q")
	if err := n.Result(); err != nil {
		t.Errorf("Q ended the game with %v", err)
	}
}
