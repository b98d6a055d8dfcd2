package career_test

import (
	"errors"
	"fmt"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/bots"
	"hhr/internal/bots/program"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/career"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
)

func open(t *testing.T, k *meettest.Track) *office.Office {
	return officetest.Open(t, k.State, office.Options{Seed: 1})
}

func show(t *testing.T, o *office.Office, by game.Actor, screen session.Screen) *crttest.Session {
	client := o.Client(by)
	return crttest.Start(t, func(c *crt.Console) error {
		return screen(&session.Session{C: c, Office: client, Reports: report.Live(client, nil)})
	})
}

func begin(t *testing.T, o *office.Office) *crttest.Session {
	return show(t, o, game.Marshall, func(s *session.Session) error {
		_, err := career.Begin(s)
		return err
	})
}

func licenceScreen(t *testing.T, o *office.Office) *crttest.Session {
	return show(t, o, game.As(meettest.Owner), func(s *session.Session) error { return career.Licence(s, s.Me()) })
}

func wantResult(t *testing.T, s *crttest.Session, want error) {
	t.Helper()
	if err := s.Result(); !errors.Is(err, want) {
		t.Fatalf("the screen ended with %v, not %v", err, want)
	}
}

func TestACareerBeginsWithThreeAnswers(t *testing.T) {
	o := open(t, meettest.New(t))
	s := begin(t, o)
	s.Type("Amy Lane\r" + o.View().Register[0].Name + "\r")
	s.Want("already")
	s.Type("\x15Small Change\ry")
	s.Want("THE CAREER OF Amy Lane", licence.First.Terms().Stake.String(), "you are broke, and it is over.",
		"a foal of hers may be.")
	for g := licence.First; g <= licence.Top; g++ {
		s.Want(g.String(), g.Terms().Goal.String())
	}
	s.Press(crt.Enter)
	wantResult(t, s, nil)

	v, marshall := o.View(), o.Client(game.Marshall)
	me := (&session.Session{Office: marshall}).Owner(v.Career().Tag)
	if !me.Player.Rides || !me.Player.Trainer || len(me.Stable) != 1 || me.Stable[0].Name != "Small Change" {
		t.Errorf("the player is %+v, with %v", me.Player, me.Stable)
	}
	if rivals := office.Ask(marshall, game.Query.Rivals); len(rivals) != 5 || v.Program != program.Circuit {
		t.Errorf("%d rivals, on the program %q", len(rivals), v.Program)
	}
}

func TestAPlayerMayBeNamedLikeARival(t *testing.T) {
	s := begin(t, open(t, meettest.New(t)))
	name := string(bots.CareerRivals(2, 1)[1].Tag)
	s.Type(name + "\r\r\r")
	s.Want("THE CAREER OF " + name)
}

func TestEscAtTheQuestionsChangesNothing(t *testing.T) {
	o := open(t, meettest.New(t))
	was := o.View()
	s := begin(t, o)
	s.Type("Amy\r\r\x1b")
	wantResult(t, s, crt.ErrEsc)
	if v := o.View(); v.Time != nil || v.Players != 0 || v.Program != was.Program {
		t.Errorf("time %v, %d players, and the program %q", v.Time != nil, v.Players, v.Program)
	}
}

func TestACareerBeginsAfterAStartThatWasCutShort(t *testing.T) {
	steps := append(program.AdoptCircuit(meettest.New(t).Horses), game.SetTime{On: true})
	for done := range steps {
		k := meettest.New(t)
		k.Must(steps[:done+1]...)
		s := begin(t, open(t, k))
		s.Type("Amy\r\r\r")
		s.Want("THE CAREER OF Amy", "SEASON 1  1989")
	}
}

func TestAnotherCareerBeginsInTheNextSeason(t *testing.T) {
	for _, meet := range []int{1, 8} {
		k := meettest.Career(t)
		k.SkipTo(meet)
		was, _ := k.Query(game.Marshall).Player(meettest.Owner)
		was.Trainer = false
		k.Must(game.Amend{Player: was}, game.EndCareer{Tag: meettest.Owner})
		o := open(t, k)
		s := begin(t, o)
		s.Want("It is 1990.", "goes back to")
		s.Type("\r\r\r")
		s.Want("THE CAREER OF Jo", "SEASON 1  1990  MEET 1")
		me := office.Ask(o.Client(game.Marshall), func(q game.Query) game.Player {
			p, _ := q.Player(meettest.Owner)
			return p
		})
		if !me.Trainer {
			t.Error("the trainer does not make the entries")
		}
		if now := o.View().Time; now.Career.Over() || len(now.Careers) != 1 {
			t.Errorf("the career is %+v, after %d others", now.Career, len(now.Careers))
		}
		news := office.Ask(o.Client(game.As(meettest.Owner)), game.Query.News)
		if len(news.Items)+len(news.Earlier)+news.Dropped > 0 {
			t.Errorf("the old career's news is still there: %+v", news)
		}
	}
}

