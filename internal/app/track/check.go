package track

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/games"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
	"hhr/internal/store"
	"hhr/internal/text/english"
	"hhr/internal/text/textfile"
	"hhr/internal/text/wrap"
)

// adviceWidth is what is left of a line of the report, after its label.
const adviceWidth = 72

func (c *call) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Audits every file and the ledger, and says what to do.",
		Long: "It exits with 1 if there is a fault. Without --repair it changes nothing, and\n" +
			"works while a game is going on.",
	}
	repair := cmd.Flags().Bool("repair", false, "take a damaged track back to its last good state, keeping a copy")
	cmd.RunE = c.onTrack(func() error { return c.check(*repair) })
	return cmd
}

func (c *call) check(repair bool) error {
	if repair {
		done, err := store.Repair(c.folder, c.progress.show)
		if err != nil {
			return err
		}
		for _, step := range done {
			c.tell("Repair: %s.", step)
		}
	}
	report, err := store.Read(c.folder).Check(c.progress.show)
	if err != nil {
		return err
	}
	c.progress.clear()
	if repair && report.State != nil {
		if err := c.repairLogins(remotePlayers(report)); err != nil {
			return err
		}
	}
	checkNames(report)
	checkLogins(c.folder, report)
	checkHostKey(c.folder, report)
	checkOlderHostKeys(c.folder, report)
	checkOtherFiles(c.dir(), report)
	return writeReport(c.Stdout, c.dir(), report, c.describeLeague(report))
}

// checkNames notes the horses that an edit of the REGISTER has given a name from the stud book.
func checkNames(report *store.Report) {
	if report.State == nil {
		return
	}
	reserved := report.State.View().Time.ReservedNames()
	for _, h := range report.State.Horses {
		if err := reserved.Check(h.Name); err != nil {
			addNote(report, fmt.Errorf("REGISTER, #%d: %w", h.ID, err), "Give it another name, to tell the two apart.")
		}
	}
}

// checkOtherFiles audits the files in a track's folder that are not the store's.
func checkOtherFiles(dir string, report *store.Report) {
	_, err := printer.Load(dir)
	addFault(report, err, "Put it right in an editor, or erase it and choose the printer again.")
	if guess := printer.Guess(dir); guess != nil {
		addNote(report, guess, textfile.GuessAdvice)
	}
	err = disk.CheckOwners(dir, "REGISTER", "STATE", "JOURNAL", "ARCHIVE", "BACKUPS", "CLUB", "LOCK", "PRINTER",
		logins.File, logins.SpareFile, sshd.HostKeyFile, sshd.ECDSAKeyFile, sshd.RSAKeyFile, logins.MarshallsFile)
	addNote(report, err, "If that user runs the track, give them the whole folder with chown -R.")
	_, err = logins.ReadKeys(filepath.Join(dir, logins.MarshallsFile))
	addFault(report, err, "Put it right in an editor: it has one public key a line.")
	for _, err := range (&clubhouse.Launcher{Dir: dir, Games: games.All()}).Check() {
		if _, ok := errors.AsType[*textfile.Guess](err); ok {
			addNote(report, err, textfile.GuessAdvice)
			continue
		}
		addFault(report, err, "The track itself is not affected. "+
			"Put that file right in an editor, take it from a backup, or erase it.")
	}
}

// addFault adds err to the report, unless it is nil.
func addFault(report *store.Report, err error, advice string) {
	if _, ok := errors.AsType[*disk.Refusal](err); ok {
		advice = "" // it has its own
	}
	if err != nil {
		report.Findings = append(report.Findings, store.Finding{Fault: true, Text: err.Error(), Advice: advice})
	}
}

// addNote is addFault for what is only worth knowing.
func addNote(report *store.Report, err error, advice string) {
	if err != nil {
		report.Findings = append(report.Findings, store.Finding{Text: err.Error(), Advice: advice})
	}
}

func writeReport(w io.Writer, dir string, report *store.Report, league []string) error {
	var text strings.Builder
	if s := report.State; s != nil {
		meet, race := s.Place()
		players := s.Query(game.Marshall).Standings(0, 0).Total
		writeLine(&text, "The track in %s is at meet %d, race %d.", dir, meet, race)
		writeLine(&text, "Read %s, %s, %s and %s.",
			english.Count(len(s.Horses), "horse"), english.Count(players, "player"),
			english.Count(int(report.Records), "journal record"), english.Count(report.Results, "result file"))
	}
	for _, line := range league {
		writeLine(&text, "%s", line)
	}
	faults := 0
	for _, finding := range report.Findings {
		label := "NOTE"
		if finding.Fault {
			label = "FAULT"
			faults++
		}
		for line := range strings.Lines(finding.Text) {
			writeLine(&text, "%-6s %s", label, strings.TrimSpace(line))
			label = ""
		}
		for _, line := range wrap.Words(finding.Advice, adviceWidth) {
			writeLine(&text, "       %s", line)
		}
	}
	if faults == 0 {
		writeLine(&text, "OK: the files are sound, and the ledger sums to zero.")
	}
	if _, err := io.WriteString(w, text.String()); err != nil || faults == 0 {
		return err
	}
	return fmt.Errorf("%s in %s", english.Count(faults, "fault"), dir)
}
