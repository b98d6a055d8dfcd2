package textcmd

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/text/cp437"
)

// Horses of the starting register. The first is worth $20,000, and fits races 2 and 3; the second $9,700, and race 1.
const (
	agile    engine.ID = 627
	assembly engine.ID = 735
)

// An owner gives commands in a window of 40 columns.
type owner struct {
	t      *testing.T
	track  authtest.Track
	grant  *auth.Grant
	prompt bool
}

func withOwners(t *testing.T, prepare func(*meettest.Track), test func(k authtest.Track, amy, bob owner)) {
	synctest.Test(t, func(t *testing.T) {
		start := meettest.New(t)
		start.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}})
		start.Must(game.Join{Player: game.Player{Tag: "BOB", Name: "Bob", Remote: true}})
		prepare(start)
		k := authtest.Open(t, start.State)
		test(k, owner{t: t, track: k, grant: k.Admit("AMY")}, owner{t: t, track: k, grant: k.Admit("BOB")})
	})
}

func amyBuys(k *meettest.Track) {
	for _, id := range []engine.ID{agile, assembly} {
		h, _ := k.Horses.Horse(id)
		k.Must(game.OpenAuction{Horse: id}, game.Bid{Horse: id, For: "AMY", Amount: h.Value()})
		k.Must(game.Gavel{}, game.Gavel{}, game.Gavel{})
	}
}

func (o owner) run(line string) (code int, said string) {
	time.Sleep(time.Second / 10) // in simulated time, to keep within the limit
	var out strings.Builder
	call := &Call{Auth: o.track.Service, Grant: o.grant, Width: 40, Streams: cli.Streams{Stdout: &out, Stderr: &out}}
	call.Prompt = o.prompt
	code = call.Run(line)
	return code, out.String()
}

// want gives a line, and wants its exit code and some words, wherever the lines are broken.
func (o owner) want(line string, code int, words string) string {
	o.t.Helper()
	got, said := o.run(line)
	if got != code || !strings.Contains(strings.Join(strings.Fields(said), " "), words) {
		o.t.Errorf("%s: exit %d and %q; want exit %d and %q", line, got, said, code, words)
	}
	for row := range strings.SplitSeq(said, "\n") {
		if cp437.Width(row) > 40 && !strings.Contains(line, "--format") {
			o.t.Errorf("%s: %q is too wide", line, row)
		}
	}
	return said
}

// follow gives the command with which an answer ends, as its example.
func (o owner) follow(line string, code int, words string) {
	o.t.Helper()
	said := strings.Join(strings.Fields(o.want(line, 0, ": ")), " ")
	o.want(said[strings.LastIndex(said, ": ")+2:], code, words)
}

func TestBuyingAtAuction(t *testing.T) {
	withOwners(t, func(*meettest.Track) {}, func(k authtest.Track, amy, bob owner) {
		amy.want("stable", 0, "You have no horses.")
		amy.want("bid 100", 1, "no horse is up for auction")
		amy.want("auction agile --race 2", 2, "usage: ")
		amy.want("auction nosuchname", 1, `no horse has the name or ID# "nosuchname"`)
		amy.want("auction --race 2", 0, "627 Agile $20,000 st ")
		amy.follow("auction --race 2", 0, "is number 1 in line")
		amy.want("auction agile", 0, "Agile is number 1 in line")
		if p, _ := k.People.Find("AMY"); !p.Can.Has(presence.CanFollow) {
			t.Error("the ring would not wait for the one who asked")
		}
		bob.want("auction", 0, "Asked for: Agile (AMY).")
		k.Must(game.OpenAuction{Horse: agile})

		bob.follow("bid", 0, "Your bid of $20,000 for Agile is the highest.")
		amy.want("bid 20000", 1, "at least $20,001")
		amy.want("bid lots", 2, "NO BID")
		amy.want("bid 30000 azra", 1, "that horse is not up for auction")
		amy.want("bid 30000 --for bob", 1, "only BOB can do that")
		amy.want("bid +500 AG", 0, "$20,500")
		amy.want("bid 20500", 0, "$20,500")
		amy.want("bid b", 0, "Your bid of $20,500")
		amy.want("bid +500", 1, "yours already, at $20,500. Raise it to $21,000?")
		bob.want("bid 210000", 1, "$210,000 for a horse worth $20,000? A bid cannot be taken back.")
		bob.want("bid 2100000", 1, "BOB does not have $2,100,000")
		bob.want("auction --format csv", 0, "627,Agile,2000,20000.00,20000.00,AMY,20500.00,20501.00,0")
		bob.want("bid pass", 0, "will not wait for you")
		amy.want("bid 210000 --yes", 0, "$210,000")
		amy.want("auction", 0, "The high bid is yours.")
		k.Must(game.Gavel{}, game.Gavel{}, game.Gavel{})

		bob.want("auction", 0, "GONE! Agile is sold to AMY for $210,000.")
		bob.want("auction agile", 1, "Agile belongs to AMY")
		bob.want("horse #627", 0, "Owner AMY Class 2000, worth $20,000")
		amy.want("stable", 0, "627 Agile")
	})
}

