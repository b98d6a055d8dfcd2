package leaders

import (
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func TestWhomTheCircleCheers(t *testing.T) {
	q := newNight(t, six, 0).Query(game.Marshall)
	ticket := game.Ticket{Owner: "DI", Cost: 10 * money.Dollar, Worth: 70 * money.Dollar}
	for _, c := range []struct {
		owners       []engine.Tag
		tickets      []game.Ticket
		name, reason string
	}{
		{[]engine.Tag{"BOB", "AMY"}, []game.Ticket{ticket}, "Bob", "The prize is $5"},
		{[]engine.Tag{engine.Track, "AMY"}, []game.Ticket{ticket}, "Di", "whose ticket made $60"},
		{[]engine.Tag{engine.Track, "AMY"}, nil, "Amy", "2nd with Nag"},
		{[]engine.Tag{engine.Track, engine.Track}, nil, "The Track", "which keeps the prize"},
	} {
		r := game.Result{Highlights: game.Highlights{Best: c.tickets}}
		for _, owner := range c.owners {
			runner := game.Runner{Horse: engine.Horse{Name: "Nag", Owner: owner}}
			r.Finishers = append(r.Finishers, game.Finisher{Runner: runner, Purse: 5 * money.Dollar})
		}
		if got := newCircle(q, r); got.name != c.name || got.reason != c.reason {
			t.Errorf("%v: %+v", c.owners, got)
		}
	}
}

// With 24 guests every runner but two is a team's, and with no bets a team is cheered whoever wins.
func TestTheLastCircleStillKnowsTheTeam(t *testing.T) {
	k := newNight(t, meettest.LongNames(24), 3)
	teams := map[engine.Tag]game.Syndicate{}
	for _, y := range k.Query(game.Marshall).Syndicates() {
		teams[y.Tag] = y
	}
	k.Draw(0)
	r := k.Run()
	team := teams[r.Finishers[r.BestOwned()-1].Horse.Owner]
	manager := k.Query(game.Marshall).OwnerName(team.Manager())
	if got := r.Highlights.Team; got.Name != team.Name || len(got.Members) != len(team.Members) {
		t.Errorf("%+v is kept for %+v", got, team)
	}
	s, _ := show(t, k, crt.Look{}, Circle)
	s.Want("RACE 4", r.Finishers[0].Horse.Name+" wins The Midnight Cup", manager, "Nobody beat the tote")
	s.Press(crt.Enter)
	must.Do(t, s.Result())
}

func TestThereIsNothingToShowBeforeARace(t *testing.T) {
	circle, _ := show(t, meettest.New(t), crt.Look{}, Circle)
	must.Do(t, circle.Result())
	prizes, _ := show(t, meettest.New(t), crt.Look{}, PrizeGiving)
	must.Do(t, prizes.Result())
}
