// Package wiring joins the screens into a session, for a console at the track's
// own computer or on the network. What the screens must not import, such as the
// Clubhouse and the server, is passed in.
package wiring

import (
	"cmp"
	"errors"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/builder"
	"hhr/internal/screen/career"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/mail"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/player"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/solo"
)

// A Track is what the sessions of one live track share. It must not be copied.
type Track struct {
	Office *office.Office
	Room   *presence.Room                            // optional
	Result func(meet, race int) (game.Result, error) // reads a race that is over; optional
	BackUp builder.BackUp                            // optional
	Admin  marshall.Admin                            // nil unless the track is listening

	pictures session.Pictures
}

func (t *Track) newSession(c *crt.Console, client office.Client) *session.Session {
	return &session.Session{C: c, Office: client, Reports: report.Live(client, t.Result), Pedigree: farm.Pedigree}
}

func (t *Track) remoteSession(c *crt.Console, client office.Client, chat session.Chat) *session.Session {
	s := t.newSession(c, client)
	s.Remote, s.Pictures, s.Chat = true, &t.pictures, chat
	return s
}

func (t *Track) trackMenu(s *session.Session, opts marshall.Options) error {
	defer s.Listen()()
	defer mail.Attend(s, nil)()
	s.Phones = t.Admin
	if s.View().League == nil { // whose players never wait for the Marshall's screen
		s.Room = t.Room
	}
	opts.OfficeItems, opts.Admin = builder.OfficeItems(t.BackUp), t.Admin
	return marshall.Run(s, opts)
}

// RemoteMarshall shows the TRACK MENU on a remote console. The line is the Session's.
func (t *Track) RemoteMarshall(c *crt.Console, line func() raceview.Quality) error {
	s := t.remoteSession(c, t.Office.Client(game.Marshall), t.Admin)
	s.Line = line
	return t.trackMenu(s, marshall.Options{})
}

// RemoteAdmin shows only the list of who is connected, on a remote console of the Marshall's.
func (t *Track) RemoteAdmin(c *crt.Console) error {
	s := t.remoteSession(c, t.Office.Client(game.Marshall), t.Admin)
	defer s.Listen()()
	s.Phones = t.Admin
	defer s.AttendPhones()()
	defer mail.Attend(s, nil)()
	return t.Admin.Show(s)
}

// A Remote is a player who has signed in over the network.
type Remote struct {
	Client    office.Client
	Visit     *presence.Visit
	Line      func() raceview.Quality // the Session's
	Clubhouse func(name string) error // shows the Clubhouse to a player of this name
	Settings  func() error            // shows the connection's settings
}

// RemotePlayer shows a player's own screen on a remote console.
func (t *Track) RemotePlayer(c *crt.Console, r Remote) error {
	options := player.Options{Clubhouse: r.Clubhouse}
	options.Extras.Add('X', "Connection", session.Bound(r.Settings),
		"Your keys and password, the display, the race picture and sound.")
	s := t.remoteSession(c, r.Client, r.Visit)
	s.Line, s.Follows = r.Line, t.Room
	defer mail.Attend(s, r.Visit.MayWrite)()
	return player.Show(s, r.Visit, options)
}

// A Local is the track's own computer.
type Local struct {
	*Track
	People    *presence.Tracker
	Printing  *printing.Service
	Clubhouse func(*crt.Console) error

	Career      bool                   // begin one here, if the track has none
	CareerTrack func() career.OwnTrack // looks at where a career goes from any other track

	// See marshall.Options.
	Notice      string
	Night       bool
	OtherTrack  func() nightsetup.OtherTrack
	ServePhones func(address string) (marshall.Admin, error)
	ClosePhones func() (marshall.Admin, error)
}

// Show opens a track that is set up for playing alone at its player's home screen, and any
// other at the TRACK MENU. One that is listening needs the menu, which says how to join,
// and so does a race night. A career's track has no menu.
// Show returns marshall.ErrOtherTrack or career.ErrOwnTrack if that is to be opened next.
func (l Local) Show(c *crt.Console) error {
	s := l.newSession(c, l.Office.Client(game.Marshall))
	s.Printing, s.Chat = l.Printing, l.Admin
	if l.Career || s.View().Career() != nil {
		return l.playCareer(s)
	}
	tag, alone := solo.Lone(s)
	if alone && l.Admin == nil && !l.Night && s.View().Night == nil {
		if err := l.showPlayer(c, tag, toMenu); !errors.Is(err, errToMenu) {
			return err
		}
	}
	opts := marshall.Options{
		Notice: l.Notice, Night: l.Night, OtherTrack: l.OtherTrack,
		ServePhones: l.ServePhones, ClosePhones: l.ClosePhones,
	}
	opts.Title = l.Admin == nil && l.Notice == "" // or it would hide what the menu has to tell
	if s.View().League == nil {
		opts.Extras.Add('F', "Play alone", l.playAlone,
			"The computer runs the track, and its owners race against you. F8 is a career.")
		opts.Unlisted.Add(career.Key, "", l.toCareer, "")
	} else {
		opts.Extras.Add('F', "Play in the league", l.playInLeague, "A player's own screen, at this computer.")
	}
	opts.Pastimes.Add('J', "Rivals", solo.Rivals, "The computer's owners, the computer Marshall, and varied programs.")
	opts.Pastimes.Add('G', "Games: the Clubhouse", func(*session.Session) error { return l.Clubhouse(c) },
		"Four more games of the period.")
	return l.trackMenu(s, opts)
}

func (l Local) playAlone(s *session.Session) error {
	tag, err := solo.SetUp(s, l.toCareer)
	if err != nil {
		return err
	}
	if err := l.showPlayer(s.C, tag, toMenu); !errors.Is(err, errToMenu) {
		return cmp.Or(err, session.ErrQuit)
	}
	return nil
}

// playInLeague comes back to the TRACK MENU when the player quits, since the league stops with the program.
func (l Local) playInLeague(s *session.Session) error {
	tag, err := solo.SetUp(s, nil)
	if err != nil {
		return err
	}
	if err := l.showPlayer(s.C, tag, toMenu); !errors.Is(err, errToMenu) {
		return err
	}
	return nil
}

// errToMenu ends a local player's screen, for the TRACK MENU.
var errToMenu = errors.New("to the track menu")

var toMenu = session.Item{
	Key: 'X', Label: "Track Menu", Run: func(*session.Session) error { return errToMenu },
	Note: "The Marshall's menu: rivals, printing and the rest. F there comes back.",
}

func (l Local) showPlayer(c *crt.Console, tag engine.Tag, extras ...session.Item) error {
	s := l.newSession(c, l.Office.Client(game.As(tag)))
	s.Printing = l.Printing
	visit, err := l.People.Enter(presence.Visitor{Tag: tag, Name: s.Player(tag).Name, Screen: true})
	if err != nil {
		return cmp.Or(s.Refuse(err), errToMenu)
	}
	defer visit.Leave()
	options := player.Options{Clubhouse: func(string) error { return l.Clubhouse(c) }, Extras: extras}
	return player.Show(s, visit, options)
}
