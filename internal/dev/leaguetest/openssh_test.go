package leaguetest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/game"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// The players do everything while the next deadline is hours off, so a slow machine cannot make them late.
// The post is brought near only when they have gone.
func TestAMeetOverOpenSSH(t *testing.T) {
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("the OpenSSH client is not installed")
	}
	t.Parallel()
	h := &host{t: t, program: ptytest.Build(t, "hhr/cmd/races"), dir: t.TempDir(), home: t.TempDir()}
	t.Cleanup(h.kill)
	h.start("--post-at", clockTime(time.Now().Add(6*time.Hour)), "--time-zone", "UTC", "--post-time", "1")

	h.ssh("amy", "join AMY Amy", "Welcome")
	h.ssh("amy", "bid agile 25007 --race 3", "Lodged as number 1.")
	h.ssh("bob", "join BOB Bob", "Welcome")
	h.wantHidden("25,007", h.ssh("bob", "auction agile", "$20,000"))
	h.ssh("bob", "bid agile 22000", "Lodged as number 1.")
	h.ssh("bob", "mail AMY May the best horse win.", "AMY")
	h.ssh("cal", "join CAL Cal", "Welcome")

	// The bids are opened, and then the track is down over its post time.
	missed := h.postIn(6 * time.Second)
	h.await(`msg="entries closed"`)
	h.kill()
	time.Sleep(time.Until(missed.Add(game.Grace + time.Second)))
	h.start()
	h.await(`msg="race day moved" why=down`)

	h.ssh("amy", "news", "You bought Agile for $22,001. It is entered in race 3.", "The track was down")
	h.ssh("amy", "orders agile lead", "The jockey of Agile")
	h.ssh("cal", "bet W 137 2 --race 3", "Lodged as number 1.")
	h.ssh("cal", "bet P 50 1 --race 1", "Lodged as number 2.")
	h.ssh("cal", "withdraw 2", "is withdrawn")
	h.kill()
	h.start()
	h.ssh("cal", "lodged", "Race 3: $137 Win 2", "Held back: $137.")
	h.wantHidden("137", h.ssh("bob", "odds --race 3", "Agile"))
	h.wantHidden("999,863", h.ssh("bob", "standings", "Cal"))
	h.wantLines("msg=race ", 0)

	// The whole meet is run, with nobody there.
	h.postIn(2 * time.Second)
	h.await(`msg="backed up" meet=1`)
	for race := 1; race <= racesInMeet; race++ {
		h.wantLines(fmt.Sprintf("msg=race meet=1 race=%d winner=", race), 1)
	}

	h.ssh("amy", "news", "YOUR HORSES", "race 3", "1 letter to read")
	h.ssh("amy", "mail", "From BOB", "May the best horse win.")
	h.ssh("amy", "mail", "no new mail")
	h.ssh("bob", "news", "Agile went to AMY for $22,001.")
	h.ssh("bob", "balance", "Cash $1,000,000")
	cash := dollars("$999,863")
	if paid := find(`paid `+sum, h.ssh("cal", "news", "Race 3: $137 Win 2")); paid != nil {
		cash += dollars(paid[0])
	}
	h.ssh("cal", "balance", "Cash "+cash.String()+" ")
	h.kill()

	j := readJournal(t, disk.At(h.dir))
	if tickets := j.tickets["CAL"]; len(tickets) != 1 || len(j.offs) != racesInMeet {
		t.Errorf("the journal has %d races, and for CAL the tickets %v", len(j.offs), tickets)
	}
	backups := must.Get(filepath.Glob(filepath.Join(h.dir, "BACKUPS", "M0001", "20??????.ZIP")))
	if len(backups) != 1 {
		t.Errorf("the meet's backups are %v", backups)
	}
	report, err := exec.Command(ptytest.Build(t, "hhr/cmd/track"), "check", "--dir", h.dir).CombinedOutput()
	if err != nil || !strings.Contains(string(report), "the ledger sums to zero") {
		t.Errorf("track check ended with %v:\n%s", err, report)
	}
}

func clockTime(at time.Time) string { return at.UTC().Format(time.TimeOnly) }
