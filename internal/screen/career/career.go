// Package career has the screens of a career: its opening, the licence, a promotion and the ending.
//
// Begin needs the Marshall's session, and the rest the player's own. So when the player
// wants another career they return ErrAnother, and whoever holds both calls Begin.
package career

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// Key leads to the career's track from another.
const Key = crt.F8

var (
	// ErrAnother ends the player's screens, so that a new career can begin on this track.
	ErrAnother = errors.New("to a new career")
	// ErrOwnTrack ends a track's screens, so that the career's own track can be opened.
	ErrOwnTrack = errors.New("to the career's own track")
)

var help = phrase.Help("career")

// An OwnTrack is where a career is kept, as it is seen from another track.
type OwnTrack struct {
	Trouble error // why it cannot be used, if it cannot
	CutsOff bool  // going there ends the connections of remote players
}

// Go returns ErrOwnTrack, unless something keeps the Marshall here.
func (o OwnTrack) Go(s *session.Session) error {
	const title = "A CAREER"
	if o.Trouble != nil {
		return s.C.Alert(title, describe.Paragraphs(
			"A career has a track of its own, beside this one, and that will not open:", english.Sentence(o.Trouble)))
	}
	if o.CutsOff {
		const warning = "A career has a track of its own, and this one closes. REMOTE PLAYERS WILL BE CUT OFF."
		key, err := s.C.Dialog(title, warning, "Y Cut them off, and go", "N Not now")
		if key != 'Y' {
			return err
		}
	}
	return session.Leave(s, ErrOwnTrack)
}

// when names a meet as a career counts it.
func when(c *game.Career, meet int) string {
	_, place := game.SeasonOf(meet)
	return fmt.Sprintf("SEASON %d  %d  MEET %d of %d", c.Season(meet), game.YearOf(meet), place, game.SeasonMeets)
}

// awaitEnter shows a scene until Enter or Esc.
func awaitEnter(s *session.Session, draw func()) error {
	s.C.Drain() // an Enter typed ahead would skip it
	defer s.C.Live(draw)()
	_, err := s.C.Choose(crt.Enter)
	return err
}
