package remote

import (
	"io"
	"time"

	"hhr/crt"
	"hhr/internal/remote/line"
	"hhr/internal/remote/picture"
)

// A terminal is a client's screen and keyboard, and the line to them.
type terminal struct {
	*crt.Stream
	meter   *line.Meter
	pacer   *line.Pacer
	stated  line.Baud // by the player
	charset crt.Charset
	budget  *picture.Budget
	keys    throttle
	turn    turn
	guess   crt.Sound // from the client's environment
	parting string    // plain text to leave on the client's screen

	heldNews bool // a key came while news was being held back
}

// newTerminal takes over the session's terminal.
func (s *session) newTerminal(o crt.StreamOptions) *terminal {
	t := &terminal{meter: line.NewMeter(s.Link), budget: s.server.budget, turn: s.server.turns.share(), guess: o.Sound}
	t.charset = o.Charset
	o.Cols, o.Rows = s.Window()
	t.pacer = line.NewPacer(t.meter)
	s.Link = pacedLink{s.Link, t.pacer}
	t.Stream = crt.NewStream(t.pacer, o)
	s.OnResize(o.Cols, o.Rows, t.Resize)
	return t
}

// SetCharset changes the character set, for the prompt too. It implements signin.Display.
func (t *terminal) SetCharset(cs crt.Charset) {
	t.charset = cs
	t.Stream.SetCharset(cs)
}

// Read implements crt.Driver. What it reports is acted on in the screen's turn.
func (t *terminal) Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	t.turn.giveBack()
	ev, err := t.next(news, alarm)
	if err != nil {
		return ev, err
	}
	if isInput(ev) {
		t.keys.wait()
	}
	t.turn.take()
	return ev, nil
}

// next holds back news and alarms while the line is behind, so that the screen
// skips the pictures that would only have queued. Keys are never held back.
func (t *terminal) next(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	wake := crt.Event{Key: crt.News}
	if !t.heldNews {
		ev, err := t.Stream.Read(news, alarm)
		if err != nil || isInput(ev) {
			return ev, err
		}
		wake = ev
	}
	caughtUp, limit := t.meter.Behind()
	if caughtUp != nil && !t.paced() { // a paced line is never sent what would queue
		ev, err := t.Stream.Read(caughtUp, time.After(limit))
		if err != nil || isInput(ev) {
			t.heldNews = wake.Key == crt.News // an alarm is set afresh for each wait
			return ev, err
		}
	}
	t.heldNews = false
	return wake, nil
}

func isInput(ev crt.Event) bool { return ev.Key != crt.News && ev.Key != crt.Timeout }

// Show implements crt.Driver. It ends the turn, for a slow client may block it.
func (t *terminal) Show(f *crt.Frame) error {
	t.turn.giveBack()
	t.meter.SetProbe(t.probe())
	return t.Stream.Show(f)
}

func (t *terminal) probe() line.Probe {
	switch {
	case t.stated != line.Automatic:
		return line.NoMarks
	case t.budget.Crowded(): // the answers would cost as much as the pictures
		return line.NoMarks
	case t.Sound() == crt.SoundDECPS: // the terminal answers late while it plays
		return line.KeepAlives
	}
	return line.AnyMarks
}

// Close ends the turn, and restores the client's terminal.
func (t *terminal) Close() error {
	t.turn.giveBack()
	t.meter.SetProbe(line.NoMarks)
	defer t.meter.Finish()
	if err := t.Stream.Close(); err != nil || t.parting == "" {
		return err
	}
	_, err := io.WriteString(t.pacer, t.parting)
	return err
}
