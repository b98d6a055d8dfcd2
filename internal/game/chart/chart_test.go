package chart

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
)

// sprint is five furlongs, made by hand. Post 2 leads by two lengths, until
// post 1, who was slow away and boxed in, catches it by a nose.
func sprint() game.Result {
	runner := func(post int, name string, owner engine.Tag) game.Runner {
		ratings := engine.NewRatings(engine.Summary{Start: 100, Middle: 100, Stretch: 100})
		horse := engine.Horse{
			ID: engine.ID(post), Name: name, Sex: engine.Colt, Class: 900, Ratings: ratings, Owner: owner,
		}
		return game.Runner{Post: post, Horse: horse}
	}
	r := game.Result{
		Meet: 12, Race: 3, Date: engine.Date{Year: 1989, Month: 5, Day: 6},
		Course: game.Course{Name: "The Downs", Shape: race.MileOval()},
		Conditions: engine.Conditions{Name: "The Dash", Furlongs: 5, Purse: 10_000 * money.Dollar, High: 1000,
			EntryFee: 200 * money.Dollar, Claiming: 1000 * money.Dollar, Sexes: "CG"},
		Finishers: []game.Finisher{
			{Runner: runner(1, "Señor Café", "AMY"), Time: 58_400, Odds: 250,
				Purse: 5400 * money.Dollar, NewClass: 990},
			{Runner: runner(2, "Tin Whistle", engine.Track), Time: 58_410, Behind: 3, Margin: 3,
				Odds: 900, NewClass: 880, ClaimedBy: "JH"},
			{Runner: runner(4, "Glue Stick", engine.Track), Time: 60_500, Behind: 12 * race.Length,
				Margin: 12*race.Length - 3, Odds: 100, NewClass: 810},
		},
		Scratched: []game.Runner{runner(3, "Omaha", "JH")},
		Fractions: []race.Time{22_400, 46_000},
		Prices: tote.Prices{
			{Wager: tote.Wager{Pool: tote.Win, Pick: tote.Pick{1}}, Price: 700},
			{Wager: tote.Wager{Pool: tote.Place, Pick: tote.Pick{1}}, Price: 370},
			{Wager: tote.Wager{Pool: tote.Place, Pick: tote.Pick{2}}},
			{Wager: tote.Wager{Pool: tote.Exacta, Pick: tote.Pick{1, 2}}, Price: 2070},
		},
		Handle: map[tote.Type]money.Cents{tote.Win: 360 * money.Dollar},
	}
	for move := range 11 {
		horses := []race.Position{
			{Post: 2}, {Post: 4, Behind: 2 * race.Length},
			{Post: 1, Behind: 7 * race.Length / 2, Signs: race.SlowStart | race.Boxed},
		}
		if move == 10 {
			horses = []race.Position{{Post: 1}, {Post: 2, Behind: 3}, {Post: 4, Behind: 12 * race.Length}}
		}
		for i := range horses {
			horses[i].Place, horses[i].Distance = i+1, max(race.Distance(move)*race.Sixteenth-horses[i].Behind, 0)
		}
		r.Frames = append(r.Frames, race.Frame{Move: move, Moves: 10, Clock: race.Time(5840 * move), Horses: horses})
	}
	return r
}

// text returns the chart of a race in 80 columns, without the legend.
func text(r game.Result) string { return textOf(Layout{}, r) }

func textOf(l Layout, r game.Result) string {
	var b strings.Builder
	for _, row := range l.Doc(r).Rows() {
		b.WriteString(row.String() + "\n")
	}
	chart, _, _ := strings.Cut(b.String(), "\nEach call gives")
	return chart
}

func TestChart(t *testing.T) {
	const want = `RACE 3  The Dash                                             Meet 12  1989-05-06
The Downs. 5 furlongs. Purse $10,000. Class up to 1000; colt or gelding only.
Entry $200. Claiming price $1,000.

PP   HORSE        ST    1/4      3/8      STR      FIN       TIME   ODDS
 1   Señor Café    3    3        3        3        1 nose   :58.4    5-2
 2   Tin Whistle   1    1 2.0    1 2.0    1 2.0    2 12     :58.4    9-1
 4   Glue Stick    2    2 1.5    2 1.5    2 1.5    3       1:00.4    1-1
Time :22.4, :46.0, :58.4.
The favourite, Glue Stick, had no real excuse, and ran 3rd.

PP  $2 PRICES                      WIN     PLACE      SHOW
 1  Señor Café                    7.00      3.70
 2  Tin Whistle                          no bets
    Exacta 1+2                   20.70
Pools: Win $360.

HORSE        OWNER  CLASS       TRIP
Señor Café   AMY      990  +90  off slowly, boxed in, up in time
Tin Whistle  TRACK    880  -20  set the pace, just missed
Glue Stick   TRACK    810  -90  close up, on the rail, trailed

Purse: 1st $5,400.
Claimed: Tin Whistle by JH for $1,000.
Scratched: Omaha.
`
	if diff := cmp.Diff(want, text(sprint())); diff != "" {
		t.Error(diff)
	}
}

