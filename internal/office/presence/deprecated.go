package presence

import "hhr/internal/office"

// Deprecated: use Tracker and Visit.
type (
	Hall = Tracker
	Seat = Visit
)

// Deprecated: use MaxSessions.
const MaxSeats = MaxSessions

// Deprecated: use NewTracker.
func New(_ *office.Office, crew interface{ Tracker() *Tracker }) *Tracker { return crew.Tracker() }

// Deprecated: use Tracker.
func (v *Visit) Hall() *Tracker { return v.tracker }
