package marshall_test

import (
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func startNight(chips bool) game.Command {
	return game.StartNight{Names: []string{"Amy", "Bob", "Cy"}, Races: 4, Chips: chips}
}

// enterUntil presses Enter until some text is on show.
func (n night) enterUntil(text string) {
	n.t.Helper()
	const mostPresses = 12
	for i := 0; i < mostPresses && !n.Has(text); i++ {
		n.Press(crt.Enter)
	}
	n.Want(text)
}

// raceFromTheJockeys takes some slips, and runs the race as far as its official result.
func (n night) raceFromTheJockeys(slips ...string) {
	n.t.Helper()
	n.Want("Jockey?")
	n.line()
	n.Press(crt.Enter)
	for _, slip := range slips {
		n.Type("\r" + slip + "\r")
	}
	n.Type("r\r")
	n.WantNot("PARI-MUTUAL MENU", "Bet:", "Whose bet?")
	for !n.Has("W Winning tickets  C") {
		n.Advance(time.Second)
		n.Press(crt.Space)
	}
}

// restarted is the same track on a new screen, as after a power cut.
func (n night) restarted() night {
	n.Hangup()
	n.Session = crttest.Start(n.t, n.screen)
	return n
}

func TestANightOnAccountsHasNothingToHandOver(t *testing.T) {
	n := begin(t)
	n.Type("*Amy,Bob,Cy\r\r4\r\r")
	n.Want("TONIGHT'S STABLES")
	for race := 1; race <= 4; race++ {
		n.Press(crt.Enter)
		n.raceFromTheJockeys("AMY W 100 1")
		n.Want("RACE NIGHT")
		n.WantNot("MEET")
		n.Press(crt.Enter)
		n.Want("WINNER'S CIRCLE")
		n.Press(crt.Enter)
		if race < 4 {
			n.Want("LEADER BOARD", "Enter Race")
		}
	}
	n.Want("PRIZE-GIVING")
	n.enterUntil("THE NIGHT IS OVER")
	n.Want("For another night, press *")
	n.WantNot("Meet 2", "MEET 2", "Next meet")
	n.Type("v")
	n.Want("THE RESULTS OF RACE NIGHT")
	n.WantNot("MEET")
	n.Press(crt.Esc, crt.Esc, crt.Enter)
	n.Want("WHO IS PLAYING?", "Amy", "Bob", "Cy")
}

func TestABearerIsPaidAtANightWithChips(t *testing.T) {
	n := begin(t, startNight(true))
	n.Type("\r\r")
	var slips []string
	for _, post := range "12345678" {
		slips = append(slips, "W 2 "+string(post)+"\r") // and a blank for whose it is
	}
	n.raceFromTheJockeys(slips...)
	n.Type("\r\r")
	n.Want("WHO PAYS WHOM", "Race night, race 1: official", "Bearer")
}

func TestChipsArePaidEvenAfterAPowerCut(t *testing.T) {
	n := begin(t, startNight(true))
	n.Type("\r\r")
	var slips []string
	for _, post := range "12345678" {
		slips = append(slips, "AMY W 10 "+string(post))
	}
	n.raceFromTheJockeys(slips...)
	n.Type("\r\r")
	n.Want("WHO PAYS WHOM")

	n = n.restarted()
	n.Want("WELCOME BACK", "Race night, race 2 of 4")
	n.Press(crt.Enter)
	n.Want("Has race 1 been paid out?")
	n.Type("n")
	n.Want("WHO PAYS WHOM")
	n.Press(crt.Enter)
	n.Want("LEADER BOARD")
}

func TestOneKeyLeadsBackToTheBetting(t *testing.T) {
	n := begin(t, startNight(false), game.CloseEntries{}, game.OpenBetting{})
	n.Press(crt.Enter)
	for _, key := range []crt.Key{crt.Enter, '*', 'n'} {
		n.Press(crt.Esc)
		n.Want("TRACK MENU", "Enter or * goes back to the betting")
		n.Press(key)
		n.Want("PARI-MUTUAL MENU")
	}
	n.Type("\x1btl")
	n.Want("run race 1 first")
	n.Type("\r\r")
	n.Want("PARI-MUTUAL MENU")
}

func TestTheTrackMenuAtNight(t *testing.T) {
	n := begin(t, startNight(false))
	n.Type("m")
	n.Golden("track-menu-night")
	n.Press(crt.F1)
	n.Want("A race night is going on")
	n.Press(crt.Esc)
	for _, key := range "ar$" {
		n.Type(string(key))
		n.Want("lent for the night")
		n.Press(crt.Enter)
	}
	for _, key := range "se" {
		n.Type(string(key))
		n.Want("TONIGHT'S STABLES")
		n.Press(crt.Esc)
		n.Want("TRACK MENU")
	}
	n.Type("t")
	n.Want("LEADER BOARD")
}

func TestGuestsComeAndGo(t *testing.T) {
	n := begin(t, startNight(true))
	n.Type("mtaDi\r\r")
	n.Want("Di (DI) IS IN", "hand DI $10,000")
	n.Type("\rlb\r")
	n.Want("Bob leaves with $10,000", "CHIPS: collect $10,000 from BOB.")
	n.Type("y")
	n.Want("LEADER BOARD", "Bob", "Di")
	if v := n.office.View(); v.Players != 3 || len(v.Night.Stables) != 3 {
		t.Errorf("there are %d players, and the stables %v", v.Players, v.Night.Stables)
	}
}

func TestAGuestIsRenamedFromTheLeaderBoard(t *testing.T) {
	n := begin(t, startNight(false))
	n.Type("mt")
	n.Want("G Guests  P Print  X End  M Menu  Q Quit  F1 Help")
	n.Type("g")
	n.Want("Add a late guest", "A guest leaves")
	n.WantNot("TRACK MENU")
	n.Type("rb\rRoberta\r")
	n.Want("LEADER BOARD", "BOB Roberta")
	n.Type("gr\x1b")
	n.Want("LEADER BOARD")
}

func TestTheLastScreenAgreesWithThePrizeGiving(t *testing.T) {
	n := begin(t, startNight(false))
	n.Type("\r\r")
	n.raceFromTheJockeys()
	n.Type("\r\rlb\ryxy")
	n.enterUntil("THE NIGHT IS OVER")
	for _, p := range n.office.View().LastMeet.Prizes.Placings {
		n.Want(fmt.Sprintf("%d %-20s %14v", p.Rank, p.Name, p.Worth))
	}
	n.Want("Bob", "left before race 2")
	n.WantNot("HORSES")
}

func TestANightThatWasCalledOffLeadsBackToTheMenu(t *testing.T) {
	n := begin(t, startNight(false))
	n.Type("mtxy")
	n.Want("THE NIGHT IS OVER")
	n.WantNot("crowd")
	n.enterUntil("TRACK MENU")
}

func TestAMissedPrizeGivingIsUnderM(t *testing.T) {
	n := begin(t, startNight(false))
	n.Type("mmg")
	n.Want("NO PRIZES YET")
	n.Type("\r\r\r")
	n.raceFromTheJockeys()
	n.Type("\r\rx")
	n.Want("End the night now, after 1 of its 4 races")
	n.Type("y")
	n.Want("PRIZE-GIVING")

	n = n.restarted()
	n.Want("M, then G, shows its prize-giving", "* starts another")
	n.Type("mg")
	n.Want("PRIZE-GIVING")
	n.enterUntil("THE NIGHT IS OVER")
}

func TestAMarshallWhoCannotChangeTracksIsOnlyTold(t *testing.T) {
	n := begin(t, owners...)
	n.WantNot("FRIENDS AT THE DOOR")
	n.Type("*")
	n.Want("has a season in progress", "races --night")
	n.Press(crt.Enter)
	n.Want("TRACK MENU")
	if !office.Ask(n.office, game.Query.InSeason) {
		t.Error("the season is gone")
	}
}
