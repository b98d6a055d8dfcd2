package stables

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/office"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

func TestEnterLeadsOnAndEscLeadsBack(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	for key, want := range map[crt.Key]error{crt.Enter: nil, crt.Esc: crt.ErrEsc} {
		s := p.host()
		s.Want("TONIGHT'S STABLES", "Enter Go on")
		s.Press(key)
		if err := s.Result(); !errors.Is(err, want) {
			t.Errorf("%v gave %v", key, err)
		}
	}
}

func TestAPlainTrackHasNoStablesToShow(t *testing.T) {
	p := &party{t: t, office: officetest.Open(t, meettest.New(t).State, office.Options{})}
	s := p.host()
	s.Want("There is no race night going on.")
	s.Press(crt.Enter)
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) {
		t.Error(err)
	}
}

func TestSixGuestsSeeAllTheirHorsesAtOnce(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 6})
	s := p.host()
	s.Want("Jo Hill (JO)")
	s.WantNot("Next page", teamsNote)
	for _, st := range p.tonight().stables {
		x, y := s.Find(st.label(crt.Width) + "  ")
		if got := s.Screen().Cell(x, y).Attr().Bg(); got != crt.Attr(st.manager().Silks.Body) {
			t.Errorf("%s is on colour %d", st.name, got)
		}
		for race := 1; race <= 6; race++ {
			r := p.runner(st.tag, race)
			wantRow(t, s, fmt.Sprintf("R%d %s", race, r.Horse.Name), fmt.Sprintf("%2d %4v", r.Post, r.Line))
		}
	}
}

func TestEveryGuestAndRunnerIsOnSomePageAboveTheKeys(t *testing.T) {
	for _, guests := range []int{1, 2, 6, 7, 12, 13, 40, 120, night.MaxGuests} {
		for _, races := range []int{4, 6, 10} {
			t.Run(fmt.Sprint(guests, " guests, ", races, " races"), func(t *testing.T) {
				p := newParty(t, game.StartNight{Names: meettest.LongNames(guests), Races: races})
				s := p.host()
				pages := allPages(s)
				for _, st := range p.tonight().stables {
					for _, m := range st.members {
						if !strings.Contains(pages, m.Name) && !strings.Contains(pages, string(m.Tag)) {
							t.Errorf("%s is on no page:\n%s", m.Name, pages)
						}
					}
				}
				want := night.Stables(guests)
				if got := strings.Count(pages, fmt.Sprintf("R%d ", races)) +
					strings.Count(pages, fmt.Sprintf("Race %d ", races)); got != want {
					t.Errorf("the last race is on show for %d stables of %d:\n%s", got, want, pages)
				}
				if s.Has(teamsNote) != (guests > night.MaxStables) {
					t.Errorf("the note on teams is wrong:\n%s", s.Text())
				}
			})
		}
	}
}

// allPages returns the rows above the keys, of one page after another.
func allPages(s *crttest.Session) (pages string) {
	for first := s.Text(); pages == "" || s.Text() != first; s.Press(crt.Space) {
		pages += strings.Join(strings.SplitAfter(s.Text(), "\n")[1:noteRow], "")
	}
	return pages
}

func TestARaceThatIsRunShowsHowEachHorseFinished(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(night.MaxStables), Races: 4})
	p.openBetting()
	p.host().WantNot("no runner", "Other ways")
	result := p.runRace()
	s := p.host()
	for i, f := range result.Finishers {
		finish := english.Ordinal(i + 1)
		if i == 0 {
			finish = "WON"
		}
		wantRow(t, s, fmt.Sprintf("R1 %s %2d %4s", widgets.Abridge(f.Horse.Name, 15), f.Post, finish))
	}
	s.Type("o")
	s.Want("The racing has begun")
}

func TestAGuestWhoCameLateHasNoRunnerInARaceThatIsOver(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends[:2], Races: 4})
	p.openBetting()
	p.runRace()
	p.do(game.Join{Player: game.Player{Tag: "LATE", Name: "Late"}})
	s := p.host()
	wantRow(t, s, "Race 1", "no runner")
	s.Want(p.runner("LATE", 2).Horse.Name)
}

func TestDealingAgainChangesTheStables(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	s := p.host()
	before := s.Text()
	s.Type("oa")
	s.Want("TONIGHT'S STABLES", p.runner("AMY", 4).Horse.Name)
	if s.Text() == before {
		t.Errorf("the deal is the same:\n%s", before)
	}
}

func TestNewNamesAreNotLostUnasked(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	s := p.host()
	s.Type("nbDobbin\r\x1b")
	for _, way := range "ads" {
		s.Type("o" + string(way))
		s.Want("old names", "1 new name")
		s.Type("n")
		s.Want("TONIGHT'S STABLES", "Dobbin")
	}
	s.Type("oay")
	s.WantNot("Dobbin", "old names")
}

func TestHorsesAreNamedOneAfterAnother(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	kept, longest := p.runner("BOB", 2).Horse.Name, strings.Repeat("W", engine.MaxNameLen)
	s := p.host()
	s.Type("nb")
	s.Want("NAME THE HORSES: Bob", "own names back after the night")
	s.Type("Bob's Yer Uncle\r\rbob's yer uncle\r")
	s.Want("nother horse is called")
	s.Type(longest + "\r\x1b")
	for race, want := range []string{"Bob's Yer Uncle", kept, longest} {
		wantRow(t, s, fmt.Sprintf("R%d %s ", race+1, want))
	}
}

func TestTwoHorsesSwapRaces(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends[:1], Races: 10})
	second, tenth := p.runner("AMY", 2).Horse.Name, p.runner("AMY", 10).Horse.Name
	s := p.host()
	s.Type("s20")
	wantRow(t, s, "Race 2 ", tenth)
	wantRow(t, s, "Race 10 ", second)
}

func TestARemoteGuestChangesOnlyTheirOwnStable(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 10}, remote("ZZ"))
	s := p.guest("ZZ")
	s.Want("► Far ZZ")
	s.WantNot("Other ways")
	s.Type("nFar Out\r\x1bs12")
	if got := p.runner("ZZ", 2).Horse.Name; got != "Far Out" {
		t.Errorf("the runner in race 2 is %s", got)
	}
	s.Type("o")
	s.Want("Only the Marshall")
}

func TestOnlyATeamsManagerIsOfferedItsHorses(t *testing.T) {
	s := newParty(t, game.StartNight{Names: meettest.LongNames(13), Races: 4}, remote("ZZ")).guest("ZZ")
	s.Want("► Team ", "Far ZZ")
	s.WantNot("N Name")
	s.Type("n")
	s.Want("Only the first member of a team")
}

func TestPPrintsTheProgram(t *testing.T) {
	s := newParty(t, game.StartNight{Names: friends, Races: 4}).host()
	s.Type("p")
	s.Want("print program")
}

func TestWithoutColourEveryStableHasABar(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(night.MaxStables), Races: 4})
	s := p.open(game.Marshall, crt.Look{Mono: true, ASCII: true})
	for _, st := range p.tonight().stables {
		if got := s.Screen().Cell(s.Find("(" + string(st.tag) + ")")).Attr(); got != crt.Black.On(crt.LightGray) {
			t.Errorf("%s is not in reverse video, but %#x", st.name, got)
		}
	}
}

// Each session that shows the stables has the office do this on all news.
func BenchmarkLookingUpTheLargestNight(b *testing.B) {
	track := meettest.New(b)
	track.Must(game.StartNight{Names: meettest.LongNames(night.MaxGuests), Races: 10})
	for b.Loop() {
		tonightOf(track.Query(game.Marshall))
	}
}