func TestEnteringScratchingAndSelling(t *testing.T) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, bob owner) {
		amy.want("scratch", 0, "You have no entry to scratch.")
		amy.follow("enter", 1, "anyone may take it for $2,000. It is worth $20,000.")
		amy.want("enter agile 5", 1, "a supplement of $4,800")
		amy.want("enter agile 99", 1, "there is no race 99")
		amy.want("enter agile --yes", 2, "usage: ")
		bob.want("enter agile 3", 1, "Agile is not in your stable")
		amy.want("enter ag 3", 0, "Agile is entered in race 3. You paid $800.")
		amy.want("enter agile", 0, "Agile: Entered in race 3.")
		amy.follow("scratch", 1, "This cannot be undone. Nothing has been done")
		bob.want("scratch agile --yes", 1, "not in your stable")
		amy.want("scratch agile --yes", 0, "Agile is scratched from race 3. You got $400 back.")

		amy.follow("sell", 1, "You would get $19,000.")
		bob.want("sell agile --yes", 1, "not in your stable")
		amy.want("sell agile --yes", 0, "Agile is sold to the Track. You got $19,000.")
		amy.want("balance", 0, "Cash $988,900")

		amy.want("enter some assembly 1 --yes", 0, "entered in race 1")
		k.OpenBetting(false)
		post := must.Get(amy.call().user().Runners())[0].Post
		bob.want(fmt.Sprint("horse post ", post), 0, "Some Assembly Required (ID# 735)")
		bob.want("bet W 2 1", 0, "Ticket 1")
		amy.want(fmt.Sprintf("scratch P%d --yes", post), 1, "too late to scratch")
	})
}

func (o owner) call() *Call { return &Call{Auth: o.track.Service, Grant: o.grant} }

func TestSellingToMeetADebt(t *testing.T) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, _ owner) {
		cash := must.Get(amy.call().user().Money()).Cash
		gift := game.Gift{From: "AMY", To: "BOB", Amount: cash - money.Dollar}
		k.Must(game.Propose{Deal: game.Deal{Gift: &gift}}, game.CloseEntries{RoundOut: true})
		amy.want("odds", 0, "AMY must sell a horse before the entries close. The cheapest goes in 60 seconds.")
		amy.want("sell", 0, "short. Sell a horse, or the cheapest goes in")
		amy.want("sell agile --yes", 0, "You got $19,000.")
		amy.want("odds", 0, "The posts are drawn.")
	})
}

