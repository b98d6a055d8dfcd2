package clubhouse

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/text/savefile"
)

// darts is a game whose format 2 has gained a row.
type darts struct{ score, legs int }

var dartsFormat = savefile.Format{Name: "DARTS", Version: 2}

const (
	darts1      = "DARTS\t1\r\nscore\t180\r\nend\r\n"
	darts2      = "DARTS\t2\r\nscore\t180\r\nlegs\t1\r\nend\r\n"
	dartsBackup = "BACKUPS/FORMAT1/GAME.SAV"
)

func (d *darts) layout(c *savefile.Codec) {
	c.Row("score", savefile.Int(&d.score, 0, 501))
	if c.Version == 1 {
		d.legs = 1
		return
	}
	c.Row("legs", savefile.Int(&d.legs, 1, 9))
}

func loadDarts(text []byte) (*darts, error) {
	d := new(darts)
	return d, dartsFormat.Decode(text, d.layout)
}

// Play carries on from the save, and saves twice.
func (d *darts) Play(e *Env) error {
	autosave, saved, err := OpenAutosave(e, "GAME", loadDarts)
	if err != nil {
		return err
	}
	if saved != nil {
		*d = *saved
	}
	d.legs = max(d.legs, 1)
	text := dartsFormat.Encode(d.layout)
	return errors.Join(autosave.Save(text), autosave.Save(text))
}

// playDarts plays on a folder of saves, and returns all that the player was told.
func playDarts(t *testing.T, saves disk.Folder) (d darts, told string) {
	s := crttest.Start(t, func(c *crt.Console) error {
		e := MemoryEnv(c)
		e.Saves.folder = saves
		return d.Play(e)
	})
	for !s.Ended() {
		told += s.Text()
		s.Press(crt.Enter)
	}
	must.Do(t, s.Result())
	return d, told
}

func folderOf(t *testing.T, name, text string) *disk.Memory {
	folder := new(disk.Memory)
	must.Do(t, folder.Replace(name, []byte(text)))
	return folder
}

// textOf returns a file's contents, or nothing if it is not there.
func textOf(t *testing.T, folder disk.Folder, name string) string {
	t.Helper()
	data, err := folder.Read(name, 1<<10)
	if !errors.Is(err, fs.ErrNotExist) {
		must.Do(t, err)
	}
	return string(data)
}

// failFrom makes the nth change to a folder fail, and every later one, as when
// the program is killed there. It returns whether the nth was reached.
func failFrom(folder *disk.Memory, n int) (reached func() bool) {
	steps := 0
	folder.SetFault(func(string, string) error {
		steps++
		if steps < n {
			return nil
		}
		return errors.New("the disk has failed")
	})
	return func() bool { return steps >= n }
}

// crashEverywhere upgrades a file from old to upgraded, with a failure at each
// step in turn and then a power cut. Each time, the next try must finish the job.
func crashEverywhere(t *testing.T, name, old, upgraded string, upgrade func(disk.Folder)) {
	backup := "BACKUPS/FORMAT1/" + name
	for step := 1; ; step++ {
		folder := folderOf(t, name, old)
		reached := failFrom(folder, step)
		upgrade(folder)
		for seed := range uint64(8) {
			left := folder.PowerCut(rand.New(rand.NewPCG(seed, 0)))
			text := textOf(t, left, name)
			if text == old {
				upgrade(left)
				text = textOf(t, left, name)
			}
			if kept := textOf(t, left, backup); text != upgraded || kept != old {
				t.Fatalf("a failure at step %d led to %q, with the backup %q", step, text, kept)
			}
			if backups := must.Get(left.List("BACKUPS")); len(backups) != 1 {
				t.Fatalf("a failure at step %d led to the backups %v", step, backups)
			}
		}
		if !reached() {
			if step <= 8 { // two files, each written, synced, renamed and flushed
				t.Fatalf("the upgrade took only %d steps", step-1)
			}
			return
		}
	}
}

func TestASaveIsUpgradedWhateverFails(t *testing.T) {
	crashEverywhere(t, "GAME.SAV", darts1, darts2, func(saves disk.Folder) {
		if d, _ := playDarts(t, saves); d != (darts{score: 180, legs: 1}) {
			t.Fatalf("loaded %+v", d)
		}
	})
}

