// Package stables has the screens on which a race night's guests get their horses: tonight's stables,
// the draft, the quick sale, and the card. The Marshall and the remote players share them.
package stables

import (
	"cmp"
	"errors"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/session"
)

var (
	errNoNight = errors.New("there is no race night going on")

	// errMovedOn ends a screen whose pick, lot or way of sharing the horses is over.
	errMovedOn = errors.New("the sharing of the horses has moved on")
)

// Show shows tonight's stables, after any draft or sale that is under way.
// It returns nil for Enter, which leads on to the race, and crt.ErrEsc for Esc or if the night is over.
func Show(s *session.Session) error {
	if s.View().Night == nil {
		return cmp.Or(s.Refuse(errNoNight), crt.ErrEsc)
	}
	for n := s.View().Night; n != nil; n = s.View().Night {
		if err := follow(s, n.Sharing); !errors.Is(err, errMovedOn) {
			return err
		}
		s.C.Drain() // an Enter too many must not skip the stables
	}
	return crt.ErrEsc
}

// follow shows the screen for one way of sharing, for as long as that lasts.
func follow(s *session.Session, way game.Sharing) error {
	if way == game.Selling {
		return runSale(s) // which outlasts the sale, to show how its last lot ended
	}
	defer s.Until(errMovedOn, func(v *game.View) bool { return v.Night == nil || v.Night.Sharing != way })()
	if way == game.Drafting {
		return runDraft(s)
	}
	return showStables(s)
}
