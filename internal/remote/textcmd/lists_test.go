package textcmd

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
)

const resultKeys = "meet,race,date,race_name,furlongs,runners,finish,post,id,name,owner,class,new_class,line,odds," +
	"behind,seconds,purse,claimed_by,win,place,show,exacta,trifecta,daily_double"

// promisedKeys may only gain a key, and only at the end.
var promisedKeys = map[string]string{
	"odds": "meet,race,post,id,name,line,odds,win_pool,place_pool,show_pool,owner,scratched,betting_open",
	"form": "meet,race,post,id,name,owner,scratched,odds,style,class,st,mid,str,trouble,figure_1,figure_2,figure_3",
	"form 1": "id,name,meet,race,furlongs,class,post,quarter,finish,runners,behind,won_by,seconds,odds,figure," +
		"trouble",
	"card": "meet,race,race_name,furlongs,purse,added,class_low,class_high,sexes,non_winners,fee,supplement," +
		"claiming,horses,state",
	"card 1":           "meet,race,post,id,name,sex,class,st,mid,str,line,owner,scratched",
	"results":          resultKeys,
	"results --meet 1": resultKeys,
	"standings":        "rank,tag,name,cash,horses,worth,was,change,left",
	"tickets":          "ticket,meet,race,type,posts,amount,bets,cost,paid",
	"balance":          "tag,name,cash,free,horses,worth,rank",
	"keys":             "number,key,in_use",
	"who":              "tag,name,ready,address",
}

// drawnAfter returns a track with the betting open, after some meets.
func drawnAfter(t *testing.T, meets int) *meettest.Track {
	k := meettest.Played(t, meets)
	k.Draw(8)
	return k
}

// eachKindOfMeet calls a plain meet and a race night as a player, with a race run and the betting open.
func eachKindOfMeet(t *testing.T, test func(*testing.T, liveCall)) {
	t.Run("meet", func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			test(t, callAt(t, drawnAfter(t, 3), game.Mode{}).as(meettest.Players[0].Tag))
		})
	})
	t.Run("night", func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			k := meettest.Night(t, append(meettest.LongNames(5), "Amy"), 4)
			k.Draw(8)
			k.Run()
			k.Draw(8)
			test(t, callAt(t, k, game.Mode{}).as("AMY"))
		})
	})
}

func TestListsKeepTheirColumns(t *testing.T) {
	eachKindOfMeet(t, func(t *testing.T, c liveCall) {
		for line, want := range promisedKeys {
			time.Sleep(time.Second) // for the limit on commands
			records := must.Get(csv.NewReader(strings.NewReader(c.get(line + " --format csv"))).ReadAll())
			if got := strings.Join(records[0], ","); got != want {
				t.Errorf("%s has the columns\n%s, want\n%s", line, got, want)
			}
			var objects []map[string]json.RawMessage
			must.Do(t, json.Unmarshal([]byte(c.get(line+" --format JSON")), &objects))
			if len(objects) != len(records)-1 {
				t.Errorf("%s has %d objects and %d rows", line, len(objects), len(records)-1)
			}
			for _, o := range objects {
				if !slices.Equal(slices.Sorted(maps.Keys(o)), slices.Sorted(slices.Values(records[0]))) {
					t.Errorf("%s has the object %s", line, o)
				}
			}
		}
		c.says("odds --format xml", 2, "the formats are text, csv and json")
		c.says("odds --format json --help", 0, "odds: the race at hand")
	})
}

func TestAnswersFitTheWindow(t *testing.T) {
	eachKindOfMeet(t, func(t *testing.T, c liveCall) {
		lines := slices.AppendSeq([]string{"help", "help play", "card 3", "bet", "hostkeys"}, maps.Keys(promisedKeys))
		for _, name := range c.Names() {
			lines = append(lines, "help "+name)
		}
		for _, c.Width = range []int{0, 59, 39, 29} {
			for _, line := range lines {
				time.Sleep(time.Second) // for the limit on commands
				_, stdout, stderr := c.give(line)
				for got := range strings.SplitSeq(stdout+stderr, "\n") {
					if cp437.Width(got) > c.width() {
						t.Errorf("%s is wider than %d: %s", line, c.width(), got)
					}
				}
			}
			rows := strings.Count(c.get("results --meet 1"), "\n")
			if most := 4 + 7; rows > most { // a table that was wrapped as prose would have two lines a race
				t.Errorf("the winners take %d lines of %d columns", rows, c.width())
			}
		}
	})
}

