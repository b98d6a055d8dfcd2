package marshall_test

import (
	"testing"
	"time"

	"hhr/crt"
)

func TestABoxIsTakenStepByStep(t *testing.T) {
	n := atTheWindow(t)
	n.Type("10\rx")
	n.Want("BOX 1 4 5 is any order")
	n.Type("box 1 4 1\r")
	n.Want("NO BET: Post 1 is named twice.")
	n.Type("5, 4, 1 box")
	n.Want("Costs $60 for 6 bets: ")
	n.Press(crt.Enter)
	n.Want("$10 Exacta BOX 1+4+5, costing $60   Tag:")
	n.Type("jh\r")
	n.Want("Ticket 1: $10 Exacta BOX 1+4+5 for JH. $60 from the account, for 6 bets.")
}

func TestABoxOnOneLineShowsItsCostAsItIsTyped(t *testing.T) {
	n := atTheWindow(t)
	n.Type("\rjh trifecta $100 box 1, 2, 3, 4")
	n.Want("Costs $2,400 for 24 bets: ")
	n.Type(", 5, 6, 7, 8\r")
	n.Want("Costs $33,600 for 336 bets: ", "Take this bet?")
	n.Type("y")
	n.Advance(2 * time.Second)
	n.Type("t")
	n.Advance(2 * time.Second)
	n.Want("$100 Trifecta BOX of 8", "336 bets: 1+2+3+4+5+6+7+8, in any order.")
	n.wantTickets("JH $100 Trifecta BOX 1+2+3+4+5+6+7+8")
}

func TestAStackTakesBoxes(t *testing.T) {
	n := atTheWindow(t)
	n.Type("\tjh x 10 box 1 4 5\rx 2 1 4 box\r2 t b1-2-3-4-5-6-7-8 amy\rw 2 box 1 2\rjh x 5000 box 1 2 3\r")
	n.wantTickets("JH $10 Exacta BOX 1+4+5", "$2 Exacta BOX 1+4", "AMY $2 Trifecta BOX 1+2+3+4+5+6+7+8")
	n.Want("Ticket 3: $2 Trifecta BOX of 8 for AMY. COLLECT $672 in chips, for 336 bets.",
		"Only an Exacta or Trifecta can be boxed.", "A large bet. Costs $30,000 for 6 bets")
}

func TestAPlayerTaggedBoxKeepsTheirSlips(t *testing.T) {
	n := atTheWindow(t, "BOX")
	n.Type("\tx 2 1 4 box\rbox x 3 1 4\rx 4 box 1 4\rbox x 5 1 4 box\rjh x 6 1 4 box\rx 7 1 4 5 box\r")
	n.wantTickets("BOX $2 Exacta 1+4", "BOX $3 Exacta 1+4",
		"$4 Exacta BOX 1+4", "BOX $5 Exacta BOX 1+4", "JH $6 Exacta BOX 1+4")
	n.Want("NOT TAKEN: 1 slip")
}
