package bots

import (
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

// Deprecated: use the names in presence, where Stretch is Span.
type (
	Stretch = presence.Span
	Sale    = presence.Sale
)

// Deprecated: use the names in presence.
const (
	Nothing     = presence.Nothing
	ThisRace    = presence.ThisRace
	ToMyRace    = presence.ToMyRace
	ToEndOfMeet = presence.ToEndOfMeet
)

// Deprecated: use Play.
type Crew struct {
	people *presence.Tracker
	Stop   func()
}

// Deprecated: use presence.NewTracker.
func (c *Crew) Tracker() *presence.Tracker { return c.people }

// Deprecated: use Play.
func Start(o *office.Office, opts Options) *Crew {
	people := presence.NewTracker(o, opts.PostTime)
	return &Crew{people, Play(o, people.Readiness, opts)}
}
