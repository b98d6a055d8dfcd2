package track

import (
	"context"

	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/store"
)

func restoreCommand() cli.Command {
	return cli.Command{
		Name: "restore", Args: "FILE", MinArgs: 1, MaxArgs: 1,
		Summary: "Replaces the track with the one in a backup.",
		Details: "The backup is checked first. The track that it replaces is kept in the\nBACKUPS folder.",
		Run: func(_ context.Context, c *cli.Call) error {
			f, err := trackFolder(c)
			if err != nil {
				return err
			}
			backup, err := disk.ReadFile(c.Args[0], store.MaxBackupSize)
			if err != nil {
				return err
			}
			m := newMeter(c.Stderr)
			kept, err := store.Restore(f, c.Args[0], backup, m.show)
			m.clear()
			if err != nil {
				return err
			}
			tell(c.Stderr, "Restored the track in %s.", f.Path(""))
			if store.HasSecrets(backup) {
				tell(c.Stderr, "The backup had keys or passwords in it. They now say who may log in here.")
			}
			if kept != "" {
				tell(c.Stderr, "What was there before is kept in %s.", kept)
			}
			return nil
		},
	}
}
