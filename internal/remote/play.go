package remote

import (
	"context"
	"errors"
	"math/rand/v2"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/clubhouse"
	"hhr/internal/remote/prompt"
	"hhr/internal/remote/signin"
	"hhr/internal/screen/wiring"
)

// errShrunk ends the full screen, for the prompt.
var errShrunk = errors.New("the window is too small")

// play gives the client the full screen or the prompt, and each in turn as they wish.
func (s *session) play(args []string) error {
	flags, err := parsePlay(args, s.Env)
	if err != nil {
		return err
	}
	if !s.Terminal && !flags.lines {
		return cli.Usagef("the screen needs a terminal: use ssh -t, or give a command such as 'help' or 'play --lines'")
	}
	flags.stream.Lines = flags.lines || !movesCursor(flags.stream.Term) || !prompt.Fits(s.Window())
	s.watcher = watching{wanted: flags.watch, word: flags.gate}
	t := s.newTerminal(flags.stream)
	defer func() { _ = t.Close() }() // restores it after a panic too; an error means that it has gone
	defer context.AfterFunc(s.Context(), func() { t.Stop(crt.ErrHangup) })()
	c := crt.New(t)
	c.Clock = spreadClock{c.Clock, s.server.config.People, rand.Float64()}
	defer s.stopWatching()
	defer s.stopPlaying()

	err = s.alternate(c, newOutput(c, t, flags.given), flags.stream.Lines)
	if cause := context.Cause(s.Context()); cause != nil && !errors.Is(cause, context.Canceled) {
		return cause
	}
	if crt.Ended(err) {
		return nil
	}
	return crt.SkipEsc(err)
}

// alternate goes between the prompt and the full screen, until one of them ends the session.
func (s *session) alternate(c *crt.Console, out *output, atPrompt bool) error {
	arrival := prompt.Connected
	for {
		if atPrompt {
			if err := s.prompt(out, arrival); !errors.Is(err, prompt.ErrScreen) {
				return err
			}
			c.Repaint()
		}
		err := s.screens(c, out)
		switch {
		case errors.Is(err, errShrunk):
			arrival = prompt.Shrunk
		case errors.Is(err, signin.ErrPrompt):
			arrival = prompt.Asked
			s.grant.Visit.SwapPlace(0) // or the full screen would come back at Connection
		default:
			return err
		}
		atPrompt = true
	}
}

// screens shows whichever of the full screens the caller was at, or has the right to.
func (s *session) screens(c *crt.Console, out *output) error {
	if s.marshall && !s.marshallPlays && !s.watcher.wanted {
		return s.marshallScreens(c, out)
	}
	defer c.Guard(s.guardWindow())()
	if s.watcher.wanted {
		return s.watch(c, out, s.watcher.word)
	}
	return s.playerScreens(c, out)
}

// marshallScreens lets the Marshall choose what to do. Their own screens outlast a window that shrinks.
func (s *session) marshallScreens(c *crt.Console, out *output) error {
	s.stopPlaying()
	stop := c.Guard(s.guardWindow())
	key, err := c.Dialog("THE MARSHALL'S KEY", "Your key is listed as the Marshall's.",
		"M Run the track", "G Gatehouse", "P Play", "W Watch")
	stop()
	switch {
	case err != nil || key == crt.Esc:
		return err
	case key == 'M':
		defer s.server.budget.Enter()()
		return s.server.screens.RemoteMarshall(c, out.Quality)
	case key == 'G':
		return s.server.screens.RemoteAdmin(c)
	}
	s.marshallPlays, s.watcher.wanted = key == 'P', key == 'W'
	return s.screens(c, out)
}

// playerScreens signs the caller in, unless their key or password has done so already.
func (s *session) playerScreens(c *crt.Console, out *output) error {
	isNew := s.grant == nil && !s.known
	if s.player.Tag == "" {
		if err := s.signIn(c, out); err != nil {
			return err
		}
	}
	if err := s.startPlaying(out); err != nil {
		return err
	}
	grant := s.grant
	defer s.server.budget.Enter()()
	if isNew {
		grant.Visit.SetBlind(true) // nothing that happens at the track interrupts the question
		if err := signin.OfferToKeepKey(c, grant); err != nil {
			return err
		}
		grant.Visit.SetBlind(false)
	}
	err := s.server.screens.RemotePlayer(c, wiring.Remote{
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
		out.parting = s.farewell(grant)
	}
	return err
}

// startPlaying admits the session's player, who then stays present at the prompt and the full screen alike.
func (s *session) startPlaying(out *output) (err error) {
	if s.grant != nil {
		return nil
	}
	s.grant, err = s.admit(true)
	if err != nil {
		return err
	}
	s.stopWatching()
	s.savePreferences = out.remember(s.grant)
	return nil
}

func (s *session) stopPlaying() {
	if s.grant != nil {
		s.savePreferences()
		s.grant.Visit.Leave()
		s.grant = nil
	}
}

// guardWindow returns a guard that ends the screens once the window is too small. It lets a
// Clubhouse game or the lesson be, which would be lost, and only keeps the track from waiting for it.
func (s *session) guardWindow() func() error {
	var shrunk, blind bool
	return func() error {
		small := !prompt.Fits(s.Window())
		shrunk = shrunk || small && (s.grant == nil || !s.grant.Visit.Away())
		if shrunk {
			return errShrunk
		}
		if small != blind {
			blind = small
			s.grant.Visit.SetBlind(blind)
		}
		return nil
	}
}