func TestCompactChart(t *testing.T) {
	const want = `RACE 3  The Dash                                             Meet 12  1989-05-06
The Downs. 5 furlongs. Purse $10,000. Class up to 1000; colt or gelding only.
Entry $200. Claiming price $1,000.
PP   HORSE        OWNER  ST    1/4      3/8      STR      FIN       TIME   ODDS  CLASS       TRIP
 1   Señor Café   AMY     3    3        3        3        1 nose   :58.4    5-2    990  +90  ` +
		`off slowly, boxed in, up in time
 2   Tin Whistle  TRACK   1    1 2.0    1 2.0    1 2.0    2 12     :58.4    9-1    880  -20  set the pace, just missed
 4   Glue Stick   TRACK   2    2 1.5    2 1.5    2 1.5    3       1:00.4    1-1    810  -90  ` +
		`close up, on the rail, trailed
Time :22.4, :46.0, :58.4.
The favourite, Glue Stick, had no real excuse, and ran 3rd.

PP  $2 PRICES                      WIN     PLACE      SHOW
 1  Señor Café                    7.00      3.70
 2  Tin Whistle                          no bets
    Exacta 1+2                   20.70
Pools: Win $360.
Purse: 1st $5,400.
Claimed: Tin Whistle by JH for $1,000.
Scratched: Omaha.
`
	if diff := cmp.Diff(want, textOf(Layout{Compact: true}, sprint())); diff != "" {
		t.Error(diff)
	}
}

func TestChartsFillTheirSheets(t *testing.T) {
	k := meettest.New(t)
	for _, size := range []int{8, 16, 10, 10} {
		k.Draw(size)
		k.Run()
	}
	for _, c := range []struct {
		layout         Layout
		length, sheets int
	}{{Layout{Compact: true}, 60, 3}, {Layout{}, 60, 4}, {Layout{Compact: true}, 27, 7}} {
		pages := c.layout.Doc(k.Results...).Pages(c.length)
		if len(pages) > c.sheets {
			t.Errorf("%+v takes %d sheets", c, len(pages))
		}
		for _, page := range pages {
			if top := page[2].String(); !strings.HasPrefix(top, "RACE ") {
				t.Errorf("%+v: a sheet begins %q", c, top)
			}
		}
	}
}

func TestVoidRace(t *testing.T) {
	r := sprint()
	r.Finishers, r.Frames, r.Fractions, r.Prices, r.Handle = nil, nil, nil, nil, nil
	if got := text(r); !strings.Contains(got, "VOID") || !strings.Contains(got, "Scratched: Omaha.") {
		t.Errorf("got\n%s", got)
	}
	roundTrip(t, r)
}

func TestPast(t *testing.T) {
	run := handicap.Run{
		Meet: 12, Race: 3, Furlongs: 7, Runners: 16, Post: 9, Quarter: 4, Finish: 11,
		Behind: 5 * race.Length / 2, Time: 84_200, Odds: 1400, Class: 3200, Trouble: handicap.BoxedIn,
	}
	want := "MEET RACE FURL CLASS PP 1/4     FINISH               TIME ODDS FIG  TROUBLE\n" +
		fmt.Sprintf("  12    3    7  3200  9   4 11th of 16 beaten 2.5  1:24.2 14-1 %3d  boxed in", run.Figure())
	if diff := cmp.Diff(want, Past{}.Head()+"\n"+Past{}.Line(run)); diff != "" {
		t.Error(diff)
	}
}

func TestPastSpellsOutACloseFinish(t *testing.T) {
	for want, run := range map[string]handicap.Run{
		"won by nose": {Finish: 1, Behind: 1},
		"beaten head": {Finish: 2, Behind: race.Length / 7},
		"beaten neck": {Finish: 2, Behind: race.Length / 3},
	} {
		run.Furlongs, run.Time, run.Trouble = 7, 84_200, handicap.BoxedIn
		run.Class, run.Post, run.Quarter, run.Runners = 100_000, 16, 16, 16
		if got := (Past{}).Line(run); !strings.Contains(got, want+" 1:24.2") || len(got) > 76 {
			t.Errorf("got %q, want %q in at most 76 columns", got, want)
		}
	}
}

func TestAListEndsInOneFullStop(t *testing.T) {
	if got := list("Scratched", []string{"Omaha", "Hoop Jr."})[0].String(); got != "Scratched: Omaha; Hoop Jr." {
		t.Errorf("got %q", got)
	}
}

func TestACareersPastPerformancesGiveTheYear(t *testing.T) {
	past := Past{Yearly: true}
	line := past.Line(handicap.Run{Meet: 2 * game.SeasonMeets, Finish: 16, Runners: 16})
	if !strings.HasPrefix(line, "90/10 ") || !strings.Contains(line, "16th of 16") || past.Table().Width() > 76 {
		t.Errorf("the line is %q, in %d columns", line, past.Table().Width())
	}
}
