package web

import (
	"testing"

	"hhr/engine"
	"hhr/internal/dev/browsertest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestAFoalIsBredInABrowser(t *testing.T) {
	phone := browsertest.Start(t, "farm", browsertest.Small)
	k := &track{t: t, dir: t.TempDir(), addr: "127.0.0.1:0"}
	k.office = officetest.Open(t, meettest.New(t).State, office.Options{})
	k.do(game.SetTime{On: true})
	k.start()
	t.Cleanup(func() { must.Do(t, k.server.Close()) })
	tap := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			phone.Tap(selector)
		}
	}
	phone.Open("http://" + k.addr + GatePath(k.admin.Gate().Word))
	phone.Type("#name", "Bob")
	tap("#join", "#tab-stable")
	mare := k.office.View().Register.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	mare.Owner = "BOB"
	k.do(game.SetHorses{Horses: []engine.Horse{mare}})
	tap("#to-trainer", "#trainer-on")
	phone.WaitFor("#enters", "The trainer makes your entries.")
	tap("#advice #horses a", "#retire", "#yes", "#farm #stock a", "#to-stud", "#sires .own", "#yes")
	phone.WaitFor("#farm", "in foal to")

	for k.office.View().Meet < game.SeasonMeets+game.SaleMeet {
		k.do(game.CloseMeet{})
	}
	tap("#to-foal")
	phone.Type("#name-foal-typed", "Bob's Own")
	tap("#name-foal")
	phone.WaitFor("#done", "called Bob's Own.")
	tap("#to-sale", "#yearling-sale #stock a", "#yearling-bid")
	phone.WaitFor("#yearling-sale", "you bid")
	for _, complaint := range phone.Complaints() {
		t.Errorf("the browser complains: %s", complaint)
	}
}
