package marshall_test

import (
	"slices"
	"testing"

	"hhr/crt"
	"hhr/internal/game"
)

func (n night) wantPlayers(want int) {
	n.t.Helper()
	if got := n.office.View().Players; got != want {
		n.t.Errorf("there are %d players, want %d", got, want)
	}
}

func TestAStrangerIsSignedUpAtTheWindow(t *testing.T) {
	for name, slip := range map[string]string{"on one line": "\r\rZZ W 10 1\r", "step by step": "\r\r10\rw1\rzz\r"} {
		t.Run(name, func(t *testing.T) {
			n := begin(t, betting...)
			n.Type(slip)
			n.Want("player has the tag ZZ", "F2")
			n.Press(crt.F2)
			n.Want("SIGN UP ZZ")
			n.Type("Zed\r\ry")
			n.Want("Zed (ZZ) IS IN", "hand ZZ $1,000,000", "9 x $100,000", "10 x $2")
			n.Press(crt.Enter)
			n.Want("Ticket 1: $10 Win 1 for ZZ.")
		})
	}
}

func TestSlipsTypedAheadSignNobodyUp(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\r\rZZ W 10 1\rYY W 10 1\r\rY\r\x1bJH W 10 2\r")
	n.Want("Ticket 1: $10 Win 2 for JH.")
	n.wantPlayers(2)
}

func TestAMistypedTagIsMendedAndNotSignedUp(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\r\rHJ W 10 1\r")
	n.Press(crt.F2, crt.Esc)
	n.Want("NO BET", "F2 Sign up HJ")
	n.Press(crt.Up, crt.Home, crt.Delete, crt.Delete)
	n.Type("JH\r")
	n.Want("Ticket 1: $10 Win 1 for JH.")
	n.wantPlayers(2)
}

func TestAStackTakesAllOfAStrangersSlips(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\r\tZZ W 10 1\rQQ W 2 1\rZZ X 2 BOX 1 2 3\rJH W")
	n.Want("NOT TAKEN: 3 slips", "F2 Sign up ZZ")
	n.Press(crt.F2)
	n.Type("Zed\rZED\rn 2 4\r")
	n.Want("Ticket 1: $10 Win 1 for ZED", "Ticket 2: $2 Exacta", "Ticket 3: $2 Win 4 for JH",
		"NOT TAKEN: 1 slip", "F2 Sign up QQ")
}

func TestAStrangerIsSignedUpInTheRing(t *testing.T) {
	n := begin(t, slices.Concat(owners, []game.Command{game.OpenAuction{Horse: 1}})...)
	n.Type("aZZ 600000\r")
	n.Want("player has the tag ZZ", "F2 signs them up")
	n.Press(crt.F2, crt.Esc)
	n.Want("Bid: ZZ 600000")
	n.wantPlayers(2)
	n.Press(crt.F2)
	n.Type("Zed\r\rn")
	n.Want("$600,000 from ZZ")
	n.WantNot("ZZ 600000")
}

func TestALateGuestIsDealtIn(t *testing.T) {
	start := game.StartNight{Names: []string{"Amy", "Bob"}, Races: 4, Chips: true}
	n := begin(t, start, game.CloseEntries{}, game.OpenBetting{})
	n.Type("\r\rZZ W 200 1\r")
	n.Press(crt.F2)
	n.Want("starts with $10,000")
	n.Type("Zed\r\r")
	n.Want("Their horses:", "Race 4", "hand ZZ $10,000", "8 x $1,000")
	n.Press(crt.Enter)
	n.Want("Ticket 1: $200 Win 1 for ZZ.")
}

func TestOnlyWhatIsFinalSaysSo(t *testing.T) {
	for keys, final := range map[string]bool{"a": false, "c": false, "$5\r": false, "x": true} {
		n := begin(t, owners...)
		n.Type("u/AMY\rc" + keys)
		n.Want("Go ahead?")
		if n.Has("cannot be undone") != final {
			t.Errorf("after %q the question is\n%s", keys, n.Text())
		}
	}
}
