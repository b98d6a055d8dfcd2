package races

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/remote"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/sshd"
)

// The limits of --post-time, in seconds.
const (
	minPostTime = 1
	maxPostTime = 3600
)

// serving holds the flags that have to do with remote players.
type serving struct {
	listen            string // empty for no server
	open, unattended  bool
	perAddress, joins int
	post              int
}

func (s *serving) declare(fs *pflag.FlagSet) {
	fs.StringVar(&s.listen, "listen", "", "also serve players over SSH at `ADDR`, such as :2222")
	fs.BoolVar(&s.open, "open", false, "let anyone join, with no gate word")
	fs.IntVar(&s.perAddress, "per-address", sshd.DefaultLimits.PerAddress,
		"take `N` connections at once from one address")
	fs.IntVar(&s.joins, "joins-per-address", auth.DefaultJoins, "open `N` accounts an hour for one address")
	fs.BoolVar(&s.unattended, "unattended", false, "let the computer run the track, with no terminal")
	fs.IntVar(&s.post, "post-time", 120, "give the computer Marshall `SECONDS` between races")
}

// check returns a usage error if the flags in fs make no sense together.
func (s *serving) check(fs *pflag.FlagSet) error {
	switch {
	case s.listen == "" && (s.unattended || fs.Changed("post-time")):
		return cli.Usagef("--unattended and --post-time are for a track that listens, as in --listen :2222")
	case s.listen != "" && (fs.Changed("game") || fs.Changed("replay")):
		return cli.Usagef("--listen does not go with --game or --replay")
	case s.post < minPostTime || s.post > maxPostTime:
		return cli.Usagef("--post-time is from %d to %d seconds", minPostTime, maxPostTime)
	}
	for _, name := range []string{"listen", "open", "per-address", "joins-per-address"} {
		if fs.Changed(name) && s.listen == "" {
			return cli.Usagef("--%s needs an address to listen on, as in --listen :2222", name)
		}
	}
	most := sshd.DefaultLimits.Connections
	if min(s.perAddress, s.joins) < 1 || max(s.perAddress, s.joins) > most {
		return cli.Usagef("--per-address and --joins-per-address are from 1 to %d", most)
	}
	_, port, err := net.SplitHostPort(remote.ListenAddress(s.listen)) // no address at all gets the default port
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return cli.Usagef("--listen %s: give a port from 0 to 65535, a host, or HOST:PORT", s.listen)
	}
	return nil
}

// postTime is zero for a lone player, whom the computer Marshall waits for.
func (s *serving) postTime() time.Duration {
	if s.listen == "" {
		return 0
	}
	return time.Duration(s.post) * time.Second
}

// serve listens for players until the Marshall quits, or a signal says to stop.
func (t *track) serve(ctx context.Context) (err error) {
	// Caught to the end, so that a signal cannot cut the players' farewell short.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	log := slog.NewTextHandler(t.Stderr, nil)
	if !t.unattended {
		file, openErr := remote.OpenLog(t.dir)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		log = slog.NewTextHandler(file, nil)
	}
	t.office.LogTo(t.troubleLog(log))
	t.server, err = remote.Start(remote.Config{
		Listen: t.listen, PerAddress: t.perAddress, JoinsPerAddress: t.joins,
		Dir: t.dir, Office: t.office, People: t.people, Clubhouse: t.clubhouse(),
		Log: slog.New(log), Held: t.store.Held, Result: t.store.Reader().Result,
	})
	if err != nil {
		return err
	}
	if !t.unattended {
		err = t.onScreen(t.console)
	} else if err = t.announce(t.Stdout); err == nil {
		<-ctx.Done()
	}
	return errors.Join(err, t.server.Close())
}

// troubleLog adds standard error to SSH.LOG, which a full disk stops too.
// A terminal is left alone, for the Marshall's screen is on it and shows the trouble.
func (t *track) troubleLog(log slog.Handler) *slog.Logger {
	if t.unattended || cli.IsTerminal(t.Stderr) {
		return slog.New(log)
	}
	return slog.New(slog.NewMultiHandler(log, slog.NewTextHandler(t.Stderr, nil)))
}

// announce says how to get in. The gate word goes only to a terminal, for any
// other output is likely to be a log.
func (t *track) announce(w io.Writer) error {
	panel := t.server.Gatehouse
	word := panel.Word()
	if panel.NeedsWord() && !cli.IsTerminal(w) {
		word = "on the last GATE line of LOGINS, in " + t.dir
	}
	_, err := fmt.Fprintf(w, "To join:   %s\nHost key:  %s\nGate word: %s\n", panel.Command, panel.Fingerprint, word)
	return err
}
