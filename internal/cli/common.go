package cli

import (
	"crypto/rand"
	"encoding/binary"

	"github.com/spf13/pflag"
)

// Common holds the flags that every command of both programs takes.
type Common struct {
	Mono   bool // no colour
	Silent bool // no bell
	ASCII  bool // no characters beyond ASCII

	dir, track    string
	seed          uint64
	seeded        bool
	help, version bool
}

// CommonFlags returns the flags that every command takes.
func CommonFlags() *pflag.FlagSet {
	fs := new(Command).FlagSet()
	new(Common).declare(fs)
	return fs
}

func (c *Common) declare(fs *pflag.FlagSet) {
	fs.StringVar(&c.dir, "dir", "", "keep the track in `FOLDER`")
	fs.StringVar(&c.track, "track", "", "use the track called `NAME`, kept beside the usual one")
	fs.Uint64Var(&c.seed, "seed", 0, "make chance repeatable, from the number `N`")
	fs.BoolVarP(&c.Mono, "mono", "n", false, "use no colour")
	fs.BoolVarP(&c.Silent, "silent", "s", false, "never ring the bell")
	fs.BoolVar(&c.ASCII, "ascii", false, "draw with plain ASCII characters")
	fs.BoolVarP(&c.help, "help", "h", false, "show this help (so does -?)")
	fs.BoolVarP(&c.help, "usage", "?", false, "")
	fs.Lookup("usage").Hidden = true
	fs.BoolVar(&c.version, "version", false, "show the version and commit")
}

func (c *Common) check(fs *pflag.FlagSet) error {
	switch dir, track := fs.Changed("dir"), fs.Changed("track"); {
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
func (c *Common) Seed() uint64 {
	if c.seeded {
		return c.seed
	}
	var b [8]byte
	_, _ = rand.Read(b[:]) // documented never to fail
	return binary.LittleEndian.Uint64(b[:])
}
