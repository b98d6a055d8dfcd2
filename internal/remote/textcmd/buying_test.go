package textcmd

import (
	"strings"
	"testing"

	"hhr/internal/dev/authtest"
)

func TestABidForAClaimingRaceHasTheCautionOfAnEntry(t *testing.T) {
	withOwners(t, noPurchases, func(k authtest.Track, amy, _ owner) {
		k.BeginLeague()
		const risk = "anyone may take it for $2,000. It is worth $20,000."
		amy.want("auction agile --race 2", 0, risk)
		amy.want("bid agile 20000 --race 2", 1,
			risk+" The race is drawn as the bids are opened, so it cannot be scratched.")
		amy.want("bid agile 20000 --race 5", 1, "supplement of $4,800. It cannot be scratched once the race is drawn.")
		amy.want("lodged", 0, "You have nothing lodged.")
		amy.want("bid agile 20000 --race 2 --yes", 0, "Lodged as number 1.")
	})
}

func TestTheSaleLeadsToASafeHorse(t *testing.T) {
	withOwners(t, noPurchases, func(k authtest.Track, amy, bob owner) {
		k.BeginLeague()
		amy.want("auction", 0, "auction --race 3") // the day has only claimers
		few := amy.want("auction --race 1", 0, "Race 1 is a CLAIMING RACE")
		all := amy.want("auction --race 1 --all", 0, "Race 3 is a better one to buy for: auction --race 3")
		if n := strings.Count(few, "AT RISK"); n < 2 || n > 13 || strings.Count(all, "AT RISK") <= n {
			t.Errorf("the short list is %s\nand the long one %s", few, all)
		}
		amy.want("auction --race 1 --format csv", 0, ",at_risk")
		amy.want("auction --race 3", 0, "at $20,000, is safe.")
		if amy.want("auction --race 5", 0, "nobody can claim it.") == bob.want("auction --race 5", 0, "To bid") {
			t.Error("both are sent to bid for the same horse")
		}
		amy.want("bid 10 999000 --yes", 0, "Lodged")
		amy.want("auction --race 5", 0, "You cannot afford any of them.")
	})
}

func TestADealSaysWhatGoesWithTheHorse(t *testing.T) {
	inALeague(t, func(k authtest.Track, amy, bob owner) {
		const entry = "Agile is entered in race 3. The entry goes with it, and so do its fees of $800."
		amy.want("enter agile 3", 0, "entered")
		amy.want("balance", 0, "Fees $800, paid for races still to be run")
		bob.want("offer agile 20000", 1, entry)
		bob.want("offer agile 20000 --yes", 0, "Offer 1:")
		amy.want("offer", 0, entry)
		amy.want("accept 1", 1, entry)
		amy.want("accept 1 --yes", 0, "Done")
		k.AwaitOff(3)
		k.Finish()
		const ran = "Agile ran in race 3, and cannot run again at this meet."
		bob.want("offer agile 20000 AMY", 0, "Offer 2:")
		amy.want("accept 2", 1, ran)
		amy.want("offer agile 19000", 1, ran)
		bob.want("sell agile --yes", 0, "sold")
		amy.want("offer", 0,
			"Offer 2, void: BOB sells Agile to AMY for $20,000. It cannot go through, since BOB no longer")
		amy.want("accept 2", 1, "that offer is void, since BOB no longer has Agile")
		amy.want("bid agile 40000", 0, ran)
	})
}

func TestWhatCanNoLongerBeWithdrawnIsStillListed(t *testing.T) {
	inALeague(t, func(k authtest.Track, _, bob owner) {
		k.AwaitDraw()
		bob.want("claim 1 --race 1 --yes", 0, "number 1")
		bob.want("bet W 10 2", 0, "number 2")
		k.AwaitWindows(1)
		bob.want("lodged", 0, "Lodged 1, and final. Race 1: a claim on ")
		bob.want("withdraw 1", 1, "stands, and cannot be withdrawn now that race 1's windows have opened")
		k.AwaitOff(1)
		bob.want("lodged", 0, "Race 1: $10 Win 2. It is ticket 1, and cannot be withdrawn now that they are off.")
		bob.want("withdraw 2", 1, "became tickets at the off")
		bob.want("balance", 0, "Bets $10, in tickets not yet settled")
		k.Finish()
		bob.want("lodged", 0, "You have nothing lodged.")
		bob.want("withdraw 2", 1, "the news has the outcome")
		bob.want("withdraw 3", 1, "nothing lodged with the number 3")
	})
}
