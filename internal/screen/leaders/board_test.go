package leaders

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/screen/session"
)

func showBoard(s *session.Session) error {
	_, err := Board(s, "Enter Race")
	return err
}

func TestTheBoardBeforeTheFirstRace(t *testing.T) {
	k := newNight(t, six, 0)
	first := k.Query(game.Marshall).Leaderboard()[0]
	var key crt.Key
	s, marshall := show(t, k, crt.Look{}, func(s *session.Session) (err error) {
		key, err = Board(s, "Enter Race")
		return err
	})
	s.Want(six...)
	s.Want("Enter Race", "Everyone has $10,000.", "The Curtain Raiser, for $10,000", first.Runner.Line.String())
	s.WantNot("▲", "▼", "Next page")

	must.Get(marshall.Do(game.Retire{Tag: first.Tag}))
	s.Until("has gone home")
	s.Press(crt.PgDn, crt.Up, 'x')
	must.Do(t, s.Result())
	if key != 'x' {
		t.Errorf("it returned %v", key)
	}
}

func TestEveryGuestIsOnSomePage(t *testing.T) {
	for _, n := range []int{1, 12, 40, 200} {
		k := newNight(t, meettest.LongNames(n), 3)
		guests := k.Query(game.Marshall).Leaderboard()
		s, _ := show(t, k, crt.Look{}, showBoard)
		for i, g := range guests {
			if i > 0 && i%guestsArea.H == 0 {
				s.Press(crt.Space)
			}
			row := strings.Split(s.Text(), "\n")[guestsArea.Y+i%guestsArea.H]
			for _, want := range []string{g.Name, dollars(g.Worth), signed(g.Change), g.Runner.Line.String()} {
				if !strings.Contains(row, want) {
					t.Fatalf("%d guests: %q lacks %q", n, row, want)
				}
			}
		}
		s.Want("This is the last race.")
	}
}

func TestTheBoardKeepsItsRunnersOnceTheBettingOpens(t *testing.T) {
	k := newNight(t, six, 1)
	before := k.Query(game.Marshall).Leaderboard()
	k.Draw(0)
	for i, g := range k.Query(game.Marshall).Leaderboard() {
		was := before[i]
		if g.Runner.Horse.ID != was.Runner.Horse.ID || g.Prize != was.Prize || g.IfWins != was.IfWins {
			t.Errorf("%+v\nwas %+v", g, was)
		}
	}
}

func TestATopUpIsToldOfUntilItIsPaid(t *testing.T) {
	k := newNight(t, six, 0)
	k.Must(game.Restake{Tag: "BOB", Cash: 999 * money.Dollar})
	k.Must(game.Restake{Tag: "DI", Cash: 1000 * money.Dollar})
	s, marshall := show(t, k, crt.Look{}, showBoard)
	s.Want("The Track will top Bob up to $1,000.")

	must.Get(marshall.Do(game.CloseEntries{}))
	must.Get(marshall.Do(game.Restake{Tag: "BOB", Cash: 777 * money.Dollar}))
	s.Until("$777")
	s.WantNot("The Track will")
}

func TestTheNextRaceIsForItsPurseAndWhatIsAdded(t *testing.T) {
	k := newNight(t, six, 0)
	v := *k.View()
	v.Card = slices.Clone(v.Card)
	v.Card[0].Added = 2200 * money.Dollar
	if got := nextRace(&v); !strings.HasSuffix(got, "for $12,200") {
		t.Error(got)
	}
}

func TestRisesAndFallsNeedNoColour(t *testing.T) {
	for was, want := range map[int]string{0: "new", 1: "▼2", 3: "", 7: "▲4"} {
		if got, _ := movement(game.Contender{Placing: game.Placing{Rank: 3, Was: was}}); got != want {
			t.Errorf("from %d to 3 is %q", was, got)
		}
	}
}

func TestOutlook(t *testing.T) {
	guest := func(name string, rank int, worth money.Cents, ifWins int, toLead money.Cents) game.Contender {
		return game.Contender{
			Placing: game.Placing{Tag: engine.Tag(name), Name: name, Rank: rank, Worth: worth * money.Dollar},
			Runner:  game.Runner{Post: 1, Horse: engine.Horse{Name: name + "'s Nag"}},
			Prize:   50 * money.Dollar, IfWins: ifWins, ToLead: toLead * money.Dollar,
		}
	}
	amy := guest("Amy", 1, 100, 1, 0)
	for want, guests := range map[string][]game.Contender{
		"Amy has $100. A win for Amy's Nag would add $50.": {amy},
		"Amy leads by $10. A win would put Bo or Cy on top.": {
			amy, guest("Bo", 2, 90, 1, 0), guest("Cy", 3, 80, 1, 0),
		},
		"Amy and Bo share the lead. Me needs Me's Nag to win, with $9 on it. " +
			"Cy needs Cy's Nag to win, with $5 on it.": {
			amy, guest("Bo", 1, 100, 1, 0),
			guest("Cy", 3, 20, 3, 5), guest("Di", 4, 15, 3, 7), guest("Me", 5, 10, 3, 9),
		},
		"Amy leads by $80. The Track will top Poor up to $1,000. " +
			"Poor needs Poor's Nag to win, with $9 on it. Cy needs Cy's Nag to win, with $5 on it.": {
			amy, guest("Cy", 2, 20, 2, 5), guest("Di", 3, 15, 2, 7), guest("Poor", 4, 1, 2, 9),
		},
		"Amy leads by $99. It will take a bet on a long shot to change that.": {amy, guest("Bo", 2, 1, 2, 0)},
	} {
		if got := strings.Join(outlook(guests, []engine.Tag{"Poor"}, false, "Me"), " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestGuestOffersThoseWhoAreHere(t *testing.T) {
	for keys, want := range map[string]engine.Tag{"e\r": "EDU", "b\r": "AMY", "\x1b": ""} {
		k := newNight(t, six, 0)
		k.Must(game.Retire{Tag: "BOB"})
		var got engine.Tag
		s, _ := show(t, k, crt.Look{}, func(s *session.Session) (err error) {
			got, err = Guest(s, "WHO IS LEAVING?")
			return err
		})
		s.WantNot("Bob")
		s.Type(keys)
		if err := s.Result(); got != want || errors.Is(err, crt.ErrEsc) != (want == "") {
			t.Errorf("%q gave %q, %v", keys, got, err)
		}
	}
}
