package races

import (
	"errors"

	"hhr/crt"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/widgets"
	"hhr/internal/store"
)

// errNoAnswer means that the user quit at the offer of another track.
var errNoAnswer = errors.New("no answer")

// offerOtherTrack reports whether --night is to go to a track of its own. It only reads
// the season's track, which therefore stays as it is, and may be open in another program.
func (l *launch) offerOtherTrack() (moving bool, err error) {
	if !l.night {
		return false, nil
	}
	other := l.otherTrack()
	state, err := store.Read(disk.At(l.dir)).Load()
	if err != nil || !other.IsWanted(state.Query(game.Marshall)) {
		return false, nil //nolint:nilerr // opening the track will build it, or say what is wrong with it
	}
	answered := false
	err = l.onScreen(func(c *crt.Console) (err error) {
		c.Clear(widgets.Plain)
		c.Title(state.View().Course.Name, "RACE NIGHT")
		moving, err = other.Offer(c)
		answered = err == nil
		return err
	})
	if err == nil && !answered {
		return false, errNoAnswer
	}
	l.night = moving
	return moving, err
}

// otherTrack looks at the track beside this one, which need not exist.
func (l *launch) otherTrack() nightsetup.OtherTrack {
	other := nightsetup.OtherTrack{Folder: nightSide.of(l.dir), Command: l.command()}
	state, err := store.Read(disk.At(other.Folder)).Load()
	switch {
	case err == nil:
		other.UnderWay = state.View().Night != nil
	case !errors.Is(err, store.ErrNoTrack):
		other.Trouble = err
	}
	return other
}

// otherTrackFromMenu is otherTrack for a track that is open, and may have remote players.
func (t *track) otherTrackFromMenu() nightsetup.OtherTrack {
	other := t.otherTrack()
	other.CutsOff = t.servesOthers()
	return other
}
