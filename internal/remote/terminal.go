package remote

import (
	"cmp"
	"io"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/text/locale"
)

// A terminal is a client's screen and keyboard.
type terminal struct {
	*crt.Stream
	keys throttle
	turn turn
}

// newTerminal takes over the session's terminal, as the flags of "play" say.
func (s *session) newTerminal(args []string) (t *terminal, silent bool, err error) {
	o := crt.StreamOptions{Term: s.Env["TERM"], Charset: charsetOf(s.Env)}
	fs := pflag.NewFlagSet("play", pflag.ContinueOnError)
	fs.SetOutput(io.Discard)
	name := fs.String("charset", o.Charset.String(), "")
	ascii := fs.Bool("ascii", false, "")
	fs.BoolVarP(&o.Mono, "mono", "n", s.Env["NO_COLOR"] != "", "")
	fs.BoolVarP(&silent, "silent", "s", false, "")
	ok := fs.Parse(args) == nil && fs.NArg() == 0
	o.Charset = crt.ASCII
	if ok && !*ascii {
		o.Charset, ok = charsetNamed(*name)
	}
	switch {
	case !ok:
		return nil, false, cli.Usagef("usage: play [--charset utf-8|cp437|ascii] [--mono] [--silent]")
	case !s.Terminal:
		return nil, false, cli.Usagef("the screen needs a terminal: use ssh -t, or give a command such as 'help'")
	}
	o.Cols, o.Rows = s.Window()
	t = &terminal{Stream: crt.NewStream(s, o), turn: s.server.turns.share()}
	s.OnResize(o.Cols, o.Rows, t.Resize)
	return t, silent, nil
}

// Read implements crt.Driver. What it reports is acted on in the screen's turn.
func (t *terminal) Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	t.turn.giveBack()
	ev, err := t.Stream.Read(news, alarm)
	if err != nil {
		return ev, err
	}
	if ev.Key != crt.News && ev.Key != crt.Timeout {
		t.keys.wait()
	}
	t.turn.take()
	return ev, nil
}

// Show implements crt.Driver. It ends the turn, for a slow client may block it.
func (t *terminal) Show(f *crt.Frame) error {
	t.turn.giveBack()
	return t.Stream.Show(f)
}

// Close ends the turn, and restores the client's terminal.
func (t *terminal) Close() error {
	t.turn.giveBack()
	return t.Stream.Close()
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
