package card

import (
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"hhr/crt"
)

func TestTheCardIsOpenedOnlyToSoundAndTriedAgainAfterAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tries, fault := 0, errors.New("no server")
		s := start(func(samples io.Reader, opened func()) error {
			tries++
			if fault != nil {
				return fault
			}
			opened()
			_, err := io.Copy(io.Discard, samples)
			return err
		})
		defer s.Close()
		want := func(when string, wantTries int, ready bool) {
			synctest.Wait()
			if tries != wantTries || s.Ready() != ready || s.voice.busy() {
				t.Errorf("%s: %d tries, ready %v, busy %v", when, tries, s.Ready(), s.voice.busy())
			}
		}
		s.Play(crt.Tune{})
		want("before any sound", 0, false)
		s.Beep()
		want("with no server", 1, false)
		fault = nil
		s.Beep()
		want("with a server", 2, true)
		fault = errors.New("it has gone")
		s.Beep()
		want("once it has gone", 3, false)
	})
}

// A call that waited would be reported as a deadlock.
func TestNothingWaitsForACardThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hang := make(chan error)
		defer close(hang)
		s := start(func(io.Reader, func()) error { return <-hang })
		for range 5 {
			s.Play(crt.Tune{Notes: note(69, time.Second)})
			synctest.Wait()
		}
		s.Close()
		if s.Ready() {
			t.Error("it is ready")
		}
	})
}
