package textcmd

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/cli"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

const (
	closesOn = "at Sun 2 Jan 10:00 UTC."
	firstOff = "Race 1 is off in "
)

// inALeague begins one in which AMY has two horses, and nobody has entered any.
func inALeague(t *testing.T, test func(k authtest.Track, amy, bob owner)) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, bob owner) {
		k.BeginLeague()
		test(k, amy, bob)
	})
}

func TestTheCalendar(t *testing.T) {
	inALeague(t, func(k authtest.Track, amy, _ owner) {
		amy.want("calendar", 0, "close in 1 day 10 hours, "+closesOn)
		amy.want("calendar", 0, "Race 1 is off in 2 days 20 hours, at Mon 3 Jan 20:00 UTC.")
		amy.want("calendar", 0, "3 20:10 UTC The Saratoga Special open Then: Mon 10 Jan 20:00 UTC;")
		amy.want("calendar", 0, "Racing is at Mon 20:00, UTC time. A race day has 3 races, 5 minutes apart.")
		amy.want("calendar --format csv", 0,
			"1,2,2000-01-03T20:05:00Z,The Santa Anita Derby,6,open,2000-01-02T10:00:00Z,2000-01-10T20:00:00Z,false,")
		k.Must(game.Postpone{}, game.SetMessage{Text: "Bring a hat"})
		amy.want("calendar", 0, "From the Marshall: Bring a hat The Marshall has moved the racing of Mon 3 Jan")
		amy.want("calendar --format json", 0, `"moved_from":"2000-01-03T20:00:00Z"`)
		k.Must(game.Pause{On: true})
		amy.want("calendar", 0, "The track is paused. If it resumes in time, the next race is at Mon 10 Jan 20:00 UTC.")
		amy.want("balance", 0, "The track is paused")
	})
}

func TestEveryLookAtALeagueSaysWhenTheNextRaceIs(t *testing.T) {
	looks := []string{
		"calendar", "odds", "card", "card 2", "standings", "tickets", "lodged", "balance", "horse agile", "stable",
		"auction", "bid", "enter", "scratch", "claim", "orders", "ride", "ride wait",
	}
	inALeague(t, func(k authtest.Track, amy, _ owner) {
		for _, await := range []func(){func() {}, k.AwaitDraw, func() { k.AwaitWindows(1) }} {
			await()
			for _, line := range looks {
				amy.want(line, 0, firstOff)
			}
		}
		k.AwaitOff(3)
		amy.want("odds", 0,
			"Race 3 is being run. The next race day begins in 6 days 23 hours, at Mon 10 Jan 20:00 UTC.")
	})
}

func TestACommandIsListedOnlyWhereItApplies(t *testing.T) {
	withOwners(t, amyBuys, func(k authtest.Track, amy, _ owner) {
		check := func(names []string, listed bool, refusal string) {
			t.Helper()
			help := strings.Fields(amy.want("help", 0, "Betting"))
			for _, name := range names {
				if slices.Contains(help, name) != listed {
					t.Errorf("%s is listed: %v", name, !listed)
				}
				if !listed {
					amy.want(name, 1, refusal)
				}
			}
		}
		leagues, others := []string{"calendar", "lodged", "withdraw", "orders"}, []string{"ready", "pick"}
		check(leagues, false, "this track is not a league")
		check(others, true, "")
		amy.want("help orders", 0, "Only a league has it")
		k.BeginLeague()
		check(leagues, true, "")
		check(others, false, firstOff)
		marshalls := (&Call{Auth: k.Service, Marshall: true}).Names()
		if !slices.Contains(marshalls, "postpone") || slices.Contains(marshalls, "lastcall") {
			t.Errorf("a league's Marshall has %v", marshalls)
		}
		for _, name := range []string{"calendar", "bet", "bid", "auction", "claim", "orders", "withdraw", "scratch"} {
			amy.want("help "+name, 0, name)
		}
		amy.want("help offer", 0, "An offer stands for 7 days.")
	})
}

