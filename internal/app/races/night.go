package races

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"hhr/crt"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/widgets"
	"hhr/internal/store"
)

// errNoAnswer means that the user quit at the offer of another track.
var errNoAnswer = errors.New("no answer")

// play runs the track, and then the race night's own track if the Marshall goes there.
func (l *launch) play(ctx context.Context) error {
	moving, err := l.offerOtherTrack()
	if errors.Is(err, errNoAnswer) {
		l.leave("Nothing was changed. To come back: " + l.command() + " --night")
		return nil
	}
	if !moving && err == nil {
		moving, err = l.playTrack(ctx)
	}
	for moving && err == nil {
		l.moveToOtherTrack()
		moving, err = l.playTrack(ctx)
	}
	return err
}

// moveToOtherTrack makes the race night's own track the one to open, with this one's printer if it has none.
func (l *launch) moveToOtherTrack() {
	other := otherFolder(l.dir)
	if err := printer.CopySettings(l.dir, other); err != nil { // no reason to hold the night up
		_, _ = fmt.Fprintln(l.Stderr, "The printer must be set up again for the race night:", err)
	}
	l.dir, l.night, l.moved = other, true, true
}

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
	other := nightsetup.OtherTrack{Folder: otherFolder(l.dir), Command: l.command()}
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
	other.CutsOff = t.listens() || t.server != nil && t.server.Gatehouse.PhoneAddress() != ""
	return other
}

// otherFolder names the race night's own track. For the usual track, it is that of --track night.
func otherFolder(dir string) string {
	whole, err := filepath.Abs(dir) // so that "." has a name to add to
	if err != nil {
		whole = filepath.Clean(dir)
	}
	return whole + "-night"
}
