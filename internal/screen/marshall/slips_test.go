package marshall_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/printer/port"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
)

// atTheWindow opens the Pari-Mutual menu, with more players besides JH and AMY.
func atTheWindow(t *testing.T, tags ...engine.Tag) night {
	var joins []game.Command
	for _, tag := range tags {
		joins = append(joins, game.Join{Player: game.Player{Tag: tag, Name: string(tag)}})
	}
	n := begin(t, slices.Concat(joins, betting)...)
	n.Press(crt.Enter)
	return n
}

func (n night) wantTunes(want ...sound.Tune) {
	n.t.Helper()
	if got := n.Tunes(); fmt.Sprint(got) != fmt.Sprint(want) {
		n.t.Errorf("the tunes were %q, want %q", got, want)
	}
}

func (n night) wantTickets(want ...string) {
	n.t.Helper()
	var got []string
	sold := office.Ask(n.office, func(q game.Query) []game.Ticket { return q.Tickets(game.Everyone, 0, 99).Items })
	for _, t := range sold {
		got = append(got, strings.TrimSpace(fmt.Sprint(t.Owner, " ", t.Bet)))
	}
	slices.Sort(got)
	if !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		n.t.Errorf("the tickets are %q, want %q; the screen shows:\n%s", got, want, n.Text())
	}
}

func TestEveryLineOfAStackIsASlip(t *testing.T) {
	n := atTheWindow(t, "ML", "RS", "KIM")
	n.Type("\tml w 100 4\rrs w 100 4\r\rkim p 5 2\rzz w 2 1\rjh w 10 44\rs 2 1\ramy x 2 1+w\r")
	n.wantTickets("ML $100 Win 4", "RS $100 Win 4", "KIM $5 Place 2", "$2 Show 1", "AMY $2 Exacta 1+W")
	n.Golden("stack")
	if n.Bells() != 2 {
		t.Errorf("the bell rang %d times for two refusals", n.Bells())
	}
	n.wantTunes(sound.Sold, sound.Sold, sound.Sold, sound.NoBet, sound.NoBet, sound.Sold, sound.Sold)
}

func TestATicketAndARefusalSoundDifferent(t *testing.T) {
	n := atTheWindow(t)
	n.Type("amy w 10 4\r")
	n.wantTunes(sound.Sold)
	n.Type("amy w 10 44\r")
	n.wantTunes(sound.Sold, sound.NoBet)
	n.Type("10\rz")
	n.wantTunes(sound.Sold, sound.NoBet, sound.NoBet)
}

func TestRefusedSlipsAreKeptUntilTheyAreDealtWith(t *testing.T) {
	n := atTheWindow(t)
	n.Type("\tzz w 2 1\rjh w 10 44\r" + strings.Repeat("jh s 2 1\r", 20))
	n.Want("NOT TAKEN: 2 slips", "ZZ W 2 1", "JH W 10 44", "Ticket 20:")
	n.Type("\x1bms")
	n.Want("PARI-MUTUAL MENU", "NOT TAKEN: 2 slips")
	n.Type("r")
	n.Want("2 slips not taken.", "Start the race all the same?")
	n.Type("n\tamy w")
	n.Press(crt.Up, crt.Backspace, crt.Enter)
	n.Want("Ticket 21: $10 Win 4 for JH.", "NOT TAKEN: 1 slip", "Slip: AMY W")
	n.Type(" 3 3\r")
	n.Want("Ticket 22: $3 Win 3 for AMY.")
	n.Press(crt.Up, crt.Ctrl('D'), crt.Esc)
	n.WantNot("NOT TAKEN")
	n.Type("r")
	n.Want("Esc Back to the betting")
}

func TestNoSlipAnswersTheQuestionAboutALargeBet(t *testing.T) {
	for _, next := range []string{"\rAMY", "AMY", "YVE", "NED"} {
		n := atTheWindow(t, "RS", "YVE", "NED")
		n.Type("\rRS W 50000 1\r")
		n.Want("Take this bet?")
		n.Type(next + " P 5 2\r\rRS S 2 3\r")
		others := []string{strings.TrimSpace(next) + " $5 Place 2", "RS $2 Show 3"}
		n.wantTickets(others...)
		n.Want("NOT TAKEN: 1 slip", "RS W 50000 1", "A large bet")
		n.Press(crt.Up, crt.Enter)
		n.wantTickets(append(others, "RS $50,000 Win 1")...)
	}
}

func TestYAndNStillAnswerIt(t *testing.T) {
	n := atTheWindow(t, "YVE")
	n.Type("jh w 50000 1\rn")
	n.Advance(time.Second)
	n.Want("cancelled")
	n.Type("jh w 50000 2\ry")
	n.Advance(2 * time.Second)
	n.Type("jh w 50000 3\ryjh w 2 4\r")
	n.wantTickets("JH $50,000 Win 2", "JH $50,000 Win 3", "JH $2 Win 4")
}

func TestALargeBetInAStackIsTakenOnlyAsItWasShown(t *testing.T) {
	n := atTheWindow(t)
	n.Type("\tjh w 50000 1\r\r\r")
	n.Press(crt.Up, crt.Backspace, '2', crt.Enter)
	n.wantTickets()
	n.Want(n.office.View().Field.Starters[1].Horse.Name + ". Enter takes it.")
	n.Press(crt.Enter)
	n.wantTickets("JH $50,000 Win 2")
}

func TestAStackOutlastsTheOff(t *testing.T) {
	n := atTheWindow(t, "PAT")
	n.Type("\tjh w 2 1\rpat w")
	n.do(game.Off{})
	n.Type(" 5 2\rpat s 5 2\r")
	n.Want("THEY ARE OFF", "NOT TAKEN: 2 slips")
	n.Press(crt.Esc)
	n.Want("Space Faster")
	n.wantTickets("JH $2 Win 1")
}

