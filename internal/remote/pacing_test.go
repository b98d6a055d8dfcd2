package remote

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodOfKeysIsSlowedButATypistIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var m meter
		press := func(keys int) time.Duration {
			start := time.Now()
			for range keys {
				m.pay(keyInterval, keyCredit)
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
