package track

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

func emptyTrack(t *testing.T) (dir string) {
	dir = t.TempDir()
	t.Setenv("HHR_DIR", dir)
	track(t, "", "init").want(t, cli.ExitOK)
	return dir
}

func TestImportOfAListOfPlayers(t *testing.T) {
	emptyTrack(t)
	const list = "Jo Hill\nAmy\nAmy\n"
	track(t, list, "import", "-", "--dry-run").want(t, cli.ExitOK, "would add 2 horses")
	track(t, list, "import", "-", "--players", "--dry-run").want(t, cli.ExitOK, "would add 3 players")
	track(t, list, "import", "-", "--players", "--chips").want(t, cli.ExitOK, "Added 3 players", "backed up",
		"JH    Jo Hill: in chips", "AMY   Amy", "AMY2  Amy",
		"'races --night' offers the track's players as its guests, with $10,000 each.",
		"For a season instead, each new player has $1,000,000.")
	track(t, list, "import", "-", "--players").want(t, cli.ExitOK, "Added 0 players, and left 3")
	track(t, list+"amy\n", "import", "-", "--players").want(t, cli.ExitOK, "AMY3  amy: on account")
	track(t, list, "import", "-", "--players", "--class", "500").want(t, cli.ExitUsage, "--class is for horses")
	track(t, list, "import", "-", "--chips").want(t, cli.ExitUsage, "--players")
}

func TestImportReadsWhatExportWrites(t *testing.T) {
	emptyTrack(t)
	const rows = "Name;Tag;Chips;Colors\nJo Hill;;no;Light Gray/red\nJan Hus;jh;yes;green\n"
	track(t, rows, "import", "-").want(t, cli.ExitOK, "--players=false",
		"JOH   Jo Hill: on account, light grey and red",
		"JH    Jan Hus: in chips, green and white")
	track(t, rows, "import", "-").want(t, cli.ExitOK, "Added 0 players")
	exported := track(t, "", "export", "players").stdout
	emptyTrack(t)
	track(t, exported, "import", "-").want(t, cli.ExitOK, "not used: cash, horses, worth", "Added 2 players")
	if again := track(t, "", "export", "players").stdout; again != exported {
		t.Errorf("the players were\n%sand are now\n%s", exported, again)
	}
}

func TestImportTellsPlayersFromHorses(t *testing.T) {
	emptyTrack(t)
	for file, want := range map[string]string{
		"Guests\nAmy\n":                      "1 player",
		"player,email\nAmy,a@b\n":            "1 player",
		"name\nAmy\n":                        "1 horse",
		"Tin Tack\nPlayer\nChips\nTag\n":     "4 horses",
		"name,colour\nTin Tack,bay\n":        "1 horse",
		"name,tag,class\nTin Tack,A7,1000\n": "1 horse",
	} {
		track(t, file, "import", "-", "--dry-run").want(t, cli.ExitOK, "would add "+want)
	}
	track(t, "name,tag\nTin Tack,A7\n", "import", "-", "--players=false").want(t, cli.ExitOK, "Added 1 horse")
}

func TestImportOfPlayersIsAllOrNothing(t *testing.T) {
	emptyTrack(t)
	track(t, "name,tag\nJo Hill,JH\n", "import", "-").want(t, cli.ExitOK)
	before := track(t, "", "export", "players").stdout
	for rows, want := range map[string]string{
		"Jan Hus,JH":                  "line 3: the tag JH belongs to Jo Hill",
		"Ann,AMY":                     "line 3: the tag AMY is on line 2 too",
		"Bob,7":                       `line 3: tag "7" will not do`,
		",BOB":                        "line 3: a player's name cannot be blank",
		"Bob,,perhaps":                `line 3: chips "perhaps" is not`,
		"Bob,,,red and red":           "line 3: colours",
		"Bob,,,mauve":                 "light blue",
		"Борис":                       "cannot show",
		"Jos\xe9":                     "line 3: byte 0xE9 is not UTF-8",
		strings.Repeat("x", 21):       "limit of 20 characters",
		strings.Repeat("A\n", 10_000): "more rows than the limit of 10000",
	} {
		track(t, "name,tag,chips,colours\nAmy,AMY\n"+rows, "import", "-").
			want(t, cli.ExitFailure, "standard input", want)
	}
	if after := track(t, "", "export", "players").stdout; after != before {
		t.Errorf("the players are now\n%s", after)
	}
	track(t, "guest\nJos\xe9", "import", "-", "--encoding", "windows-1252").want(t, cli.ExitOK, "José")
}

func TestImportDealsGuestsIntoANight(t *testing.T) {
	s := must.Get(store.Open(disk.At(emptyTrack(t))))
	start := game.StartNight{Names: []string{"Amy"}, Races: 4, Chips: true}
	events := must.Get(must.Get(s.Load()).Do(game.Marshall, start, game.Env{Now: time.Now()}))
	must.Do(t, s.Append([][]game.Event{events}))
	must.Do(t, s.Close())

	track(t, "Amy\nBob\n", "import", "-", "--players").
		want(t, cli.ExitOK, "BOB   Bob: $10,000 in chips", "dealt 4 horses", "Added 1 player, and left 1")
	var crowd strings.Builder
	for i := range 199 {
		fmt.Fprintln(&crowd, "Guest", i)
	}
	track(t, crowd.String(), "import", "-", "--players").
		want(t, cli.ExitFailure, "nothing has been imported", "line 199: a race night holds 200 guests")
	track(t, "", "check").want(t, cli.ExitOK)
	if sheet := track(t, "", "print", "money").stdout; strings.Count(sheet, "BANK OF TRACK") != 30 {
		t.Errorf("the night's play money is\n%s", sheet)
	}
}
