package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"hhr/engine/money"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// A Report is what an audit of a track found.
type Report struct {
	State    *game.State // nil if it cannot be read
	Records  int64       // how many were read, the archived ones included
	Results  int         // how many result files
	Findings []Finding
}

// A Finding is a fault, or something that is only worth knowing.
type Finding struct {
	Fault  bool
	Text   string
	Advice string // what to do about it
}

func (r *Report) note(text, advice string) {
	r.Findings = append(r.Findings, Finding{false, text, advice})
}

func (r *Report) fault(err error, advice string) {
	if savefile.IsNewer(err) {
		advice = "Install the newer version of the game."
	}
	r.Findings = append(r.Findings, Finding{true, err.Error(), advice})
}

// Check audits every file of the track, and the ledger against all the entries
// ever made in it. An error means that the audit could not be made.
func (r Reader) Check(progress Progress) (*Report, error) {
	report := new(Report)
	snap, err := r.snapshot()
	switch {
	case isDamage(err):
		report.fault(err, r.remedy(err))
	case savefile.IsNewer(err):
		report.fault(err, "")
		return report, nil
	case err != nil:
		return nil, err
	default:
		report.State = snap.state
		r.checkCoreFiles(report, snap)
		snap.close()
		r.checkHistory(report, snap, progress)
	}
	return report, r.checkResults(report, progress)
}

func (r Reader) remedy(damage error) string {
	plan, err := planRepair(r.folder)
	if err != nil {
		return "It cannot be repaired: " + err.Error() + "."
	}
	advice := "Run 'track check --repair'. It will keep a copy of the files as they are, and " +
		strings.Join(plan.steps, ", and ") + "."
	fault, ok := errors.AsType[*textfile.Error](damage)
	if ok && fault.File == r.folder.Path(registerFile) && !errors.Is(fault, errMissing) {
		advice = "Put it right in an editor. Or: " + advice
	}
	return advice
}

func (r Reader) checkCoreFiles(report *Report, snap *snapshot) {
	const mostEdits = 10
	for i, e := range snap.edits {
		if i == mostEdits {
			report.note(fmt.Sprintf("REGISTER has %d more edits", len(snap.edits)-i), "")
			break
		}
		report.note("REGISTER has been edited: "+Difference(e.before, e.after), "")
	}
	if snap.edited {
		if guess := registerGuess(r.folder.Path(registerFile), snap.registerData); guess != nil {
			report.note(guess.Error(), textfile.GuessAdvice)
		}
	}
	if snap.lateEdit {
		report.note("REGISTER was edited after the game was cut off in replacing it, so the edits will not be taken",
			"The game keeps it as "+editedFile+" when it next opens. Make them again after that.")
	}
	if snap.torn {
		report.note("JOURNAL ends in a record that was never finished, and so never confirmed",
			"Nothing need be done: the game drops it.")
	}
	if !r.sparesMatch(snap) {
		report.note("STATE.BAK or REGISTER.BAK, which a repair works from, is missing or not a true copy",
			"Nothing need be done: the game renews them when it next opens.")
	}
	if r.folder.Has(editedFile) {
		report.note(r.folder.Path(editedFile)+" is a REGISTER that was edited while the game was open, "+
			"or was replacing it, so the edits were not taken",
			"Make them again in REGISTER with the game closed, and erase this file.")
	}
}

func (r Reader) sparesMatch(snap *snapshot) bool {
	same := func(name string) bool { return disk.Holds(r.folder, name, snap.stateData) }
	_, registerMatches := snap.asWritten(r.folder, registerFile+spareSuffix)
	matches := registerMatches && same(stateFile+spareSuffix)
	foldedMeanwhile := !same(stateFile)
	return matches || foldedMeanwhile
}

// checkHistory reads every record, and adds up the ledger from its first entry.
func (r Reader) checkHistory(report *Report, snap *snapshot, progress Progress) {
	const onlyHistory = "The game plays on without those records, but exports lack them."
	ledger, whole := money.Ledger{}, true
	for record, err := range r.History(0) {
		if record.Number > snap.journal.last {
			break // a game is going on
		}
		switch {
		case errors.Is(err, errGap):
			whole = false
			report.note(err.Error(), onlyHistory+" The balances cannot be added up again.")
		case err != nil:
			whole = false
			report.fault(err, onlyHistory+" Take that file from a backup, or erase it.")
		default:
			report.Records++
			progress.report("Reading the archive", int(record.Number), int(snap.journal.last))
			for _, event := range record.Events {
				for _, p := range game.Postings(event) {
					ledger.Post(p.Entry)
				}
			}
		}
	}
	if whole {
		checkBalances(report, ledger, snap.state.Balances())
	}
}

func checkBalances(report *Report, entries, balances money.Ledger) {
	accounts := maps.Clone(entries)
	maps.Copy(accounts, balances)
	for _, a := range slices.Sorted(maps.Keys(accounts)) {
		if entries[a] != balances[a] {
			report.fault(fmt.Errorf("%s has %v, but the ledger's entries come to %v", a, balances[a], entries[a]),
				"STATE and the archive are not of the same track. Use 'track restore FILE' with a backup.")
		}
	}
}

func (r Reader) checkResults(report *Report, progress Progress) error {
	names, err := r.resultFiles()
	for i, name := range names {
		progress.report("Reading the results", i, len(names))
		switch _, err := r.readResult(name); {
		case err == nil:
			report.Results++
		case !errors.Is(err, fs.ErrNotExist):
			report.fault(err, "It is safe to erase that file. Only the chart and replay of that race go with it.")
		}
	}
	return err
}