func TestBuyingBySealedBid(t *testing.T) {
	withOwners(t, noPurchases, func(k authtest.Track, amy, bob owner) {
		k.BeginLeague()
		amy.want("auction agile --race 3", 0, "worth $20,000.")
		amy.want("auction agile --race 3", 0, "bid 627 20000 --race 3 The sale and the entries close in")
		amy.want("auction --race 3", 0, "627 Agile $20,000")
		amy.want("bid pass", 2, "bid HORSE MAX")
		amy.want("bid 25000 agile", 2, "with the horse first")
		amy.want("bid agile 100", 1, "from $20,000")
		amy.want("bid agile 250000", 1, "If you are sure, add --yes")
		amy.want("lodged", 0, "You have nothing lodged.")
		amy.want("bid agile 250000 --yes", 0, "Lodged as number 1.")
		amy.want("bid agile 25000 --race 3", 0, "to run in race 3. It holds $25,800.")
		amy.want("balance", 0, "Held $25,800, for what is lodged Free $974,200")
		amy.want("balance --format csv", 0, ",25800.00,0.00")
		amy.want("lodged --format csv", 0, "2,bid,1,3,,,,,627,Agile,25000.00,25800.00,2000-01-01T")
		bob.want("bid agile 22000", 0, closesOn)
		k.AwaitDraw()
		amy.want("horse agile", 0, "Paid $22,001")
		amy.want("stable", 0, "Agile has post ")
		bob.want("auction agile", 1, "Agile belongs to AMY.")
		bob.want("auction --race 3", 1, "race 3 takes no entries")
		bob.want("auction", 0, "auction --race 5 To bid: bid HORSE MAX The next sale closes with")
	})
}

func TestBettingAndClaimingAhead(t *testing.T) {
	inALeague(t, func(k authtest.Track, amy, bob owner) {
		amy.want("enter agile 3", 0, closesOn)
		bob.want("bet W 10 1", 1, "no field until the entries close")
		bob.want("form", 1, closesOn)
		k.AwaitDraw()
		bob.want("odds --race 3", 0, "Race 3 is off in 1 day 10 hours, at Mon 3 Jan 20:10 UTC. PP HORSE LINE")
		bob.want("odds --race 3 --format json", 0, `"odds":null,"win_pool":null`)
		bob.want("form --race 3", 0, "Agile")
		bob.want("form 2 --race 3", 0, "race 3:")
		bob.want("odds --race 4", 1, "for a later race day")
		bob.want("form --race 11", 1, "races are 1 to 10")
		bob.want("horse agile", 0, "in race 3, at ")
		bob.want("horse P1", 0, "has post 1 in race 1")
		amy.want("scratch", 0, "A horse that has been drawn must run.")
		amy.want("scratch agile --yes", 1, "")
		amy.want("sell agile --yes", 1, "drawn in race 3")

		bob.want("bet W 10 2", 0, "Lodged as number 1. Race 1: $10 Win 2")
		bob.want("bet X 2 1+2 --race 3", 0, "Race 3 is off in")
		bob.want("claim agile --race 3", 1, "you can withdraw the claim")
		bob.want("claim agile --race 3 --yes", 0, "lodged as number 3")
		bob.want("claim agile --race 3 --yes", 0, "lodged as number 3")
		bob.want("claim --race 3", 0, "It holds back $20,000. To take it back: withdraw 3")
		bob.want("withdraw 3", 0, "Number 3 is withdrawn")
		bob.want("withdraw 3", 1, "number 3 is no longer lodged")
		bob.want("withdraw all", 2, "give its number")
		bob.want("withdraw", 0, "Held back: $12.")

		k.AwaitWindows(1)
		bob.want("bet W 5 1", 0, "Ticket 1, race 1")
		bob.want("bet W 5 1 --race 2", 0, "Lodged as number 4.")
		bob.want("tickets", 0, "Ticket 1, race 1: $5 Win 1. Lodged 1. Race 1: $10 Win 2")
		k.AwaitOff(1)
		bob.want("bet W 5 1", 1, "they are off")
		bob.want("tickets", 0, "Ticket 2, race 1: $10 Win 2.")
		bob.want("watch", 0, "Race 2 is off in")
		bob.want("odds --race 1", 1, "race 1 has been run")
	})
}

func TestFeedThatIsOwed(t *testing.T) {
	inALeague(t, func(k authtest.Track, amy, bob owner) {
		amy.want("bid 10 970300", 0, "Lodged") // all that she has
		bob.want("bid 10 970299", 0, "Lodged")
		k.AwaitDraw()
		for _, line := range []string{"balance", "stable"} {
			amy.want(line, 0, "for feed, which is taken as money comes in.")
			amy.want(line, 0, "may go for it from Sun 9 Jan 10:00 UTC.")
		}
	})
}

