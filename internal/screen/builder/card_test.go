package builder

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

func TestWriteAProgramAndUseIt(t *testing.T) {
	p := inBuilder(t)
	p.Type("pnsample program\r")
	p.Want("Another program has that name.")
	p.Type("Derby Day\r")
	p.Want("at least two claiming races")
	p.Type("d")
	p.Want("1 to 20 races")

	p.Type("\raThe Oaks\rd9\rl8000\r")
	p.Want("Upper class  16,000", "Purse        $160,000", "Entry fee    $3,200", "Supplement   $4,800")
	p.Want("Eligible           118")
	p.Type("xmares\r")
	p.Want("Give letters from HCGMF")
	p.Type("f/m\rwp200000\ra500\rgc\r+")
	p.Press(crt.F2)
	p.Type("-")
	p.Press(crt.Down, crt.Enter)
	p.Type("c5000\r\x1by")
	p.WantNot("claiming races")
	p.Press(crt.F2)
	equal(t, "today's card, before U", p.saved().Program, "Sample Program")
	p.Type("u")

	v := p.saved()
	equal(t, "today's card", v.Program, "Derby Day")
	equal(t, "races", len(v.Card), 2)
	equal(t, "race 1", v.Card[0].Conditions, engine.Conditions{
		Name: "The Oaks", Furlongs: 9, Low: 8000, High: 16000, Sexes: "MF", NonWinners: true, SupplementsToWinner: true,
		Purse: 200_000 * money.Dollar, Added: 500 * money.Dollar, EntryFee: 4000 * money.Dollar,
		Supplement: 6000 * money.Dollar, Claiming: 80_000 * money.Dollar,
	})
}

func TestCopyRenameAndDrop(t *testing.T) {
	p := inBuilder(t)
	p.Type("pd")
	p.Want("That program is in use")
	p.Type("\r\rnOld Faithful\rdy")
	p.Press(crt.F2)
	p.Type("cSpare\r\x1bysFresh\r\x1by")
	kept, inUse := p.programs()
	equal(t, "in use", inUse, "Old Faithful")
	if len(kept) != 3 || len(kept[1].Races) != 9 || len(kept[2].Races) != 10 {
		t.Fatalf("kept %+v", kept)
	}
	p.Type("dn")
	p.Want("Fresh")
	p.Type("dy")
	kept, _ = p.programs()
	equal(t, "kept", len(kept), 2)
}

func TestLimitsOfAProgram(t *testing.T) {
	p := inBuilder(t)
	p.Type("ta\rl900000\r")
	p.Want("Too few horses are eligible")
	p.Press(crt.F2)
	p.Want(" 0!")
	p.Type(strings.Repeat("aX\r\x1by", engine.MaxRaces-11) + "a")
	p.Want("1 to 20 races, not 21")
}

func TestTheWidestTermsLeaveTheCountOfHorsesOnShow(t *testing.T) {
	p := inBuilder(t)
	p.Type("t\rl100000\ru999999\rp1000000000\ra500\r")
	p.Press(crt.F2, crt.Down, crt.Enter)
	p.Type("u0\rp1000000000\ra500\r")
	p.Press(crt.F2)
	p.Want("5 999999-100000 $1,000,000,000+ c  0!", "6           any $1,000,000,000+ c 863")
}

func TestAnAnnouncedRaceOnlyGoesUp(t *testing.T) {
	p := inRaces(t)
	p.do(game.Announce{})
	want := p.saved().Card[0].Conditions
	p.Type("mt+")
	p.Want("Race 1 is announced, and must keep its place.")
	p.Type("\rd")
	p.Want("must keep its place")
	p.Type("\r\rd+")
	p.Want("only its purse (P) and added sum (A)")
	p.Type("p9000\r")
	p.Want("at least $10,000")
	p.Type("15000\r\x1byaNightcap\r\x1by\x1by")
	p.Want("Today's card is saved")

	v := p.saved()
	want.Purse = 15_000 * money.Dollar
	equal(t, "race 1", v.Card[0].Conditions, want)
	equal(t, "race 11", v.Card[10].Name, "Nightcap")
	kept, _ := p.programs()
	equal(t, "races kept", len(kept[0].Races), 10)

	p.Type("\rmpsNext Time\r\x1byu")
	p.Want("replaces next meet's card")
	equal(t, "today's card", p.saved().Program, "Sample Program")
}

func TestTheMeetGoesOnUnderTheEditor(t *testing.T) {
	p := inRaces(t)
	rules := game.DefaultRules()
	rules.Tough = true
	p.do(game.SetRules{Rules: rules})
	p.Type("mtaExtra\r\x1by")
	p.do(game.Announce{}) // which fixes every fee at a tenth
	p.Press(crt.F2, crt.Enter)
	v := p.saved()
	equal(t, "races", len(v.Card), 11)
	equal(t, "fee", v.Card[0].EntryFee, 1000*money.Dollar)

	p.Type("mtaToo Late\r\x1by")
	p.do(game.CloseMeet{})
	p.Press(crt.F2)
	p.Want("Meet 1 has closed")
	p.Press(crt.Enter)
	p.Want("Too Late")
	equal(t, "races of meet 2", len(p.saved().Card), 10)
}

func TestTheCourseWaitsForTheRace(t *testing.T) {
	p := inRaces(t)
	p.do(game.CloseEntries{RoundOut: true})
	p.close()
	p = openBuilder(t, p.folder, crt.Look{})
	p.Type("c")
	p.Want("cannot be rebuilt under the horses")
}
