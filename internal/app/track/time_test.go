package track

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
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

func TestImportAndCheckKnowTheStudBooksNames(t *testing.T) {
	dir := emptyTrack(t)
	s := must.Get(store.Open(disk.At(dir)))
	state := must.Get(s.Load())
	must.Do(t, s.Append([][]game.Event{must.Get(state.Do(game.Marshall, game.SetTime{On: true}, game.Env{}))}))
	must.Do(t, s.Fold(state))
	must.Do(t, s.Close())
	sire := state.View().Time.Sires()[0].Name
	track(t, "name\n"+sire+"\n", "import", "-").want(t, 0, "out of training: "+sire, "Added 0 horses")

	export := track(t, "", "export", "horses").stdout
	track(t, strings.Replace(export, ",,\n", ",Nashua,\n", 1), "import", "-").want(t, 0, "not read", "in 1 row")

	path := filepath.Join(dir, "REGISTER")
	was := fmt.Sprintf("%-*s", engine.MaxNameLen, state.Horses[0].Name)
	edited := strings.Replace(string(must.Get(os.ReadFile(path))), was, fmt.Sprintf("%-*s", len(was), sire), 1)
	must.Do(t, os.WriteFile(path, []byte(edited), 0o600))
	track(t, "", "check").want(t, 0, "the stud book has a "+sire+" already, at stud")
}
