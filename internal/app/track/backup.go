package track

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"hhr/internal/disk"
	"hhr/internal/store"
)

func (c *call) backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Saves the whole track in one zip file.",
		Long: "It works while a game is going on. An older backup called FILE is replaced,\n" +
			"and any other file is left alone.",
	}
	secrets := cmd.Flags().Bool("secrets", false, "put in the host key and the players' password hashes too")
	cmd.RunE = c.onTrack(func() error { return c.backup(c.Args[0], *secrets) })
	return cmd
}

func (c *call) backup(name string, secrets bool) error {
	if err := refuseOtherFile(name); err != nil {
		return err
	}
	backup := func(w io.Writer) error { return store.Read(c.folder).Backup(w, secrets, c.progress.show) }
	if err := disk.WriteFileFrom(name, backup, disk.Private); err != nil {
		if fault, ok := errors.AsType[*fs.PathError](err); ok && fault.Op == "write" {
			return fmt.Errorf("cannot %w", err)
		}
		return err
	}
	saved, err := os.Stat(name)
	if err != nil {
		return err
	}
	c.tell("Saved the track in %s (%d KB).", name, (saved.Size()+1023)/1024)
	return nil
}

// refuseOtherFile refuses a name that is taken by anything but an older backup.
func refuseOtherFile(name string) error {
	old, err := disk.Open(name, store.MaxBackupSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer old.Close()
	if old.Size() > 0 && !store.IsBackup(old) {
		return fmt.Errorf("%s is there already, and is not a backup; choose another name", name)
	}
	return nil
}

func (c *call) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Replaces the track with the one in a backup.",
		Long:  "The backup is checked first. The track that it replaces is kept in the\nBACKUPS folder.",
		RunE:  c.onTrack(func() error { return c.restore(c.Args[0]) }),
	}
}

func (c *call) restore(name string) error {
	backup, err := disk.Open(name, store.MaxBackupSize)
	if err != nil {
		return err
	}
	defer backup.Close()
	kept, err := store.Restore(c.folder, name, backup, c.progress.show)
	if err != nil {
		return err
	}
	c.tell("Restored the track in %s.", c.dir())
	c.tellOfRestoredLeague(backup)
	if store.HasSecrets(backup) {
		c.tell("The backup had keys or passwords in it. They now say who may log in here.")
	}
	if c.lacksLogins() {
		c.tell("Some remote players have no login here. 'track check' says what to do.")
	}
	if kept != "" {
		c.tell("What was there before is kept in %s.", kept)
	}
	return nil
}
