package marshall_test

import (
	"testing"

	"hhr/crt"
)

func TestAGatheredKeyWorksAtOnceAndFromItsList(t *testing.T) {
	for _, tt := range []struct {
		list       crt.Key
		key, shows string
	}{
		{crt.F2, "P", "NO PRINTER"},
		{crt.F2, "1", "ONE HORSE"},
		{crt.F2, "C\r", "NO PRINTER"},
		{crt.F2, "c\r", "CLASS"},
		{crt.F2, "O\r", "NO PRINTER"},
		{crt.F2, "o\r", "OWNER"},
		{crt.F2, "d", "OWNER"},
		{crt.F2, "b", "horses, by class"},
		{crt.F3, "a", "AUCTION"},
		{crt.F3, "r", "RE-SALE"},
		{crt.F3, "$", "CASH-IN"},
		{crt.F4, "t", "STANDINGS"},
		{crt.F4, "y", "THE ALMANAC"},
	} {
		for _, first := range [][]crt.Key{nil, {tt.list}} {
			n := begin(t, owners...)
			n.Press(first...)
			n.Type(tt.key)
			n.Until(tt.shows)
		}
	}
}

func TestEnterOnAFreshMenuIsARandomField(t *testing.T) {
	n := begin(t)
	n.Press(crt.Enter)
	n.Want("RACE 1: A RANDOM FIELD")
}

func TestTheArrowsAndTheMouseReachEveryLine(t *testing.T) {
	n := begin(t)
	n.Press(crt.Right, crt.Down, crt.Enter)
	n.Want("BUY AND SELL", "Cash-in")
	n.Press(crt.Esc, crt.Home, crt.Enter)
	n.Want("WHO IS PLAYING?")
	n.Press(crt.Esc)
	n.ClickOn("Horse Register")
	n.ClickOn("One horse")
	n.Want("Which horse?")
	n.Press(crt.Esc)
	n.ClickOn("PRESS *")
	n.Want("WHO IS PLAYING?")
}
