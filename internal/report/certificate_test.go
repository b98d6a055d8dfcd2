package report

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

func wantCertificate(t *testing.T, src Source, opt Options, wants ...string) {
	t.Helper()
	got := text(build(t, "certificate", src, opt))
	for _, want := range wants {
		if want == "" || !strings.Contains(got, want) {
			t.Errorf("it lacks %q:\n%s", want, got)
		}
	}
}

func TestANightsCertificates(t *testing.T) {
	k := meettest.Night(t, meettest.LongNames(20), 4)
	finishNight(k)
	src, m := Of(k.State, game.Marshall), k.View().LastMeet
	wantCertificate(t, src, Options{}, m.Prizes.Placings[0].Name, verdict(m), "first of 20 players, after 4 races",
		"Handicap Downs", "Race night, May 6, 1989", "The Marshall")
	for _, r := range k.Results {
		winner, team := r.Finishers[0], r.Highlights.Team
		wantCertificate(t, src, Options{Race: r.Race}, winner.Horse.Name, "owned by "+team.Name, team.Members[0],
			fmt.Sprintf("won race %d, %s", r.Race, r.Conditions.Name), winner.Time.String(), winner.Odds.String())
	}
}

func TestCertificatesOfOtherMeets(t *testing.T) {
	k := meettest.Played(t, 2)
	src := Of(k.State, game.Marshall)
	src.Result = k.Result
	wantCertificate(t, src, Options{Meet: 1, Race: 1}, k.Results[0].Finishers[0].Horse.Name, "Meet 1, ")
	wantCertificate(t, src, Options{Meet: 2}, "wins the meet", "Meet 2, ")

	empty, void := meettest.New(t), src
	empty.Draw(4)
	empty.Run()
	fresh := Of(meettest.New(t).State, game.Marshall)
	wantCertificate(t, Of(empty.State, game.Marshall), Options{Race: 1}, "owned by The Track")
	empty.Must(game.CloseMeet{})
	void.Result = func(meet, race int) (game.Result, error) { return game.Result{Meet: meet, Race: race}, nil }
	for _, tt := range []struct {
		src  Source
		opt  Options
		want string
	}{
		{fresh, Options{}, "until it is over; for the winner of one race, give its number with --race"},
		{fresh, Options{Race: 1}, "race 1 of meet 1 has not been run"},
		{Of(empty.State, game.Marshall), Options{}, "Meet 1 had no winner"},
		{src, Options{Meet: 1}, "the places of meet 1 are no longer kept"},
		{src, Options{Meet: 3}, "Meet 3 has no winner until"},
		{src, Options{Meet: 4}, "there has been no meet 4"},
		{void, Options{Meet: 1, Race: 2}, "race 2 of meet 1 was void"},
	} {
		if _, err := Build("certificate", tt.src, tt.opt); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("got %v, want %q", err, tt.want)
		}
	}
}

func TestJointWinnersGetASheetEach(t *testing.T) {
	for _, tt := range []struct {
		winners, sheets int
		want            string
	}{
		{2, 2, "and Guest 1 share the night"},
		{mostCertificates, mostCertificates, "and 19 others share the night"},
		{mostCertificates + 1, 1, "21 players"},
	} {
		m := &game.MeetSummary{Night: true, Results: make([]game.Result, 1), Prizes: game.Prizes{Players: tt.winners}}
		for i := range tt.winners {
			m.Prizes.Placings = append(m.Prizes.Placings, game.Placing{Name: fmt.Sprint("Guest ", i+1), Rank: 1})
		}
		d := certificateDoc(winnersCertificates(m))
		if got := text(d); len(d.Pages(0)) != tt.sheets || !strings.Contains(got, tt.want) {
			t.Errorf("%d winners, on %d sheets:\n%s", tt.winners, len(d.Pages(0)), got)
		}
	}
}

// fullestCertificate has every field at its longest.
var fullestCertificate = certificate{
	name:    strings.Repeat("W", engine.MaxNameLen),
	owner:   strings.Repeat("█", game.MaxPlayerName),
	members: meettest.LongNames(20),
	feat:    "won race 20, " + strings.Repeat("W", engine.MaxTitleLen),
	detail:  "by 9.9 lengths, over 12 furlongs in 2:30.1, at odds of 99-1",
	where:   strings.Repeat("W", engine.MaxTitleLen),
	when:    "Race night, September 30, 1989",
	post:    16,
}

func TestATypedCertificateKeepsItsBorderAndFitsTheScreen(t *testing.T) {
	rows := certificateDoc([]certificate{fullestCertificate}).Rows()
	for _, row := range rows {
		if row.Width() != rows[0].Width() || row.Width() > 80 {
			t.Errorf("%d columns: %s", row.Width(), row)
		}
	}
	if len(rows) > 20 {
		t.Errorf("it takes %d rows", len(rows))
	}
}

// checkPictureSheets checks that the pages of a document are all pictures, and that none is too big to send.
func checkPictureSheets(t *testing.T, d *paper.Doc, form printer.Form, sheets int) {
	t.Helper()
	pages := d.Drawn(form.PageLines()).Pages(form.PageLines())
	if len(pages) != sheets {
		t.Errorf("%v: %d sheets, want %d", form, len(pages), sheets)
	}
	for i, page := range pages {
		alone := &paper.Doc{Bare: true}
		alone.Keep(page...)
		for _, format := range []printer.Format{printer.Epson, printer.PDF} {
			out := must.Get(printer.Render(alone, printer.Settings{Format: format, Form: form}))
			if page[0].Band == nil || len(out.Bytes) >= 60_000 {
				t.Errorf("%v, %v: sheet %d is typed, or too big at %d bytes", form, format, i+1, len(out.Bytes))
			}
		}
	}
}

func TestADrawnCertificateIsOneSheet(t *testing.T) {
	d := certificateDoc([]certificate{fullestCertificate})
	for _, length := range []string{"5.5 in", "6 in", "8 in", "8.5 in", "11 in", "14 in"} {
		checkPictureSheets(t, d, must.Get(printer.ParseForm(length)), 1)
	}
}

func TestATypedCertificateKeepsItsBorderInASCII(t *testing.T) {
	for _, letters := range []string{"ß", "½", "2½", "Maß "} {
		name := func(n int) string { return strings.TrimSpace(string([]rune(strings.Repeat(letters, n))[:n])) }
		for n := 1; n <= engine.MaxTitleLen; n++ {
			c := fullestCertificate
			c.name, c.owner = name(min(n, engine.MaxNameLen)), name(min(n, game.MaxPlayerName))
			c.members, c.feat, c.where = []string{c.owner, c.owner, c.owner}, "won race 1, "+name(n), name(n)
			d := certificateDoc([]certificate{c})
			for _, rows := range [][]paper.Row{d.Rows(), d.InASCII().Rows()} {
				for _, row := range rows {
					if row.Width() != rows[0].Width() {
						t.Fatalf("%q gives a row of %d columns: %s", name(n), row.Width(), row)
					}
				}
			}
		}
	}
}
