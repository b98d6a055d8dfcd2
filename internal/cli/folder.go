package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"hhr/internal/disk"
)

// Folder returns the track's folder, which need not exist yet: --dir, else
// $HHR_DIR, else the current folder if it has a REGISTER, else "hhr" in the
// user's data folder. --track NAME picks "hhr-name" beside that last one.
func (c *Call) Folder() (string, error) {
	name := "hhr"
	switch env := os.Getenv("HHR_DIR"); {
	case c.dir != "":
		return c.dir, nil
	case c.track != "":
		name += "-" + strings.ToLower(c.track)
	case env != "":
		return env, nil
	case inTrackFolder():
		return os.Getwd()
	}
	data, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("nowhere to keep the track (%w): give --dir FOLDER", err)
	}
	return filepath.Join(data, name), nil
}

func inTrackFolder() bool {
	names, _ := disk.At(".").List("") // a folder that cannot be read is not a track
	return slices.Contains(names, "REGISTER")
}

// dataFolder returns the place where this system keeps a user's saved games.
func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