func TestOrdersAndOffersStand(t *testing.T) {
	inALeague(t, func(_ authtest.Track, amy, bob owner) {
		amy.want("orders agile", 2, "usage: orders HORSE PLAN")
		bob.want("orders agile lead", 1, "not in your stable")
		amy.want("orders some assembly RAIL", 0, "will take back or tuck in")
		amy.want("orders --format csv", 0, "627,Agile,,none 735,Some Assembly Required,,rail")
		amy.want("stable", 0, "orders rail")
		amy.want("horse 735", 0, "Orders rail")
		amy.want("orders 735 none", 0, "will ride as the race unfolds")
		amy.want("offer agile 20000 BOB", 0, "It stands until Sat 8 Jan 00:00")
		time.Sleep(24 * time.Hour)
		bob.want("accept", 0, "in 6 days.")
		bob.want("accept --format json", 0, `"lapses":"2000-01-08T00:00:`)
		bob.want("accept 1", 0, "Done: ")
	})
}

func TestWatchSaysWhenAndThenWaitsForDays(t *testing.T) {
	inALeague(t, func(_ authtest.Track, amy, _ owner) {
		said := strings.Join(strings.Fields(amy.want("watch", 0, "RESULT OF RACE 1")), " ")
		inOrder := []string{"Ctrl-C stops.", firstOff + "2 days 20 hours", "The draw is made.", "windows are open"}
		for _, words := range inOrder {
			_, rest, found := strings.Cut(said, words)
			if !found {
				t.Fatalf("%q is not in %q", words, said)
			}
			said = rest
		}
	})
}

func TestWhatOnePlayerLodgesChangesNothingForAnother(t *testing.T) {
	looks := []string{
		"calendar", "odds", "odds --race 3", "form --race 3", "card", "card 3", "standings", "tickets", "lodged",
		"balance", "horse agile", "horse 640", "stable", "auction", "auction 640", "auction --race 4", "claim",
		"claim --race 3", "orders", "news", "offer",
	}
	inALeague(t, func(k authtest.Track, amy, bob owner) {
		known := must.Get(logins.Open(disk.At(t.TempDir()), nil, slog.New(slog.DiscardHandler)))
		// All at one instant, or the countdowns would differ.
		look := func() (said string) {
			for _, line := range looks {
				for _, format := range []string{"text", "json"} {
					said += bob.runAtOnce(known, line+" --format "+format)
				}
			}
			return said
		}
		unseen := func(lines ...string) {
			t.Helper()
			look() // which reads the news
			before := look()
			for _, line := range lines {
				said := amy.runAtOnce(known, line)
				if !strings.HasPrefix(said, "0 ") {
					t.Errorf("%s: %s", line, said)
				}
			}
			if diff := cmp.Diff(before, look()); diff != "" {
				t.Errorf("after %q: %s", lines, diff)
			}
		}
		amy.want("enter agile 3", 0, "is entered")
		unseen("bid 640 30000 --race 4 --yes", "orders agile lead", "withdraw 1")
		k.AwaitDraw()
		unseen("bet W 500 1", "bet W 500 2 --race 3", "claim 1 --yes", "bid 10 467000", "orders agile wide")
		bob.want("bet W 2 1", 0, "Lodged as number 1.")
		k.AwaitWindows(1)
		unseen("bet W 500 2 --race 2", "withdraw 2")
	})
}

// runAtOnce gives a line with no time passing, and so with no limit, and returns its exit code and its answer.
func (o owner) runAtOnce(known *logins.Store, line string) string {
	var out strings.Builder
	service := auth.New(o.track.Office, o.track.People, known, 1, slog.New(slog.DiscardHandler))
	me, _ := service.Proved(string(o.grant.Visit.Tag))
	grant := must.Get(service.Admit(auth.Caller{}, me, presence.Visitor{}))
	defer grant.Visit.Leave()
	call := &Call{Auth: service, Grant: grant, Streams: cli.Streams{Stdout: &out, Stderr: &out}}
	code := call.Run(line)
	return fmt.Sprint(code, " ", out.String())
}

func noPurchases(*meettest.Track) {}
