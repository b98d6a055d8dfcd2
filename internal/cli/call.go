package cli

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hhr/internal/disk"
)

// A Call is one parsed command line, with the flags that every command of both programs takes.
type Call struct {
	Streams
	Args  []string       // the words after the command's name
	Flags *pflag.FlagSet // for asking whether a flag was given

	Mono, Silent, ASCII bool

	dir, track string
	seed       uint64
}

var trackName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,32}$`)

func (c *Call) declare(fs *pflag.FlagSet) {
	fs.SortFlags = false
	fs.StringVar(&c.dir, "dir", "", "keep the track in `FOLDER`")
	fs.StringVar(&c.track, "track", "", "use the track called `NAME`, kept beside the usual one")
	fs.Uint64Var(&c.seed, "seed", 0, "make chance repeatable, from the number `N`")
	fs.BoolVarP(&c.Mono, "mono", "n", false, "use no colour")
	fs.BoolVarP(&c.Silent, "silent", "s", false, "make no sound this time")
	fs.BoolVar(&c.ASCII, "ascii", false, "draw with plain ASCII characters")

	// These three share a variable, so that cobra answers each by calling help.
	asked := fs.BoolP("help", "h", false, "show this help (so does -?)")
	fs.BoolVar(asked, "version", false, "show the version and commit")
	fs.BoolVarP(asked, "usage", "?", false, "")
	fs.Lookup("usage").Hidden = true
}

// start records the command that is about to run, and checks the common flags.
func (c *Call) start(cmd *cobra.Command, args []string) error {
	c.Args, c.Flags = args, cmd.Flags()
	dir, track := c.Flags.Changed("dir"), c.Flags.Changed("track")
	switch {
	case dir && track:
		return Usagef("--dir and --track each choose a track: give only one")
	case dir && c.dir == "":
		return Usagef("--dir needs the name of a folder")
	case track && !trackName.MatchString(c.track):
		return Usagef("--track %q: a name is 1 to 32 letters, digits, - or _", c.track)
	}
	return nil
}

// Seed returns the number given to --seed. Without that flag, each call
// returns a new number that nobody can guess.
func (c *Call) Seed() uint64 {
	if c.Flags.Changed("seed") {
		return c.seed
	}
	var b [8]byte
	_, _ = rand.Read(b[:]) // documented never to fail
	return binary.LittleEndian.Uint64(b[:])
}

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
