package logins

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
)

// An Audit is what LOGINS lacks of what a track's remote players need.
type Audit struct {
	Missing bool // there is no LOGINS

	FromSpare bool // the spare makes some of it good...
	Restored  []ID // ...including these players' logins, or the latest changes to them

	Lost    []ID // neither file knows of these
	Waiting []ID // these are known to have no key or password, as after a repair
}

// A Damage is a LOGINS that makes no sense. Unlike a cut, it stops the track from being served.
type Damage struct{ error }

// Unwrap returns the fault, which names the file and the line.
func (d Damage) Unwrap() error { return d.error }

// Check says what Open would find. It only reads, and so works beside a server.
func Check(folder disk.Folder, players []ID) (Audit, error) {
	_, audit, err := read(folder, players)
	return audit, err
}

// Repair sets a damaged LOGINS aside, puts back what the spare has, and records the players who are
// lost as waiting for a code. It returns what it did, which is nothing if LOGINS is sound.
// The caller has the track's lock.
func Repair(folder disk.Folder, players []ID) (done []string, err error) {
	s, audit, err := read(folder, players)
	if errors.As(err, new(Damage)) {
		if err := folder.Rename(File, DamagedFile); err != nil {
			return nil, err
		}
		done = append(done, "keep the damaged "+File+" as "+folder.Path(DamagedFile))
		s, audit, err = read(folder, players)
	}
	if err != nil {
		return done, err
	}
	if audit.FromSpare {
		done = append(done, "put back the logins in "+SpareFile)
	}
	if len(audit.Lost) > 0 {
		done = append(done, "record who is waiting for a one-time code")
	}
	if len(done) == 0 {
		return nil, nil
	}
	for _, id := range audit.Lost {
		s.set(id, Account{})
	}
	s.begin(folder, slog.New(slog.DiscardHandler))
	if err := s.files.update(File, s.text); err != nil {
		return nil, err
	}
	return done, s.files.update(SpareFile, s.text)
}

// read returns all that LOGINS and its spare know between them.
func read(folder disk.Folder, players []ID) (*Store, Audit, error) {
	// The spare is read first, since a server writes it last. One that cannot be read has nothing to add.
	spareText, _ := folder.Read(SpareFile, maxFileSize)
	text, err := folder.Read(File, maxFileSize)
	audit := Audit{Missing: errors.Is(err, fs.ErrNotExist)}
	if err != nil && !audit.Missing {
		return nil, audit, err
	}
	s, err := parse(endedIfEdited(text, spareText))
	if err != nil {
		err = fmt.Errorf("%s: %w", folder.Path(File), err)
		if !savefile.IsNewer(err) {
			err = Damage{err}
		}
		return nil, audit, err
	}
	if spare, err := parse(spareText); err == nil {
		s = audit.mend(s, spare, bytes.HasPrefix(spareText, text), players)
	}
	for _, id := range players {
		switch a, known := s.accounts[id]; {
		case !known:
			audit.Lost = append(audit.Lost, id)
		case a.LockedOut():
			audit.Waiting = append(audit.Waiting, id)
		}
	}
	return s, audit, nil
}

// endedIfEdited ends the last line of a LOGINS that an editor has saved without a line end, so that it counts.
// A cut leaves the start of the spare, and a crash leaves the spare and a little more.
func endedIfEdited(text, spare []byte) []byte {
	if bytes.HasPrefix(spare, text) || bytes.HasPrefix(text, spare) {
		return text
	}
	return slices.Concat(text, []byte(savefile.LineEnd))
}

// mend returns s with what it has lost. If it was cut, the spare has the whole. Otherwise somebody
// has put it there, so it stands, and the spare adds only the players of whom it knows nothing.
func (a *Audit) mend(s, spare *Store, cut bool, players []ID) *Store {
	for _, id := range players {
		ours, known := s.accounts[id]
		theirs, spared := spare.accounts[id]
		if spared && (!known || cut && formatAccount(id, ours) != formatAccount(id, theirs)) {
			a.Restored = append(a.Restored, id)
		}
	}
	if cut {
		a.FromSpare = len(players) > 0 && !bytes.Equal(s.encode(), spare.encode())
		return spare
	}
	a.FromSpare = len(a.Restored) > 0
	for _, id := range a.Restored {
		s.set(id, spare.accounts[id])
	}
	return s
}

// Fault says what is wrong with the LOGINS in a folder, given that something is.
func (a Audit) Fault(folder disk.Folder) string {
	if a.Missing {
		return folder.Path(File) + " is missing"
	}
	return folder.Path(File) + " has been cut short or replaced"
}

// CodeAdvice tells the host how to let a player back in.
const CodeAdvice = "Their accounts are safe, and nobody else can take their tags. " +
	"Give each a one-time code: put your SSH public key in MARSHALL.KEY, in the track's folder, and " +
	"while the track is served run 'ssh -p PORT HOST code TAG'. At the console, press X and then O."

func (a Audit) lockedOut() []ID { return slices.Concat(a.Lost, a.Waiting) }

func (a Audit) logTo(log *slog.Logger, folder disk.Folder) {
	if a.FromSpare {
		log.Warn(a.Fault(folder)+"; the logins in "+SpareFile+" are put back", "players", Tags(a.Restored))
	}
	if len(a.Lost) > 0 {
		log.Error(a.Fault(folder) + ", and logins are lost; 'track check' says more")
	}
	if out := a.lockedOut(); len(out) > 0 {
		log.Warn("some players cannot sign in", "players", Tags(out), "advice", CodeAdvice)
	}
}
