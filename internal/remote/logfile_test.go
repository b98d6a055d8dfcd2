package remote

import (
	"os"
	"path/filepath"
	"testing"

	"hhr/internal/dev/must"
)

func TestTheLogIsBounded(t *testing.T) {
	dir := t.TempDir()
	log := must.Get(OpenLog(dir))
	for range 2*maxLogSize>>20 + 1 {
		must.Get(log.Write(make([]byte, 1<<20)))
	}
	must.Do(t, log.Close())
	for name, want := range map[string]int64{logFile: 1 << 20, oldLogFile: maxLogSize} {
		if got := must.Get(os.Stat(filepath.Join(dir, name))).Size(); got != want {
			t.Errorf("%s has %d bytes, want %d", name, got, want)
		}
	}
}
