package track

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/disk/atomicfile"
	"hhr/internal/store"
)

func backupCommand() cli.Command {
	var secrets bool
	return cli.Command{
		Name: "backup", Args: "FILE", MinArgs: 1, MaxArgs: 1,
		Summary: "Saves the whole track in one zip file.",
		Details: "It works while a game is going on. An older backup called FILE is replaced,\nand any other file is left alone.",
		Flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&secrets, "secrets", false, "put in the host key and the players' password hashes too")
		},
		Run: func(_ context.Context, c *cli.Call) error {
			name := c.Args[0]
			switch old, err := disk.ReadFile(name, store.MaxBackupSize); {
			case errors.Is(err, fs.ErrNotExist):
			case err != nil:
				return err
			case len(old) > 0 && !store.IsBackup(old):
				return fmt.Errorf("%s is there already, and is not a backup; choose another name", name)
			}
			r, err := readTrack(c)
			if err != nil {
				return err
			}
			m := newMeter(c.Stderr)
			backup, err := r.Backup(secrets, m.show)
			m.clear()
			if err != nil {
				return err
			}
			if err := atomicfile.Write(name, backup); err != nil {
				if fault, ok := errors.AsType[*fs.PathError](err); ok {
					err = fault.Err // its path is that of a temporary file
				}
				return fmt.Errorf("cannot write %s: %w", name, err)
			}
			tell(c.Stderr, "Saved the track in %s (%d KB).", name, (len(backup)+1023)/1024)
			return nil
		},
	}
}
