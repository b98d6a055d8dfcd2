package page

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

func TestTheFirstHorseIsASafeOne(t *testing.T) {
	inLeague(t, func(_ *testing.T, _ league, p *phone) {
		p.refresh().want("claiming $1,000").tap("race-1").want("CLAIMING RACE", "AT RISK:", "Race 5 is a better one")
		p.open(placeOf(627)+"&buy=2").form("lodge", "most", "20000", "buy", "2")()
		p.want("anyone may take it for $2,000. It is worth $20,000.").wantLodged(0)
		p.tap("tab-race", "first-horse").want("FIT FOR RACE 5", "nobody can claim it").tap(p.first(`horse-\d+`))
		p.form("lodge", "most", p.attribute(withID("most"), "value"), "buy", "5")()
		p.wantLodged(1)
	})
}

func TestAHorseThatHasRunIsNotOfferedAsARunner(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, p *phone) {
		h, _ := k.Office.View().Register.Horse(627)
		h.Owner = "JO"
		k.Must(game.SetHorses{Horses: []engine.Horse{h}})
		p.refresh().want("Enter a horse of yours")
		k.Must(game.Enter{Race: 2, Horse: h.ID})
		p.refresh().wantNo("Enter a horse of yours")
		k.runDay()
		p.tap("tab-race").wantNo("Enter a horse of yours")
		if _, err := p.user.Offer(h.ID, "BO", h.Value(), false); err != nil {
			t.Fatal(err)
		}
		bo := newPhone(t, k.Track, "BO").tap("tab-race").want("cannot run again at this meet")
		bo.tap("accept-1", "yes").want("Done: JO sells")
	})
}

func TestOneFinishIsGivenAsAPlace(t *testing.T) {
	got := form(engine.Horse{Outings: engine.Outings{5}})
	if !strings.HasSuffix(got, ", came 5th") {
		t.Errorf("the form is %q", got)
	}
}