func TestOffers(t *testing.T) {
	withOwners(t, amyBuys, func(_ authtest.Track, amy, bob owner) {
		bob.want("accept", 0, "There are no offers.")
		amy.want("offer agile", 2, "usage: ")
		amy.want("offer agile much bob", 2, "the price comes after the horse")
		amy.want("offer agile 20000", 1, "say who is to buy it")
		amy.want("offer agile 20000 zed", 1, "no player has the tag ZED")
		amy.want("offer agile 2000 bob", 1, "It is worth $20,000")
		bob.want("offer agile 200000", 1, "It is worth $20,000")
		bob.want("offer agile 20000 bob", 1, "not in your stable")
		bob.want("offer azra 20000", 1, "sells by auction")

		bob.want("offer agile 1 --yes", 0, "Offer 1: Agile goes from AMY to BOB for $1.")
		bob.want("accept 1", 0, "Offer 1 waits for AMY.")
		amy.want("decline 1", 0, "Offer 1 is off")
		amy.want("accept 1", 1, "no longer open")
		amy.want("offer agile $21,000 bob", 0, "Offer 2")
		bob.want("offer", 0, "To answer: accept 2, or decline 2")
		bob.want("accept two", 2, "the offer's number")
		bob.want("accept 3", 1, "you have no offer with that number")
		bob.want("accept 2", 0, "Done: ")
		bob.want("stable", 0, "Agile")
		amy.want("offer --format csv", 0, "offer,status,to_answer,words 2,agreed,false,")
	})
}

func TestAClaimIsSecret(t *testing.T) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, bob owner) {
		bob.want("claim", 0, "Claims are taken once the entries for race 1 have closed.")
		amy.want("enter 735 1 --yes", 0, "entered")
		k.OpenBetting(false)
		seen := func() (all string) {
			for _, line := range []string{"claim", "claim --format json", "stable", "horse 735", "odds", "balance"} {
				all += amy.want(line, 0, "")
			}
			return all
		}
		before := seen()
		amy.want("claim some --yes", 1, "nobody may claim a horse that they own")
		bob.follow("claim", 1, "a claim cannot be taken back. Nothing has been done")
		bob.want("claim 17 --yes", 1, "not the post or name of a runner")
		bob.want("claim some --yes --race 2", 1, "race 2 is not the one at hand")
		bob.want("claim some --yes", 0, "The claim is lodged.")
		bob.want("claim some --yes", 0, "The claim is lodged.")
		bob.want("claim", 0, "Your claim is on Some Assembly Required")
		if after := seen(); after != before {
			t.Errorf("the owner saw %q, and after the claim %q", before, after)
		}
		k.Must(game.Off{})
		amy.want("claim 1 --yes", 1, "too late to claim")
	})
}

func atANight(by game.Sharing) func(*meettest.Track) {
	return func(k *meettest.Track) { k.Must(game.StartNight{Races: 4}, game.Reshare{By: by}) }
}

func TestRiding(t *testing.T) {
	withOwners(t, atANight(game.Dealing), func(k authtest.Track, amy, bob owner) {
		amy.want("ride wait", 0, "You have no ride just now.")
		amy.want("ride in", 1, "you have no ride")
		amy.want("ride sidesaddle", 2, "not a way to ride")
		amy.want("ride yes", 0, "You ask to ride")
		k.OpenBetting(true)
		k.Must(game.Off{})
		bob.want("ride rest", 0, "the jockey rides the rest")
		bob.follow("ride", 0, "you have the reins")
		bob.want("ride rest", 0, "the jockey rides the rest")
		bob.want("ride leave", 1, "no choice to make")

		said := amy.want("ride wait", 0, "ride leave")
		choice := regexp.MustCompile(`ride \w+`).FindString(said)
		move := regexp.MustCompile(`Move (\d+)`).FindStringSubmatch(said)[1]
		amy.want("ride --format csv", 0, "move,post,name,standing,choice,words "+move+",")
		amy.want(choice+" --move 99", 1, "not 99")
		amy.want(choice+" 16", 1, "not the post or name")
		amy.want(choice+" --move "+move, 0, ": ")
		amy.want("ride rest", 0, "the jockey rides the rest")
		amy.want("ride wait", 0, "You have no ride just now.")
		amy.want("stable", 0, "ran race 1")
	})
}

