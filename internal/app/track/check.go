package track

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/games"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
	"hhr/internal/store"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

func checkCommand() cli.Command {
	var repair bool
	return cli.Command{
		Name:    "check",
		Summary: "Audits every file and the ledger, and says what to do.",
		Details: "It exits with 1 if there is a fault. Without --repair it changes nothing, and\nworks while a game is going on.",
		Flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&repair, "repair", false, "take a damaged track back to its last good state, keeping a copy")
		},
		Run: func(_ context.Context, c *cli.Call) error {
			f, err := trackFolder(c)
			if err != nil {
				return err
			}
			m := newMeter(c.Stderr)
			if repair {
				done, err := store.Repair(f, m.show)
				m.clear()
				if err != nil {
					return err
				}
				for _, step := range done {
					tell(c.Stderr, "Repair: %s.", step)
				}
			}
			report, err := store.Read(f).Check(m.show)
			m.clear()
			if err != nil {
				return err
			}
			checkNeighbours(f.Path(""), report)
			return writeReport(c.Stdout, f.Path(""), report)
		},
	}
}

// checkNeighbours audits the files in a track's folder that are not the store's.
func checkNeighbours(dir string, report *store.Report) {
	fault := func(err error, advice string) {
		if err != nil {
			report.Findings = append(report.Findings, store.Finding{Fault: true, Text: err.Error(), Advice: advice})
		}
	}
	_, err := printer.Load(dir)
	fault(err, "Put it right in an editor, or erase it and choose the printer again.")
	fault(logins.Check(filepath.Join(dir, "LOGINS")),
		"Take that file from a backup made with --secrets, or erase it and give remote players new codes.")
	fault(sshd.CheckHostKey(filepath.Join(dir, "HOST.KEY")),
		"If it is damaged, take it from a backup made with --secrets, or erase it and tell the players of the new fingerprint.")
	_, err = logins.ReadKeys(filepath.Join(dir, "MARSHALL.KEY"))
	fault(err, "Put it right in an editor: it has one public key a line.")
	for _, err := range (&clubhouse.House{Dir: dir, Games: games.All()}).Check() {
		fault(err, "The track itself is not affected. Put that file right in an editor, take it from a backup, or erase it.")
	}
}

func writeReport(w io.Writer, dir string, report *store.Report) error {
	var text strings.Builder
	if s := report.State; s != nil {
		meet, race := s.Place()
		tell(&text, "The track in %s is at meet %d, race %d.", dir, meet, race)
		tell(&text, "Read %s, %s, %s and %s.", english.Count(len(s.Horses), "horse"), english.Count(s.Sight(game.Marshall).Standings(0, 0).Total, "player"),
			english.Count(int(report.Records), "journal record"), english.Count(report.Results, "result file"))
	}
	faults := 0
	for _, finding := range report.Findings {
		label := "NOTE"
		if finding.Fault {
			label = "FAULT"
			faults++
		}
		for line := range strings.Lines(finding.Text) {
			tell(&text, "%-6s %s", label, strings.TrimSpace(line))
			label = ""
		}
		for _, line := range wrap(finding.Advice, 72) {
			tell(&text, "       %s", line)
		}
	}
	if faults == 0 {
		tell(&text, "OK: the files are sound, and the ledger sums to zero.")
	}
	if _, err := io.WriteString(w, text.String()); err != nil || faults == 0 {
		return err
	}
	return fmt.Errorf("%s in %s", english.Count(faults, "fault"), dir)
}

// wrap breaks text into lines at its spaces. Unlike paper.Wrap it folds nothing, so a path stays as it is.
func wrap(text string, width int) (lines []string) {
	for _, word := range strings.Fields(text) {
		if n := len(lines) - 1; n >= 0 && cp437.Width(lines[n])+1+cp437.Width(word) <= width {
			lines[n] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
