// Package wiring joins the screens into a session, for a console at the track's
// own computer or on the network. What the screens must not import, such as the
// Clubhouse and the server, is passed in.
package wiring

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/builder"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/player"
	"hhr/internal/screen/session"
)

// A Track is what the sessions of one live track share. It must not be copied.
type Track struct {
	Office *office.Office
	Result func(meet, race int) (game.Result, error) // reads a race that is over; optional
	Admin  marshall.Admin                            // nil unless the track is listening

	pictures session.Pictures
}

func (t *Track) newSession(c *crt.Console, client office.Client) *session.Session {
	return &session.Session{C: c, Office: client, Reports: report.Live(client, t.Result)}
}

func (t *Track) remoteSession(c *crt.Console, client office.Client, chat session.Chat) *session.Session {
	s := t.newSession(c, client)
	s.Remote, s.Pictures, s.Chat = true, &t.pictures, chat
	return s
}

func (t *Track) trackMenu(s *session.Session, extras session.Menu) error {
	defer s.Listen()()
	return marshall.Run(s, marshall.Options{Extras: extras, OfficeItems: builder.OfficeItems(), Admin: t.Admin})
}

// RemoteMarshall shows the TRACK MENU on a remote console.
func (t *Track) RemoteMarshall(c *crt.Console) error {
	return t.trackMenu(t.remoteSession(c, t.Office.Client(game.Marshall), t.Admin), nil)
}

// RemoteAdmin shows only the list of who is connected, on a remote console of the Marshall's.
func (t *Track) RemoteAdmin(c *crt.Console) error {
	s := t.remoteSession(c, t.Office.Client(game.Marshall), t.Admin)
	defer s.Listen()()
	return t.Admin.Show(s)
}

// A Remote is a player who has signed in over the network.
type Remote struct {
	Client    office.Client
	Visit     *presence.Visit
	Clubhouse func(name string) error // shows the Clubhouse to a player of this name
	Settings  func() error            // shows the connection's settings
}

// RemotePlayer shows a player's own screen on a remote console.
func (t *Track) RemotePlayer(c *crt.Console, r Remote) error {
	options := player.Options{Clubhouse: r.Clubhouse}
	options.Extras.Add('X', "Connection", session.Bound(r.Settings),
		"Your keys and password, the character set, colour and the bell.")
	return player.Show(t.remoteSession(c, r.Client, r.Visit), r.Visit, options)
}