func TestResultsOfAMeet(t *testing.T) {
	k := drawnAfter(t, 3)
	c := callAt(t, k, game.Mode{Open: true})
	for meet := 1; meet <= 3; meet++ {
		winner := must.Get(k.Result(meet, 2)).Finishers[0]
		c.says(fmt.Sprint("results --meet ", meet), 0, fmt.Sprintf("   2 %2d %s ", winner.Post, winner.Horse.Name))
		c.says(fmt.Sprint("results 2 --meet ", meet), 0, fmt.Sprintf(" 1. #%-2d %s ", winner.Post, winner.Horse.Name))
	}
	c.says("results --meet 4", 0, "No race of meet 4 has been run.")
	c.says("results --meet 4 --format json", 0, "[]")
	c.says("results 5 --meet 1", 1, "race 5 of meet 1 has not been run")
	c.says("results 5", 1, "race 5 has not been run at this meet")
	c.says("results --meet 5", 1, "there has been no meet 5: this is meet 4")
	c.says("results --meet 0", 2, "a meet's number is 1 or more")

	c.Result = func(int, int) (game.Result, error) { return game.Result{}, errors.New("open /var/lib/hhr") }
	c.says("results --meet 1", 1, "the track has no results of meet 1 that it can read\n")
	c.says("results 2 --meet 3", 0, "For $2:")
}

func TestTheCardFollowsARace(t *testing.T) {
	k := meettest.Played(t, 0)
	k.PlayRace()
	k.Draw(8)
	c := callAt(t, k, game.Mode{Open: true})
	var states []string
	for _, row := range must.Get(csv.NewReader(strings.NewReader(c.get("card --format csv"))).ReadAll())[1:] {
		states = append(states, strings.Join(row[len(row)-2:], " "))
	}
	got, want := strings.Join(states[:2], ", "), fmt.Sprintf("6 run, %d drawn", len(k.View().Field.Starters))
	if got != want {
		t.Errorf("the first races are %s, want %s", got, want)
	}
	c.says("card 1", 0, "It has been run: results 1")
	c.says("card 2", 0, k.View().Field.Starters[7].Horse.Name)
	c.says("card 5", 1, "today's races are 1 to 4, not 5")
	c.says("card two", 2, "usage: card [RACE]")
}

func TestANightsRacesAreDrawnWithTheirLines(t *testing.T) {
	k := meettest.Night(t, []string{"Amy", "Bob"}, 4)
	drawn, _ := k.Query(game.Marshall).Drawn(3)
	r := drawn.Runners[1]
	want := fmt.Sprintf(`"line":%s,"owner":%q`, toOne(r.Line).data, r.Horse.Owner)
	c := callAt(t, k, game.Mode{}).as("AMY")
	c.says("card 3 --format json", 0, want)
	c.says("card", 0, "PURSE FIELD STATE\n")
}

func TestANightsPurseHasTheTakingsOfTheSale(t *testing.T) {
	terms := engine.Conditions{Purse: 500 * money.Dollar, Added: 70 * money.Dollar}
	plain, night := purse(new(game.View), terms), purse(&game.View{Night: new(game.Night)}, terms)
	if plain != 500*money.Dollar || night != 570*money.Dollar {
		t.Errorf("the purse is %v at a meet, and %v at a night", plain, night)
	}
}

func TestTicketsForAProgram(t *testing.T) {
	k := meettest.Night(t, []string{"Amy", "Bob"}, 4)
	k.Draw(8)
	k.Must(game.Bet{For: "AMY", Bet: must.Get(tote.ParseBet("X", "10", "BOX 1 4 5"))})
	callAt(t, k, game.Mode{}).as("AMY").says("tickets --format csv", 0, "\n1,1,1,Exacta,BOX 1+4+5,10.00,6,60.00,\n")
}

func TestStandingsComeByThePage(t *testing.T) {
	k := meettest.New(t)
	for i := range usualStandings + 2 {
		k.Must(game.Join{Player: game.Player{Tag: engine.Tag(fmt.Sprint("P", i)), Name: `=1+1, "x"`}})
	}
	c := callAt(t, k, game.Mode{}).as("P21")
	c.says("standings", 0, "And 2 more: standings --from 21\nYou are 22nd, with $1,000,000.\n")
	c.says("standings --from 21", 0, `  22 P21   =1+1, "x"`)
	c.says("standings --format csv", 0, `22,P21,"'=1+1, ""x""",1000000.00,0,1000000.00,,,false`)
	c.says("standings --rows 1001", 2, "--rows takes 1 to 1000")
	c.says("standings --from 0", 2, "--from takes a row from 1 on")
	_, stdout, stderr := c.give("standings --rows 1 --format csv")
	if strings.Count(stdout, "\n") != 2 || stderr != "And 21 more: standings --from 2\n" {
		t.Errorf("one row came as %q and %q", stdout, stderr)
	}
}

func TestAScratchedHorseKeepsItsRow(t *testing.T) {
	k := meettest.New(t)
	k.Must(game.CloseEntries{RoundOut: true})
	h := k.View().Field.Starters[1].Horse
	k.Must(game.Scratch{Horse: h.ID}, game.OpenBetting{})
	synctest.Test(t, func(t *testing.T) {
		c := callAt(t, k, game.Mode{Open: true})
		synctest.Wait()
		c.says("odds", 0, fmt.Sprintf("\n 2 %-24s scratched\n", h.Name))
		c.says("odds --format csv", 0, h.Name+",,,,,,TRACK,true,")
		c.says("form", 0, "SCRATCHED\n")
		c.Width = 39
		c.says("odds", 0, " out\n 3 ")
	})
}
