package racing

import (
	"time"

	"hhr/internal/game"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
)

// Past finds a race that is over. It has no frames if its file has gone, and is not found at all unless it is recent.
func Past(s *session.Session, id game.RaceID) (game.Result, bool) {
	if r, err := savedResult(s, id.Meet, id.Race); err == nil {
		return r, true
	}
	for _, r := range resultsOf(s, id.Meet) {
		if r.Race == id.Race {
			return r, true
		}
	}
	return game.Result{}, false
}

// Replay shows a past race again, or says why it cannot.
func Replay(s *session.Session, id game.RaceID) error { return replaySaved(s, id.Meet, id.Race) }

// AsIfLive shows a past race once, from the parade to the finish, and points out a post unless that is 0.
// A race with no frames is passed over.
func AsIfLive(s *session.Session, r game.Result, focus int) error {
	if len(r.Frames) == 0 {
		return nil
	}
	defer s.C.Save()()
	defer sound.Stop(s.C)
	v := s.View()
	film := racecard.Film(r, v.MeetName(r.Meet), v.Tempo)
	film.Quality, film.Focus = s.Quality, focus
	if film.Pace == 0 {
		film.Pace, film.MoveTime = time.Second, nil
	}
	return raceview.Watch(s.C, film)
}
