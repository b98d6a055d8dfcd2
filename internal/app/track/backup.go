package track

import (
	"errors"
	"fmt"
	"io/fs"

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
	old, err := disk.ReadFile(name, store.MaxBackupSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(old) > 0 && !store.IsBackup(old) {
		return fmt.Errorf("%s is there already, and is not a backup; choose another name", name)
	}
	backup, err := store.Read(c.folder).Backup(secrets, c.progress.show)
	if err != nil {
		return err
	}
	if err := disk.WriteFile(name, backup, disk.Private); err != nil {
		return fmt.Errorf("cannot %w", err)
	}
	c.tell("Saved the track in %s (%d KB).", name, (len(backup)+1023)/1024)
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
	backup, err := disk.ReadFile(name, store.MaxBackupSize)
	if err != nil {
		return err
	}
	kept, err := store.Restore(c.folder, name, backup, c.progress.show)
	if err != nil {
		return err
	}
	c.tell("Restored the track in %s.", c.dir())
	if store.HasSecrets(backup) {
		c.tell("The backup had keys or passwords in it. They now say who may log in here.")
	}
	if kept != "" {
		c.tell("What was there before is kept in %s.", kept)
	}
	return nil
}
