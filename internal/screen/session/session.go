// Package session is one person's connection to a track: a console, a client
// of the office, and who they are.
//
// The screens that the Marshall and the players share are functions of a
// Session. The Marshall acts for everyone at the table, and so is asked whose
// business it is; a player is not.
//
// A screen shows a refusal itself, and leaves the display as it found it. It
// returns only the console's errors, or crt.ErrEsc if it was cancelled.
package session

import (
	"context"
	"errors"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/english"
)

// A Session is a console, and a client of the office for whoever is at it.
type Session struct {
	C        *crt.Console // which should be listening to the office's news
	Office   office.Client
	Reports  report.Source
	Printing *printing.Service // nil where there is none
	Chat     Chat              // nil unless the track has remote players
	Mail     Mail              // nil for a watcher, and a player at the track's own computer
	Phones   Phones            // nil unless the session is the Marshall's, and the track is served
	Room     *presence.Room    // nil unless the session is the Marshall's, whose screen a room may be watching
	Follows  *presence.Room    // of a remote player or a watcher, whose prize-giving keeps step with it

	// StopPhones stops serving them. It is nil unless this session may.
	StopPhones func() error

	// Pedigree, if set, shows a horse's tree. A horse's card cannot import that screen, which lists horses itself.
	Pedigree func(*Session, studbook.Record) error

	// Remote is set for a console on the network.
	Remote bool
	// Line, if set, says how good a picture a remote console's line can carry just now.
	Line func() raceview.Quality
	// Pictures, if set, lets sessions share the work of drawing.
	Pictures *Pictures

	lookingBack bool // see LookBack
	atPhones    bool // the phones screen is on show
}

// Pictures caches what is drawn alike for many sessions of one track. The zero value is ready.
type Pictures struct {
	Tote raceview.Shared[ToteKey]
	Race raceview.Shared[raceview.Shot]
}

// A ToteKey identifies one picture of the tote board.
type ToteKey struct {
	View   *game.View
	Status string
}

// Quality says how good a picture the session can be sent just now. Ask it for every picture.
func (s *Session) Quality() raceview.Quality { return raceview.QualityOf(s.Line, s.Remote) }

// IsMarshall reports whether the session is the Marshall's.
func (s *Session) IsMarshall() bool { return s.Office.Actor() == game.Marshall }

// IsWatcher reports whether the session only looks on.
func (s *Session) IsWatcher() bool { return s.Office.Actor() == game.Watcher }

// Me returns the tag of the session's player. It is empty for the Marshall, and for a watcher matches no tag.
func (s *Session) Me() engine.Tag {
	if s.IsMarshall() {
		return ""
	}
	return engine.Tag(s.Office.Actor())
}

// View returns what everyone may know just now.
func (s *Session) View() *game.View { return s.Office.View() }

// Listen wakes the console on the office's news, and has it say when a league's next race is, until stop is called.
func (s *Session) Listen() (stop func()) {
	news, cancel := s.Office.Subscribe()
	restore := s.C.Listen(news)
	hide := s.ShowNextRace()
	return func() {
		hide()
		restore()
		cancel()
	}
}

// Until makes every wait on the console fail with err once done holds, until stop is called.
func (s *Session) Until(err error, done func(*game.View) bool) (stop func()) {
	return s.C.Guard(func() error {
		if done(s.View()) {
			return err
		}
		return nil
	})
}

// For runs a screen until it returns, or for d at most.
func (s *Session) For(d time.Duration, show func() error) error {
	end := s.C.Now().Add(d)
	errOver := errors.New("the screen's time is up") // of its own, so that calls can nest
	defer s.C.Guard(func() error {
		left := end.Sub(s.C.Now())
		if left <= 0 {
			return errOver
		}
		s.C.WakeIn(left)
		return nil
	})()
	if err := show(); !errors.Is(err, errOver) {
		return err
	}
	return nil
}

// AwaitLine returns the view once the morning line is up, or if that takes too long.
// A quick typist can be ahead of it, though it takes only some tens of milliseconds.
func (s *Session) AwaitLine() *game.View {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	v, err := s.Office.Await(ctx, func(v *game.View) bool { return v.Field == nil || v.Field.LineUp })
	if err != nil {
		return s.View()
	}
	return v
}

// ScratchWait returns a countdown while owners may scratch and remote players' bets must wait,
// and otherwise nothing. Those at the table never wait, so a track that is not listening has none.
func (s *Session) ScratchWait() string {
	f := s.View().Field
	if f == nil || s.Chat == nil && !s.Remote || !f.HoldsBets(s.C.Now()) {
		return ""
	}
	return s.Countdown(f.BetsFrom)
}

// Player looks a player up. An unknown tag gives the zero Player.
func (s *Session) Player(tag engine.Tag) game.Player {
	return office.Ask(s.Office, func(q game.Query) game.Player {
		p, _ := q.Player(tag)
		return p
	})
}

// Owner looks up a player's standing and stable. An unknown tag gives the zero Owner.
func (s *Session) Owner(tag engine.Tag) game.Owner {
	return office.Ask(s.Office, func(q game.Query) game.Owner {
		o, _ := q.Owner(tag)
		return o
	})
}

// ActsFor reports whether the session may give an owner's commands. Nobody acts for an empty tag.
func (s *Session) ActsFor(owner engine.Tag) bool {
	return owner != "" && office.Ask(s.Office, func(q game.Query) bool { return q.ActsFor(owner) })
}

// Rank returns a player's place in the standings: 1 for the leader, and 0 for an unknown tag.
func (s *Session) Rank(tag engine.Tag) int {
	return office.Ask(s.Office, func(q game.Query) int { return q.Rank(tag) })
}

// Owned lists the horses that the session may act for, leaving out the Track's.
func (s *Session) Owned() engine.Register {
	if s.IsMarshall() {
		return s.View().Register.Select(func(h engine.Horse) bool { return h.Owner != engine.Track })
	}
	return s.Owner(s.Me()).Stable
}

// Programs lists the programs that the track keeps, and names the one in use.
func (s *Session) Programs() (kept []engine.Program, inUse string) {
	_ = s.Office.Look(func(q game.Query) { kept, inUse = q.Programs() }) // it fails only as the track closes
	return kept, inUse
}

// Refuse says why something was not done.
func (s *Session) Refuse(why error) error {
	s.C.Bell()
	return s.C.Alert("NOT DONE", english.Sentence(why))
}

// Do is DoAll that shows the refusal, and reports whether all was carried out.
func (s *Session) Do(commands ...game.Command) (bool, error) {
	if err := s.DoAll(commands...); err != nil {
		return false, s.Refuse(err)
	}
	return true, nil
}

// Try is Do for a screen that goes on the same either way.
func (s *Session) Try(commands ...game.Command) error {
	_, err := s.Do(commands...)
	return err
}

// DoAll gives commands in turn, up to the first that is refused. It returns the refusal, and shows nothing.
func (s *Session) DoAll(commands ...game.Command) error {
	for _, command := range commands {
		if _, err := s.Office.Do(command); err != nil {
			return err
		}
	}
	return nil
}

// Allowed returns the reason why a command would be refused, or nil.
func (s *Session) Allowed(command game.Command) error {
	_, err := s.Office.Quote(command)
	return err
}
