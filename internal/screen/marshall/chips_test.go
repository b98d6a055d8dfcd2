package marshall_test

import (
	"slices"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

func bought(horse engine.ID, owner engine.Tag, dollars money.Cents) []game.Command {
	bid := game.Bid{Horse: horse, For: owner, Amount: dollars * money.Dollar}
	return []game.Command{game.OpenAuction{Horse: horse}, bid, game.Gavel{}, game.Gavel{}, game.Gavel{}}
}

func TestAShareGivenUpIsPaidInChips(t *testing.T) {
	members := []game.Member{{Tag: "JH", Shares: 1}, {Tag: "AMY", Shares: 1}}
	form := game.Propose{Deal: game.Deal{Form: &game.Syndicate{Tag: "TWO", Name: "The Two", Members: members}}}
	n := begin(t, slices.Concat(owners[:2], []game.Command{form}, bought(1, "TWO", 500_000))...)
	n.Type("u/AMY\rcd100\r")
	n.Want(game.ForcedSales, "[ ] PAY 237,500")
	n.Press(crt.Enter)
	n.Want("AMY was $100 short of a bill.")
	n.Type("\r\x1bn\r")
	n.Want("entries closed")
	n.WantNot("237,500")
}

func TestADebtorIsOfferedTheCheapestFirst(t *testing.T) {
	n := begin(t, slices.Concat(owners, bought(1, "AMY", 500_000))...)
	n.Type("u/AMY\rcd100\r\r")
	n.Want("for Eats Like a Champ")
	n.Type("y")
	n.Want("Hand AMY $8,645 for Eats Like a Champ.", "AMY was $100 short of a bill, and has sold Eats Like a")
}

func TestAnEatenBearerTicketIsRepaid(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\r\rW 10 1\re\ry")
	n.Want("CHIPS: hand the bearer $10.")
	n.Press(crt.Enter)
	n.Want("PARI-MUTUAL MENU")
	n.WantNot("COLLECT")
}

func TestFeedIsAskedForOnce(t *testing.T) {
	n := begin(t, owners...)
	n.Type("n\r")
	n.Want("TAKE 50")
	n.Type("\r\x1bn")
	n.Want("be the Jockey")
}

func TestAnEnterAfterTheTypeKeepsTheSlip(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\r\r100\rw\r5\rjh\r")
	n.Want("Ticket 1: $100 Win 5 for JH.")
}

func TestTheProgramOffersOnlyWhatCanBeDone(t *testing.T) {
	n := begin(t, slices.Concat(owners, bought(1, "JH", 500_000))...)
	n.Type("ee1\r")
	n.Want("ENTER RACE 1", "above the limit of 1000")
	n.Press(crt.Ctrl('U'))
	n.Type("\r")
	n.Want("1 horse, by class", "Eats Like a Champ")
	n.Type("\ry\r")
	n.Want("#740  Eats Like a Champ")
	n.Type("e")
	n.Want("No horse can be entered in race 1.", "above the limit of 1000")
	n.Type("\ru9000\r")
	n.Want("THE PURSE OF RACE 1", "can only go up")
}

func TestEveryoneWithChipsIsNamed(t *testing.T) {
	var table []game.Command
	for _, tag := range []engine.Tag{"AA", "BB", "CC", "DD", "EE", "FF", "GG", "HH"} {
		table = append(table, game.Join{Player: game.Player{Tag: tag, Name: string(tag), Chips: tag != "AA"}})
	}
	n := begin(t, table...)
	n.Type("moy")
	n.Want("hand BB $100", "hand GG $100", "Enter More")
	n.Press(crt.Enter)
	n.Want("hand HH $100", "AA now has $1,000,100")
}
