package describe

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestTheEntryBoxGivesWhatAGrowingHorseIsClaimedFor(t *testing.T) {
	k := meettest.New(t)
	k.Must(game.SetTime{On: true})
	now := k.View().Time
	h := k.Horses.Select(func(h engine.Horse) bool { return now.FairPrice(h) > h.Value() })[0]
	v := &game.View{Time: now, Card: []game.CardRace{{Conditions: engine.Conditions{Claiming: h.Value()}}}}
	fair := now.FairPrice(h).String()
	got := EntryRisks(v, 1, h)
	if !strings.Contains(got, "may take it for "+fair) || !strings.Contains(got, fair+" with its growth to come") {
		t.Errorf("at a fair price of %s, it says%s", fair, got)
	}
}
