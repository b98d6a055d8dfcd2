package remote

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/clubhouse"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/signin"
	"hhr/internal/remote/textcmd"
	"hhr/internal/screen/wiring"
	"hhr/internal/text/cp437"
)

// A session is one login, with what is known of who is at the other end.
type session struct {
	Link
	Request
	server   *Server
	player   game.Player // if known
	known    bool
	marshall bool
}

// Serve runs one session over a link, and returns its exit code.
func (s *Server) Serve(link Link, r Request) int {
	if s.config.observe != nil {
		s.config.observe(link, r)
	}
	ses := &session{Link: link, Request: r, server: s, marshall: s.isMarshall(r.Key)}
	if r.Tag != "" {
		ses.player, ses.known = s.auth.Proved(r.Tag)
	} else {
		ses.player, ses.known = s.auth.ByKey(r.Caller)
	}
	if !ses.known && !ses.marshall {
		if err := s.auth.Ready(); err != nil { // so they may be a player after all
			return ses.exit(err)
		}
	}
	if ses.marshall {
		s.config.Log.Info("the Marshall connected", "from", r.From.Addr(), "key", r.Key)
		link.Admit()
	}
	words := strings.Fields(r.Command)
	if len(words) == 0 || words[0] == "play" {
		return ses.exit(ses.play(words[min(1, len(words)):]))
	}
	return ses.command()
}

// isMarshall reads the list afresh, so that a key can be removed while the track runs.
func (s *Server) isMarshall(key string) bool {
	keys, err := logins.ReadKeys(filepath.Join(s.config.Dir, logins.MarshallsFile))
	if err != nil {
		s.config.Log.Error("no key is the Marshall's until this is mended", "error", err)
	}
	return keys[key]
}

// admit marks the session's player as present, unless they are banned.
func (s *session) admit(screen bool) (*auth.Grant, error) {
	visitor := presence.Visitor{Screen: screen, End: s.End, Answers: s.Answers}
	grant, err := s.server.auth.Admit(s.Caller, s.player, visitor)
	if err == nil {
		s.Admit()
	}
	return grant, err
}

// exit tells the client why its session is over, and returns the exit code.
func (s *session) exit(err error) int {
	if err != nil {
		// If this is lost, the client has gone.
		_, _ = io.WriteString(s.Stderr(), "Handicap Horse Racing: "+cp437.ASCII(err.Error())+".\r\n")
	}
	return cli.ExitCode(err)
}

func (s *session) command() int {
	call := &textcmd.Call{
		Streams: cli.Streams{Stdin: s, Stdout: s, Stderr: s.Stderr()},
		Caller:  s.Caller, Auth: s.server.auth, Result: s.server.config.Result, Context: s.Context(),
		Marshall: s.marshall, PTY: s.Terminal, ASCII: charsetOf(s.Env) != crt.UTF8,
	}
	cols, _ := s.Window()
	if s.Terminal && 0 < cols && cols < crt.Width {
		call.Width = cols - 1 // some terminals start a new line on reaching the last column
	}
	if s.known {
		grant, err := s.admit(false)
		if err == nil {
			defer grant.Visit.Leave()
		} else if !s.marshall { // who must be able to lift a ban on their own player
			return s.exit(err)
		}
		call.Grant = grant
	}
	return call.Run(s.Command)
}

// play gives the client the whole screen.
func (s *session) play(args []string) error {
	flags, err := parsePlay(args, s.Env)
	if err != nil {
		return err
	}
	if !s.Terminal {
		return cli.Usagef("the screen needs a terminal: use ssh -t, or give a command such as 'help'")
	}
	t := s.newTerminal(flags.stream)
	defer func() { _ = t.Close() }() // restores it after a panic too; an error means that it has gone
	defer context.AfterFunc(s.Context(), func() { t.Stop(crt.ErrHangup) })()
	c := crt.New(t)
	c.Clock = spreadClock{c.Clock, s.server.config.People, rand.Float64()}

	out := newOutput(c, t, flags.given)
	if flags.watch {
		err = s.watch(c, out, flags.gate)
	} else {
		err = s.screens(c, out)
	}
	if cause := context.Cause(s.Context()); cause != nil && !errors.Is(cause, context.Canceled) {
		return cause
	}
	if crt.Ended(err) {
		return nil
	}
	return crt.SkipEsc(err)
}

// screens lets the Marshall choose what to do, and shows anyone else a player's screens.
func (s *session) screens(c *crt.Console, out *output) error {
	if !s.marshall {
		return s.playerScreens(c, out)
	}
	key, err := c.Dialog("THE MARSHALL'S KEY", "Your key is listed as the Marshall's.",
		"M Run the track", "G Gatehouse", "P Play", "W Watch")
	switch {
	case err != nil || key == crt.Esc:
		return err
	case key == 'M':
		defer s.server.budget.Enter()()
		return s.server.screens.RemoteMarshall(c, out.Quality)
	case key == 'G':
		return s.server.screens.RemoteAdmin(c)
	case key == 'W':
		return s.watch(c, out, "")
	}
	return s.playerScreens(c, out)
}

// playerScreens signs the caller in, unless their key or password has done so already.
func (s *session) playerScreens(c *crt.Console, out *output) error {
	if s.player.Tag == "" {
		if err := s.signIn(c, out); err != nil {
			return err
		}
	}
	grant, err := s.admit(true)
	if err != nil {
		return err
	}
	defer grant.Visit.Leave()
	defer s.server.budget.Enter()()
	defer out.remember(grant)()
	if !s.known {
		grant.Visit.SetBlind(true) // nothing that happens at the track interrupts the question
		if err := signin.OfferToKeepKey(c, grant); err != nil {
			return err
		}
	}
	s.watchWindow(out.terminal, grant.Visit)
	err = s.server.screens.RemotePlayer(c, wiring.Remote{
		Client:   grant.Client,
		Visit:    grant.Visit,
		Line:     out.Quality,
		Settings: func() error { return signin.Settings(c, grant, out) },
		Clubhouse: func(name string) error {
			guest := clubhouse.Player{
				Name: name, Remote: grant.Folder(), Line: out.Quality, SilentByFlag: out.SilentByFlag,
			}
			return s.server.config.Clubhouse.Menu(c, guest)
		},
	})
	if err == nil || errors.Is(err, crt.ErrInterrupt) { // they chose to leave, and are there to read it
		out.parting = farewell(grant)
	}
	return err
}

// watchWindow keeps the track from waiting for a screen while its window is too small to show it.
func (s *session) watchWindow(t *terminal, visit *presence.Visit) {
	note := func(cols, rows int) { visit.SetBlind(cols < crt.Width || rows < crt.Height-1) }
	cols, rows := s.Window()
	note(cols, rows)
	s.OnResize(cols, rows, func(cols, rows int) {
		t.Resize(cols, rows)
		note(cols, rows)
	})
}
