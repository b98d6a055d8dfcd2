package races

import (
	"errors"
	"fmt"

	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/screen/career"
	"hhr/internal/store"
)

// checkCareerFlags refuses the flags that --career does not go with.
func (l *launch) checkCareerFlags() error {
	if !l.career {
		return nil
	}
	for _, name := range []string{
		"night", "game", "replay", "listen", "web", "web-url", "open", "per-address", "joins-per-address",
		"unattended", "post-time", "post-at", "time-zone", "races-per-day", "entries-close", "breeding",
	} {
		if l.Flags.Changed(name) {
			return cli.Usagef("--career is played alone, on a track of its own, so it does not go with --%s", name)
		}
	}
	return nil
}

// refuseToServeCareer keeps a career's track from being served, which would put its player at the TRACK MENU.
func (l *launch) refuseToServeCareer() error {
	if l.listens() && lookAt(l.dir).career {
		return cli.Usagef("%s is a career's track, which is played alone: serve another, as in --track club", l.dir)
	}
	return nil
}

// A folder is what a look at one has found, without opening its track.
type folder struct {
	missing bool  // it has no track
	unused  bool  // nothing has been played on its track
	career  bool  // its track is a career's
	trouble error // why its track cannot be read
}

func lookAt(dir string) folder {
	state, err := store.Read(disk.At(dir)).Load()
	switch {
	case errors.Is(err, store.ErrNoTrack):
		return folder{missing: true}
	case err != nil:
		return folder{trouble: err}
	}
	v := state.View()
	raced := v.LastMeet != nil || v.Race > 1 || v.Field != nil
	return folder{unused: !raced && v.Players == 0 && v.League == nil && v.Night == nil, career: v.Career() != nil}
}

// placeCareer returns careerSide, unless --career is to use the very track that the command line names.
// An unused one gives way to a track beside it, since the TRACK MENU may have led there before.
func (l *launch) placeCareer() (side, error) {
	here := lookAt(l.dir)
	named := l.Flags.Changed("dir") || l.Flags.Changed("track")
	free := here.missing || here.unused && lookAt(careerSide.of(l.dir)).missing
	if here.career || named && (free || here.trouble != nil) { // opening it will say what the trouble is
		return "", nil
	}
	if err := l.careerTrouble(); err != nil {
		return "", err
	}
	return careerSide, nil
}

// careerTrouble says why the track beside this one cannot have a career, or returns nil.
func (l *launch) careerTrouble() error {
	dir := l.beside(careerSide).dir
	beside := lookAt(dir)
	if beside.trouble != nil || beside.missing || beside.unused || beside.career {
		return beside.trouble
	}
	return fmt.Errorf("%s has a game that is not a career. Name a new track, as in: races --career --track mine", dir)
}

func (t *track) careerFromMenu() career.OwnTrack {
	return career.OwnTrack{Trouble: t.careerTrouble(), CutsOff: t.servesOthers()}
}

// careerFromHere is the opening of the career's track, with the way back to this one.
func (t *track) careerFromHere() *opening {
	next := t.beside(careerSide)
	next.back = &opening{dir: t.dir, side: t.side}
	return next
}

// careerFarewell says how to come back to a career's track, or to one where none has yet begun.
func (t *track) careerFarewell(saved string) []string {
	if t.side == "" {
		return []string{saved + "To come back: " + t.localCommand() + " --career"}
	}
	return []string{
		saved + "The career is kept in " + t.dir,
		"To come back: " + t.localCommand() + " --career",
		"To your usual track: " + t.localCommand(),
	}
}

// careerStanding says how far a career has got.
func careerStanding(q game.Query) string {
	v := q.View()
	c := v.Career()
	if c == nil {
		return "No career has begun."
	}
	me, _ := q.Owner(c.Tag)
	_, place := game.SeasonOf(v.Meet)
	date := fmt.Sprintf("%d, meet %d: %s", game.YearOf(v.Meet), place, progress(v))
	if c.Over() {
		return fmt.Sprintf("%s %s's career is over.", date, c.Name)
	}
	return fmt.Sprintf("%s %s has the %v licence, and is worth %v.", date, c.Name, c.Grade, me.Worth)
}
