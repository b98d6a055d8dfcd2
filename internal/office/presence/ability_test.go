package presence_test

import (
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

func TestAnOwnersCommandIsWaitedForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		people := presence.NewTracker(officetest.Open(t, meettest.New(t).State, office.Options{}), 0)
		mayBid := func() (may bool) {
			synctest.Wait()
			people.Readiness.Look(func(a *presence.Attendance) { may = a.MayBid("AMY") })
			return may
		}
		for _, screen := range []bool{true, false} {
			visit := must.Get(people.Enter(presence.Visitor{Tag: "AMY", Screen: screen}))
			visit.ActAsOwner()
			visit.Leave()
			time.Sleep(presence.OwnerLinger - time.Second)
			if mayBid() == screen {
				t.Errorf("after a session (screen: %v) has ended, MayBid is %v", screen, mayBid())
			}
			time.Sleep(time.Second)
			if mayBid() {
				t.Errorf("the ring still waits after %v", presence.OwnerLinger)
			}
		}
	})
}
