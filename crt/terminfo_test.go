package crt

import (
	"io"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/must"
)

func TestPaddingIsNotSleptFor(t *testing.T) {
	for _, name := range []string{"vt100", "vt102", "vt220"} {
		t.Setenv("TERM", name)
		info := must.Get(lookUpTerminal())
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			info.TPuts(io.Discard, info.Clear+info.TGoto(1, 1)+info.AttrOff)
			if slept := time.Since(start); slept != 0 {
				t.Errorf("%s slept for %v", name, slept)
			}
		})
	}
}