func TestADraft(t *testing.T) {
	withOwners(t, atANight(game.Drafting), func(_ authtest.Track, amy, bob owner) {
		for range 8 {
			picker, other := amy, bob
			draft := must.Get(amy.call().user().Draft())
			if !draft.Mine {
				picker, other = bob, amy
			}
			other.want("pick", 0, fmt.Sprintf("%s is picking, for race %d.", draft.Stable, draft.Race))
			other.want(fmt.Sprint("pick ", draft.Options[0].Post), 1, "turn to pick")
			favourite := draft.Options[0].Horse.Name
			picker.follow("pick", 0, fmt.Sprintf("%s runs for you in race %d.", favourite, draft.Race))
		}
		amy.want("pick", 0, "There is no draft going on.")
		amy.want("pick 1", 1, "there is no draft going on")
		amy.want("sell", 0, "lent, and cannot be sold")
		amy.want("enter", 0, "drawn already")
	})
}

func TestANightsSale(t *testing.T) {
	withOwners(t, atANight(game.Selling), func(k authtest.Track, amy, bob owner) {
		amy.want("auction", 0, "in race 4.")
		amy.follow("bid", 0, "is the highest")
		bob.want("bid b", 0, "is the highest")
		k.Must(game.Gavel{}, game.Gavel{}, game.Gavel{})
		amy.want("auction", 0, "is sold to BOB")
	})
}

func TestAnOwnersListsAreJSON(t *testing.T) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, _ owner) {
		k.OpenBetting(false)
		for line, hasRows := range map[string]bool{
			"stable": true, "sell": true, "enter": true, "claim": true, "auction --race 2": true,
			"horse": false, "horse agile": true, "auction": false, "scratch": false, "offer": false,
			"horse agile --races": false, "accept": false, "ride": false, "pick": false,
		} {
			var rows []map[string]json.RawMessage
			said := amy.want(line+" --format json", 0, "[")
			if err := json.Unmarshal([]byte(said), &rows); err != nil || hasRows != (len(rows) > 0) {
				t.Errorf("%s gave %q: %v", line, said, err)
			}
		}
	})
}

func TestTheChatAndAHorseAreData(t *testing.T) {
	withOwners(t, amyBuys, func(_ authtest.Track, amy, _ owner) {
		amy.want("say --format mine", 0, "")
		amy.want("say --format=json", 0, `"text"`)
		if said := amy.want("say --format csv", 0, "by,text,at AMY,"); strings.Count(said, "AMY") != 1 {
			t.Errorf("the chat is %q", said)
		}
		amy.want("horse agile --format csv", 0, "id,name,sex,owner,class,value,cash_in,paid,bought,earnings,starts,"+
			"last_five,st,mid,str,entered,ran 627,Agile,")
	})
}

func TestTicketsSaysThatTheLastRacePaidNothing(t *testing.T) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, bob owner) {
		k.OpenBetting(false)
		amy.want("bet T 2 1+2+3", 0, "Ticket 1")
		k.Must(game.Off{})
		k.Finish()
		bob.prompt = true
		if said := bob.want("tickets", 0, "You hold no tickets"); strings.Contains(said, "won") {
			t.Errorf("one who had no bet is told %q", said)
		}
		if said := amy.want("tickets", 0, "You hold no tickets"); strings.Contains(said, "won") {
			t.Errorf("a script is told %q", said)
		}
		amy.prompt = true
		amy.want("tickets", 0, "You won nothing on race 1. You hold no tickets on a race still to be run.")
	})
}

func TestAWarningThatWasAcceptedIsNotRepeated(t *testing.T) {
	withOwners(t, amyBuys, func(_ authtest.Track, amy, _ owner) {
		amy.follow("enter", 1, "anyone may take it")
		if said := amy.want("enter agile 2 --yes", 0, "is entered"); strings.Contains(said, "claiming") {
			t.Errorf("it said %q", said)
		}
	})
}