// printingTo opens the Pari-Mutual menu on a track that prints its tickets.
func printingTo(t *testing.T, to port.Dest) (*crttest.Session, *printing.Service) {
	n, service := begin(t, betting...), printing.New(t.TempDir(), to)
	rules := n.office.View().Rules
	rules.PrintTickets = true
	n.do(game.SetRules{Rules: rules})
	s := crttest.Start(t, func(c *crt.Console) error {
		return marshall.Run(&session.Session{C: c, Office: n.office, Printing: service}, marshall.Options{})
	})
	s.Press(crt.Enter)
	return s, service
}

func TestAStackPrintsItsTickets(t *testing.T) {
	file := filepath.Join(t.TempDir(), "TICKETS.TXT")
	s, service := printingTo(t, must.Get(port.Parse(file)))
	s.Type("\tjh w 2 1\ramy p 5 2\r")
	must.Do(t, service.Finish(t.Context(), io.Discard))
	if got := string(must.Get(os.ReadFile(file))); !strings.Contains(got, "No. 1") || !strings.Contains(got, "No. 2") {
		t.Errorf("printed %q", got)
	}
}

func TestThePrintersQuestionWaitsForTheEndOfAStack(t *testing.T) {
	s, _ := printingTo(t, port.Dest{})
	s.Type("\tjh w 2 1\ramy p 5 2\r")
	s.Want("Ticket 1:", "Ticket 2:")
	s.Press(crt.Esc)
	s.Want("WHERE SHOULD PRINT-OUTS GO?")
	s.Press(crt.Esc)
	s.Want("PARI-MUTUAL MENU")
}

func TestEscAfterNoBetStaysAtTheTote(t *testing.T) {
	n := atTheWindow(t)
	n.Type("jh w 2 9\r\x1b")
	n.Want("PARI-MUTUAL MENU")
	n.WantNot("NO BET")
	n.Press(crt.Esc)
	n.Want("TRACK MENU")
}

func TestAMistypedAnswerKeepsTheRestOfTheSlip(t *testing.T) {
	n := atTheWindow(t)
	n.Type("\r100\rw9\r")
	n.Want("$100 Win", "NO BET: No horse runs from post 9.")
	n.Type("4\rjh\r")
	n.Type("\r50\rq")
	n.Want("$50", "NO BET: The types of bet are")
	n.Type("p2\rjh\r")
	n.Type("amy s 25 77\r")
	n.Press(crt.Up, crt.Backspace, crt.Enter)
	n.wantTickets("JH $100 Win 4", "JH $50 Place 2", "AMY $25 Show 7")
}

func TestTheNextSlipDoesNotMendAMistypedOne(t *testing.T) {
	for _, mistyped := range []string{"w9\rjh\r", "w9\r\r"} {
		n := atTheWindow(t)
		n.Type("\r100\r" + mistyped)
		n.Want("NO BET   No horse runs from post 9.")
		n.Type("\r5\rp2\ramy\r")
		n.wantTickets("AMY $5 Place 2")
	}
}

func TestASlipMayBeginWithAKeyThatTheMenuLacks(t *testing.T) {
	n := atTheWindow(t, "KIM")
	n.Type("kim w 2 1\rx 2 1+2\r")
	n.wantTickets("KIM $2 Win 1", "$2 Exacta 1+2")
}

func TestASlipMayBeginWithAKeyOfTheMenu(t *testing.T) {
	n := atTheWindow(t, "ML", "RS", "EVE", "SAL")
	n.Type("ml w 100 4\rrs w 100 4\reve p 2 1\rsal s 2 1\rs 5 1\rt 2 1+2+3\r")
	n.wantTickets("ML $100 Win 4", "RS $100 Win 4", "EVE $2 Place 1", "SAL $2 Show 1", "$5 Show 1", "$2 Trifecta 1+2+3")
}

func TestTheMenuKeepsKeysThatSpellATag(t *testing.T) {
	n := atTheWindow(t, "MS", "RS")
	n.Type("m")
	n.Advance(time.Second)
	n.Want("TRACK MENU")
	n.Type("smsf")
	n.Want("THE FORM")
	n.Type("\x1br ")
	if phase := n.office.View().Phase; phase != game.Running {
		t.Errorf("after R and Space the race is %s", phase)
	}
}

func TestYesAndNoMayBeSpeltOut(t *testing.T) {
	n := atTheWindow(t)
	n.Type("jh w 50000 1\rno\rjh w 50000 2\ryes\r")
	n.wantTickets("JH $50,000 Win 2")
	n.Want("PARI-MUTUAL MENU", "Ticket 1:")
}

func TestTheNextBidDoesNotConfirmAHugeOne(t *testing.T) {
	n := begin(t, owners[0], owners[1], game.OpenAuction{Horse: 740})
	n.Type("ajh 95000\r")
	n.Want("$95,000 for a horse worth $9,100?")
	n.Type("amy 9500\r")
	n.Want("$9,500 from AMY")
}

func TestTheChipsPopUpEatsNoLetterOfTheNextName(t *testing.T) {
	n := begin(t)
	n.Type("uAmy\r\ryBob")
	n.Want("PLAYER 2", "Bob", "Hand AMY $1,000,000 in chips")
}

func TestTheJockeyQuestionNamesThoseWhoAskToRide(t *testing.T) {
	n := begin(t, owners...)
	amy, _ := n.player("AMY")
	amy.Rides = true
	n.do(game.Amend{Player: amy}, closeEntries)
	n.Type("s\r")
	n.Want("Do you want to be the Jockey?", "ASKED TO RIDE: AMY.")
}
