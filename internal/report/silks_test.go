package report

import (
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

func TestTheProgramShowsEachOwnerOnce(t *testing.T) {
	names := []string{"Amy", "Bo", "Cy"}
	q := meettest.Night(t, names, 4).Query(game.Marshall)
	var shown []string
	for _, o := range ownersIn(q, 0) {
		shown = append(shown, o.name)
		guest := q.GuestsCalled(o.name)[0]
		if o.silks != guest.Silks {
			t.Errorf("%s is in %s, not %s", o.name, o.silks.Name(), guest.Silks.Name())
		}
	}
	slices.Sort(shown)
	if !slices.Equal(shown, names) {
		t.Errorf("it shows %v", shown)
	}
}

func TestAnOwnerWithNoRunnerHasNoSilksInTheProgram(t *testing.T) {
	k, _, _ := busyTrack(t)
	q := k.Query(game.Marshall)
	if got := ownersIn(q, 2); len(got) != 1 || got[0].name != "Amy Twenty Letters X" {
		t.Errorf("race 2 has %v", got)
	}
	if got := ownersIn(q, 3); len(got) != 0 {
		t.Errorf("race 3 has %v", got)
	}
}

func TestTheProgramAndTheNewsBeginWithAMasthead(t *testing.T) {
	_, src, _ := busyTrack(t)
	night := Of(meettest.Night(t, []string{"Amy"}, 4).State, game.Marshall)
	for _, d := range []*paper.Doc{
		build(t, "program", src, Options{}), build(t, "news", src, Options{}), build(t, "program", night, Options{}),
	} {
		if first := d.Drawn(60).Pages(60)[0][0]; first.Band == nil {
			t.Errorf("%s begins %q", d.Title, first)
		}
	}
}

func TestTheMostSilksKeepToTheSizeOfAPage(t *testing.T) {
	owners := make([]owner, mostSilks)
	for i := range owners {
		owners[i] = owner{strings.Repeat("W", game.MaxPlayerName), game.Silks{Body: 9, Trim: 10}}
	}
	d := &paper.Doc{}
	masthead(d, art.Slab, "OFFICIAL PROGRAM", "", nil)
	showSilks(d, owners)
	if size := len(render(t, d, printer.Epson)); size > 55_000 {
		t.Errorf("%d bytes leave too little of 60,000 for the type", size)
	}
}
