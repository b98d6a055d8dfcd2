package races

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/remote"
)

// The limits of --post-time, in seconds.
const (
	minPostTime = 1
	maxPostTime = 3600
)

// serving holds the flags that have to do with remote players.
type serving struct {
	remote     remote.Flags
	unattended bool
	post       int
}

func (s *serving) declare(fs *pflag.FlagSet) {
	s.remote.Declare(fs)
	fs.BoolVar(&s.unattended, "unattended", false, "let the computer run the track, with no terminal")
	fs.IntVar(&s.post, "post-time", 120, "give the computer Marshall `SECONDS` between races")
}

func (s *serving) check(fs *pflag.FlagSet) error {
	switch {
	case s.remote.Listen == "" && (s.unattended || fs.Changed("post-time")):
		return cli.Usagef("--unattended and --post-time are for a track that listens, as in --listen :2222")
	case s.remote.Listen != "" && (fs.Changed("game") || fs.Changed("replay")):
		return cli.Usagef("--listen does not go with --game or --replay")
	case s.post < minPostTime || s.post > maxPostTime:
		return cli.Usagef("--post-time is from %d to %d seconds", minPostTime, maxPostTime)
	}
	return s.remote.Check(fs)
}

// postTime is zero for a lone player, whom the computer Marshall waits for.
func (s *serving) postTime() time.Duration {
	if s.remote.Listen == "" {
		return 0
	}
	return time.Duration(s.post) * time.Second
}

// serve listens for players until the Marshall quits, or a signal says to stop.
func (t *track) serve(ctx context.Context) (err error) {
	// Caught to the end, so that a signal cannot cut the players' farewell short.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	log := t.Stderr
	if !t.unattended {
		file, openErr := remote.OpenLog(t.dir)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		log = file
	}
	t.server, err = remote.Start(remote.Config{
		Flags: t.remote, Dir: t.dir, Office: t.office, People: t.people, Clubhouse: t.clubhouse(),
		Log: slog.New(slog.NewTextHandler(log, nil)), Result: t.store.Reader().Result,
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

// announce says how to get in. The gate word goes only to a terminal, for any
// other output is likely to be a log.
func (t *track) announce(w io.Writer) error {
	panel := t.server.Gatehouse()
	word := panel.Word()
	if panel.NeedsWord() && !cli.IsTerminal(w) {
		word = "on the last GATE line of LOGINS, in " + t.dir
	}
	_, err := fmt.Fprintf(w, "To join:   %s\nHost key:  %s\nGate word: %s\n", panel.Command, panel.Fingerprint, word)
	return err
}
