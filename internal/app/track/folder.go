package track

import (
	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/store"
)

// trackFolder returns the folder that the command line chooses.
func trackFolder(c *cli.Call) (disk.Folder, error) {
	dir, err := c.Folder()
	return disk.At(dir), err
}

// readTrack returns a reader of that track, which works beside a running game.
func readTrack(c *cli.Call) (store.Reader, error) {
	f, err := trackFolder(c)
	return store.Read(f), err
}
