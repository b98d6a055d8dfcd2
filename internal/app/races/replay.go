package races

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
)

// showReplay is --replay. It needs no track, but a bare name that is not in the
// current folder is looked for in the track's, which is where races are saved.
func (l *launch) showReplay() error {
	r, err := chart.ReadFile(l.replay)
	if errors.Is(err, fs.ErrNotExist) && filepath.Base(l.replay) == l.replay {
		r, err = chart.ReadFile(filepath.Join(l.dir, l.replay))
	}
	if err != nil {
		return err
	}
	if r.Void() {
		return fmt.Errorf("%s: that race was void, and never run", l.replay)
	}
	film := racecard.Film(r, game.MeetName(r.Meet), game.Tempo{Beat: l.paceOfMove()})
	return l.onScreen(func(c *crt.Console) error { return crt.SkipEsc(raceview.Replay(c, film, r.Prices)) })
}
