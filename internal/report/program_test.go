package report

import (
	"regexp"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestEachRowOfTheProgramStandsUnderItsOwnHeading(t *testing.T) {
	_, src, _ := busyTrack(t)
	rowOf := map[string]*regexp.Regexp{
		"LAST 5":  regexp.MustCompile(` (TRACK|AMY) +\d+-\d`),
		"TROUBLE": regexp.MustCompile(`\d\w\w of \d+ +(beaten|won by)`),
	}
	seen := map[string]int{}
	for _, page := range build(t, "program", src, Options{Race: 2}).Pages(20) {
		heading := ""
		for _, line := range page {
			for last, row := range rowOf {
				if strings.HasSuffix(line.String(), last) {
					heading = last
				} else if row.MatchString(line.String()) {
					seen[last]++
					if heading != last {
						t.Errorf("%q stands under the heading that ends in %q", line, heading)
					}
				}
			}
		}
	}
	if seen["LAST 5"] != 16 || seen["TROUBLE"] == 0 {
		t.Errorf("the rows are %v", seen)
	}
}

func TestAFieldThatHasNeverRacedHasNoPastPerformances(t *testing.T) {
	k := meettest.New(t)
	k.Draw(4)
	if got := text(build(t, "program", Of(k.State, game.Marshall), Options{})); strings.Contains(got, "PAST") {
		t.Errorf("got\n%s", got)
	}
}
