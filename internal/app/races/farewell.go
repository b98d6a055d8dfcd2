package races

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// A reader is whoever is left at the shell when a screen closes.
type reader struct {
	present bool // a screen was shown, and the terminal did not hang up
	ascii   bool
}

// leave writes some last lines in the shell, if anybody is there to read them.
func (l *launch) leave(lines ...string) {
	if l.reader.present {
		_, _ = fmt.Fprintln(l.Stderr, strings.Join(lines, "\n")) // there is nowhere left to complain
	}
}

// farewell says how a track that has just closed stands, and how to come back. It reads
// the track from the disk, so as to tell of nothing that the next start will not find.
// If closing failed, the caller says why.
func (t *track) farewell(closed bool) {
	if !t.reader.present {
		return
	}
	state, err := t.store.Reader().Load()
	if err != nil {
		t.leave("The track cannot be read back: " + err.Error())
		return
	}
	q := state.Query(game.Marshall)
	inCareer, standing := t.career || q.View().Career() != nil, howThingsStand
	if inCareer {
		standing = careerStanding
	}
	lines := crt.Wrap(t.reader.safe(standing(q)), crt.Width-1)
	if league := q.View().League; league != nil {
		lines = append(lines, t.leagueFarewell(league)...)
	}
	saved := ""
	switch {
	case t.stoppage != nil:
		lines = append(lines, "That is as it was last saved. "+english.Sentence(t.stoppage))
	case closed:
		saved = "All is saved. "
	}
	if inCareer {
		t.leave(append(lines, t.careerFarewell(saved)...)...)
		return
	}
	if t.side == "" {
		t.leave(append(lines, saved+"To come back: "+t.command())...)
		return
	}
	toNight := "Back to it:         "
	if q.View().Night == nil {
		toNight = "For another:        "
	}
	t.leave(append(lines,
		saved+"The race night is kept in "+t.dir,
		toNight+t.command()+" --night",
		"Back to the season: "+t.command())...)
}

// safe returns text that has players' names in it as the terminal can show it.
func (r reader) safe(text string) string {
	if r.ascii {
		return cp437.ASCII(text)
	}
	return cp437.Fold(text)
}
