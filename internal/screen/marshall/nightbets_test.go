package marshall_test

import (
	"fmt"
	"regexp"
	"testing"

	"hhr/crt"
	"hhr/internal/game"
)

// atANightsWindow opens the Pari-Mutual menu on the first race of a night.
func atANightsWindow(t *testing.T, chips bool, names ...string) (night, *game.Field) {
	n := begin(t, game.StartNight{Names: names, Races: 4, Chips: chips}, game.CloseEntries{}, game.OpenBetting{})
	n.Press(crt.Enter)
	return n, n.office.View().Field
}

func TestANightsBoardShowsASlipThatCanBeTyped(t *testing.T) {
	n, _ := atANightsWindow(t, false, "Amy", "Sam")
	n.WantNot("Class any", "Claim")
	example := regexp.MustCompile(`type (([A-Z]+) 500 W (\d+)) and Enter`).FindStringSubmatch(n.Text())
	if example == nil {
		t.Fatalf("there is no example:\n%s", n.Text())
	}
	n.Type(example[1] + "\r")
	n.Want(fmt.Sprintf("$500 Win %s for %[2]s. %[2]s has $9,500 left.", example[3], example[2]))
}

func TestANightsBlankAmountIsItsUsualBet(t *testing.T) {
	n, _ := atANightsWindow(t, true, "Amy", "Bob")
	n.Press(crt.Enter)
	n.Want("blank is $200")
	n.Type("\rw3\ramy\rbob p 2\r\tamy s 1\rbob 10000 w 1\r")
	n.wantTickets("AMY $200 Win 3", "BOB $200 Place 2", "AMY $200 Show 1", "BOB $10,000 Win 1")
	n.Want("With no amount it is $200.", "COLLECT $200. AMY has $9,600 left.", "BOB is $200 SHORT.")
}

func TestANightsDoubleNamesRaceTwo(t *testing.T) {
	n, f := atANightsWindow(t, false, "Amy", "Dorothy Daly")
	second := f.SecondLeg[4].Horse.Name
	pair := f.Starters[2].Horse.Name + ", then " + second

	n.Type("dd 10 w")
	n.WantNot("RACE 2") // DD is a tag here
	n.Type(" 1\ramy 10 d")
	n.Want("RACE 2", second)
	n.Type(" 3+5")
	n.Want("Costs $10: " + pair)
	n.Press(crt.Enter)
	n.Want("Ticket 2:", "% of the Win pool", f.Starters[2].Horse.Name+",")

	n.Type("\r20\rd")
	n.Want("RACE 2", second)
	n.Type("3+9\r")
	n.Want("No horse runs from post 9 in race 2.")
	n.Type("3+w")
	n.Want("Costs $160")
	n.Type("\ramy\r\tdd d 2 1+9\rdd d 2 1+w\r")
	n.Want("RACE 2", second, "NOT TAKEN: 1 slip", "It costs $16.")
	n.wantTickets("DD $10 Win 1", "AMY $10 Daily Double 3+5", "AMY $20 Daily Double 3+W", "DD $2 Daily Double 1+W")
}

func TestATeamsTagIsNoBet(t *testing.T) {
	var names []string
	for i := range 14 {
		names = append(names, fmt.Sprint("Guest ", i))
	}
	n, _ := atANightsWindow(t, false, names...)
	n.Type(fmt.Sprintf("\t%s 500 w 1\r", n.office.View().Night.Stables[0]))
	n.Want("is a team: each guest bets")
	n.wantTickets()
}