func TestAScoreTableIsUpgradedWhateverFails(t *testing.T) {
	format := scoresFormat
	t.Cleanup(func() { scoresFormat = format })
	scoresFormat.Version = 2

	const amy, bob = "1989-05-06,12,Easy,Amy,\x9c12,\r\n", "1989-05-07,9,Easy,Bob,9,\r\n"
	result := must.Get(parseScores([]byte("HHR BEST RESULTS 1\r\n" + bob)))[0]
	old, upgraded := "HHR BEST RESULTS 1\r\n"+amy, "HHR BEST RESULTS 2\r\n"+amy+bob
	crashEverywhere(t, scoresFile, old, upgraded, func(folder disk.Folder) {
		scores := &Scores{storage: &Storage{folder: folder, limits: LocalLimits}}
		if _, err := scores.Add(result); err != nil {
			wantError(t, err, "cannot save BEST: the disk has failed")
		}
	})
}

func TestThePlayerIsToldOfAnUpgradeOnce(t *testing.T) {
	saves := folderOf(t, "GAME.SAV", darts1)
	if _, told := playDarts(t, saves); strings.Count(told, "BACKUPS/FORMAT1") != 1 {
		t.Errorf("the player was told:\n%s", told)
	}
	if _, told := playDarts(t, saves); told != "" || textOf(t, saves, dartsBackup) != darts1 {
		t.Errorf("the backup has changed, or the player was told:\n%s", told)
	}
}

func TestARemotePlayersSaveIsUpgradedOnDisk(t *testing.T) {
	game := Game{Name: "darts", Play: new(darts).Play, Check: SaveCheck(loadDarts)}
	amy := Player{Remote: "AMY-1"}
	l := &Launcher{Dir: t.TempDir(), Games: []Game{game}}
	saves := l.folder(game, guestsFolder, amy.Remote)
	must.Do(t, saves.Replace("GAME.SAV", []byte(darts1)))
	if faults := l.Check(); len(faults) > 0 || textOf(t, saves, "GAME.SAV") != darts1 {
		t.Fatalf("a check changed the old save, or found %v", faults)
	}

	s := crttest.Start(t, func(c *crt.Console) error { return l.Play(c, game, amy, nil) })
	if !s.Ended() {
		t.Fatalf("a remote player was shown:\n%s", s.Text())
	}
	must.Do(t, s.Result())
	if textOf(t, saves, "GAME.SAV") != darts2 || textOf(t, saves, dartsBackup) != darts1 {
		t.Error("the save was not upgraded, with a backup")
	}

	must.Do(t, saves.Replace("GAME.SAV", []byte("DARTS\t3\r\n")))
	wantError(t, errors.Join(l.Check()...), saves.Path("GAME.SAV")+": it is in format 3")
}

func TestASaveThatCannotBeReadIsNotUpgraded(t *testing.T) {
	for text, words := range map[string]string{
		"DARTS\t3\r\nscore\t180\r\nend\r\n":            "format 3",
		"DARTS\t1\r\nscore\t180\r\nlegs\t1\r\nend\r\n": "line 3",
		"DARTS\t1\r\nscore\t180\t60\r\nend\r\n":        "line 2",
		"DARTS\t1\r\nsco":                              "line 2",
	} {
		saves := folderOf(t, "GAME.SAV", text)
		_, told := playDarts(t, saves)
		if !strings.Contains(told, "cannot load GAME.SAV") || !strings.Contains(told, words) {
			t.Errorf("of %q the player was told:\n%s", text, told)
		}
		names := must.Get(saves.List(""))
		if textOf(t, saves, "GAME.SAV") != text || !slices.Equal(names, []string{"GAME.SAV", "GAME2.SAV"}) {
			t.Errorf("%q has changed, or is among %v", text, names)
		}
	}
}

func TestANewerFileIsNeverReplaced(t *testing.T) {
	s := &Storage{folder: folderOf(t, "FRIDAY.SAV", darts2), limits: LocalLimits}
	wantError(t, s.Write("FRIDAY.SAV", []byte(darts1)), "cannot save FRIDAY.SAV: it is in format 2")
	if text := textOf(t, s.folder, "FRIDAY.SAV"); text != darts2 {
		t.Errorf("the file holds %q", text)
	}
}
