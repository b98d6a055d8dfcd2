package track

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/cli"
)

func settleSlips(t testing.TB, slips string, flags ...string) outcome {
	t.Helper()
	return track(t, slips, append([]string{"settle", "-", "--runners", "8", "--finish", "7,4,3"}, flags...)...)
}

func TestSettleWorkedExample(t *testing.T) {
	got := settleSlips(t, `type,amount,posts
W,100,7
W,150,4
W,110,1
P,100,7
P,40,4
P,200,1
show,"$1,000",#7
S,10,4.0
S,60,1
X,,7+W
X,10,4-7
`).want(t, cli.ExitOK)
	want := `type,amount,posts,cost,pays,note
W,100.00,7,100.00,320.00,
W,150.00,4,150.00,0.00,
W,110.00,1,110.00,0.00,
P,100.00,7,100.00,185.00,
P,40.00,4,40.00,124.00,
P,200.00,1,200.00,0.00,
S,1000.00,7,1000.00,1100.00,
S,10.00,4,10.00,27.00,
S,60.00,1,60.00,0.00,
X,2.00,7+W,14.00,20.70,
X,10.00,4+7,10.00,0.00,
`
	if diff := cmp.Diff(want, got.stdout); diff != "" {
		t.Error(diff)
	}
}

func TestSettleTakesBoxes(t *testing.T) {
	got := settleSlips(t, `type,amount,posts
X,10,BOX 1 4 7
Exacta Box,2,7-4
T,,"3, 4, 7, 8 box"
X,2,BOX 4+9
P,2,BOX 4+7
`).want(t, cli.ExitOK)
	want := `type,amount,posts,cost,pays,note
X,10.00,BOX 1+4+7,60.00,46.50,
X,2.00,BOX 4+7,4.00,9.30,
T,2.00,BOX 3+4+7+8,48.00,41.10,
X,2,BOX 4+9,0.00,0.00,NO BET: no horse runs from post 9
P,2,BOX 4+7,0.00,0.00,NO BET: only an Exacta or Trifecta can be boxed
`
	if diff := cmp.Diff(want, got.stdout); diff != "" {
		t.Error(diff)
	}
}

func TestSettleRefusesSlipsOneByOne(t *testing.T) {
	const slips = "type;amount;posts;tag\nW;-5;7;JH\nW;2,50;7\nW;lots;7\nW;2;9\nD;2;7+1\n=A1;2;7\nW;2;7;=B\n"
	got := settleSlips(t, slips).want(t, cli.ExitOK)
	want := `type,amount,posts,cost,pays,note,tag
W,'-5,7,0.00,0.00,NO BET: the least bet is $2,JH
W,"'2,50",7,0.00,0.00,"NO BET: whole dollars only, no cents",
W,lots,7,0.00,0.00,"NO BET: amount ""lots"" is not a number",
W,2,9,0.00,0.00,NO BET: no horse runs from post 9,
D,2,7+1,0.00,0.00,NO BET: a Daily Double needs two races,
'=A1,2,7,0.00,0.00,"NO BET: the types of bet are W, P, S, A, X, T and D",
W,2.00,7,2.00,2.20,,'=B
`
	if diff := cmp.Diff(want, got.stdout); diff != "" {
		t.Error(diff)
	}
}

func TestSettleGivesTagsBackInAnyScript(t *testing.T) {
	for tag, want := range map[string]string{
		"Зоя": "Зоя", "山田": "山田", "Łukasz": "Łukasz", "＝1+1": "'=1+1", "\x1b[2JJ\tH\u202e\u009b": "[2JJ H",
	} {
		got := settleSlips(t, "type,amount,posts,tag\nW,2,7,"+tag+"\n").want(t, cli.ExitOK)
		const start = "type,amount,posts,cost,pays,note,tag\nW,2.00,7,2.00,2.20,,"
		if diff := cmp.Diff(start+want+"\n", got.stdout); diff != "" {
			t.Error(diff)
		}
	}
}

func TestSettleKeepsRacesApart(t *testing.T) {
	const slips = "name,Race No,type,amount,posts\nAl,1,W,10,7\nDi,2,W,100,3\nMo,R01,W,10,2\nTotal,4,,120\n"
	if got := settleSlips(t, slips).want(t, cli.ExitFailure, `2 races: "1" and "2"`, "--race"); got.stdout != "" {
		t.Errorf("it wrote %q", got.stdout)
	}
	got := settleSlips(t, slips, "--race", "1").want(t, cli.ExitOK, "Left out 2 rows")
	want := `type,amount,posts,cost,pays,note,name,Race No
W,10.00,7,10.00,18.50,,Al,1
W,10.00,2,10.00,0.00,,Mo,R01
`
	if diff := cmp.Diff(want, got.stdout); diff != "" {
		t.Error(diff)
	}
	settleSlips(t, slips, "--race", "3").want(t, cli.ExitFailure, `no slip is on race "3"`)
	settleSlips(t, slips+"Jo,,W,5,7\n", "--race", "1").want(t, cli.ExitFailure, "line 6: this slip does not say")
	settleSlips(t, "type,amount,posts\nW,2,7\n", "--race", "1").want(t, cli.ExitFailure, "no slip says which race")
	settleSlips(t, slips, "--ignore", "race").want(t, cli.ExitOK, "103.50")

	const meets = "meeting,race,type,amount,posts\nMay,1,W,10,7\nJune,1,W,100,3\nMay,1,W,10,2\n"
	settleSlips(t, meets, "--race", "1").want(t, cli.ExitFailure, `2 meets: "May" and "June"`, "--meet")
	settleSlips(t, meets, "--meet", "may").want(t, cli.ExitOK, "18.50")
}

