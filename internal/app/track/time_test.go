package track

import (
	"strings"
	"testing"

	"hhr/internal/cli"
)

func TestAPlainTrackHasNoPedigrees(t *testing.T) {
	closedTrack(t)
	for _, what := range []string{"pedigree", "studbook", "yearlings", "career", "careers"} {
		track(t, "", "print", what).want(t, cli.ExitFailure, "time does not pass at this track")
	}
	export := track(t, "", "export", "horses").stdout
	lines := strings.Fields(strings.ReplaceAll(export, " ", ""))
	if !strings.HasSuffix(lines[0], ",ratings,age,sire,dam") || !strings.HasSuffix(lines[1], ",,,") {
		t.Errorf("the export begins %q", lines[:2])
	}
	got := track(t, export, "import", "-").stderr
	if !strings.HasPrefix(got, "Added 0 horses, changed 0,") {
		t.Errorf("importing it says %q", got)
	}
}
