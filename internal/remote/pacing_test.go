package remote

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodOfKeysIsSlowedButATypistIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var keyRate throttle
		press := func(keys int) time.Duration {
			start := time.Now()
			for range keys {
				keyRate.wait()
			}
			return time.Since(start)
		}
		if burst, flood := press(200), press(300); burst != 0 || flood != 3*time.Second {
			t.Errorf("200 keys took %v, and 300 more %v", burst, flood)
		}
		time.Sleep(time.Hour)
		if again := press(300); again != time.Second {
			t.Errorf("after a rest, 300 keys took %v", again)
		}
	})
}

func TestScreensTakeTurnsAndNoneKeepsOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		one := make(turns, 1)
		quick, slow, last := one.share(), one.share(), one.share()
		waited := func(who turn) time.Duration {
			start := time.Now()
			who.take()
			return time.Since(start)
		}
		quick.take()
		time.AfterFunc(time.Millisecond, quick.giveBack)
		if d := waited(slow); d != time.Millisecond {
			t.Errorf("waited %v for a turn that took 1ms", d)
		}
		if d := waited(last); d != turnLimit {
			t.Errorf("waited %v for a turn that was never given back", d)
		}
		slow.giveBack()
		if len(one) != 1 {
			t.Error("a turn that had run out was given back again")
		}
	})
}
