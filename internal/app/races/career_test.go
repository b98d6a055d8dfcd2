package races

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"hhr/internal/bots/program"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

// keep saves a track in a folder, unless it is nil.
func keep(t *testing.T, dir string, k *meettest.Track) {
	t.Helper()
	if k != nil {
		must.Do(t, must.Get(store.Create(disk.At(dir), k.State)).Close())
	}
}

func TestWhereACareerIsKept(t *testing.T) {
	unused, season, career, cutShort := meettest.New(t), meettest.New(t), meettest.Career(t), meettest.New(t)
	season.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}})
	cutShort.Must(append(program.AdoptCircuit(cutShort.Horses), game.SetTime{On: true})...)
	for name, tt := range map[string]struct {
		named        bool
		here, beside *meettest.Track
		want         side
		refusal      string
	}{
		"the usual folder is new":          {want: careerSide},
		"the usual track is a career's":    {here: career},
		"a named folder is new":            {named: true, beside: career},
		"a named track is unused":          {named: true, here: unused},
		"a start there was cut short":      {named: true, here: cutShort},
		"a start beside it was cut short":  {here: season, beside: cutShort, want: careerSide},
		"its menu has led to one":          {named: true, here: unused, beside: career, want: careerSide},
		"a named track has a season":       {named: true, here: season, want: careerSide},
		"the track beside it has a season": {beside: season, refusal: "not a career"},
	} {
		t.Run(name, func(t *testing.T) {
			l := &launch{namedDir: filepath.Join(t.TempDir(), "hhr")}
			l.dir, l.Flags = l.namedDir, new(pflag.FlagSet)
			l.Flags.String("dir", "", "")
			l.Flags.Lookup("dir").Changed = tt.named
			keep(t, l.dir, tt.here)
			keep(t, l.dir+"-career", tt.beside)
			got, err := l.placeCareer()
			refusedRightly := err == nil && tt.refusal == "" ||
				err != nil && tt.refusal != "" && strings.Contains(err.Error(), tt.refusal)
			if got != tt.want || !refusedRightly {
				t.Errorf("got %q, %v; want %q, %q", got, err, tt.want, tt.refusal)
			}
		})
	}
}

func TestACareerIsNotServed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "hhr")
	startAndStop(t, dir, "--career", cli.ExitUsage, "does not go with --listen")
	startAndStop(t, dir, "--career --night", cli.ExitUsage, "does not go with --night")
	if _, err := os.Stat(dir); err == nil {
		t.Error("a wrong call built a track")
	}
	keep(t, dir, meettest.Career(t))
	startAndStop(t, dir, "--unattended", cli.ExitUsage, "is a career's track")
}

func TestBreedingIsRememberedUntilItIsSwitchedOff(t *testing.T) {
	dir := t.TempDir()
	startAndStop(t, dir, "--unattended --breeding maybe", cli.ExitUsage, "on or off")
	startAndStop(t, dir, "--night --breeding on", cli.ExitUsage, "--breeding does not go with")
	startAndStop(t, dir, "--unattended --post-at 20:00 --breeding on", 0, "Breeding:  on; it is 1989", "League:")
	startAndStop(t, dir, "--unattended", 0, "Breeding:  on")
	said := startAndStop(t, dir, "--unattended --breeding off", 0, "the stud book is gone")
	if strings.Contains(said, "Breeding:") {
		t.Errorf("time still passes:\n%s", said)
	}
	kept := filepath.Join(dir, "BACKUPS", "00000001.ZIP")
	backup := must.Get(disk.Open(kept, store.MaxBackupSize))
	defer backup.Close()
	restored := new(disk.Memory)
	must.Get(store.Restore(restored, kept, backup, nil))
	if must.Get(store.Read(restored).Load()).View().Time == nil || !strings.Contains(said, kept) {
		t.Errorf("the stud book is not in a backup that is named:\n%s", said)
	}
}

func TestBreedingMayBeGivenAgainInTheMiddleOfARace(t *testing.T) {
	dir, k := t.TempDir(), meettest.New(t)
	k.Must(game.SetTime{On: true})
	k.Draw(6)
	keep(t, dir, k)
	startAndStop(t, dir, "--unattended --breeding off", cli.ExitFailure, "--breeding off: that must wait")
	startAndStop(t, dir, "--unattended --breeding on", 0, "Breeding:  on")
}