func TestSettleFindsRacesByOtherSigns(t *testing.T) {
	const days = "date,race,type,amount,posts\n6/5/89 14:02,1,W,10,7\n7/5/89,1,W,100,3\n6/5/89 14:09,1,W,10,2\n"
	settleSlips(t, days, "--race", "1").want(t, cli.ExitFailure, "2 dates", "--meet", "--ignore date")
	settleSlips(t, days, "--meet", "6/5/89").want(t, cli.ExitOK, "18.50,,6/5/89 14:02,1\n")

	const times = "time,type,amount,posts\n2:30,W,10,7\n3:05,W,100,3\n2:30,W,10,2\n"
	settleSlips(t, times).want(t, cli.ExitOK, "have 2 times, and are settled as one race", "--race")
	settleSlips(t, times, "--race", "2:30").want(t, cli.ExitOK, "18.50,,2:30\n")

	settleSlips(t, "type,amount,posts\nRace 1\nW,10,7\nRace 2\nW,100,3\n").
		want(t, cli.ExitFailure, `line 4: "Race 2" starts another race`)
}

func TestSettleCarriesOtherColumnsThrough(t *testing.T) {
	const slips = ",day,type,amount,posts,Pays,,=sum,tag\n0,1989-05-06,W,2,7,old,,@A1,JH\n1,007,W,2,4\n"
	want := `type,amount,posts,cost,pays,note,tag,column_1,day,Pays_2,'=sum
W,2.00,7,2.00,3.70,,JH,0,1989-05-06,old,'@A1
W,2.00,4,2.00,0.00,,,1,007,,
`
	if diff := cmp.Diff(want, settleSlips(t, slips).want(t, cli.ExitOK).stdout); diff != "" {
		t.Error(diff)
	}
}

func TestSettleReadsBritishSlips(t *testing.T) {
	got := settleSlips(t, "type,amount,posts\nW,£5,7\nW,€5,4\nE,5,7+4\nForecast,5,4+7\ntricast,5,1+2+3\n")
	want := `type,amount,posts,cost,pays,note
W,5.00,7,5.00,9.25,
W,5.00,4,5.00,0.00,
X,5.00,7+4,5.00,9.25,
X,5.00,4+7,5.00,0.00,
T,5.00,1+2+3,5.00,0.00,
`
	if diff := cmp.Diff(want, got.want(t, cli.ExitOK).stdout); diff != "" {
		t.Error(diff)
	}
}

func TestSettleStopsAtAnAmountInDoubt(t *testing.T) {
	got := settleSlips(t, "type,amount,posts\nW,2,7\nW,2.000,4\n").
		want(t, cli.ExitFailure, `line 3: amount "2.000" could be read in two ways`)
	if got.stdout != "" {
		t.Errorf("it wrote %q", got.stdout)
	}
}

func TestSettleChecksTheRace(t *testing.T) {
	for args, want := range map[string]string{
		"--finish=1,2,3":              "--runners must say",
		"--runners=8":                 "first 3",
		"--runners=8 --finish=7,7,3":  "post 7 twice",
		"--runners=8 --finish=7,4,9":  `not "9"`,
		"--runners=17 --finish=7,4,3": "from 2 to 16",
	} {
		track(t, "", strings.Fields("settle - "+args)...).want(t, cli.ExitUsage, want)
	}
	track(t, "type,amount,posts\nX,2,2+1\n", "settle", "-", "--runners=2", "--finish=2,1").
		want(t, cli.ExitOK, "2.00,2.20")
}

func FuzzSettle(f *testing.F) {
	f.Add("X,2,7+W\nA,\"$1,000\",3\nT,1e8,W+4+3")
	f.Fuzz(func(t *testing.T, slips string) {
		got := settleSlips(t, "type,amount,posts,name\n"+slips)
		rows, err := csv.NewReader(strings.NewReader(got.stdout)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			for _, cell := range row {
				if strings.ContainsAny(cell[:min(1, len(cell))], "=+-@") || strings.Contains(cell, "\x1B") {
					t.Errorf("%q is not safe", cell)
				}
			}
		}
	})
}
