package sshd

import (
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
)

// A slowChannel answers each request after a round trip.
type slowChannel struct {
	ssh.Channel
	roundTrip time.Duration
}

func (c slowChannel) SendRequest(string, bool, []byte) (bool, error) {
	time.Sleep(c.roundTrip)
	return false, nil
}

func TestASlowLineAnswersWhileAnotherKeepAliveIsOnItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const roundTrip = 500 * time.Millisecond
		// It has no server, for a keep-alive may be asked for once that has closed.
		s := &Session{channel: slowChannel{roundTrip: roundTrip}, ctx: t.Context()}
		if s.Answers(roundTrip / 2) {
			t.Error("it answered in half a round trip")
		}
		if !s.Answers(roundTrip) {
			t.Error("it did not answer while the first keep-alive was on its way")
		}
		if s.Answers(roundTrip / 2) {
			t.Error("an old answer passed for a new one")
		}
		time.Sleep(roundTrip) // for the last one to end
	})
}
