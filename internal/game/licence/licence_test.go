package licence

import (
	"testing"

	"hhr/engine"
	"hhr/engine/money"
)

func TestEachGradeAllowsMoreThanTheLast(t *testing.T) {
	for g := First + 1; g <= Top; g++ {
		was, now := (g - 1).Terms(), g.Terms()
		richer := now.Purse > was.Purse || g == Top && now.Purse == 0
		if !richer || now.Class <= was.Class || now.Stalls <= was.Stalls || now.Paddocks <= was.Paddocks {
			t.Errorf("%+v follows %+v", now, was)
		}
		if was.Goal.Over >= was.Purse {
			t.Errorf("the %v licence admits no race that counts for its goal", g-1)
		}
	}
}

func TestAPurseAtTheLimitIsAdmittedAndADollarMoreIsNot(t *testing.T) {
	for g := First; g < Top; g++ {
		limit := g.Terms().Purse
		at, over := Needed(engine.Conditions{Purse: limit}), Needed(engine.Conditions{Purse: limit + money.Dollar})
		if at != g || over != g+1 {
			t.Errorf("%v needs the %v licence, and a dollar more the %v", limit, at, over)
		}
	}
	if !Top.Admits(engine.Conditions{Purse: money.Max}) {
		t.Error("the top grade has a limit")
	}
}

func TestAWinCountsOnlyIfItIsAllThatTheGoalAsks(t *testing.T) {
	goal := Goal{Wins: 1, Over: 50 * thousand, HomeBred: true, Classic: true}
	for win, want := range map[Win]bool{
		{Purse: 51 * thousand, HomeBred: true, Classic: true}: true,
		{Purse: 50 * thousand, HomeBred: true, Classic: true}: false,
		{Purse: 51 * thousand, Classic: true}:                 false,
		{Purse: 51 * thousand, HomeBred: true}:                false,
	} {
		if goal.Counts(win) != want {
			t.Errorf("%+v counts: %v", win, !want)
		}
	}
}

func TestWinsClimbTheLadderAGradeAtATime(t *testing.T) {
	best := Win{Purse: money.Max, HomeBred: true, Classic: true}
	l := Licence{Grade: First}
	for g := First; g <= Top; g++ {
		for wins := range g.Terms().Goal.Wins {
			if l != (Licence{g, wins}) || l.Met() {
				t.Fatalf("after %d wins as %v the licence is %+v", wins, g, l)
			}
			l = l.After(best)
		}
	}
	if l.Grade != Top || !l.Met() || l.After(best) != l {
		t.Errorf("the ladder ends at %+v", l)
	}
}

func TestNobodyReachesTheTopWithoutBreeding(t *testing.T) {
	l := Licence{Grade: First}
	for range 100 {
		l = l.After(Win{Purse: money.Max, Classic: true})
	}
	if l != (Licence{Grade: Top - 1}) {
		t.Errorf("bought horses led to %+v", l)
	}
}

func TestAGoalReadsAsAnOrder(t *testing.T) {
	for goal, want := range map[Goal]string{
		{Wins: 2}:                                "Win 2 races",
		{Wins: 3, Over: 25 * thousand}:           "Win 3 races worth over $25,000",
		{Wins: 1, HomeBred: true}:                "Win a race with a horse that you bred",
		{Wins: 1, HomeBred: true, Classic: true}: "Win the Classic with a horse that you bred",
	} {
		if got := goal.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