func TestAnotherCareerWaitsForTheRaceAtHand(t *testing.T) {
	k := meettest.Career(t)
	k.Draw(6)
	k.Must(game.EndCareer{Tag: meettest.Owner})
	s := begin(t, open(t, k))
	s.Want("A new career starts a new season")
	s.Press(crt.Enter)
	wantResult(t, s, crt.ErrEsc)
}

func TestTheLicenceTellsTheStorySoFar(t *testing.T) {
	k := meettest.Career(t)
	k.SkipTo(game.SeasonMeets + 2)
	s := licenceScreen(t, open(t, k))
	goal := licence.First.Terms().Goal
	s.Want("SEASON 2  1990  MEET 2", "► "+licence.First.String(), fmt.Sprintf("0 won, %d to go", goal.Wins),
		"1989 Took out a licence", "Start ", "│ 1989  ■", "Now ")
	s.Type("s")
	s.Want("A CAREER")
	s.Type("\x1bb")
	s.Want("BEST CAREERS")
}

func TestGivingUpIsAskedAbout(t *testing.T) {
	o := open(t, meettest.Career(t))
	s := licenceScreen(t, o)
	s.Type("gn")
	if o.View().Career().Over() {
		t.Fatal("N ended the career")
	}
	s.Type("gy")
	wantResult(t, s, nil)
	if got := o.View().Career().Ending; got != game.GaveUp {
		t.Fatalf("the ending is %q", got)
	}
	s = licenceScreen(t, o)
	s.Want("This career has ended.")
	s.WantNot("Give up")
	s.Type("n")
	wantResult(t, s, career.ErrAnother)
}

func TestAPlainTrackHasNoLicence(t *testing.T) {
	licenceScreen(t, open(t, meettest.New(t))).Want("Only a career has licences.")
}

func TestAPromotionSaysWhatIsNowOpen(t *testing.T) {
	for g := licence.First + 1; g <= licence.Top; g++ {
		k := meettest.Career(t)
		k.View().Time.Career.Licences[meettest.Owner] = licence.Licence{Grade: g} // in place of seasons of wins
		s := show(t, open(t, k), game.As(meettest.Owner), func(s *session.Session) error {
			return career.Promoted(s, s.Me())
		})
		s.Want("A NEW LICENCE", fmt.Sprint("Horses up to class ", int(g.Terms().Class)), "YOUR NEXT GOAL", "Win ")
		s.Press(crt.Enter)
		wantResult(t, s, nil)
	}
}

// ended returns a track whose career has ended in some way.
func ended(t *testing.T, how game.Ending) *meettest.Track {
	k := meettest.Career(t)
	k.Must(game.EndCareer{Tag: meettest.Owner})
	c := k.View().Time.Career
	c.Ending, c.Starts, c.Wins, c.Purses = how, 12, 1, 9_000*money.Dollar // in place of playing it out
	return k
}

func TestEachEndingLeadsToTheStoryAndAChoice(t *testing.T) {
	for _, tt := range []struct {
		how  game.Ending
		tune sound.Tune
		key  string
		want error
	}{
		{game.WonClassic, sound.Champion, "c", nil},
		{game.WentBroke, sound.Defeat, "n", career.ErrAnother},
		{game.GaveUp, sound.Fanfare, "q", session.ErrQuit},
	} {
		s := show(t, open(t, ended(t, tt.how)), game.As(meettest.Owner), career.Ended)
		s.Want("1 win from 12 starts", "$9,000 in purses", "It is the first here")
		if got := s.LastTune(); got != string(tt.tune) {
			t.Errorf("%s plays %q", tt.how, got)
		}
		s.Press(crt.Enter)
		s.Want("Took out a licence")
		s.Press(crt.Esc)
		s.Want("WHAT NOW?")
		s.Type(tt.key)
		wantResult(t, s, tt.want)
	}
}

func TestLeavingForACareerAsksBeforeCuttingAnyoneOff(t *testing.T) {
	o := open(t, meettest.New(t))
	s := show(t, o, game.Marshall, career.OwnTrack{CutsOff: true}.Go)
	s.Type("n")
	wantResult(t, s, nil)
	s = show(t, o, game.Marshall, career.OwnTrack{CutsOff: true}.Go)
	s.Type("y")
	wantResult(t, s, career.ErrOwnTrack)
	show(t, o, game.Marshall, career.OwnTrack{Trouble: errors.New("it is damaged")}.Go).Want("It is damaged.")
}
