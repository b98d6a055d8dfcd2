package racescmd

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/chart"
	"hhr/internal/screen/board"
	"hhr/internal/screen/desk"
)

// showReplay is --replay. It needs no track.
func (l *launch) showReplay() error {
	r, err := chart.ReadFile(l.replay)
	if err != nil {
		return err
	}
	if r.Void() {
		return fmt.Errorf("%s: that race was void, and never run", l.replay)
	}
	film := board.Film{Card: desk.ResultCard(r), Frames: r.Frames, Pace: l.paceOfMove()}
	return l.onScreen(func(c *crt.Console) error { return crt.SkipEsc(board.Replay(c, film, r.Prices)) })
}
