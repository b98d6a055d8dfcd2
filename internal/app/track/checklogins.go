package track

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/crypto/ssh"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
	"hhr/internal/store"
	"hhr/internal/text/wrap"
)

// remotePlayers lists those who need a login. There are none in a track that cannot be read.
func remotePlayers(report *store.Report) []logins.ID {
	if report.State == nil {
		return nil
	}
	return logins.RemotePlayers(report.State.Query(game.Marshall))
}

// checkLogins finds out who can no longer sign in.
func checkLogins(folder disk.Folder, report *store.Report) {
	audit, err := logins.Check(folder, remotePlayers(report))
	if errors.As(err, new(logins.Damage)) {
		addFault(report, err, "Put it right in an editor. Or run 'track check --repair', which keeps it as "+
			logins.DamagedFile+" and puts back the spare, "+logins.SpareFile+", if there is one.")
		return
	}
	addFault(report, err, "The track cannot be served until this program can read that file.")
	if audit.FromSpare {
		addFault(report, errors.New(audit.Fault(folder)+naming("Logins missing or out of date:", audit.Restored)),
			"The spare, "+logins.SpareFile+", has what it lacks. Run 'track check --repair', "+
				"or serve the track: either puts that back.")
	}
	if len(audit.Lost) > 0 {
		addFault(report, errors.New(audit.Fault(folder)+naming("Can no longer sign in:", audit.Lost)),
			"If you have a backup made with --secrets, stop the track and unzip its LOGINS into the folder, "+
				"as the user who runs the track. "+
				"If not, the logins are lost. "+logins.CodeAdvice+
				" 'track check --repair' accepts the loss, and makes this a note.")
	}
	if len(audit.Waiting) > 0 {
		text := folder.Path(logins.File) + " has no key or password for some players" +
			naming("Cannot sign in:", audit.Waiting)
		addNote(report, errors.New(text), logins.CodeAdvice)
	}
}

// lacksLogins reports whether any of the track's remote players is known to have lost their login.
func (c *call) lacksLogins() bool {
	state, err := store.Read(c.folder).Load()
	if err != nil {
		return false
	}
	audit, err := logins.Check(c.folder, logins.RemotePlayers(state.Query(game.Marshall)))
	return err == nil && len(audit.Lost) > 0
}

// naming returns further lines for a finding, which name some players.
func naming(intro string, players []logins.ID) string {
	if len(players) == 0 {
		return ""
	}
	return "\n" + strings.Join(wrap.Words(intro+" "+logins.Tags(players)+".", adviceWidth), "\n")
}

// checkHostKey takes a missing key for a fault only if there are players who know the track by it.
func checkHostKey(folder disk.Folder, report *store.Report) {
	path := folder.Path(sshd.HostKeyFile)
	switch err := sshd.CheckHostKey(path); {
	case !errors.Is(err, fs.ErrNotExist):
		addFault(report, err, "If it is damaged, take it from a backup made with --secrets, or erase it. "+
			sshd.NewKeyAdvice)
	case len(remotePlayers(report)) > 0:
		addFault(report, fmt.Errorf("%s is missing", path), "Take it from a backup made with --secrets. "+
			"Or run 'track check --repair', or serve the track: either makes a new one. "+sshd.NewKeyAdvice)
	}
}

// checkOlderHostKeys does not mind their being missing, since they are made only when a client needs them.
func checkOlderHostKeys(folder disk.Folder, report *store.Report) {
	for _, err := range sshd.CheckOlderKeys(folder) {
		addFault(report, err, "If it is damaged, take it from a backup made with --secrets, or erase it. "+
			"A new one is made when an older client needs it, and those clients will warn of the change.")
	}
}

// repairLogins mends LOGINS, and makes a host key if the players' one is gone.
func (c *call) repairLogins(players []logins.ID) (err error) {
	release, err := disk.AwaitLock(c.folder, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	done, err := logins.Repair(c.folder, players)
	for _, step := range done {
		c.tell("Repair: %s.", step)
	}
	path := c.folder.Path(sshd.HostKeyFile)
	if err != nil || len(players) == 0 || !errors.Is(sshd.CheckHostKey(path), fs.ErrNotExist) {
		return err
	}
	key, err := sshd.HostKey(path)
	if err == nil {
		c.tell("Repair: make a new %s, %s.", sshd.HostKeyFile, ssh.FingerprintSHA256(key.PublicKey()))
		c.tell("%s", sshd.NewKeyAdvice)
	}
	return err
}
