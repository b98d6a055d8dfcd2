package races

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"hhr/internal/printer"
)

// A side is a kind of track that is kept beside another, in a folder whose name ends with it.
type side string

const (
	nightSide  side = "night"
	careerSide side = "career"
)

// of names the folder beside a track's. For the usual track, it is that of --track night or --track career.
func (s side) of(dir string) string {
	whole, err := filepath.Abs(dir) // so that "." has a name to add to
	if err != nil {
		whole = filepath.Clean(dir)
	}
	return whole + "-" + string(s)
}

// An opening is which track is to be opened, and what for.
type opening struct {
	dir           string
	side          side // empty for the track that the command line names
	night, career bool
	breeding      string   // as --breeding has it
	back          *opening // the track whose menu led to a career, for whoever thinks better of it
}

// play runs the track that the flags lead to, and then each that the user goes on to.
func (l *launch) play(ctx context.Context) error {
	to, err := l.firstMove()
	if errors.Is(err, errNoAnswer) {
		l.leave("Nothing was changed. To come back: " + l.command() + " --night")
		return nil
	}
	if err != nil {
		return err
	}
	next := &l.opening
	if to != "" {
		next = l.beside(to)
	}
	for next != nil && err == nil {
		l.moveTo(*next)
		next, err = l.playTrack(ctx)
	}
	return err
}

// firstMove returns the side that the flags lead to, if they do not mean the track itself.
func (l *launch) firstMove() (side, error) {
	if l.career {
		return l.placeCareer()
	}
	if moving, err := l.offerOtherTrack(); !moving {
		return "", err
	}
	return nightSide, nil
}

// beside returns the opening of a track of a kind. There is one career's track, from wherever it is reached.
func (l *launch) beside(to side) *opening {
	if to == nightSide {
		return &opening{dir: to.of(l.dir), side: to, night: true}
	}
	if lookAt(l.namedDir).career {
		return &opening{dir: l.namedDir, career: true}
	}
	return &opening{dir: to.of(l.namedDir), side: to, career: true}
}

// moveTo makes a track the one to open. One that is kept beside another gets this one's printer, if it has none.
func (l *launch) moveTo(next opening) {
	if next.side != "" && next.dir != l.dir {
		if err := printer.CopySettings(l.dir, next.dir); err != nil { // no reason to hold the game up
			_, _ = fmt.Fprintf(l.Stderr, "The printer must be set up again for the %s's track: %v\n", next.side, err)
		}
	}
	l.opening = next
}

// listens reports whether the track at hand is to be served. A career's never is.
func (l *launch) listens() bool { return l.serving.listens() && !l.career }

// servesOthers reports whether leaving the track would end the connections of remote players.
func (t *track) servesOthers() bool {
	return t.listens() || t.server != nil && t.server.Gatehouse.PhoneAddress() != ""
}
