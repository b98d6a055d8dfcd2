package report

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// nightOf starts a night whose guests have the longest names.
func nightOf(t *testing.T, guests, races int) (*meettest.Track, Source) {
	k := meettest.Night(t, meettest.LongNames(guests), races)
	return k, Of(k.State, game.Marshall)
}

// words returns text without its spacing, which depends on the longest name in print.
func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestANightsProgramHasTheLineThatTheBoardWillShow(t *testing.T) {
	k, src := nightOf(t, 6, 4)
	printed := words(text(build(t, "program", src, Options{})))
	for race := 1; race <= 4; race++ {
		k.Draw(0)
		if !strings.Contains(printed, words(text(build(t, "program", src, Options{Race: race})))) {
			t.Errorf("race %d reads differently now that its turn has come", race)
		}
		for _, s := range k.View().Field.Starters {
			owner := "The Track house colours"
			if s.Horse.Owner != engine.Track {
				owner = fmt.Sprintf("%s %s and %s", s.Rider.Name, s.Silks.Body.Name(), s.Silks.Trim.Name())
			}
			row := fmt.Sprintf(" %d %s %s %v ", s.Post, s.Horse.Name, owner, s.Line)
			if !strings.Contains(printed, row) {
				t.Errorf("race %d has no %q", race, row)
			}
		}
		k.Run()
	}
}

func TestANightsProgramPrintsWholeRacesOnFewPages(t *testing.T) {
	for _, c := range []struct{ guests, races, pages int }{{1, 4, 2}, {6, 6, 2}, {12, 10, 6}, {40, 10, 6}} {
		k, src := nightOf(t, c.guests, c.races)
		last, _ := k.Query(game.Marshall).Drawn(c.races)
		k.Must(game.NameRace{Race: c.races, Name: strings.Repeat("N", engine.MaxTitleLen)},
			game.NameHorse{Horse: last.Runners[0].Horse.ID, Name: strings.Repeat("H", engine.MaxNameLen)})

		d := build(t, "program", src, Options{})
		if pages := len(d.Pages(60)); pages > c.pages {
			t.Errorf("%+v takes %d pages", c, pages)
		}
		p := fx80test.Printer{PC437: true}
		must.Do(t, p.Print(render(t, d, printer.Epson)))
		if diff := cmp.Diff(string(render(t, d, printer.Text)), p.Text()); diff != "" {
			t.Errorf("%+v (-text +epson):\n%s", c, diff)
		}
		if jargon := regexp.MustCompile(`(?i)entry|entries|\bfee|claim|class \d`).FindString(text(d)); jargon != "" {
			t.Errorf("%+v speaks of %q", c, jargon)
		}

		head := regexp.MustCompile(`(?m)^RACE \d+ .* in prizes$`)
		runner := regexp.MustCompile(`(?m)^[ 1]\d .* \d+-\d\b`)
		for _, opt := range []Options{{}, {Screen: true}} {
			races := 0
			for _, page := range build(t, "program", src, opt).Pages(60) {
				var sheet string
				for _, line := range page {
					sheet += line.String() + "\n"
					if opt.Screen && line.Width() > 80 {
						t.Errorf("too wide for the screen: %s", line)
					}
				}
				heads := len(head.FindAllString(sheet, -1))
				races += heads
				if len(runner.FindAllString(sheet, -1)) != heads*len(last.Runners) {
					t.Errorf("%+v splits a race:\n%s", c, sheet)
				}
			}
			if races != c.races {
				t.Errorf("%+v has %d races", c, races)
			}
		}
	}
}

func TestANightsProgramNamesTeamsScratchesAndWinners(t *testing.T) {
	k, src := nightOf(t, 14, 4)
	k.Draw(0)
	winner := k.Run().Finishers[0].Horse
	k.Draw(0)
	var out engine.Horse
	for _, s := range k.View().Field.Starters {
		if s.Horse.Owner != engine.Track {
			out = s.Horse
		}
	}
	k.Must(game.Scratch{Horse: out.ID})

	got := text(build(t, "program", src, Options{}))
	team := k.Query(game.Marshall).Syndicates()[0]
	for _, pattern := range []string{
		"Won by " + regexp.QuoteMeta(winner.Name),
		regexp.QuoteMeta(out.Name) + ` +Team .* OUT +Does not run\.`,
		fmt.Sprintf(`\n%s +%s: \w{20} \(%s\), `, team.Tag, team.Name, team.Manager()),
		`TONIGHT'S HORSES(.*\n)+.*` + regexp.QuoteMeta(out.Name) + ` +2 +` + fmt.Sprint(int(out.Class)),
	} {
		if !regexp.MustCompile(pattern).MatchString(got) {
			t.Errorf("the program lacks %q:\n%s", pattern, got)
		}
	}
}

func TestTheRegisterOfTonightsHorses(t *testing.T) {
	k, src := nightOf(t, 6, 4)
	k.Draw(0)
	k.Run()
	k.Draw(0)
	got := text(build(t, "register", src, Options{Tonight: true}))
	if !strings.Contains(got, "32 horses on tonight's") {
		t.Errorf("a race run, one at hand and two to come give:\n%s", got)
	}
	plain := Of(meettest.New(t).State, game.Marshall)
	if _, err := Build("register", plain, Options{Tonight: true}); !errors.Is(err, errNoNight) {
		t.Errorf("a plain track gives %v", err)
	}
}

func TestANightsProgramIsNotTitledAsItsBannerIs(t *testing.T) {
	_, src := nightOf(t, 2, 4)
	d := build(t, "program", src, Options{})
	if d.Title != "RACE NIGHT PROGRAM" {
		t.Errorf("its title is %q", d.Title)
	}
	want := art.Masthead(art.Slab, "RACE NIGHT", "4 races at Handicap Downs").Lines()
	if !cmp.Equal(want, []paper.Line(d.Drawn(60).Pages(60)[0][:len(want)])) {
		t.Error("its masthead does not say RACE NIGHT")
	}
}
