package races

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/bots"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/store"
)

// startAndStop serves a track for no time at all, wants an exit code and some phrases, and returns what was said.
func startAndStop(t *testing.T, dir, flags string, code int, phrases ...string) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	var stdout, stderr strings.Builder
	args := append([]string{"--dir", dir, "--listen", "127.0.0.1:0"}, strings.Fields(flags)...)
	got := Program().Run(ctx, args, cli.Streams{Stdin: strings.NewReader(""), Stdout: &stdout, Stderr: &stderr})
	said := stdout.String() + stderr.String()
	if got != code {
		t.Fatalf("%s: exit %d, not %d:\n%s", flags, got, code, said)
	}
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Errorf("%s: no %q in:\n%s", flags, phrase, said)
		}
	}
	return said
}

func TestAWrongCalendarBuildsNoTrack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	for flags, want := range map[string]string{
		"--post-at 20:00":                                  "a track that runs itself",
		"--unattended --post-at Sat":                       `"Sat" is not a post time`,
		"--unattended --post-at Wed 20:00, Sat 15:00":      "repeat the flag",
		"--unattended --post-at 25:00":                     "is not a post time",
		"--unattended --post-at 20:00 --post-at off":       "either post times or off",
		"--unattended --post-at off --races-per-day 2":     "does not go with --races-per-day",
		"--unattended --time-zone UTC":                     "add a post time",
		"--unattended --post-at 20:00 --entries-close 5m":  `takes a number of hours, with no unit, and not "5m"`,
		"--unattended --post-at 20:00 --post-time 5m":      "--post-time takes a whole number of seconds",
		"--unattended --post-at 20:00 --time-zone Mars":    "is not a time zone",
		"--unattended --post-at 20:00 --races-per-day 99":  "--races-per-day is from 1",
		"--unattended --post-at 20:00 --entries-close NaN": "--entries-close is above 0",
	} {
		startAndStop(t, dir, flags, cli.ExitUsage, want)
		if _, err := os.Stat(dir); err == nil {
			t.Fatalf("%s built a track", flags)
		}
	}
}

func smallTrack(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must.Do(t, must.Get(store.Create(disk.At(dir), meettest.Thinned(t, 4))).Close())
	return dir
}

func TestAGapThatIsTooShortIsWarnedOf(t *testing.T) {
	const league = "--unattended --post-at 20:00 --pace 1 --post-time "
	dir := smallTrack(t)
	said := startAndStop(t, dir, league+"10", cli.ExitOK, "races will run late", "give --post-time ")
	_, advice, _ := strings.Cut(said, "give --post-time ")
	said = startAndStop(t, dir, league+strings.Fields(advice)[0], cli.ExitOK)
	if strings.Contains(said, "Warning") {
		t.Errorf("the gap that it advised is warned of too:\n%s", said)
	}
}

func TestATrackRemembersItsCalendar(t *testing.T) {
	dir := smallTrack(t)
	const league, day = "Wed 20:00 and Sat 15:00, in Europe/London", "3 races, with 2 minutes from post to post"
	startAndStop(t, dir, `--unattended --post-at wed 8pm --post-at "Sat 15:00" --time-zone Europe/London`, 0,
		league, "the whole meet, with 5 minutes", "Entries:   close ", "Next post: ")
	startAndStop(t, dir, "--unattended --races-per-day 3 --post-time 120", 0, league, day)
	said := startAndStop(t, dir, "--unattended --post-at Sat 15:00 --post-at Wed 20:00", 0, league, day)
	if strings.Contains(said, "moved") {
		t.Errorf("the same post times moved the day:\n%s", said)
	}
	said = startAndStop(t, dir, "--unattended --post-at off", 0)
	if strings.Contains(said, "League:") {
		t.Errorf("the league goes on:\n%s", said)
	}
	startAndStop(t, dir, "--unattended --races-per-day 3", cli.ExitUsage, "add a post time")
}

// playLeague runs a daily league for two days from 1 January 2000, at pace 0, and returns its log.
func playLeague(t *testing.T, dir string) string {
	t.Helper()
	var log strings.Builder
	synctest.Test(t, func(t *testing.T) {
		files := must.Get(store.Open(disk.At(dir)))
		d := newDiary(files)
		d.log.Store(slog.New(slog.NewTextHandler(&log, nil)))
		d.start()
		o := must.Get(office.Open(files, office.Options{Mode: game.Mode{Unattended: true}, Saved: d.saved}))
		marshall := o.Client(game.Marshall)
		c := meettest.Calendar(0, "20:00")
		c.Gap = time.Second
		for _, command := range []game.Command{game.SetCalendar{Calendar: c}, game.Pause{On: true}, game.Pause{}} {
			must.Get(marshall.Do(command))
		}
		stopBots := bots.Play(o, presence.NewTracker(o, time.Minute).Readiness, 0)
		time.Sleep(48 * time.Hour)
		stopBots()
		must.Do(t, o.Close())
		d.finish()
		must.Do(t, files.Close())
	})
	return log.String()
}

func TestTheLogHasEachRaceOnceAndEachMeetIsBackedUp(t *testing.T) {
	dir := smallTrack(t)
	log := playLeague(t, dir)
	for phrase, want := range map[string]int{
		"msg=race ": 20, " meet=2 race=10 winner=": 1, " owner=TRACK odds=": 20, " handle=$": 20,
		`msg="entries closed"`: 2, `msg="backed up"`: 2, `msg="next race day"`: 2, "msg=paused": 1, "msg=resumed": 1,
		"level=WARN": 0, "level=ERROR": 0,
	} {
		if got := strings.Count(log, phrase); got != want {
			t.Errorf("%q is there %d times, not %d:\n%s", phrase, got, want, log)
		}
	}

	// The server comes back years later, having been killed before its last backup.
	backups := must.Get(store.Read(disk.At(dir)).MeetBackups())
	must.Do(t, os.Remove(backups[1]))
	said := startAndStop(t, dir, "--unattended", 0, `msg="backed up" meet=2`,
		`msg="race day moved" why=down from="Mon 3 Jan 20:00 UTC"`, "Moved:     The track was down")
	said += startAndStop(t, dir, "--unattended", 0)
	if strings.Contains(said, "msg=race ") || strings.Count(said, "backed up") != 1 {
		t.Errorf("two starts said:\n%s", said)
	}

	// So does a restore of the first meet's.
	first := must.Get(disk.Open(backups[0], store.MaxBackupSize))
	defer first.Close()
	must.Get(store.Restore(disk.At(dir), "it", first, nil))
	startAndStop(t, dir, "--unattended", 0, `why=down from="Sun 2 Jan 20:00 UTC"`)
	if meet, race := must.Get(store.Read(disk.At(dir)).Load()).Place(); meet != 2 || race != 1 {
		t.Errorf("the restored track is at meet %d, race %d", meet, race)
	}
}

func TestAFailedBackupStopsNothing(t *testing.T) {
	dir := smallTrack(t)
	must.Do(t, os.WriteFile(filepath.Join(dir, "BACKUPS"), nil, 0o600))
	log := playLeague(t, dir)
	if strings.Count(log, "no backup could be made") != 2 || strings.Count(log, "msg=race ") != 20 {
		t.Error(log)
	}
}
