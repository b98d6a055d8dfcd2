package remote

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/remote/line"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/picture"
	"hhr/internal/text/locale"
)

const playUsage = "usage: play [--charset utf-8|cp437|ascii] [--mono] [--picture automatic|full|simple]\r\n" +
	"  [--sound auto|bell|ansi|decps|none] [--silent] [--baud 300-115200|automatic]\r\n" +
	"  [--lines] [--watch] [--gate WORD]"

// playFlags are what the flags of "play" and the client's environment say.
type playFlags struct {
	stream crt.StreamOptions  // without the window's size
	given  logins.Preferences // for this connection, in place of the player's own

	lines bool   // the prompt, in place of the full screen
	watch bool   // as a watcher, with no account
	gate  string // the gate word, for a watcher
}

func parsePlay(args []string, env map[string]string) (playFlags, error) {
	var f playFlags
	fs := pflag.NewFlagSet("play", pflag.ContinueOnError)
	fs.SetOutput(io.Discard)
	charset := fs.String("charset", charsetOf(env).String(), "")
	ascii := fs.Bool("ascii", false, "")
	fs.BoolVarP(&f.stream.Mono, "mono", "n", env["NO_COLOR"] != "", "")
	silent := fs.BoolP("silent", "s", false, "")
	fs.StringVar(&f.given.Picture, "picture", "", "")
	fs.StringVar(&f.given.Sound, "sound", "", "")
	fs.StringVar(&f.given.Baud, "baud", "", "")
	fs.BoolVar(&f.lines, "lines", false, "")
	fs.BoolVar(&f.watch, "watch", false, "")
	fs.StringVar(&f.gate, "gate", "", "")
	if fs.Parse(args) != nil || fs.NArg() > 0 {
		return f, cli.Usagef(playUsage)
	}

	if _, err := line.ParseBaud(f.given.Baud); fs.Changed("baud") && err != nil {
		return f, cli.Usagef("--baud: %v", err)
	}
	if *ascii {
		*charset = crt.ASCII.String()
	}
	if fs.Changed("silent") {
		f.given.Silent = strconv.FormatBool(*silent)
	}
	var isCharset bool
	f.stream.Charset, isCharset = charsetNamed(*charset)
	f.stream.Term = env["TERM"]
	f.stream.Sound = crt.SoundOf(func(name string) string { return env[name] })
	_, isPicture := picture.ModeNamed(f.given.Picture)
	_, err := crt.ParseSound(f.given.Sound)
	if !isCharset || fs.Changed("picture") && !isPicture || fs.Changed("sound") && err != nil {
		return f, cli.Usagef(playUsage)
	}
	return f, nil
}

func charsetNamed(name string) (crt.Charset, bool) {
	switch strings.ReplaceAll(strings.ToLower(name), "-", "") {
	case "utf8":
		return crt.UTF8, true
	case "cp437", "ibm437", "437":
		return crt.CP437, true
	case "ascii":
		return crt.ASCII, true
	}
	return crt.ASCII, false
}

// charsetOf guesses a client's character set. Many name none, and of those
// nearly all have UTF-8, unless their terminal's name says otherwise.
func charsetOf(env map[string]string) crt.Charset {
	name := locale.Charset(func(variable string) string { return env[variable] })
	switch env["TERM"] {
	case "syncterm", "pcansi", "ansi-bbs":
		return crt.CP437
	case "ansi":
		name = cmp.Or(name, "cp437")
	case "dumb", "vt52", "vt100", "vt102", "vt220":
		name = cmp.Or(name, "ascii")
	}
	charset, _ := charsetNamed(cmp.Or(name, "utf8"))
	return charset
}
