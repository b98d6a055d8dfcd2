// Package remote serves a live track to players who are somewhere else. A session
// runs on a [Link], which package sshd supplies for a stock ssh client. Package web
// serves phones. Either may be served without the other.
package remote

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"hhr/internal/clubhouse"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/admin"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/picture"
	"hhr/internal/remote/sshd"
	"hhr/internal/screen/wiring"
)

// gcPercent is the garbage that the process may keep, beside its live memory. Nearly
// all of that is sessions, which make little, so Go's usual 100 would only double it.
const gcPercent = 40

// errClosing is what players are told when the server stops.
var errClosing = errors.New("the track has closed for now; everything is saved")

// Config says what to serve.
type Config struct {
	Listen          string   // for SSH, as it was typed; optional. See ListenAddress
	Web             string   // the same for the phone page. See WebAddress
	WebURL          *url.URL // where guests find that, if a name or a proxy stands in front; optional
	PerAddress      int      // connections at once
	JoinsPerAddress int      // new accounts in an hour

	Dir       string // the track's folder, whose lock the caller holds
	Office    *office.Office
	People    *presence.Tracker
	Clubhouse *clubhouse.Launcher
	Log       *slog.Logger

	// Held says why the caller is no longer the folder's only writer, if it is not; optional.
	Held func() error
	// Result reads a race that is over; optional.
	Result func(meet, race int) (game.Result, error)
	// BackUp keeps a copy of the track before a remote Marshall stops time; optional.
	BackUp func() (string, error)

	patience time.Duration       // for tests, in place of the constant
	pictures int                 // for tests, in place of the usual budget
	observe  func(Link, Request) // lets the benchmark write to the very same sessions
}

// A Server is a track that is listening.
type Server struct {
	Addr net.Addr // of SSH; nil if that is not served
	// Gatehouse is the Marshall's screen, which also has what a newcomer must be told.
	Gatehouse *admin.Panel

	config  Config
	auth    *auth.Service
	logins  *logins.Store
	ssh     *sshd.Server // nil if that is not served
	phones  phones
	screens *wiring.Track
	turns   turns
	budget  *picture.Budget

	stop     context.CancelFunc
	watching sync.WaitGroup
}

// Start opens the logins, listens wherever the config says, and serves until Close.
// It tunes the process's garbage collector for that.
func Start(config Config) (*Server, error) {
	var players []logins.ID
	err := config.Office.Client(game.Marshall).Look(func(q game.Query) { players = logins.RemotePlayers(q) })
	if err != nil {
		return nil, err
	}
	var keys hostKeys
	if config.Listen != "" {
		keys, err = openHostKeys(config, players)
		if err != nil {
			return nil, err
		}
	}
	known, err := logins.Open(disk.At(config.Dir), players, config.Log)
	if err != nil {
		return nil, err
	}
	if config.Held != nil {
		known.OnlyWhile(config.Held)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	s := newServer(config, known)
	if err := s.listen(keys); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// newServer returns a server that does not listen yet.
func newServer(config Config, known *logins.Store) *Server {
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{
		config: config,
		auth:   auth.New(config.Office, config.People, known, config.JoinsPerAddress, config.Log),
		logins: known,
		turns:  make(turns, maxTurns),
		budget: picture.NewBudget(config.pictures),
		stop:   stop,
	}
	s.Gatehouse = &admin.Panel{Admin: auth.Admin{Service: s.auth}, Site: s.site}
	s.screens = &wiring.Track{
		Office: config.Office, Room: config.People.Room, Result: config.Result, BackUp: config.BackUp,
		Admin: s.Gatehouse,
	}
	s.watching.Go(func() { s.rideForTheAbsent(ctx) })
	s.watching.Go(func() { s.keepLogins(ctx) })
	s.watching.Go(func() { s.auth.Shown.Run(ctx) })
	return s
}

func (s *Server) keepLogins(ctx context.Context) {
	news, cancel := s.config.Office.Subscribe()
	defer cancel()
	s.logins.Keep(ctx, s.inUse, news)
}

// inUse reports whether any player is at the track. The office has news whenever that changes.
func (s *Server) inUse() (used bool) {
	s.config.People.Readiness.Look(func(a *presence.Attendance) { used = !a.Empty() })
	return used
}

func (s *Server) listen(keys hostKeys) error {
	if s.config.Listen != "" {
		if err := s.listenForSSH(keys); err != nil {
			return fmt.Errorf("--listen %s: %w", s.config.Listen, err)
		}
	}
	if s.config.Web != "" {
		if err := s.ServePhones(WebAddress(s.config.Web), 0); err != nil {
			return fmt.Errorf("--web %s: %w", s.config.Web, err)
		}
	}
	return nil
}

// Close tells the players, restores their terminals and stops listening.
// Call it before closing the office.
func (s *Server) Close() (err error) {
	s.stop()
	if s.ssh != nil {
		err = s.ssh.Close(errClosing)
	}
	err = errors.Join(err, s.ClosePhones())
	s.watching.Wait()
	s.config.Log.Info("closed")
	return errors.Join(err, s.logins.Save())
}
