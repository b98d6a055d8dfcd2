package remote

import (
	"errors"
	"slices"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/line"
	"hhr/internal/remote/prompt"
)

// teletypes are the values of TERM that promise no cursor addressing. Any other is taken for an ANSI terminal,
// and so is none, since a script that drives the full screen may have no TERM to send.
var teletypes = []string{"dumb", "unknown", "network", "dialup", "glasstty", "tty33", "tty37", "lpr", "printer"}

func movesCursor(term string) bool { return !slices.Contains(teletypes, term) }

// prompt serves the prompt, on the terminal that the full screen has when it runs.
func (s *session) prompt(out *output, arrival prompt.Arrival) error {
	if err := out.SetLines(true); err != nil {
		return err
	}
	out.meter.SetProbe(line.NoMarks) // a mark is an escape sequence
	at := atPrompt{s, out}
	if err := at.letIn(); err != nil {
		return err
	}
	call := s.newCall()
	call.Grant, call.Watcher, call.GateWord = s.grant, s.watcher.leave != nil, s.watcher.word
	err := prompt.Run(prompt.Config{
		Terminal: at, Door: at, Call: call, Arrival: arrival, Known: s.player, WouldWatch: s.watcher.wanted,
		HasScreen: s.Terminal && s.Env["TERM"] != "dumb", Farewell: s.farewell,
	})
	if errors.Is(err, prompt.ErrScreen) {
		return errors.Join(err, out.SetLines(false))
	}
	return err
}

// atPrompt is a session as the prompt's Terminal and Door.
type atPrompt struct {
	session *session
	out     *output
}

// letIn admits a caller who needs to be asked nothing.
func (a atPrompt) letIn() error {
	s := a.session
	switch {
	case s.watcher.wanted && s.hasWordToWatch(s.watcher.word):
		return s.startWatching(s.watcher.word)
	case s.player.Tag == "":
		return nil
	}
	err := s.startPlaying(a.out)
	if err == nil {
		s.grant.Visit.SetBlind(false)
	} else if s.marshall { // who must be able to lift a ban on their own player
		return nil
	}
	return err
}

func (a atPrompt) Admit(p game.Player) (*auth.Grant, error) {
	a.session.player = p
	err := a.session.startPlaying(a.out)
	return a.session.grant, err
}

func (a atPrompt) AdmitWatcher(word string) error { return a.session.startWatching(word) }

func (a atPrompt) Window() (cols, rows int) { return a.session.Window() }

func (a atPrompt) Style() prompt.Style {
	out := a.out
	return prompt.Style{
		Echo: a.session.Terminal, Charset: out.charset, Silent: out.console.Silent, Baud: out.pacer.Baud(),
	}
}

func (a atPrompt) Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	return a.out.Read(news, alarm)
}

// Write ends the turn, for a slow client may block it.
func (a atPrompt) Write(p []byte) (int, error) {
	a.out.turn.giveBack()
	n, err := a.out.pacer.Write(p)
	if err != nil {
		return n, errors.Join(crt.ErrHangup, err)
	}
	return n, nil
}
